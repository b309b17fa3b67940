/** The workshops, farms and churches of a village. */

import { chance, pick } from "../chance";
import * as c from "../palette";
import type { Pixels } from "../pixels";
import { block, candle, eachTile, fruit, inks, jar, type Painter, steam, tabletop } from "./parts";

const FIRE = { r: c.red.mid, o: c.orange.mid, y: c.yellow.mid, w: c.GLOW };

function flame(p: Pixels, x: number, y: number, beat: number): void {
  const drawing = beat === 2 ? "...r.. .r.or. .oroo. royyor roywor" : "..r... .ro.r. .oror. royyor rowyor";
  p.stamp(x - 3, y - 5, drawing, FIRE);
}

export const anvil: Painter = (p, { w, h, beat }) => {
  p.pad(w / 2 - 5, h - 8, 10, 7, c.wood.dark);
  p.oval(w / 2 - 5, h - 10, 10, 5, c.oak.mid);
  const drawing = "sssssssssssss. .llllllllllmms ...mmmmmmmdd.. .....mmdd..... ....mmmddd.... ...mmmmdddd...";
  p.stamp(w / 2 - 7, h - 14, drawing, { ...inks(c.iron), s: c.steel.dark });
  if (beat)
    p.stamp(
      w / 2 - 3,
      h - 19,
      beat === 1 ? "y...y. ..y... ...... .oooo." : "..y... y....y ...... .oyyo.",
      FIRE,
    );
};

export const forge: Painter = (p, { w, h, beat }) => {
  block(p, w / 2 - 5, -14, 10, 2, 10, c.stone);
  block(p, 0, -3, w, h - 6, 8, c.stone);
  for (let y = h - 8; y < h - 2; y += 3)
    for (let x = 1 + (y & 1) * 2; x < w - 4; x += 5) p.rect(x, y, 4, 2, c.stone.mid);
  p.pad(3, -2, w - 6, h - 9, c.INK);
  for (let x = 4; x < w - 5; x += 2)
    for (let y = 1; y < h - 12; y += 2)
      p.rect(x, y, 2, 1, pick([c.red.dark, c.orange.mid, c.yellow.mid], x, y, beat));
  flame(p, w / 2, 3, beat);
};

export const campfire: Painter = (p, { w, h, beat }) => {
  p.oval(w / 2 - 7, h / 2 - 2, 14, 9, c.stone.mid);
  p.oval(w / 2 - 5, h / 2 - 1, 10, 6, c.iron.deep);
  p.line(w / 2 - 4, h / 2 + 3, w / 2 + 3, h / 2 + 1, c.wood.mid);
  flame(p, w / 2, h / 2 + 2, beat);
};

export const cauldron: Painter = (p, item) => {
  const { w, h, beat } = item;
  for (const x of [-3, 3]) flame(p, w / 2 + x, h - 2, beat);
  p.oval(w / 2 - 6, h - 15, 12, 10, c.iron.dark);
  p.oval(w / 2 - 6, h - 17, 12, 6, c.iron.light);
  p.oval(
    w / 2 - 4,
    h - 16,
    8,
    4,
    /herb|potion|witch|alchem|cave/.test(item.setting) ? c.lime.mid : c.amber.mid,
  );
  steam(p, w / 2 - 2, h - 16, beat);
};

export const loom: Painter = (p, { w, h, cloth, beat }) => {
  for (const x of [1, w - 3]) p.rect(x, -8, 2, h + 6, c.wood.dark);
  for (let x = 4; x < w - 3; x += 2) p.rect(x, -6, 1, 9, c.cream.light);
  for (let y = 2; y < h - 5; y++) p.rect(3, y, w - 6, 1, y % 3 ? cloth.mid : cloth.light);
  for (const y of [-8, h - 6]) block(p, 0, y, w, 2, 1, c.wood);
  p.rect(2 + beat * 3, 1, 6, 1, c.walnut.dark);
};

export const spinningWheel: Painter = (p, { w, h, beat }) => {
  const wheel = `...mmmm... .mm....mm. .m.d..d.m. m...dd...m m..dlld..m m...dd...m .m.d..d.m. .mm....mm. ...mmmm...`;
  p.stamp(w / 2 - 3, h - 18, wheel, inks(beat === 1 ? c.oak : c.wood));
  p.rect(w / 2 + 1, h - 13, 2, 6, c.wood.dark);
  p.stamp(w / 2 - 7, h - 16, ".w. www www .w. .d. .d. .d. .d.", inks(c.wood));
  p.stamp(
    w / 2 - 7,
    h - 8,
    "lllllllllllll dmmmmmmmmmmmd .d.........d. .d.........d. d...........d",
    inks(c.wood),
  );
};

export const millstone: Painter = (p, { w, h, beat }) => {
  p.oval(0, 3, w, h - 4, c.stone.dark);
  p.oval(0, 0, w, h - 5, c.stone.mid);
  p.oval(2, -1, w - 4, h - 7, c.stone.light);
  p.rect(w / 2 - 1, h / 2 - 11, 2, 8, c.wood.dark);
  p.line(w / 2, h / 2 - 9, beat === 1 ? 1 : w - 2, h / 2 - 7, c.wood.mid);
};

export const altar: Painter = (p, { w, h, seed }) => {
  block(p, 0, -3, w, h - 5, 7, c.stone);
  p.rect(2, -3, w - 4, h - 3, c.WHITE);
  p.rect(w / 2 - 2, -3, 4, h + 1, c.red.dark);
  p.stamp(w / 2 - 3, -8, "..ll.. .lmmd. lmwmmd .mmdd. ..md.. ..md.. .lmmd.", inks(c.yellow));
  for (const x of [2, w - 5]) candle(p, x, 2, seed);
};

export const statue: Painter = (p, { w, h }) => {
  block(p, w / 2 - 6, h - 9, 12, 4, 4, c.stone);
  const drawing = `..lmm... .llmmd.. .lmmdd.. ..mmd... .llmmmd. llmmmmdd lmdmmdmd lmllmmmd ${".lmmdmd. ".repeat(6)} llmmdmdd llmmdmdd`;
  p.stamp(w / 2 - 4, h - 22, drawing, inks(c.china));
};

export const grave: Painter = (p, item) =>
  eachTile(item, (x, y) => {
    p.oval(x + 3, y + 8, 10, 7, c.soil.mid);
    const drawing = "..llmm.. .llmmmd. llmmmmmd lmkkkkmd lmmmmmmd lmkkkmmd lmmmmmmd lmmmmmdd gmmmgddg";
    p.stamp(x + 4, y + 1, drawing, { ...inks(c.stone), g: c.leaf.mid });
  });

export const bell: Painter = (p, { w, h, beat }) => {
  for (const x of [1, w - 3]) p.rect(x, h - 24, 2, 22, c.wood.dark);
  block(p, 0, h - 25, w, 2, 1, c.wood);
  const drawing = "...kk... ..lmmd.. .lmmmdd. .lmmmdd. .lmmmdd. llmmmddd ...kk...";
  p.stamp(w / 2 - 4 + (beat && beat * 2 - 3), h - 22, drawing, inks(c.yellow));
};

export const haystack: Painter = (p, { w, h, seed }) => {
  for (let row = 0; row < h + 3; row++) {
    const half = Math.round((w / 2) * Math.sqrt((row + 1) / (h + 3)));
    p.rect(w / 2 - half, row - 5, 2 * half, 1, c.yellow.dark);
    p.rect(w / 2 - half, row - 5, Math.round(half * 1.3), 1, c.yellow.mid);
  }
  for (let i = 0; i < (w * h) / 16; i++) {
    const [x, y] = [3 + chance(i, seed) * (w - 6), chance(i, seed, 1) * (h - 7) + 2];
    p.rect(Math.floor(x), Math.floor(y), 1, 3, i & 1 ? c.yellow.light : c.yellow.deep);
  }
};

export const wheat: Painter = (p, { w, h, seed }) => {
  p.pad(0, 1, w, h - 1, c.soil.mid);
  for (let y = 0; y < h - 5; y += 5) {
    for (let x = 1; x < w - 2; x += 3) {
      const ramp = chance(x, y, seed) < 0.3 ? c.amber : c.yellow;
      p.stamp(x, y - 2 + Math.round(chance(x, y) * 2), ".l lm lm md d. d. k.", inks(ramp));
    }
  }
};

export const woodpile: Painter = (p, { w, h }) => {
  for (let row = 0; row < 3; row++) {
    for (let x = row * 2; x < w - 4 - row * 2; x += 5) {
      p.rect(x + 1, h - 11 - row * 4, 4, 5, c.wood.dark);
      p.stamp(x, h - 7 - row * 4, ".ddd. dllld dlmld dllld .ddd.", inks(c.oak));
    }
  }
};

export const stump: Painter = (p, { w, h }) => {
  p.pad(w / 2 - 5, h - 9, 10, 7, c.wood.dark);
  p.oval(w / 2 - 5, h - 12, 10, 6, c.oak.light);
  p.oval(w / 2 - 2, h - 10, 4, 2, c.oak.dark);
};

export const cart: Painter = (p, { w, h, seed }) => {
  p.rect(0, h - 9, 6, 1, c.wood.mid);
  block(p, 3, -2, w - 4, h - 8, 5, c.wood);
  p.rect(4, -1, w - 6, h - 10, c.wood.deep);
  for (let x = 5; x < w - 6; x += 5) fruit(p, x, h - 11, seed);
  const wheel = "..kkkk.. .k.mm.k. km.mm.mk kmmllmmk km.mm.mk .k.mm.k. ..kkkk..";
  p.stamp(w / 2 - 3, h - 8, wheel, inks(c.oak));
};

export const tub: Painter = (p, { w, h, beat }) => {
  p.pad(1, 5, w - 2, h - 7, c.wood.dark);
  for (let x = 3; x < w - 2; x += 3) p.rect(x, 6, 1, h - 8, c.wood.deep);
  p.rect(1, h - 5, w - 2, 1, c.iron.light);
  p.oval(1, 1, w - 2, h - 8, c.wood.light);
  p.oval(3, 2, w - 6, h - 10, c.water.mid);
  p.rect(5 + beat, 4, 3, 1, c.water.light);
};

export const privy: Painter = (p, { w, h }) => {
  block(p, 2, h - 15, w - 4, 8, 5, c.wood);
  p.oval(w / 2 - 3, h - 13, 6, 4, c.walnut.deep);
};

export const torch: Painter = (p, { w, h, beat }) => {
  p.rect(w / 2 - 1, h - 18, 2, 16, c.wood.dark);
  flame(p, w / 2, h - 19, beat);
  p.stamp(w / 2 - 3, h - 19, "lmmmmd .mmdd.", inks(c.iron));
};

export const candlestand: Painter = (p, { w, h, seed }) => {
  p.stamp(w / 2 - 4, h - 14, `mmmmmmmd ${"...md... ".repeat(9)} ..mmdd.. .m....d.`, inks(c.iron));
  for (const x of [-5, -2, 2]) candle(p, w / 2 + x, h - 13 - Number(x === -2), seed);
};

export const marketStall: Painter = (p, item) => {
  const { w, seed } = item;
  tabletop(p, item, c.wood);
  for (let x = 3; x < w - 5; x += 5) (x & 8 ? jar : fruit)(p, x, 7, seed + x);
  for (const x of [1, w - 2]) p.rect(x, -10, 1, 12, c.wood.dark);
  for (let x = 0; x < w; x += 4)
    block(p, x, -15, 4, 6, x & 4 ? 1 : 2, x & 4 ? c.cream : pick(c.FABRICS, seed));
};

export const weaponRack: Painter = (p, { w, h }) => {
  for (const y of [-4, h - 5]) block(p, 1, y, w - 2, 1, 2, c.wood);
  for (let x = 3; x < w - 3; x += 4) {
    const sword = `${".l. ".repeat(11)} yyy .k. .k. .y.`;
    const spear = `.l. lll lml ${".k. ".repeat(15)}`;
    p.stamp(x - 1, x & 4 ? -9 : -6, x & 4 ? spear : sword, {
      ...inks(c.steel),
      k: c.walnut.light,
      y: c.yellow.dark,
    });
  }
};

export const target: Painter = (p, { w, h }) => {
  for (const side of [-1, 1]) p.line(w / 2, h - 14, w / 2 + side * 5, h - 2, c.wood.dark);
  [c.oak.mid, c.WHITE, c.red.mid, c.WHITE, c.red.mid].forEach((colour, i) => {
    const inset = Math.ceil(i * 1.4);
    p.oval(w / 2 - 7 + inset, h - 20 + inset, 14 - 2 * inset, 14 - 2 * inset, colour);
  });
};

export const crystal: Painter = (p, { w, h, seed, beat }) => {
  const drawing = `....l..... ...lmd.... ...wmd..l. .l.lmd.lmd lmdlmd.lmd lmdlmdlmd. .lmlmdlmd. .lmlmdmd.. ..kkkkkk..`;
  p.stamp(w / 2 - 5, h - 12, drawing, inks(pick([c.purple, c.teal], seed)));
  if (beat) p.dot(w / 2 - 6 + beat * 4, h - 14, c.WHITE);
};

export const mushrooms: Painter = (p, item) =>
  eachTile(item, (x, y) => {
    for (const [u, v] of [
      [2, 3],
      [9, 5],
      [5, 10],
    ])
      p.stamp(x + u, y + v, ".mwm. mmmwd .dcd. ..c..", { ...inks(c.red), c: c.cream.light });
  });

export const beehive: Painter = (p, { w, h, beat }) => {
  block(p, w / 2 - 6, h - 6, 12, 2, 2, c.wood);
  const drawing = "...llm.... ..dddddd.. .llmmmmmd. .dddddddd. llmmmmmmmd dddddddddd llmmkkmmmd ddddkkdddd";
  p.stamp(w / 2 - 5, h - 13, drawing, inks(c.yellow));
  p.dot(w / 2 + 5 - beat * 3, h - 16, c.yellow.light);
};

export const sacks: Painter = (p, item) =>
  eachTile(item, (x, y) => {
    const drawing = `..l.lm.. ...kk... ..llmm.. .llmmmd. ${"llmmmmmd ".repeat(4)} .mmmddd.`;
    p.stamp(x + 1, y + 2, drawing, inks(c.sand));
    p.stamp(x + 7, y + 5, drawing, inks(c.cream));
  });
