/** Bedrooms, bathrooms and kitchens. */

import { pick } from "../chance";
import * as c from "../palette";
import type { Pixels } from "../pixels";
import { block, cabinet, eachTile, inks, jar, type Painter, plate, steam } from "./parts";

export const bed: Painter = (p, { w, h, seed, cloth, beat }) => {
  const frame = pick([c.wood, c.walnut, c.oak], seed);
  p.pad(0, -5, w, 8, frame.dark);
  p.rect(1, -5, w - 2, 1, frame.light);
  p.rect(2, -3, w - 4, 3, frame.mid);
  p.rect(0, 2, w, h - 3, frame.dark);
  p.rect(1, 1, w - 2, h - 5, c.china.dark);
  for (let x = 0; x < w; x += 16) {
    p.pad(x + 2, 2, 12, 6, c.china.mid);
    p.rect(x + 3, 2, 10, 4, c.WHITE);
  }
  const quilt = Math.min(10, h - 8);
  p.rect(1, quilt, w - 2, h - quilt - 4, cloth.mid);
  for (let y = quilt + 4; y < h - 6; y++) {
    for (let x = 1; x < w - 1; x++) {
      const patterned = [
        ((x + 2) >> 2) % 2 === (y >> 2) % 2,
        y % 4 === 0,
        x % 4 === 1 && (y + (x >> 1)) % 4 === 0,
      ];
      if (pick(patterned, seed, 1)) p.dot(x, y, cloth.light);
    }
  }
  p.rect(1, quilt, w - 2, 3, c.WHITE);
  p.rect(1, quilt + 3, w - 2, 1, cloth.dark);
  for (const x of [1, w - 2]) p.rect(x, quilt + 3, 1, h - quilt - 7, cloth.dark);
  if (beat) p.rect(3, h - 9, w - 6, 1, cloth.dark);
  block(p, 0, h - 5, w, 2, 2, frame);
};

export const closet: Painter = (p, { w, h, seed, beat }) => {
  const ramp = pick([c.wood, c.oak, c.walnut, c.sage], seed);
  block(p, 1, -11, w - 2, h - 12, 22, ramp);
  for (let x = 0; x < w; x += 16) {
    for (const door of [2, 9]) {
      p.rect(x + door, h - 22, 5, 14, ramp.mid);
      p.rect(x + door + 1, h - 20, 3, 5, ramp.light);
    }
    p.stamp(x + 6, h - 14, "y..y y..y", { y: c.yellow.light });
    p.rect(x + 2, h - 7, 12, 4, ramp.mid);
    p.rect(x + 7, h - 6, 2, 1, c.yellow.light);
  }
  if (!beat) return;
  p.rect(2, h - 22, 12, 14, c.INK);
  for (let i = 0; i < 4; i++) p.rect(3 + i * 3, h - 20, 2, 8 + (i & 1) * 2, c.FABRICS[i].mid);
};

export const toilet: Painter = (p, { w, h, beat }) => {
  const x = w / 2 - 5;
  block(p, x, h - 22, 10, 3, 6, c.china);
  p.rect(x + 1, h - 19, 8, 4, c.china.mid);
  p.rect(x + 2, h - 18, 2, 1, c.steel.deep);
  p.rect(x + 2, h - 6, 6, 4, c.china.dark);
  p.oval(x, h - 14, 10, 10, c.china.dark);
  p.oval(x, h - 14, 10, 9, c.WHITE);
  p.oval(x + 2, h - 12, 6, 5, beat === 1 ? c.water.mid : c.sky.mid);
};

function tap(p: Pixels, x: number, y: number, beat: number): void {
  p.stamp(x - 2, y, "..ll.. r.md.b mmmddd", {
    ...inks(c.steel),
    d: c.steel.deep,
    r: c.red.mid,
    b: c.blue.mid,
  });
  if (beat) p.stamp(x - 1, y + 3, beat === 1 ? ".lm. .ml. lmml" : ".ml. .lm. mllm", inks(c.water));
}

export const washbasin: Painter = (p, item) => {
  const x = item.w / 2;
  p.pad(x - 5, -12, 10, 9, c.oak.mid);
  p.rect(x - 4, -11, 8, 7, c.sky.mid);
  p.line(x - 3, -6, x, -10, c.WHITE);
  p.rect(x - 6, 6, 12, item.h - 8, c.oak.dark);
  p.stamp(x - 2, item.h - 6, "y..y", { y: c.WHITE });
  block(p, x - 7, -1, 14, 8, 2, c.china);
  p.oval(x - 4, 1, 8, 5, c.sky.dark);
  p.oval(x - 3, 2, 6, 4, c.sky.mid);
  tap(p, x - 1, -2, item.beat);
};

export const shower: Painter = (p, { w, h, beat }) => {
  p.rect(1, -11, w - 2, 12, c.teal.light);
  for (let y = -9; y < 0; y += 3) p.rect(1, y, w - 2, 1, c.sky.mid);
  block(p, 1, 0, w - 2, h - 3, 2, c.china);
  p.rect(3, 2, w - 6, h - 7, c.sky.mid);
  p.rect(3, 2, w - 6, 1, c.sky.dark);
  p.rect(w / 2 - 1, h / 2 - 1, 2, 2, c.steel.deep);
  p.stamp(w / 2 - 3, -12, "..kk.. ..kk.. .kddk. kmllmk", inks(c.steel));
  p.rect(w - 5, -11, 4, 17, c.WHITE);
  p.rect(w - 3, -11, 1, 17, c.china.dark);
  if (!beat) return;
  for (let y = -8; y < h - 5; y++) {
    for (const x of [-4, -2, 0, 2]) if ((y + 30 + x / 2 + beat) % 3) p.dot(w / 2 + x, y, c.water.mid);
  }
};

export const kitchenSink: Painter = (p, item) => {
  cabinet(p, item, c.sage, c.china);
  p.pad(2, -1, 12, 7, c.steel.dark);
  p.rect(3, 1, 10, 4, c.steel.mid);
  tap(p, 7, -4, item.beat);
  eachTile(item, (x, y, i) => i && (i & 1 ? plate : jar)(p, x + 5, y + 5, item.seed + i));
};

export const stove: Painter = (p, item) => {
  const { beat, h } = item;
  cabinet(p, item, c.sage, c.china);
  block(p, 0, -3, 16, 11, 0, c.iron);
  if (h === 16)
    p.stamp(0, 8, `mwmwmmmmmmmrmmmd ${"mmkkkkkkkkkkkkmd ".repeat(4)}`, {
      ...inks(c.steel),
      k: c.INK,
      r: c.red.mid,
    });
  if (beat && h === 16) p.rect(3, 10, 10, 2, c.orange.mid);
  for (const x of [2, 9]) {
    p.oval(x, 2, 5, 4, beat ? (beat === 1 ? c.orange.mid : c.red.light) : c.iron.light);
    p.oval(x + 1, 3, 3, 2, c.iron.deep);
  }
  p.stamp(1, -4, "...k... .lllll. kmmmmdk .mmmmd. .ddddd.", inks(c.red));
  steam(p, 3, -4, beat);
  eachTile(item, (x, y, i) => {
    if (i)
      p.stamp(x + 3, y - 1, ".lllllll.. .lrrlgglmm .lrllllg.. .ddddddd..", {
        ...inks(c.oak),
        r: c.red.mid,
        g: c.leaf.mid,
      });
  });
};

export const toaster: Painter = (p, item) => {
  cabinet(p, item, c.sage, c.china);
  p.stamp(4, -3, ".llllll. lkkkkkkm lmmmmmmd lmwmmmmdk lmmmmmmd .kk..kk.", inks(c.red));
  if (item.beat) p.stamp(5, -4 - item.beat, ".dddd. dlllld dlllld", inks(c.oak));
};

export const refrigerator: Painter = (p, { w, h, seed, beat }) => {
  const ramp = pick([c.china, c.steel, c.sky], seed);
  block(p, 1, -11, w - 2, h - 12, 22, ramp);
  for (let x = 0; x < w; x += 16) {
    p.rect(x + 2, h - 22, 12, 6, ramp.mid);
    p.rect(x + 2, h - 15, 12, 12, ramp.mid);
    p.rect(x + 3, h - 20, 1, 3, c.iron.light);
    p.rect(x + 3, h - 14, 1, 5, c.iron.light);
  }
  p.stamp(8, h - 13, "r...b yyy.. yyy.. yyy..", { r: c.red.mid, y: c.yellow.light, b: c.blue.mid });
  if (!beat) return;
  p.rect(2, h - 15, 12, 12, c.GLOW);
  for (let i = 0; i < 6; i++) jar(p, 3 + (i % 3) * 4, h - 10 + Math.floor(i / 3) * 6, i);
};

export const fireplace: Painter = (p, { w, h, beat }) => {
  block(p, 1, -10, w - 2, 2, h + 6, c.brick);
  for (let y = -7; y < h - 4; y += 3)
    for (let x = 2 + (y & 1) * 2; x < w - 4; x += 5) p.rect(x, y, 4, 2, c.brick.mid);
  block(p, 0, h - 19, w, 2, 1, c.walnut);
  p.pad(3, h - 13, w - 6, 10, c.INK);
  const flame = beat === 2 ? "...r.. .r.or. .oroo. royyor roywor" : "..r... .ro.r. .oror. royyor rowyor";
  p.stamp(w / 2 - 3, h - 10, flame, { r: c.red.mid, o: c.orange.mid, y: c.yellow.mid, w: c.GLOW });
  p.rect(w / 2 - 4, h - 5, 8, 1, c.wood.dark);
  block(p, 0, h - 4, w, 2, 1, c.stone);
};

export const floorLamp: Painter = (p, { w, h }) => {
  p.rect(w / 2 - 1, h - 17, 2, 13, c.yellow.deep);
  p.oval(w / 2 - 3, h - 5, 6, 3, c.walnut.mid);
  p.stamp(
    w / 2 - 5,
    h - 23,
    "..wlllll.. ..wllllm.. .wlllllmm. .wlllllmm. wllllllmmm mmmmmmmddd",
    inks(c.yellow),
  );
};

export const rug: Painter = (p, { w, h, cloth }) => {
  const pile = c.mix(cloth.dark, c.cream.deep, 0.3);
  const thread = c.mix(cloth.light, c.cream.mid, 0.5);
  p.rect(2, 2, w - 4, h - 4, c.mix(cloth.deep, pile, 0.5));
  p.rect(3, 3, w - 6, h - 6, pile);
  p.frame(4, 4, w - 8, h - 8, thread);
  for (let y = 3; y < h - 3; y += 2) for (const x of [1, w - 2]) p.dot(x, y, c.cream.light);
  for (let y = 7; y < h - 7; y++) {
    for (let x = 7; x < w - 7; x++) {
      const ring = Math.abs(x - w / 2 + 0.5) + Math.abs(y - h / 2 + 0.5);
      if (ring % 7 < 2) p.dot(x, y, ring % 14 < 7 ? thread : cloth.mid, 0.7);
    }
  }
};
