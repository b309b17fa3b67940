/** What a painter of furniture is given, and the shapes and small goods that many of them share. */

import type { Facing } from "../../town/maze";
import { chance, pick } from "../chance";
import type { Ramp } from "../palette";
import * as c from "../palette";
import type { Pixels } from "../pixels";

export interface Item {
  /** The footprint in pixels, with its corner at the origin. Anything tall rises above it. */
  w: number;
  h: number;
  facing: Facing;
  seed: number;
  /** 0 in the ordinary state. In use it goes 1, 2, 1, 2, so that things flicker and flow. */
  beat: number;
  /** The colour of the room's soft furnishings. */
  cloth: Ramp;
  /** The kind of the arena and the name of the object, which decide what stands on a table or counter. */
  setting: string;
  olden: boolean;
}

export type Painter = (p: Pixels, item: Item) => void;

export const inks = (ramp: Ramp) => ({ k: ramp.deep, d: ramp.dark, m: ramp.mid, l: ramp.light, w: c.WHITE });

/** A solid seen from above and in front: `top` rows of surface, then `front` rows of face. */
export function block(
  p: Pixels,
  x: number,
  y: number,
  w: number,
  top: number,
  front: number,
  ramp: Ramp,
): void {
  p.rect(x, y, w, top, ramp.mid);
  p.rect(x, y + top - 1, w, 1, ramp.light);
  p.rect(x, y, 1, top, ramp.light);
  p.rect(x, y + top, w, front, ramp.dark);
  if (front > 1) p.rect(x, y + top + front - 1, w, 1, ramp.deep);
}

export function tabletop(p: Pixels, { w, h, seed }: Item, ramp: Ramp): void {
  for (const x of [2, w - 4]) p.rect(x, h - 5, 2, 4, ramp.deep);
  block(p, 1, -1, w - 2, h - 6, 2, ramp);
  for (let y = 1; y < h - 8; y += 3) {
    p.rect(3 + Math.floor(chance(seed, y) * (w - 12)), y, 6, 1, ramp.dark, 0.3);
  }
}

/** A run of cupboards under a worktop. */
export function cabinet(p: Pixels, { w, h, facing }: Item, body: Ramp, top: Ramp): void {
  block(p, 0, -3, w, h - 5, 1, top);
  p.rect(0, h - 7, w, 6, body.mid);
  p.rect(0, h - 2, w, 1, body.deep);
  for (let x = 0; x < w; x += 8) {
    p.rect(x, h - 7, 1, 5, body.dark);
    if (facing !== "up") p.dot(x + (x & 8 ? 2 : 6), h - 5, c.yellow.light);
  }
}

/** Calls `paint` with the corner of every tile of the footprint. */
export function eachTile({ w, h }: Item, paint: (x: number, y: number, index: number) => void): void {
  let index = 0;
  for (let y = 0; y < h; y += 16) for (let x = 0; x < w; x += 16) paint(x, y, index++);
}

export function steam(p: Pixels, x: number, y: number, beat: number): void {
  if (beat) p.stamp(x, y - 5, beat === 1 ? ".w.. w..w .w.w w.w." : "w..w .w.w w.w. .w.w", { w: c.WHITE });
}

export function notes(p: Pixels, x: number, y: number, beat: number): void {
  if (beat) p.stamp(x + beat * 2, y - beat * 2, ".mmmm .m..m .m..m mm.mm mm.mm", { m: c.yellow.light });
}

/** Small things, each drawn up from the point where it stands. */
type Good = (p: Pixels, x: number, y: number, seed: number) => void;

function good(drawing: string, ramps: Ramp[], more: Record<string, c.Colour> = {}): Good {
  const height = drawing.split(" ").length;
  return (p, x, y, seed) => p.stamp(x, y - height, drawing, { ...inks(pick(ramps, seed)), ...more });
}

export const cup = good("wbbw. wwwww wwww. .ss..", [c.china], { b: c.walnut.mid, s: c.china.deep });
export const pint = good("www. lmmd lmmd lmm. ddd.", [c.yellow, c.amber]);
export const bottle = good(".k. .m. lmd wwd lmd", [c.green, c.red, c.amber, c.teal]);
export const jar = good("www lmd lmd lmd", [c.red, c.orange, c.green, c.yellow, c.purple]);
export const crock = good(".kk. lmmd lmmd .dd.", [c.brick, c.cream, c.sand]);
export const carton = good("llld mwmd mmmd mmmd", c.FABRICS);
export const pills = good("wwww wmmw wmmw wwww", [c.red, c.teal, c.blue]);
export const tin = good("ssss lmmd wwws lmmd", c.FABRICS, { s: c.steel.dark });
export const fruit = good(".lm. lmdm mdlm bbbb", [c.red, c.orange, c.lime, c.yellow], { b: c.oak.mid });
export const tool = good("sss .d. .d. .d. .d.", [c.red, c.oak, c.yellow], { s: c.steel.mid });
export const posy = good(".m.l. mlgm. .gg.. .ww.. .wb.. .bb..", [c.red, c.yellow, c.pink], {
  g: c.leaf.mid,
  b: c.sky.dark,
});
export const cake = good("..r... .llll. .mmmm. .wwww. smmmms .ssss.", [c.pink, c.walnut, c.yellow], {
  r: c.red.mid,
  s: c.china.mid,
});
export const plate = good(".wwww. wwmlww wwgmww .ssss.", [c.orange, c.red], {
  g: c.leaf.mid,
  s: c.china.deep,
});
export const openBook = good("wwwswww wsswssw wwwswww wsswssw ddddddd", c.FABRICS, { s: c.china.dark });
export const pile = good("lllll mwwww ddddd bwwww bbbbb", [c.red, c.green, c.orange], { b: c.blue.dark });
export const paper = good("wwwww wsssw wwwww wssww wwwww", [c.china], { s: c.china.deep });
export const candle = good(".y. .w. .w. ddd", [c.yellow], { y: c.orange.light });
export const deskLamp = good(".lmm. lmmmd .yyy. ..b.. ..b.. .bbb.", [c.green], {
  y: c.GLOW,
  b: c.yellow.deep,
});
export const till = good(".kkkk.. .kggk.. mmmmmmm mwmwmwm mmmmmmm ddddddd", [c.iron], { g: c.lime.light });
export const espresso = good(
  "llllllllll mrrmmmmwmd mmmmmmmmmd dkkkdkkkdd dk.kdk.kdd dkwkdkwkdd mmmmmmmmmd kkkkkkkkkk",
  [c.steel],
  { r: c.red.mid, ".": c.iron.dark },
);
export const taps = good("r..g. r..g. l..l. m..m. mmmm. .dd..", [c.yellow], { r: c.red.mid, g: c.green.mid });

export function books(p: Pixels, x: number, y: number, width: number, seed: number): void {
  for (let u = 0; u < width - 1; u += 2) {
    if (chance(u, y, seed) < 0.1) continue;
    const ramp = pick([c.red, c.blue, c.teal, c.yellow, c.green, c.cream, c.brick], u, y, seed);
    const tall = chance(u, y, seed + 1) < 0.5 ? 4 : 5;
    p.rect(x + u, y - tall, 1, tall, ramp.mid);
    p.rect(x + u + 1, y - tall, 1, tall, ramp.dark);
    p.dot(x + u, y - tall + 1, c.cream.light);
  }
}

/** Open shelves. One that runs north to south is drawn as more boards, which reads better than its blind side. */
export function shelves(frame: Ramp, goods: Good[] | "books"): Painter {
  return (p, { w, h, seed, beat, olden }) => {
    block(p, 1, -10, w - 2, 3, h + 6, frame);
    for (let y = 0; y < h - 1; y += 7) {
      p.rect(2, y - 6, w - 4, 6, frame.deep);
      p.rect(1, y, w - 2, 1, frame.light);
      if (goods === "books") books(p, 2, y, w - 4, seed);
      else {
        for (let x = 3; x < w - 5; x += 5)
          pick(olden ? [crock, crock, candle] : goods, x >> 4, y, seed)(p, x, y, seed + y + (x >> 3));
      }
    }
    for (let x = 16; x < w; x += 16) p.rect(x - 1, -7, 1, h + 6, frame.mid);
    if (beat) p.rect(6, 2, 4, 5, frame.deep);
  };
}
