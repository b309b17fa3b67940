/** A worker that paints chunks, which would otherwise stall the town whenever the map is moved. */

import { paintChunk } from "../art/chunk";
import { Maze } from "../town/maze";
import type { WorldMap } from "../wire/generated";

/** The world comes first, and then chunks by column and row. */
export type PaintRequest = WorldMap | [column: number, row: number];

export interface Painting {
  column: number;
  row: number;
  under: ImageData;
  over?: ImageData;
}

let maze: Maze;

self.onmessage = ({ data }: MessageEvent<PaintRequest>) => {
  if (!Array.isArray(data)) {
    maze = new Maze(data);
    return;
  }
  const [column, row] = data;
  const { under, over } = paintChunk(maze, column, row);
  const painting: Painting = {
    column,
    row,
    under: under.toImage(),
    over: over.empty ? undefined : over.toImage(),
  };
  postMessage(painting, {
    transfer: [painting.under, painting.over].flatMap((image) => image?.data.buffer ?? []),
  });
};
