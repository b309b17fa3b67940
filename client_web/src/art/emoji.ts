import pictures from "virtual:emoji";

const urls = new Map<string, string>();

/** A picture of the glyph, if it is one of those that are bundled. */
export function emojiUrl(glyph: string): string | undefined {
  const bare = glyph.replaceAll("\ufe0f", "");
  if (!urls.has(bare) && Object.hasOwn(pictures, bare)) {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">${pictures[bare]}</svg>`;
    urls.set(bare, `data:image/svg+xml,${encodeURIComponent(svg)}`);
  }
  return urls.get(bare);
}
