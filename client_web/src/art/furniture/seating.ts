/** Seats, and the tables, desks and counters that they stand at. */

import { chance, pick } from "../chance";
import * as c from "../palette";
import type { Pixels } from "../pixels";
import * as parts from "./parts";
import { block, eachTile, type Item, inks, type Painter, tabletop } from "./parts";

/** A sitter who faces up is cut off at the waist, so that the back of the seat seems to hide the rest. */
function seat(p: Pixels, { w, h, facing }: Item, inset: number, frame: c.Ramp, cushion: c.Ramp): void {
  const width = w - 2 * inset;
  for (const x of [inset, w - inset - 2]) p.rect(x, h - 5, 2, 3, frame.deep);
  block(p, inset, 4, width, h - 10, 2, frame);
  p.pad(inset + 1, 4, width - 2, h - 10, cushion.mid);
  p.rect(inset + 2, 5, width - 4, 1, cushion.light);
  if (facing === "left" || facing === "right") {
    block(p, facing === "left" ? w - inset - 2 : inset, -3, 2, h - 9, 8, frame);
    return;
  }
  const top = facing === "up" ? h - 9 : -3;
  p.pad(inset, top, width, 3, frame.mid);
  p.rect(inset + 1, top, width - 2, 1, frame.light);
  p.rect(inset, top + 4, width, 2, frame.dark);
  for (const x of [inset, w - inset - 1]) p.rect(x, top + 1, 1, 6, frame.dark);
  for (let x = inset + 3; x < w - inset - 2; x += 3) p.dot(x, top + 3, frame.dark);
}

export const stool: Painter = (p, item) =>
  eachTile(item, (x, y) => {
    const top = item.olden ? c.oak : c.red;
    p.stamp(x + 5, y + 9, "k....k kddddk k....k k....k k....k", inks(c.wood));
    p.oval(x + 3, y + 3, 10, 7, top.dark);
    p.oval(x + 3, y + 3, 10, 5, top.mid);
    p.rect(x + 5, y + 4, 3, 1, top.light);
  });

export const chair: Painter = (p, item) => {
  if (/bar customer/.test(item.setting)) stool(p, item);
  else if (item.olden) seat(p, item, 3, c.walnut, c.wood);
  else if (/garden|park/.test(item.setting)) seat(p, item, 3, c.china, c.sage);
  else if (/class/.test(item.setting)) seat(p, item, 3, c.wood, c.oak);
  else seat(p, item, 3, c.wood, /cafe/.test(item.setting) ? c.teal : item.cloth);
};

export const bench: Painter = (p, item) => seat(p, item, item.w > 16 ? 1 : 3, c.wood, c.oak);

export const sofa: Painter = (p, item) => {
  const { w, h, facing } = item;
  const cloth = /library/.test(item.setting) ? c.brick : item.cloth;
  p.pad(0, 1, w, h - 2, cloth.deep);
  eachTile(item, (x, y) => {
    p.pad(x + 1, y + 3, 14, h > y + 16 ? 14 : 8, cloth.mid);
    p.rect(x + 3, y + 4, 10, 1, cloth.light);
  });
  p.rect(1, h - 5, w - 2, 3, cloth.dark);
  if (facing === "left" || facing === "right") {
    for (const y of [-2, h - 6]) block(p, 1, y, w - 2, 3, 2, cloth);
    block(p, facing === "left" ? w - 4 : 0, -5, 4, h - 3, 7, cloth);
    return;
  }
  for (const x of [0, w - 3]) block(p, x, 0, 3, h - 7, 6, cloth);
  block(p, 1, facing === "up" ? h - 9 : -5, w - 2, 3, 5, cloth);
  if (facing === "down" && w > 16) p.stamp(3, 0, "l.lll. lllllm lllllm .mmmm.", inks(c.cream));
};

const TABLEWARE: [RegExp, (typeof parts.cup)[]][] = [
  [/cafe/, [parts.cup, parts.posy, parts.cake]],
  [/pub|bar/, [parts.pint, parts.candle, parts.bottle]],
  [/library/, [parts.deskLamp, parts.openBook, parts.pile]],
  [/class/, [parts.openBook, parts.paper]],
  [/desk/, [parts.paper, parts.deskLamp, parts.pile]],
  [/./, [parts.posy, parts.plate, parts.fruit, parts.cup]],
];

const MODERN = [parts.deskLamp, parts.till, parts.espresso, parts.cup, parts.tin, parts.pills];
const dated = (good: typeof parts.cup, { olden }: Item) =>
  olden && MODERN.includes(good) ? parts.candle : good;

function lay(p: Pixels, item: Item): void {
  const usual = TABLEWARE.find(([where]) => where.test(item.setting))?.[1] ?? [parts.posy];
  const ware = usual.map((good) => dated(good, item));
  const first = Math.floor(chance(item.seed, 0) * ware.length);
  eachTile(item, (x, y, i) => ware[(first + i) % ware.length](p, x + 5, y + 6, item.seed + i));
}

export const table: Painter = (p, item) => {
  const { w, h, setting } = item;
  if (!item.olden && /cafe|garden/.test(setting) && w === h) {
    p.rect(w / 2 - 1, h - 7, 2, 5, c.iron.mid);
    p.rect(w / 2 - 4, h - 3, 8, 1, c.iron.mid);
    p.oval(0, -1, w, h - 4, c.china.dark);
    p.oval(0, -2, w, h - 5, c.WHITE);
  } else {
    tabletop(p, item, /pub|bar|library/.test(setting) ? c.walnut : /class/.test(setting) ? c.oak : c.wood);
    if (/common|living|dining|kitchen/.test(setting) && w > 16) {
      p.rect(4, 1, w - 8, h - 10, c.cream.light);
      p.frame(5, 2, w - 10, h - 12, item.cloth.light);
    }
  }
  lay(p, item);
};

function deskFrame(p: Pixels, item: Item, ramp: c.Ramp): void {
  tabletop(p, item, ramp);
  block(p, item.w - 9, item.h - 7, 8, 0, 6, ramp);
  p.stamp(item.w - 6, item.h - 6, "ll .. ll", inks(c.yellow));
}

export const desk: Painter = (p, item) => {
  deskFrame(p, item, pick([c.wood, c.walnut], item.seed));
  lay(p, { ...item, setting: "desk" });
  if (item.beat) parts.openBook(p, 4, 8, item.seed);
};

export function screen(p: Pixels, x: number, y: number, w: number, h: number, beat: number): void {
  p.rect(x, y, w, h, c.iron.dark);
  p.rect(x + w / 2 - 2, y + h, 4, 1, c.iron.mid);
  p.rect(x + 1, y + 1, w - 2, h - 2, beat ? c.blue.light : c.navy.dark);
  if (!beat) p.line(x + 2, y + 3, x + 4, y + 1, c.navy.light);
  for (let row = 2; beat && row < h - 2; row += 2) {
    p.rect(x + 2, y + row, 2 + Math.floor(chance(row, beat) * (w - 5)), 1, c.WHITE);
  }
}

export const computer: Painter = (p, item) => {
  deskFrame(p, item, c.oak);
  screen(p, 2, -6, 12, 9, item.beat);
  p.stamp(3, 5, "wdwdwdw.w ddddddd.d", inks(c.china));
  eachTile(item, (x, y, i) => i && (i & 1 ? parts.cup : parts.pile)(p, x + 5, y + 6, item.seed));
};

const COUNTERS: [RegExp, c.Ramp, c.Ramp, (typeof parts.cup)[]][] = [
  [/cafe/, c.teal, c.oak, [parts.espresso, parts.cup, parts.cake, parts.till, parts.cake, parts.jar]],
  [/pub|bar\b/, c.walnut, c.wood, [parts.taps, parts.pint, parts.bottle]],
  [/pharmacy store|pharmacy counter/, c.teal, c.china, [parts.till, parts.pills, parts.bottle]],
  [/grocery/, c.green, c.oak, [parts.till, parts.fruit, parts.carton]],
  [/supply|shop|store/, c.wood, c.oak, [parts.till, parts.tin, parts.tool]],
  [/^/, c.sage, c.china, [parts.jar, parts.fruit, parts.plate]],
];

export const counter: Painter = (p, item) => {
  const [, body, top, goods] = COUNTERS.find(([where]) => where.test(item.setting)) ?? COUNTERS[0];
  const { w, h } = item;
  block(p, 0, -2, w, h - 6, 1, top);
  p.rect(0, h - 7, w, 6, body.dark);
  for (let x = 1; x < w; x += 4) p.rect(x, h - 6, 3, 4, body.mid);
  p.rect(0, h - 2, w, 1, body.deep);
  eachTile(item, (x, y, i) => dated(goods[i % goods.length], item)(p, x + 4, y + 5, item.seed + i));
};

/** The strip where staff stand. */
export const mat: Painter = (p, { w, h }) => {
  for (let y = 3; y < h - 2; y++) {
    for (let x = 2; x < w - 2; x++)
      p.dot(x, y, c.walnut.deep, (x + y) & 1 && y > 3 && y < h - 3 ? 0.16 : 0.3);
  }
};

export const podium: Painter = (p, { w, h, seed }) => {
  block(p, w / 2 - 4, h - 12, 8, 0, 9, c.wood);
  p.frame(w / 2 - 3, h - 10, 6, 5, c.wood.mid);
  block(p, w / 2 - 6, h - 4, 12, 1, 2, c.wood);
  block(p, w / 2 - 7, h - 20, 14, 8, 2, c.wood);
  parts.openBook(p, w / 2 - 4, h - 14, seed);
};
