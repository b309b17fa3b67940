import { emojiUrl } from "../../art/emoji";
import { appearance } from "../../art/looks";
import { ownPortrait } from "../../art/own";
import { drawPortrait } from "../../art/people";
import { stream, useTown } from "../../town/store";
import { moment } from "../../town/visit";
import type { Look } from "../../wire/generated";
import { withQuery } from "../../wire/http";

/** Enough for the largest town and its visitors. */
const MAX_PORTRAITS = 2000;
const portraits = new Map<string, string>();

function portraitUrl(name: string, look?: Look, own?: HTMLImageElement): string {
  const key = own?.src ?? JSON.stringify([name, look]);
  const draw = () => (own ? ownPortrait(own) : drawPortrait(appearance(name, look)).toCanvas());
  if (portraits.size > MAX_PORTRAITS) portraits.clear();
  if (!portraits.has(key)) portraits.set(key, draw().toDataURL());
  return portraits.get(key) as string;
}

export function Portrait({ name, size = 40 }: { name: string; size?: number }) {
  const listed = useTown((state) => state.roster.find((row) => row.name === name)?.look);
  const pictured = useTown((state) => state.roster.find((row) => row.name === name)?.portrait);
  const picture = pictured ? withQuery("/api/art/portrait", { name, run: moment().run }) : "";
  return <Face name={name} look={listed ?? stream.named(name)?.look} picture={picture} size={size} />;
}

/** Their `picture` if they have one, else the head of their sprite sheet, else a drawing of their `look`. */
export function Face({
  name,
  look,
  picture,
  size,
}: {
  name: string;
  look?: Look;
  picture: string;
  size: number;
}) {
  const own = useTown((state) => state.maze?.art.sprites.get(name));
  const url = picture || portraitUrl(name, look, own);
  return (
    <img
      className="portrait"
      style={picture ? { imageRendering: "auto" } : undefined}
      src={url}
      alt=""
      width={size}
      height={size}
    />
  );
}

export function Emoji({ glyph }: { glyph: string }) {
  const url = emojiUrl(glyph);
  return url ? <img className="emoji" src={url} alt="" /> : null;
}

/** A thing that can be carried. A world may give it any emoji, so one that is not bundled is left to the fonts. */
export function Ware({ name }: { name: string }) {
  const glyph = useTown((state) => state.maze?.world.wares[name]) ?? "";
  return (
    <span className="ware">
      {emojiUrl(glyph) ? <Emoji glyph={glyph} /> : <span aria-hidden>{glyph}</span>} {name}
    </span>
  );
}
