import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { credits, LIBRARIES } from "./scripts/credits.ts";
import { emojiPictures } from "./scripts/emoji.ts";

const server = process.env.TOWNSFOLK_URL ?? "http://127.0.0.1:8000";

export default defineConfig({
  plugins: [react(), emojiPictures(), credits()],
  build: {
    outDir: "../server/townsfolk_server/web",
    emptyOutDir: true,
    chunkSizeWarningLimit: 1800,
    license: { fileName: LIBRARIES },
  },
  server: { proxy: { "/api": { target: server }, "/ws": { target: server, ws: true } } },
});
