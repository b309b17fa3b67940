import { createRequire } from "node:module";
import type { Plugin } from "vite";
import { EMOJI } from "../src/wire/generated.ts";

const NAME = "virtual:emoji";
/** What the page itself shows, beside those that the server sends. */
const OWN = [
  "💭",
  "💡",
  "🤝",
  "💌",
  "📅",
  "📍",
  "📣",
  "👋",
  "🤫",
  "🔧",
  "🌙",
  "☀️",
  "🌅",
  "🚪",
  "💬",
  "❗",
  "🎉",
  "👀",
  "📖",
  "⏳",
];

/** Bundles a picture of each emoji in use, so that none depends on the visitor's fonts. */
export function emojiPictures(): Plugin {
  return {
    name: "emoji-pictures",
    resolveId: (id) => (id === NAME ? `\0${NAME}` : undefined),
    load(id) {
      if (id !== `\0${NAME}`) return;
      const read = createRequire(import.meta.url);
      const names = read("@iconify-json/fluent-emoji-flat/chars.json");
      const { icons, aliases } = read("@iconify-json/fluent-emoji-flat/icons.json");
      const pictures = [...EMOJI, ...OWN].map((glyph) => {
        const bare = glyph.replaceAll("\ufe0f", "");
        const [name] = [glyph, bare, `${bare}\ufe0f`].flatMap(
          (form) => names[[...form].map((one) => one.codePointAt(0)?.toString(16)).join("-")] ?? [],
        );
        const icon = icons[name] ?? icons[aliases?.[name]?.parent];
        if (!icon) this.error(`Fluent Emoji has no picture of ${glyph}.`);
        return [bare, icon.body];
      });
      return `export default ${JSON.stringify(Object.fromEntries(pictures))};`;
    },
  };
}
