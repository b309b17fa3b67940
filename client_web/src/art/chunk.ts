/** Puts a square of the map together from ground, walls, trees and furniture. */

import type { Maze } from "../town/maze";
import type { Piece } from "../wire/generated";
import { chance } from "./chance";
import { designOf, drawPiece } from "./furniture/catalogue";
import { paintGround } from "./ground";
import { cragAt, paintRock, treeAt } from "./nature";
import { INK } from "./palette";
import { Pixels, TILE } from "./pixels";
import { paintDoor, paintFence, paintWall, paintWallShadow } from "./walls";

/** The side of a chunk, in tiles. */
export const CHUNK = 16;
/** Nothing reaches further than this many tiles from where it stands. */
const REACH = 2;

/** `under` lies beneath people. `over` holds what rises above its own tile, and so can hide them. */
interface Chunk {
  under: Pixels;
  over: Pixels;
}

function plantTree(under: Pixels, over: Pixels, maze: Maze, x: number, y: number, shadow: boolean): void {
  const wooded = (dx: number, dy: number) => maze.ground(x + dx, y + dy) === "tree";
  const beside = [wooded(-1, 0), wooded(1, 0), wooded(0, -1), wooded(0, 1)].filter(Boolean).length;
  // A crown is two tiles wide, so in a wood every other one would only be hidden.
  if (beside >= 3 && (x + y) & 1) return;
  const left = x * TILE + (beside ? Math.round(chance(x, y, 41) * 8 - 4) : 0);
  const top = y * TILE + (beside ? Math.round(chance(x, y, 42) * 4 - 2) : 0);
  if (shadow) {
    under.oval(left - 3, top + 7, 26, 11, INK, 0.2);
    return;
  }
  const tree = treeAt(x, y, beside === 0);
  under.paste(tree, left, top, 0);
  over.paste(tree, left, top, -Infinity, 0);
}

function layRock(under: Pixels, over: Pixels, maze: Maze, x: number, y: number): void {
  const inMass = [-1, 1].every((d) => maze.ground(x + d, y) === "rock") && maze.ground(x, y - 1) === "rock";
  if (!inMass) paintRock(under, x * TILE, y * TILE);
  else if ((x + y) & 1 || maze.ground(x, y + 1) !== "rock") {
    const left = x * TILE + Math.round(chance(x, y, 41) * 8 - 4);
    under.paste(cragAt(x, y), left, y * TILE, 0);
    over.paste(cragAt(x, y), left, y * TILE, -Infinity, 0);
  }
}

function place(under: Pixels, over: Pixels, maze: Maze, piece: Piece): void {
  const picture = drawPiece(maze, piece);
  const rises = designOf(piece.kind).stance === "tall";
  under.paste(picture, piece.x * TILE, piece.y * TILE, rises ? 0 : -Infinity);
  if (rises) over.paste(picture, piece.x * TILE, piece.y * TILE, -Infinity, 0);
}

export function paintChunk(maze: Maze, column: number, row: number): Chunk {
  const left = column * CHUNK;
  const top = row * CHUNK;
  const [under, over] = [0, 1].map(() => new Pixels(CHUNK * TILE, CHUNK * TILE, left * TILE, top * TILE));
  const sweep = (margin: number, paint: (x: number, y: number, ground: string) => void) => {
    for (let y = top - margin; y < top + CHUNK + margin; y++) {
      for (let x = left - margin; x < left + CHUNK + margin; x++) paint(x, y, maze.ground(x, y));
    }
  };
  const pieces = maze.world.pieces
    .filter(({ x, width }) => x < left + CHUNK + REACH && x + width > left - REACH)
    .filter(({ y, height }) => y < top + CHUNK + REACH && y + height > top - REACH)
    .sort((a, b) => a.y + a.height - b.y - b.height);
  const flat = (piece: Piece) => designOf(piece.kind).stance === "flat";

  sweep(0, (x, y) => paintGround(under, maze, x, y));
  for (const piece of pieces) if (flat(piece)) place(under, over, maze, piece);
  sweep(REACH, (x, y, ground) => {
    if (ground === "wall") paintWallShadow(under, maze, x, y);
    else if (ground === "tree") plantTree(under, over, maze, x, y, true);
    else if (ground === "door") paintDoor(under, maze, x, y);
  });
  sweep(REACH, (x, y, ground) => {
    if (ground === "wall") paintWall(under, over, maze, x, y);
    else if (ground === "fence") paintFence(under, maze, x, y);
    else if (ground === "rock") layRock(under, over, maze, x, y);
    else if (ground === "tree") plantTree(under, over, maze, x, y, false);
  });
  for (const piece of pieces) if (!flat(piece)) place(under, over, maze, piece);
  return { under, over };
}
