import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { darkness, daylight } from "../src/art/daylight";
import { designOf, drawPiece } from "../src/art/furniture/catalogue";
import { standIn } from "../src/art/furniture/pastimes";
import { appearance } from "../src/art/looks";
import { navy } from "../src/art/palette";
import { drawSheet } from "../src/art/people";
import type { Maze } from "../src/town/maze";

const FURNITURE = new URL("../../worlds/townsfolk_worlds/data/furniture.yaml", import.meta.url);
const KINDS = [...readFileSync(FURNITURE, "utf8").matchAll(/^(\w[^:\n]*):/gm)].map(([, kind]) => kind);

function drawn(kind: string, { beat = 0, olden = false } = {}): string {
  const maze = { olden, arena: () => undefined } as unknown as Maze;
  const piece = { kind, x: 0, y: 0, width: 1, height: 1, facing: "down", address: null } as const;
  return drawPiece(maze, piece, beat).data.join();
}

test("every built-in kind of furniture has a drawing of its own", () => {
  expect(KINDS.length).toBeGreaterThan(46);
  expect(KINDS.filter((kind) => designOf(kind).paint === standIn)).toEqual([]);
});

test("a kind is not mistaken for a word inside its name", () => {
  expect(designOf("microphone").paint).not.toBe(designOf("crop").paint);
  expect(designOf("flower bed").paint).not.toBe(designOf("bed").paint);
});

test("an unknown kind gets a stand-in, and a described one its plain kind", () => {
  expect(drawn("flux capacitor")).toMatch(/[1-9]/);
  expect(drawn("Old Oak Wardrobe")).toBe(drawn("closet"));
});

test.each(["cooking area", "shower", "computer", "refrigerator", "piano"])("a %s in use looks it", (kind) => {
  expect(drawn(kind, { beat: 1 })).not.toBe(drawn(kind));
});

test("an olden world has torches where a modern one has street lamps", () => {
  expect(drawn("street lamp", { olden: true })).toBe(drawn("torch"));
});

test("people with no look of their own are told apart by their names", () => {
  const sheets = Array.from({ length: 25 }, (_, n) => drawSheet(appearance(`Resident ${n}`)).data.join());
  expect(new Set(sheets).size).toBe(25);
});

test("a look is read from free words, and nonsense falls back on the name", () => {
  expect(appearance("Ada", { top: "Faded Navy" }).top).toBe(navy);
  expect(appearance("Ada", { top: "constructor" }).top).toBe(appearance("Ada").top);
});

test("night falls by degrees", () => {
  const [noon, dusk, night] = [12, 19, 23].map((hour) => darkness(daylight(hour * 3600)));
  expect([noon, night]).toEqual([0, 1]);
  expect(dusk).toBeGreaterThan(0.2);
  expect(dusk).toBeLessThan(0.8);
});
