import { expect, test } from "vitest";
import { circleOf, MAX_FACES } from "../src/page/story/network";
import { roundTimes, thinned } from "../src/page/time/scale";
import { Layout } from "../src/scene/layout";
import type { Acquaintance, Mark } from "../src/wire/generated";

const box = (x: number) => ({ x, y: 0, width: 40, height: 20 });

test("a label takes its next place when the first is taken, and hides when none is free", () => {
  const layout = new Layout();
  expect([0, 1, 2].map(() => layout.claim([box(0), box(50)]))).toEqual([0, 1, -1]);
});

test("a label covers a face only when it fits nowhere else", () => {
  const layout = new Layout([box(0)]);
  expect([0, 1].map(() => layout.claim([box(0), box(50)]))).toEqual([1, 0]);
});

test("where marks crowd, the heavier is kept", () => {
  const mark = (time: number, weight: number) => ({ time, weight }) as Mark;
  expect(thinned([mark(0, 1), mark(5, 3), mark(50, 1)], 10).map(({ time }) => time)).toEqual([5, 50]);
});

test.each([600, 86_400, 400 * 86_400])(
  "a timeline of %i seconds has a readable number of captions",
  (span) => {
    const { length } = roundTimes(25_000, 25_000 + span, 12);
    expect(length).toBeGreaterThan(1);
    expect(length).toBeLessThanOrEqual(12);
  },
);

test("the graph of a large town is the chosen resident's circle", () => {
  const people = Array.from({ length: 500 }, (_, n) => `P${n}`);
  const edges = people.slice(1).map((b, n) => ({ a: people[n], b }) as Acquaintance);
  const circle = circleOf({ people, edges }, "P250");
  expect(circle).toHaveLength(MAX_FACES);
  expect(circle).toEqual(expect.arrayContaining(["P249", "P250", "P251"]));
});
