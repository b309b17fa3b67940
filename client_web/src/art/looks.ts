/** Turns the free words of a `Look` into colours and shapes. What is missing or unknown comes from the name. */

import type { Look } from "../wire/generated";
import { pick, seedOf } from "./chance";
import * as c from "./palette";
import { type Ramp, rampAround } from "./palette";

const skin = (dark: number, mid: number): Ramp => ({ ...rampAround(mid), dark });

export const SKINS: Record<string, Ramp> = {
  pale: skin(0xeebba4, 0xffe0c8),
  light: skin(0xe0a584, 0xf8cca4),
  tan: skin(0xc08458, 0xe0aa78),
  brown: skin(0x935a3c, 0xb87c50),
  dark: skin(0x734632, 0x956140),
};
export const HAIRS: Record<string, Ramp> = {
  black: { deep: c.INK, dark: c.iron.deep, mid: c.iron.dark, light: c.iron.mid },
  brown: c.walnut,
  auburn: c.brick,
  red: c.orange,
  blond: c.yellow,
  grey: c.stone,
  white: c.china,
  pink: c.pink,
  blue: c.blue,
};
export const CLOTHES: Record<string, Ramp> = {
  red: c.red,
  orange: c.orange,
  yellow: c.yellow,
  green: c.green,
  teal: c.teal,
  blue: c.blue,
  navy: c.navy,
  purple: c.purple,
  pink: c.pink,
  white: c.china,
  brown: c.wood,
  black: c.iron,
};
const OTHER_COLOURS: Record<string, Ramp> = {
  ...CLOTHES,
  ...{ grey: c.stone, gray: c.stone, silver: c.steel, blonde: c.yellow, gold: c.yellow, ginger: c.orange },
  ...{ cream: c.cream, beige: c.sand, khaki: c.sand, tan: c.oak, olive: c.sage, mustard: c.amber },
  ...{ maroon: c.brick, burgundy: c.brick, violet: c.purple, denim: c.navy, charcoal: c.iron },
};
export const HAIR_STYLES = ["short", "long", "bun", "curly", "ponytail", "bob", "spiky", "bald"] as const;
export const EXTRAS = [
  "glasses",
  "beard",
  "hat",
  "cap",
  "apron",
  "headphones",
  "scarf",
  "headscarf",
  "tie",
  "dress",
  "robe",
  "hood",
  "helmet",
] as const;

export interface Appearance {
  skin: Ramp;
  hair: Ramp;
  top: Ramp;
  bottom: Ramp;
  /** Of a hat, scarf or tie. */
  accent: Ramp;
  style: (typeof HAIR_STYLES)[number];
  extras: string[];
  /** Which of the ways a top can be cut. */
  cut: number;
}

function colour(words: string, known: Record<string, Ramp>, otherwise: Ramp): Ramp {
  const text = words.trim().toLowerCase();
  if (/^#[0-9a-f]{6}$/.test(text)) return rampAround(Number.parseInt(text.slice(1), 16));
  if (/^#[0-9a-f]{3}$/.test(text)) return colour(text.replace(/\w/g, "$&$&"), known, otherwise);
  const word = text.split(/[\s-]+/).findLast((one) => Object.hasOwn(known, one));
  return word ? known[word] : otherwise;
}

export function appearance(name: string, look?: Partial<Look>): Appearance {
  const seed = seedOf(name);
  const top = colour(
    look?.top ?? "",
    OTHER_COLOURS,
    pick([...Object.values(CLOTHES), c.sage, c.brick], seed, 3),
  );
  const tone = colour(look?.skin ?? "", SKINS, pick(Object.values(SKINS), seed, 1));
  const natural = Object.values(HAIRS).slice(0, tone === SKINS.pale || tone === SKINS.light ? 5 : 3);
  // Someone with no look at all gets more to be known by than colours.
  const undescribed = !look?.top && !look?.hair && !look?.hair_style && !look?.extras?.length;
  const token = pick([[], [], [], ["glasses"], ["glasses"], ["scarf"], ["cap"], ["hat"]], seed, 8);
  return {
    skin: tone,
    hair: colour(look?.hair ?? "", { ...OTHER_COLOURS, ...HAIRS }, pick(natural, seed, 2)),
    top,
    bottom: colour(look?.bottom ?? "", OTHER_COLOURS, pick([c.navy, c.iron, c.walnut, c.blue], seed, 4)),
    accent: pick(
      c.FABRICS.filter((fabric) => fabric !== top),
      seed,
      5,
    ),
    style:
      HAIR_STYLES.find((style) => look?.hair_style?.toLowerCase().includes(style)) ??
      pick(HAIR_STYLES.slice(0, -1), seed, 6),
    extras: undescribed ? token : (look?.extras?.map((extra) => extra.toLowerCase()) ?? []),
    cut: pick([0, 1, 2, 3], seed, 7),
  };
}
