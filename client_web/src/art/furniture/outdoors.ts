/** Gardens, and what stands in the street. */

import { chance, pick } from "../chance";
import { foliage } from "../nature";
import * as c from "../palette";
import type { Pixels } from "../pixels";
import { block, eachTile, inks, type Painter } from "./parts";

function bloom(p: Pixels, x: number, y: number, petal: c.Colour): void {
  const shade = c.mix(petal, c.INK, 0.25);
  p.stamp(x, y, ".pp.. pyyp. sppsg .sdg. gdd.. .gd..", {
    p: petal,
    s: shade,
    y: c.yellow.mid,
    g: c.leaf.mid,
    d: c.leaf.dark,
  });
}

export const flowers: Painter = (p, { w, h, seed }) => {
  for (let y = 0; y < h - 5; y += 5) {
    for (let x = 1 + (y & 1) * 2; x < w - 3; x += 5) {
      const petal = pick(c.PETALS, seed, chance(x, y, seed) < 0.3 ? 1 : 0);
      if (chance(x, y, seed + 1) < 0.85) bloom(p, x, y + Math.round(chance(x, y) * 2), petal);
    }
  }
};

const CROPS = [
  "..ll... .lmml.. lmllmd. dmmmmd. .dddd..",
  "l.m.l.. .lmm... ..m.... .ooo... ..o....",
  "..m.... .mlmr.. rmdm... .mrd... ..d....",
  "...d... .ooyo.. ooyooo. oooooo. .kkkk..",
];

export function garden(flowering: boolean): Painter {
  return (p, item) => {
    const { w, h, seed, beat } = item;
    p.pad(0, 0, w, h, flowering ? c.stone.mid : c.wood.dark);
    p.rect(1, 0, w - 2, 1, flowering ? c.stone.light : c.wood.light);
    p.rect(2, 2, w - 4, h - 4, beat ? c.soil.deep : c.soil.dark);
    for (let y = 2; y < h - 6; y += 7) {
      p.rect(2, y + 4, w - 4, 2, c.soil.mid);
      for (let x = 3; x < w - 6; x += flowering ? 5 : 7) {
        if (flowering) bloom(p, x, y - 1, pick(c.PETALS, y, x >> 4, seed));
        else {
          const colours = {
            ...inks(c.lime),
            o: c.orange.mid,
            y: c.orange.light,
            r: c.red.mid,
            k: c.orange.deep,
          };
          p.stamp(x, y, pick(CROPS, y, seed), colours);
        }
        if (beat && chance(x, y, beat) < 0.4) p.dot(x + 4, y, c.water.light);
      }
    }
  };
}

export const bush: Painter = (p, item) =>
  eachTile(item, (x, y, i) => {
    foliage(p, x, y, 16, 14, pick([c.leaf, c.lime], item.seed), item.seed + i);
    if (chance(item.seed, 3) < 0.5)
      p.stamp(x + 3, y + 2, "..p...p.. ......... p...p.... ........p ..p...p..", {
        p: pick(c.PETALS, item.seed),
      });
  });

export const plant: Painter = (p, { w, h, seed }) => {
  const x = w / 2;
  p.stamp(
    x - 4,
    h - 8,
    "llllllll kkkkkkkk .lmmmmd. .lmmmmd. .lmmmdd. ..dddd..",
    inks(pick([c.brick, c.china, c.teal], seed)),
  );
  if (seed & 1) foliage(p, x - 6, h - 19, 12, 12, c.lime, seed);
  else {
    const fronds = `.....lm..... .ll..lm..lm. ..lm.md.lmd. ...lmmdlmd.. lm..mmdmd... .lmm.mdd.llm ..mmdmdmmmd. ...dddddd... .....dk.....`;
    p.stamp(x - 6, h - 16, fronds, inks(c.leaf));
  }
};

export const streetLamp: Painter = (p, { w, h }) => {
  const drawing = `...mm... .mlmmmd. mmmmmddd .dyyyyd. .dywyyd. .dyyyyd. ..dyyd.. ..mmdd.. ${"...ld... ".repeat(14)} ..lmdd.. ..lmdd.. .lmmmdd.`;
  p.stamp(w / 2 - 4, h - 27, drawing, { ...inks(c.iron), y: c.yellow.light });
};

export const fountain: Painter = (p, { w, h, beat }) => {
  const x = w / 2;
  const y = h / 2;
  p.oval(0, 4, w, h - 4, c.stone.dark);
  p.oval(0, 1, w, h - 4, c.stone.light);
  p.oval(3, 3, w - 6, h - 9, c.water.deep);
  p.oval(3, 5, w - 6, h - 11, c.water.mid);
  if (w > 16) {
    p.oval(x - 9 - beat, y - 3, 18 + 2 * beat, 10, c.water.light);
    p.oval(x - 8 - beat, y - 3, 16 + 2 * beat, 9, c.water.mid);
  }
  block(p, x - 2, y - 7, 4, 0, 10, c.stone);
  p.oval(x - 6, y - 10, 12, 6, c.stone.mid);
  p.oval(x - 5, y - 10, 10, 4, c.water.mid);
  const spray =
    beat === 2
      ? "....ww.... ..l.ll.l.. .w..ww..w. l...ll...l ....ww...."
      : "....ll.... ..wlwwlw.. .l..ll..l. ....ww.... w...ll...w";
  p.stamp(x - 5, y - 14, spray, inks(c.water));
  for (const u of [-6, 5]) for (let v = beat & 1; v < 8; v += 2) p.dot(x + u, y - 6 + v, c.WHITE);
};

export const well: Painter = (p, { w, h }) => {
  p.oval(1, h / 2 - 2, w - 2, h / 2 + 1, c.stone.dark);
  p.oval(1, h / 2 - 5, w - 2, h / 2, c.stone.light);
  p.oval(3, h / 2 - 3, w - 6, h / 2 - 4, c.navy.dark);
  for (const x of [1, w - 3]) p.rect(x, -5, 2, h / 2 + 5, c.wood.dark);
  p.rect(w / 2, -4, 1, h / 2, c.oak.light);
  p.rect(w / 2 - 1, h / 2 - 6, 3, 3, c.wood.mid);
  block(p, 0, -10, w, 6, 1, c.red);
  for (let x = 2; x < w; x += 3) p.rect(x, -9, 1, 4, c.red.dark);
};

export const sign: Painter = (p, { w, h }) => {
  p.rect(w / 2 - 1, h - 9, 2, 7, c.wood.dark);
  block(p, 1, h - 18, w - 2, 9, 1, c.oak);
  p.stamp(w / 2 - 5, h - 16, "kkk.kk.kkk .......... .kk.kkkkk. .......... ...kkk....", inks(c.wood));
};

export const mailbox: Painter = (p, { w, h, seed }) => {
  p.rect(w / 2 - 1, h - 10, 2, 8, c.wood.dark);
  const colours = { ...inks(pick([c.red, c.blue], seed)), y: c.yellow.mid };
  p.stamp(
    w / 2 - 4,
    h - 17,
    "........yy .llllll.yy lmmmmmmdk. lkkkkkmdk. lmmmmmmd.. lmmwwmmd.. dddddddd..",
    colours,
  );
};

export const barrel: Painter = (p, item) =>
  eachTile(item, (x, y) => {
    p.pad(x + 2, y + 2, 12, 12, c.wood.mid);
    for (const u of [5, 8, 11, 12]) p.rect(x + u, y + 4, 1, 10, c.wood.dark);
    for (const v of [6, 11]) p.rect(x + 2, y + v, 12, 1, c.iron.light);
    p.oval(x + 2, y - 1, 12, 6, c.wood.light);
    p.oval(x + 3, y, 10, 4, c.wood.dark);
  });

export const crate: Painter = (p, item) =>
  eachTile(item, (x, y) => {
    block(p, x + 2, y - 1, 12, 6, 9, c.oak);
    p.frame(x + 2, y + 5, 12, 8, c.oak.mid);
    p.line(x + 3, y + 11, x + 12, y + 6, c.oak.mid);
    for (const u of [5, 8, 11]) p.rect(x + u, y - 1, 1, 5, c.oak.dark);
  });

/** It is crossed along its longer side. */
export const bridge: Painter = (p, { w, h, facing }) => {
  const eastward = w === h ? facing === "left" || facing === "right" : w > h;
  const [length, breadth] = eastward ? [w, h] : [h, w];
  const strip = (along: number, across: number, long: number, wide: number, colour: c.Colour) =>
    eastward ? p.rect(along, across, long, wide, colour) : p.rect(across, along, wide, long, colour);
  p.rect(1, 2, w + 1, h + 1, c.INK, 0.25);
  strip(0, 0, length, breadth, c.wood.dark);
  for (let i = 0; i < length; i += 4)
    strip(i, 1, 3, breadth - 2, chance(i, 0) < 0.5 ? c.wood.light : c.oak.dark);
  for (const side of [-1, breadth - 2]) {
    strip(0, side, length, 3, c.wood.deep);
    strip(0, side, length, 2, c.wood.mid);
    for (let i = 0; i <= length; i += 16) strip(Math.min(i, length - 3), side - 1, 3, 4, c.walnut.mid);
  }
};
