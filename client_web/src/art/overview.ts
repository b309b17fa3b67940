import type { Maze } from "../town/maze";
import { chance } from "./chance";
import { paintOwnOverview } from "./own";
import * as c from "./palette";
import { Pixels, TILE } from "./pixels";
import { facade, roomStyle } from "./rooms";

const COLOURS: Record<string, c.Colour> = {
  road: c.cobble.mid,
  path: c.sand.mid,
  water: c.water.dark,
  door: c.oak.mid,
  fence: c.cream.mid,
  soil: c.soil.mid,
  rock: c.stone.mid,
};

/** The world at a pixel a tile: the minimap, and what shows where chunks are not drawn. */
export function paintOverview(maze: Maze): HTMLCanvasElement {
  if (maze.art.tiles) return paintOwnOverview(maze, maze.art.tiles);
  const p = new Pixels(maze.width, maze.height);
  for (let y = 0; y < maze.height; y++) {
    for (let x = 0; x < maze.width; x++) {
      const ground = maze.ground(x, y);
      if (ground === "floor") p.dot(x, y, roomStyle(maze, x, y).floor(x * TILE + 1, y * TILE + 2));
      else if (ground === "wall") p.dot(x, y, facade(maze.sector(x, y), maze.olden).roof.dark);
      else if (ground === "tree") p.dot(x, y, chance(x, y) < 0.5 ? c.leaf.dark : c.leaf.mid);
      else p.dot(x, y, COLOURS[ground] ?? c.grass.mid);
    }
  }
  return p.toCanvas();
}
