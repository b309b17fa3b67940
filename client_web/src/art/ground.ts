/** What lies flat: grass, roads, paths, water, soil and floors. */

import type { Maze } from "../town/maze";
import { chance, drift, pick } from "./chance";
import {
  cobble,
  grass,
  INK,
  leaf,
  lime,
  mix,
  PETALS,
  pink,
  sand,
  soil,
  stone,
  water,
  yellow,
} from "./palette";
import { type Pixels, TILE } from "./pixels";
import { flagstones, type Pattern, roomStyle } from "./rooms";

const lawn: Pattern = (x, y) => {
  // Sampling in short upright strokes makes the edge of a patch look like blades.
  const lushness = drift(x, y, 52) + (chance(x, (y + (x & 1)) >> 1) - 0.5) * 0.09;
  return lushness < 0.3 ? grass.dark : lushness > 0.68 ? grass.light : grass.mid;
};

const DUST = mix(sand.mid, sand.light, 0.45);
const dirt: Pattern = (x, y) => {
  const grit = chance(x >> 1, y, 3);
  return grit < 0.025 ? sand.dark : grit > 0.975 ? sand.light : drift(x, y, 14, 4) > 0.6 ? DUST : sand.mid;
};

const SETTS = [
  cobble.mid,
  cobble.mid,
  cobble.light,
  mix(cobble.mid, sand.mid, 0.4),
  mix(cobble.mid, cobble.dark, 0.4),
];
const JOINT = mix(cobble.dark, cobble.deep, 0.15);
const setts: Pattern = (x, y) => {
  const row = Math.floor(y / 5);
  const along = x + (row & 1) * 4 + (chance(row, 9) < 0.5 ? 1 : 0);
  const u = along & 7;
  const v = y - row * 5;
  if (u === 7 || v === 4 || ((u === 0 || u === 6) && v === 3)) return JOINT;
  return pick(SETTS, along >> 3, row);
};

const furrows: Pattern = (x, y) =>
  chance(x, y, 5) < 0.06 ? soil.light : [soil.light, soil.mid, soil.mid, soil.dark][y & 3];
const terrace = flagstones(cobble);

const SOFT = ["soil", "path", "road", "water"] as const;
type Soft = (typeof SOFT)[number];

/** Paths run up to doors and onto roads with no verge between. */
function joins(material: Soft, ground: string): boolean {
  if (ground === material) return true;
  if (material === "path") return ground === "road" || ground === "door" || ground === "floor";
  return material === "road" && ground === "door";
}

/** How far inside a material a pixel of the middle tile is: 0.5 on its edge, so corners come out round. */
function coverage(around: number[], u: number, v: number): number {
  const x = (u + 8.5) / TILE;
  const y = (v + 8.5) / TILE;
  const at = Math.floor(y) * 3 + Math.floor(x);
  const across = x % 1;
  const upper = around[at] + (around[at + 1] - around[at]) * across;
  const lower = around[at + 3] + (around[at + 4] - around[at + 3]) * across;
  return upper + (lower - upper) * (y % 1);
}

function paintSoft(p: Pixels, material: Soft, around: number[], left: number, top: number): void {
  const roughness = material === "road" ? 0 : material === "soil" ? 0.08 : 0.2;
  for (let v = 0; v < TILE; v++) {
    for (let u = 0; u < TILE; u++) {
      const x = left + u;
      const y = top + v;
      const wobble = roughness && (drift(x, y, material === "water" ? 11 : 5, 8) - 0.5) * roughness;
      const inside = coverage(around, u, v) + wobble;
      if (inside < 0.5) {
        if (material === "water" && inside > 0.3) p.dot(x, y, inside > 0.43 ? sand.dark : sand.mid);
        else if (inside > 0.43) p.dot(x, y, grass.deep, material === "road" ? 0.45 : 0.3);
      } else if (material === "road") {
        const kerb = (x + y) % 8 === 0 ? cobble.dark : cobble.light;
        p.dot(x, y, inside < 0.55 ? cobble.deep : inside < 0.67 ? kerb : inside < 0.73 ? JOINT : setts(x, y));
      } else if (material === "water") {
        const deep = drift(x, y * 2, 40, 6) > 0.55 ? mix(water.dark, water.deep, 0.45) : water.dark;
        const ripple = chance((x + y * 3) >> 2, y, 7) < 0.022;
        p.dot(x, y, inside < 0.57 ? water.light : inside < 0.85 || ripple ? water.mid : deep);
      } else if (material === "path") p.dot(x, y, inside < 0.57 ? sand.dark : dirt(x, y));
      else p.dot(x, y, inside < 0.57 ? soil.deep : furrows(x, y));
    }
  }
}

function fill(p: Pixels, left: number, top: number, width: number, height: number, pattern: Pattern): void {
  for (let y = top; y < top + height; y++)
    for (let x = left; x < left + width; x++) p.dot(x, y, pattern(x, y));
}

function scatter(p: Pixels, x: number, y: number): void {
  const left = x * TILE + 1 + Math.floor(chance(x, y, 11) * 8);
  const top = y * TILE + 1 + Math.floor(chance(x, y, 12) * 9);
  const luck = chance(x, y, 13);
  if (drift(x, y, 6, 14) > 0.72 && luck < 0.45) {
    const petal = pick(PETALS, x >> 3, y >> 3);
    p.stamp(left, top, ".p. pyp .p. .g.", { p: petal, y: yellow.dark, g: grass.deep });
    p.stamp(left + 4, top + 3, "p g", { p: petal, g: grass.deep });
  } else if (luck < 0.3) {
    const tuft = pick(["l...l g.l.g .ggg.", ".l.. lg.l g.gg", "l.l g.g"], x, y);
    p.stamp(left, top, tuft, { g: mix(grass.deep, grass.dark, 0.4), l: mix(grass.light, lime.light, 0.5) });
  } else if (luck > 0.992)
    p.stamp(left, top, ".ll. lmmm .dd.", { l: cobble.light, m: cobble.dark, d: grass.deep });
}

export function indoors(maze: Maze, x: number, y: number): boolean {
  return maze.ground(x, y) === "floor" && !maze.arena(x, y)?.outdoors;
}

/** Walls are thinner than a tile, so each quarter of their tile takes the floor of the room beside it. */
function paintUnderWall(p: Pixels, maze: Maze, x: number, y: number): void {
  for (const dx of [-1, 1]) {
    for (const dy of [-1, 1]) {
      const sides = [
        [x + dx, y],
        [x, y + dy],
        [x + dx, y + dy],
      ];
      const open = sides.find(([u, v]) => !["wall", "door"].includes(maze.ground(u, v)));
      if (open && !indoors(maze, open[0], open[1])) continue;
      const { floor } = roomStyle(maze, ...((open ?? [x, y]) as [number, number]));
      fill(p, x * TILE + (dx + 1) * 4, y * TILE + (dy + 1) * 4, 8, 8, floor);
    }
  }
}

export function paintGround(p: Pixels, maze: Maze, x: number, y: number): void {
  const ground = maze.ground(x, y);
  const left = x * TILE;
  const top = y * TILE;
  if (ground === "floor") {
    fill(p, left, top, TILE, TILE, indoors(maze, x, y) ? roomStyle(maze, x, y).floor : terrace);
    return;
  }
  const near = Array.from({ length: 9 }, (_, i) => maze.ground(x + (i % 3) - 1, y + Math.floor(i / 3) - 1));
  if (ground === "grass" || near.some((other) => other !== ground) || !SOFT.includes(ground as Soft)) {
    fill(p, left, top, TILE, TILE, lawn);
  }
  if (ground === "grass") scatter(p, x, y);
  if (ground === "tree" && near.every((other) => other === "tree"))
    p.rect(left, top, TILE, TILE, leaf.deep, 0.4);
  if (ground === "rock" && near.every((other) => other === "rock")) p.rect(left, top, TILE, TILE, stone.deep);
  for (const material of SOFT) {
    if (!near.includes(material)) continue;
    const around = near.map((other) => Number(joins(material, other)));
    paintSoft(p, material, around, left, top);
  }
  if (ground === "water" && near.every((other) => other === "water") && chance(x, y, 15) < 0.09) {
    p.oval(left + 4, top + 7, 8, 5, INK, 0.15);
    p.stamp(left + 4, top + 6, "..llgg.. .lgggg.. lggg.... .gggggg. ..gggg..", {
      l: lime.light,
      g: lime.dark,
    });
    if (chance(x, y, 16) < 0.4) p.stamp(left + 5, top + 5, ".l. plp", { p: pink.mid, l: pink.light });
  }
  if (ground === "wall" || ground === "door") paintUnderWall(p, maze, x, y);
}
