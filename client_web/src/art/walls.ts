/** Walls with height, their windows and doors, and fences. */

import type { Maze } from "../town/maze";
import { chance, pick } from "./chance";
import { indoors } from "./ground";
import * as c from "./palette";
import { INK, mix } from "./palette";
import { type Pixels, TILE } from "./pixels";
import { type Facade, facade, type Pattern, type RoomStyle, roomStyle } from "./rooms";

/** How far the top of a wall rises above its tile. */
const RISE = 5;

function facadeAt(maze: Maze, x: number, y: number): Facade {
  for (const dy of [0, -1, 1]) {
    for (const dx of [0, -1, 1]) {
      const sector = maze.sector(x + dx, y + dy);
      if (sector) return facade(sector, maze.olden);
    }
  }
  return facade(undefined, maze.olden);
}

/** Whether a pixel lies under the top of a wall, before that top is raised. */
function capped(maze: Maze, px: number, py: number): boolean {
  const x = px >> 4;
  const y = py >> 4;
  const wall = (dx: number, dy: number) => maze.ground(x + dx, y + dy) === "wall";
  if (!wall(0, 0)) return false;
  const u = px & 15;
  const side = u < 4 ? -1 : u > 11 ? 1 : 0;
  if (side && !wall(side, 0) && maze.ground(x + side, y) !== "door") return false;
  return (py & 15) < RISE + 1 || (wall(0, 1) && wall(side, 0) && wall(side, 1));
}

function wallpaper({ paper, trim, tiled, bare }: RoomStyle): Pattern {
  if (bare) return siding({ wall: paper, made: paper === c.stone ? "brick" : "timber" });
  return (x, y) => {
    const v = y & 15;
    if (v === 15) return trim.deep;
    if (tiled && v > 6) return (x & 3) === 3 || (v & 3) === 2 ? trim.dark : trim.mid;
    if (v > 10) return v === 11 ? trim.light : (x & 7) === 7 ? trim.dark : trim.mid;
    return (x & 3) === 0 ? mix(paper.mid, paper.light, 0.6) : paper.mid;
  };
}

function siding({ wall, made }: Pick<Facade, "wall" | "made">): Pattern {
  return (x, y) => {
    const v = y & 15;
    if (v > 12) return v === 15 ? c.stone.deep : (x + v * 3) % 6 === 0 ? c.stone.dark : c.stone.mid;
    if (made === "timber") return (x & 15) === 0 || (x & 15) === 15 || v === 12 ? c.walnut.mid : wall.mid;
    if (made === "boards") return v % 3 === 0 ? wall.dark : wall.mid;
    const along = x + (Math.floor(v / 3) & 1) * 3;
    if (v % 3 === 0 || along % 6 === 0) return wall.dark;
    return chance(Math.floor(along / 6), Math.floor(y / 3)) < 0.25 ? wall.light : wall.mid;
  };
}

function pane(p: Pixels, x: number, y: number, frame: c.Colour): void {
  p.rect(x + 3, y + 3, 10, 8, frame);
  p.rect(x + 4, y + 4, 8, 6, c.blue.light);
  p.rect(x + 4, y + 4, 8, 2, c.blue.mid);
  p.line(x + 5, y + 8, x + 7, y + 6, c.sky.light);
  p.rect(x + 8, y + 4, 1, 6, frame);
}

/** Whether the wall here has a window onto the street, which glows at night. */
export function streetWindow(maze: Maze, x: number, y: number): boolean {
  const wall = (dx: number) => maze.ground(x + dx, y) === "wall";
  const outside = !["wall", "door"].includes(maze.ground(x, y + 1)) && !indoors(maze, x, y + 1);
  return x % 2 === 0 && wall(-1) && wall(0) && wall(1) && outside && indoors(maze, x, y - 1);
}

const SHUTTERED = `wwwwwwwwwwww ${"mmwkkkkkkwmm mwwkkkkkkwwm ".repeat(3)} wwwwwwwwwwww`;

function decorate(p: Pixels, maze: Maze, x: number, y: number, front: Facade): void {
  const left = x * TILE;
  const top = y * TILE;
  if (maze.olden) {
    const opening =
      front.wall === c.stone ? ".llll. lkkkkd lkkkkd lkkkkd lkkkkd lkkkkd lkkkkd lllldd" : SHUTTERED;
    const inks = { l: c.stone.light, d: c.stone.deep, k: c.navy.deep, m: c.wood.mid, w: c.walnut.dark };
    if (streetWindow(maze, x, y)) p.stamp(left + (opening === SHUTTERED ? 2 : 5), top + 3, opening, inks);
    return;
  }
  if (streetWindow(maze, x, y)) {
    pane(p, left, top, c.WHITE);
    if (front.awning) {
      for (let u = 0; u < 16; u += 2) {
        const cloth = u & 2 ? c.cream : front.awning;
        p.rect(left + u, top + 1, 2, u & 2 ? 4 : 5, cloth.mid);
        p.rect(left + u, top + 1, 2, 1, cloth.dark);
      }
    } else for (const u of [1, 13]) p.rect(left + u, top + 3, 2, 8, front.roof.mid);
    p.rect(left + 3, top + 12, 10, 2, c.wood.dark);
    p.stamp(left + 3, top + 10, ".p..p.g.p. gggpggpggg", { p: pick(c.PETALS, x >> 3, y), g: c.leaf.mid });
    return;
  }
  const plain = maze.ground(x - 1, y) === "wall" && maze.ground(x + 1, y) === "wall";
  if (!plain || !indoors(maze, x, y + 1) || !maze.walkable(x, y + 1)) return;
  const cloth = pick(c.FABRICS, maze.world.layers.arena[(y + 1) * maze.width + x]);
  if (x % 3 === 0 && !indoors(maze, x, y - 1) && maze.ground(x, y - 1) !== "wall") {
    pane(p, left, top, c.WHITE);
    p.rect(left + 1, top + 2, 14, 1, c.walnut.mid);
    p.stamp(left + 2, top + 3, "mml mml mm. md. md. ml. mm. dd.", {
      m: cloth.mid,
      l: cloth.light,
      d: cloth.dark,
    });
    p.stamp(left + 11, top + 3, "lmm lmm .mm .dm .dm .lm .mm .dd", {
      m: cloth.mid,
      l: cloth.light,
      d: cloth.dark,
    });
  } else if (x % 3 === 1 && !maze.thing(x, y + 1) && chance(x, y, 21) < 0.65) {
    const hanging = pick(
      [
        "wwwwwwww wssssysw wssssssw wsggsssw wggggggw wwwwwwww",
        "..www.. .wpipw. wppippw wppiipw .wpppw. ..www..",
        "wwww.... wffw.www wffw.wsw wppw.wgw wwww.www",
        ".g..f... ggg.fs.y .f..fs.y wwwwwwww .w....w.",
      ],
      x,
      y,
    );
    const inks = { w: c.walnut.mid, s: c.blue.light, y: c.yellow.mid, g: c.leaf.mid, p: c.WHITE, i: INK };
    p.stamp(left + 4, top + 4, hanging, { ...inks, f: cloth.mid });
  }
}

/** Falls on the ground to the south and east. Paint all of these before any wall. */
export function paintWallShadow(p: Pixels, maze: Maze, x: number, y: number): void {
  const from = capped(maze, x * TILE, y * TILE) ? 0 : 4;
  const to = capped(maze, x * TILE + 15, y * TILE) ? 16 : 12;
  if (maze.ground(x, y + 1) !== "wall") p.rect(x * TILE + from, (y + 1) * TILE, to - from, 3, INK, 0.2);
  if (to === 12) p.rect(x * TILE + 12, y * TILE, 3, TILE, INK, 0.2);
  else if (maze.ground(x, y + 1) === "wall") p.rect(x * TILE + 12, (y + 1) * TILE, 4, 3, INK, 0.12);
}

export function paintWall(under: Pixels, over: Pixels, maze: Maze, x: number, y: number): void {
  const front = facadeAt(maze, x, y);
  const faceOf = (side: number) => {
    const beyond = ["wall", "door"].includes(maze.ground(x, y + 1)) ? x + side : x;
    return indoors(maze, beyond, y + 1) ? wallpaper(roomStyle(maze, beyond, y + 1)) : siding(front);
  };
  const faces = [faceOf(-1), faceOf(1)];
  const { roof } = front;
  const cap = (px: number, py: number) => capped(maze, px, py);
  for (let px = x * TILE; px < (x + 1) * TILE; px++) {
    const top = y * TILE;
    if (!cap(px, top)) continue;
    const edge = !cap(px - 1, top) || !cap(px + 1, top);
    for (let py = top; py < top + TILE; py++) {
      if (py > top && !cap(px, top + 15)) {
        under.dot(px, py, faces[(px & 15) >> 3](px, py));
        if (edge || py < top + 3) under.dot(px, py, INK, edge ? 0.55 : py === top + 1 ? 0.3 : 0.14);
      }
      if (!cap(px, py)) continue;
      const rim = !cap(px - 1, py) || !cap(px + 1, py) || !cap(px, py - 1) || !cap(px, py + 1);
      const lit = !cap(px - 2, py) || !cap(px, py - 2);
      const tiled = cap(px, py + 6) && cap(px, py - 6) ? (py & 3) === 0 : (px & 3) === 0;
      const joint = front.thatched ? chance(px, (py + px) >> 2) < 0.35 : tiled;
      const colour = rim ? mix(roof.deep, INK, 0.4) : lit ? roof.light : joint ? roof.dark : roof.mid;
      // Only the far end of a wall can stand in front of anyone.
      (py - RISE < top && maze.ground(x, y - 1) !== "wall" ? over : under).dot(px, py - RISE, colour);
    }
  }
  decorate(under, maze, x, y, front);
}

export function paintDoor(p: Pixels, maze: Maze, x: number, y: number): void {
  const left = x * TILE;
  const top = y * TILE;
  const built = (dx: number) => ["wall", "door"].includes(maze.ground(x + dx, y));
  if (!built(-1) && !built(1)) {
    p.rect(left + 5, top, 6, TILE, c.oak.dark);
    p.rect(left + 6, top, 4, TILE, c.oak.light);
    return;
  }
  p.rect(left, top + 13, TILE, 3, c.oak.dark);
  p.rect(left, top + 13, TILE, 1, c.oak.light);
  const street = [-1, 1].find((dy) => !indoors(maze, x, y + dy) && maze.ground(x, y + dy) !== "door");
  if (street) {
    const { roof } = facadeAt(maze, x, y);
    p.rect(left, top + (street > 0 ? 13 : 0), TILE, 3, c.stone.light);
    p.rect(left, top + (street > 0 ? 15 : 0), TILE, 1, c.stone.dark);
    p.pad(left + 3, top + 5, 11, 6, roof.dark);
    p.rect(left + 5, top + 7, 7, 2, roof.light);
  }
  if (maze.ground(x - 1, y) === "wall") {
    // The leaf stands open, so that people never walk through a shut door.
    p.rect(left, top - 1, 4, 16, c.walnut.deep);
    p.rect(left, top, 3, 14, c.wood.mid);
    p.rect(left + 1, top + 2, 1, 10, c.wood.dark);
    p.dot(left + 2, top + 8, c.yellow.light);
  }
  if (maze.ground(x + 1, y) === "wall") p.rect(left + 15, top, 1, TILE, c.wood.dark);
}

export function paintFence(p: Pixels, maze: Maze, x: number, y: number): void {
  const left = x * TILE;
  const top = y * TILE;
  const linked = (dx: number, dy: number) => ["fence", "wall"].includes(maze.ground(x + dx, y + dy));
  const [paint, edge] = maze.olden ? [c.wood, c.walnut.dark] : [{ ...c.cream, light: c.WHITE }, c.soil.mid];
  const picket = (u: number, v: number) => {
    p.rect(left + u + 1, top + v + 11, 4, 2, INK, 0.18);
    const drawing = ".oo. owwo owdo owdo owdo owdo owdo owdo owdo oddo .oo.";
    p.stamp(left + u, top + v + 1, drawing, { o: edge, w: paint.light, d: paint.dark });
  };
  if (linked(0, -1)) picket(6, -6);
  for (const side of [-1, 1]) {
    if (!linked(side, 0)) continue;
    for (const v of [6, 10]) {
      p.rect(left + (side + 1) * 4, top + v, 8, 1, paint.mid);
      p.rect(left + (side + 1) * 4, top + v + 1, 8, 1, edge);
    }
    if (!maze.olden) picket(side < 0 ? 1 : 11, 2);
  }
  picket(6, 2);
}
