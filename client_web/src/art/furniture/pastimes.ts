/** Instruments, games and the tools of study. */

import { chance, pick } from "../chance";
import * as c from "../palette";
import { block, inks, notes, type Painter } from "./parts";
import { screen } from "./seating";

export const easel: Painter = (p, { w, h, seed, beat }) => {
  const x = w / 2;
  p.line(x - 2, h - 24, x - 6, h - 2, c.wood.mid);
  p.line(x + 1, h - 24, x + 5, h - 2, c.wood.mid);
  p.rect(x - 6, h - 21, 12, 12, c.WHITE);
  p.rect(x - 5, h - 20, 10, 6, pick([c.blue.light, c.pink.mid, c.orange.light], seed));
  p.stamp(x - 5, h - 19, ".......yy. .......yy. ..d....... .ddd..m... dddddmmm.. mmmmmmmmmm mllmmmlmmm", {
    ...inks(c.lime),
    y: c.yellow.light,
  });
  if (beat) p.rect(x - 5 + beat * 2, h - 13, 3, 2, c.red.mid);
  block(p, x - 7, h - 9, 14, 1, 1, c.wood);
};

export const guitar: Painter = (p, { w, h, beat }) => {
  const drawing = `...kkk... ..wkkkw.. ...kkk... ${"....k.... ".repeat(5)} ..llkmm.. .llmkmmd. .lmmkmmd. ..mkkkd..
    .lmkkkmd. llmmwmmdd lmmmwmmmd lmmkkkmmd .mmmmmmd. ..ddddd.. .k.....k.`;
  p.stamp(w / 2 - 5, h - 21, drawing, { ...inks(c.amber), k: c.walnut.dark });
  notes(p, w / 2, h - 20, beat);
};

export const harp: Painter = (p, { w, h, beat }) => {
  const x = w / 2 - 6;
  for (let u = 3; u < 11; u += 2) p.line(x + u, h - 21 + u / 3, x + u, h - 2 - u * 1.3, c.cream.light);
  p.rect(x, h - 23, 2, 20, c.yellow.mid);
  p.stamp(x, h - 25, "ll.......... mmllll...... mmmmmml...ll ..dddmmlllmm ......dmmmmd", inks(c.yellow));
  for (const u of [0, 1]) p.line(x + 3 + u, h - 4, x + 11 + u, h - 20, u ? c.yellow.deep : c.yellow.dark);
  block(p, x - 1, h - 4, 9, 1, 2, c.yellow);
  notes(p, x + 6, h - 14, beat);
};

export const microphone: Painter = (p, { w, h, beat }) => {
  p.oval(w / 2 - 4, h - 6, 9, 4, c.iron.mid);
  p.rect(w / 2, h - 16, 1, 12, c.steel.dark);
  p.stamp(w / 2 - 1, h - 21, "lml mdm lml ddd .k.", inks(c.steel));
  notes(p, w / 2 + 1, h - 19, beat);
};

export const piano: Painter = (p, { w, h, beat }) => {
  for (const x of [1, w - 3]) p.rect(x, h - 5, 2, 4, c.iron.deep);
  block(p, 0, -8, w, h - 11, 13, c.iron);
  p.rect(2, -7, w - 8, 1, c.iron.light);
  p.rect(1, h - 10, w - 2, 4, c.WHITE);
  for (let x = 2; x < w - 2; x += 2) if (x % 14 !== 6 && x % 14 !== 0) p.rect(x, h - 10, 1, 2, c.INK);
  p.stamp(w / 2 - 4, h - 17, "wwwwdwwww wdkwdwkdw wwwwdwwww wkdwdwdkw wwwwdwwww", inks(c.china));
  p.stamp(w / 2 - 2, h - 4, "m.m.m", inks(c.yellow));
  if (beat) p.rect(beat * 5, h - 8, 2, 2, c.china.deep);
  notes(p, w - 10, -6, beat);
};

export const blackboard: Painter = (p, { w, h, seed, beat }) => {
  for (const x of [2, w - 4]) p.rect(x, h - 10, 2, 8, c.wood.dark);
  block(p, 1, -9, w - 2, h, 2, c.wood);
  p.rect(2, -8, w - 4, h - 2, c.green.deep);
  for (let y = -6; y < h - 12; y += 3) {
    for (let x = 4; x < (beat ? w - 4 : w * 0.62); x++) {
      if (chance(x >> 1, y, seed) < 0.72) p.dot(x, y + Math.round(chance(x, y) * 0.7), c.sage.light);
    }
  }
  p.rect(w - 8, h - 10, 3, 1, c.WHITE);
};

export const gameConsole: Painter = (p, { w, h, beat }) => {
  block(p, 1, h - 13, w - 2, 5, 6, c.walnut);
  const width = Math.min(w - 2, 22);
  screen(p, (w - width) / 2, h - 22, width, 11, beat);
  if (beat) {
    p.rect((w - width) / 2 + 1, h - 14, width - 2, 2, c.lime.mid);
    p.rect(w / 2 - 4 + beat * 2, h - 15 - beat, 2, 2, c.red.mid);
  }
  p.stamp(w / 2 - 5, h - 7, "wwwww.r..b dgddd.rkkb", {
    ...inks(c.china),
    g: c.lime.light,
    r: c.red.mid,
    b: c.blue.mid,
  });
};

export const weights: Painter = (p, { w, h, beat }) => {
  p.pad(1, 4, w - 2, h - 6, c.blue.dark);
  p.frame(2, 5, w - 4, h - 8, c.blue.mid);
  const y = h / 2 - 3 - beat * 2;
  p.rect(0, y + 3, w, 1, c.steel.light);
  for (const x of [1, w - 5]) p.stamp(x, y, ".lm. lmdm lmdm lmdm lmdm lmdm .dd.", inks(c.iron));
};

export const poolTable: Painter = (p, { w, h, beat }) => {
  for (const x of [2, w - 5]) p.rect(x, h - 4, 3, 3, c.walnut.deep);
  block(p, 0, -2, w, h - 4, 3, c.walnut);
  p.rect(2, 0, w - 4, h - 8, c.green.mid);
  p.rect(2, 0, w - 4, 1, c.green.dark);
  for (const x of [2, w / 2 - 1, w - 4]) for (const y of [0, h - 10]) p.rect(x, y, 2, 2, c.INK);
  [c.WHITE, c.red.mid, c.yellow.mid, c.blue.dark, c.orange.mid, c.INK].forEach((ball, i) => {
    p.rect(
      4 + Math.floor(chance(i, beat) * (w - 10)),
      2 + Math.floor(chance(i, beat, 1) * (h - 13)),
      2,
      2,
      ball,
    );
  });
  p.line(w - 13, h - 10, w - 3, h - 13, c.oak.light);
};

/** For a kind that nobody drew: a cabinet of its own colour, with something on it. */
export const standIn: Painter = (p, item) => {
  const { w, h, seed, beat } = item;
  const cloth = pick(c.FABRICS, seed);
  block(p, 1, -2, w - 2, h - 7, 8, c.wood);
  for (let x = 2; x < w - 2; x += 6) p.frame(x, h - 8, 5, 5, c.wood.mid);
  p.rect(w / 2 - 4, -2, 8, h - 5, cloth.mid);
  p.rect(w / 2 - 4, h - 8, 8, 1, c.yellow.mid);
  p.stamp(w / 2 - 3, -3, ".llll. lmmmmd lkwkkd lmmmmd dddddd", {
    ...inks(c.yellow),
    w: beat ? c.red.mid : c.WHITE,
  });
};
