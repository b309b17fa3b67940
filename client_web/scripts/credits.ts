import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";

/** Vite lists the licences of bundled code in this file. The font and the emoji are not code, so it misses them. */
export const LIBRARIES = "libraries.txt";

export function credits(): Plugin {
  const { resolve } = createRequire(import.meta.url);
  const read = (path: string) => readFileSync(resolve(path), "utf8");
  return {
    name: "credits",
    generateBundle() {
      const parts = [
        `The pixel art is drawn by Townsfolk's own code. The licences of its libraries are in /${LIBRARIES}.`,
        `Emoji: Fluent Emoji.\n\n${read("./fluent-emoji-licence.txt")}`,
        `Type: Nunito.\n\n${read("@fontsource-variable/nunito/LICENSE")}`,
      ];
      this.emitFile({ type: "asset", fileName: "credits.txt", source: parts.join("\n\n\n") });
    },
  };
}
