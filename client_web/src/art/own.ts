/** A world's own pictures: a Tiled map's tiles, and residents' sprite sheets. */

import type { Maze, OwnArt, OwnTiles } from "../town/maze";
import type { ArtShape } from "../wire/generated";
import { ask, type Query, withQuery } from "../wire/http";
import { CHUNK } from "./chunk";
import { blankCanvas, canvasOf } from "./pixels";

/** The side of a frame in a sprite sheet. A sheet has three to a row, and a row for each facing. */
export const FRAME = 32;
/** Larger tiles are drawn at this size, which bounds the memory that chunks take. */
const LARGEST_TILE = 32;

function picture(url: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = Object.assign(new Image(), { src: url, onerror: reject, onload: () => resolve(image) });
  });
}

export async function loadOwnArt(query: Query): Promise<OwnArt> {
  const { tiles, sprites } = await ask<ArtShape>(withQuery("/api/art", query));
  const sheet = async (name: string) =>
    [name, await picture(withQuery("/api/art/sprite", { ...query, name }))] as const;
  const [atlas, sheets] = await Promise.all([
    tiles && picture(withQuery("/api/art/atlas", query)),
    Promise.all(sprites.map(sheet)),
  ]);
  return { tiles: tiles && atlas ? { ...tiles, atlas } : undefined, sprites: new Map(sheets) };
}

/** What lies under people and what over them, where there is anything. */
export function paintOwnChunk(maze: Maze, tiles: OwnTiles, column: number, row: number) {
  const { atlas, columns, tile_size: cell } = tiles;
  const side = Math.min(cell, LARGEST_TILE);
  const paint = (layer: number[]) => {
    let drawn: ReturnType<typeof blankCanvas> | undefined;
    for (let v = 0; v < CHUNK; v++) {
      for (let u = 0; u < CHUNK; u++) {
        const [x, y] = [column * CHUNK + u, row * CHUNK + v];
        const number = maze.contains(x, y) && layer[y * maze.width + x];
        if (!number) continue;
        const [left, top] = [((number - 1) % columns) * cell, Math.floor((number - 1) / columns) * cell];
        drawn ??= blankCanvas(CHUNK * side, CHUNK * side);
        drawn.pen.drawImage(atlas, left, top, cell, cell, u * side, v * side, side, side);
      }
    }
    return drawn?.canvas;
  };
  return [paint(tiles.under), paint(tiles.over)] as const;
}

/** A pixel a tile, in the mean colour of its cells. */
export function paintOwnOverview(maze: Maze, { atlas, columns, tile_size, under, over }: OwnTiles) {
  const means = blankCanvas(columns, Math.ceil(atlas.height / tile_size));
  means.pen.imageSmoothingQuality = "high";
  means.pen.drawImage(atlas, 0, 0, atlas.width / tile_size, atlas.height / tile_size);
  const cells = means.pen.getImageData(0, 0, means.canvas.width, means.canvas.height).data;
  const image = new ImageData(maze.width, maze.height);
  under.forEach((number, at) => {
    const covered = over[at] && cells[over[at] * 4 - 1] > 127;
    const shown = covered ? over[at] : number;
    if (shown) image.data.set(cells.subarray(shown * 4 - 4, shown * 4), at * 4);
  });
  return canvasOf(image);
}

/** The head and shoulders of the frame that stands facing us. */
export function ownPortrait(sheet: HTMLImageElement): HTMLCanvasElement {
  const { canvas, pen } = blankCanvas(24, 24);
  pen.drawImage(sheet, FRAME + 4, 0, 24, 24, 0, 0, 24, 24);
  return canvas;
}
