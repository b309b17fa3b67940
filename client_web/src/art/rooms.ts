/** Floors and wallpaper by kind of room, and the outside of a building by kind of sector. */

import type { Maze } from "../town/maze";
import type { Place } from "../wire/generated";
import { chance, drift, pick, seedOf } from "./chance";
import * as c from "./palette";
import { type Colour, mix, type Ramp } from "./palette";

/** The colour at a pixel of the world. */
export type Pattern = (x: number, y: number) => Colour;

export function planks(ramp: Ramp): Pattern {
  const tones = [ramp.mid, mix(ramp.mid, ramp.light, 0.35), mix(ramp.mid, ramp.dark, 0.22)];
  const seam = mix(ramp.mid, ramp.dark, 0.75);
  return (x, y) => {
    const row = y >> 2;
    const along = x + Math.floor(chance(row, 0) * 32);
    return (y & 3) === 3 || (along & 31) === 0 ? seam : pick(tones, along >> 5, row);
  };
}

function parquet(ramp: Ramp): Pattern {
  const pale = mix(ramp.mid, ramp.light, 0.4);
  const seam = mix(ramp.mid, ramp.dark, 0.6);
  return (x, y) => {
    const across = ((x >> 3) + (y >> 3)) & 1;
    if ((x & 7) === 7 || (y & 7) === 7 || ((across ? x : y) & 3) === 3) return seam;
    return across ? pale : ramp.mid;
  };
}

function checks(one: Colour, other: Colour): Pattern {
  const grout = mix(mix(one, other, 0.5), c.INK, 0.08);
  return (x, y) => ((x & 7) === 7 || (y & 7) === 7 ? grout : ((x >> 3) + (y >> 3)) & 1 ? one : other);
}

function carpet(ramp: Ramp): Pattern {
  const pile = mix(ramp.mid, c.cream.dark, 0.5);
  const fleck = mix(pile, c.WHITE, 0.16);
  return (x, y) => (((x + y) & 7) === 0 || ((x - y) & 7) === 0 ? fleck : pile);
}

export function flagstones(ramp: Ramp): Pattern {
  const tones = [ramp.mid, ramp.light, mix(ramp.mid, ramp.light, 0.5)];
  return (x, y) => {
    const along = x + (y & 8);
    return (y & 7) === 7 || (along & 15) === 15 ? ramp.dark : pick(tones, along >> 4, y >> 3);
  };
}

export interface RoomStyle {
  floor: Pattern;
  paper: Ramp;
  /** The panelling on the lower wall. */
  trim: Ramp;
  tiled?: boolean;
  /** No wallpaper: beams and daub, or stone. */
  bare?: boolean;
}

const pastel = (ramp: Ramp) => c.rampAround(mix(ramp.light, c.cream.light, 0.5));
const PAPERS = [c.cream, c.sage, c.sky, pastel(c.pink), pastel(c.yellow), pastel(c.purple), pastel(c.teal)];
const honey = c.rampAround(mix(c.oak.mid, c.wood.light, 0.6));

const ROOMS: [RegExp, (seed: number) => RoomStyle][] = [
  [
    /bath|toilet|wash/,
    (seed) => {
      const paper = pick([c.sky, pastel(c.teal), pastel(c.blue)], seed);
      return { floor: checks(paper.mid, mix(paper.mid, c.WHITE, 0.55)), paper, trim: c.china, tiled: true };
    },
  ],
  [
    /kitchen|bakery/,
    (seed) => ({
      floor: checks(
        c.cream.mid,
        mix(pick([c.brick.light, c.sage.dark, c.sky.dark], seed), c.cream.mid, 0.35),
      ),
      paper: c.cream,
      trim: c.china,
      tiled: true,
    }),
  ],
  [/cafe|restaurant|dining/, () => ({ floor: parquet(honey), paper: c.cream, trim: c.teal })],
  [/pub\b|bar\b|tavern|inn\b/, () => ({ floor: planks(c.wood), paper: c.green, trim: c.walnut })],
  [/library|study|office/, () => ({ floor: carpet(c.green), paper: c.cream, trim: c.walnut })],
  [/class|school|college/, () => ({ floor: parquet(c.oak), paper: c.sage, trim: c.wood })],
  [
    /supply|workshop|forge|smith|barn|mill/,
    () => ({ floor: flagstones(c.cobble), paper: c.oak, trim: c.wood }),
  ],
  [
    /shop|store|market|pharmacy|clinic/,
    () => ({ floor: checks(c.cream.light, c.sage.light), paper: c.cream, trim: c.green }),
  ],
  [/hall|church|temple|chapel/, () => ({ floor: flagstones(c.cream), paper: c.sky, trim: c.wood })],
  [
    /bed/,
    (seed) => ({
      floor:
        chance(seed, 1) < 0.45 ? carpet(pick([c.blue, c.pink, c.teal, c.purple], seed, 2)) : planks(c.oak),
      paper: pick(PAPERS, seed, 3),
      trim: c.china,
    }),
  ],
];

const styles = new WeakMap<Place, RoomStyle>();
const PLAIN: RoomStyle = { floor: planks(honey), paper: c.cream, trim: c.wood };

const rushes: Pattern = (x, y) => {
  const straw = chance((x + y * 5) >> 2, y, 2);
  return straw < 0.07
    ? c.oak.light
    : straw < 0.14
      ? c.oak.deep
      : mix(c.oak.dark, c.sand.deep, drift(x, y, 9));
};
const bedrock: Pattern = (x, y) =>
  mix(c.stone.deep, c.stone.dark, Math.round(drift(x, y * 2, 11, 3) * 3) / 3);
const STONE_ROOM: RoomStyle = { floor: flagstones(c.cobble), paper: c.stone, trim: c.stone, bare: true };
const OLDEN_ROOMS: [RegExp, (seed: number) => RoomStyle][] = [
  [/cave|mine|grotto/, () => ({ ...STONE_ROOM, floor: bedrock })],
  [/church|temple|chapel|hall|castle|tower|crypt|cell|forge|smith|kitchen|bakery/, () => STONE_ROOM],
  [/barn|stable|shed|hut|bath|privy/, () => ({ floor: rushes, paper: c.wood, trim: c.walnut, bare: true })],
  [
    /^/,
    (seed) => ({
      floor: pick([rushes, planks(c.wood), planks(honey)], seed),
      paper: c.cream,
      trim: c.walnut,
      bare: true,
    }),
  ],
];

export function roomStyle(maze: Maze, x: number, y: number): RoomStyle {
  const arena = maze.arena(x, y);
  if (!arena) return PLAIN;
  let style = styles.get(arena);
  if (!style) {
    const seed = seedOf(arena.address);
    // A room of no special kind takes after its building, so that a church's vestry is of stone.
    const kind = `${arena.kind} ${maze.olden ? maze.sector(x, y)?.kind : ""}`.toLowerCase();
    style = (maze.olden ? OLDEN_ROOMS : ROOMS).find(([kinds]) => kinds.test(kind))?.[1](seed) ?? {
      floor: pick([planks, planks, parquet], seed)(pick([honey, c.oak], seed, 1)),
      paper: pick(PAPERS, seed, 2),
      trim: c.wood,
    };
    styles.set(arena, style);
  }
  return style;
}

export interface Facade {
  /** The top of the walls, which stands in for the roof that we look through. */
  roof: Ramp;
  wall: Ramp;
  made: "brick" | "boards" | "timber";
  awning?: Ramp;
  thatched?: boolean;
}

const FACADES: [RegExp, Facade][] = [
  [/cafe|bakery|restaurant/, { roof: c.brick, wall: c.cream, made: "timber", awning: c.red }],
  [/pub\b|bar\b|tavern|inn\b/, { roof: c.walnut, wall: c.brick, made: "brick", awning: c.green }],
  [/shop|store|market/, { roof: c.teal, wall: c.cream, made: "boards", awning: c.orange }],
  [/school|college|library|dorm/, { roof: c.navy, wall: c.brick, made: "brick" }],
  [/church|temple|hall|castle/, { roof: c.iron, wall: c.stone, made: "brick" }],
];
const HOMES: Facade[] = [
  { roof: c.brick, wall: c.cream, made: "timber" },
  { roof: c.navy, wall: c.sky, made: "boards" },
  { roof: c.walnut, wall: c.sage, made: "boards" },
  { roof: c.red, wall: c.china, made: "boards" },
  { roof: c.teal, wall: c.cobble, made: "brick" },
  { roof: c.brick, wall: pastel(c.yellow), made: "boards" },
];

const thatch = c.rampAround(mix(c.yellow.dark, c.oak.dark, 0.5));
const OLDEN_FACADES: [RegExp, Facade][] = [
  [/cave|mine|grotto/, { roof: c.stone, wall: c.stone, made: "brick" }],
  [/church|temple|chapel|hall|castle|tower|forge|smith/, { roof: c.iron, wall: c.stone, made: "brick" }],
  [/pub\b|tavern|inn\b|\bshop|bakery/, { roof: c.brick, wall: c.cream, made: "timber" }],
];
const COTTAGES: Facade[] = [
  { roof: thatch, wall: c.cream, made: "timber", thatched: true },
  { roof: thatch, wall: c.wood, made: "boards", thatched: true },
  { roof: thatch, wall: c.cobble, made: "brick", thatched: true },
];

export function facade(sector: Place | undefined, olden: boolean): Facade {
  const [special, homes] = olden ? [OLDEN_FACADES, COTTAGES] : [FACADES, HOMES];
  if (!sector) return homes[0];
  const kind = sector.kind.toLowerCase();
  return special.find(([kinds]) => kinds.test(kind))?.[1] ?? pick(homes, seedOf(sector.address));
}
