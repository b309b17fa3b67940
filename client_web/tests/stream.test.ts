import { expect, test } from "vitest";
import { placeOf, Stream } from "../src/town/stream";
import type { Clock, Frame, Part } from "../src/wire/generated";

const STILL: Clock = { time: 0, stride: 0, speed: 0, pace: 0 };
const frame = (t: Frame["t"], parts: Part[], clock = STILL): Frame => ({ t, clock, parts });
const walker = { id: 1, name: "Ada", tile: [5, 5] as [number, number], path: "rrd", since: 10 };

function opened(clock = STILL): Stream {
  const stream = new Stream();
  stream.apply(frame("key", [{ bodies: [walker], things: { stove: "on" } }], clock), 0);
  return stream;
}

test("a walker is placed between the tiles of their path, and stops at its end", () => {
  const body = opened().named("Ada");
  if (!body) throw new Error("Ada was not sent.");
  expect(placeOf(body, 11.5)).toEqual({ x: 6.5, y: 5, facing: "right", walking: true });
  expect(placeOf(body, 99)).toMatchObject({ x: 7, y: 6, walking: false });
});

test("a delta changes only what it names, and a keyframe replaces everything", () => {
  const stream = opened();
  stream.apply(frame("delta", [{ bodies: [{ id: 1, says: "Hello" }], things: { stove: "" } }]), 1);
  expect(stream.named("Ada")).toMatchObject({ says: "Hello", path: "rrd" });
  expect(stream.things.size).toBe(0);
  stream.apply(frame("key", []), 2);
  expect(stream.bodies.size).toBe(0);
});

test("someone who crosses into another region is kept, whichever part comes first", () => {
  const stream = opened();
  stream.apply(frame("delta", [{ bodies: [walker] }, { gone: [1] }]), 1);
  expect(stream.named("Ada")).toBeDefined();
});

test.each([1, 60, 3600])("at %i× the clock never runs backwards when frames come unevenly", (speed) => {
  const at = (sent: number) => ({ time: sent * speed, stride: sent * speed * 0.1, speed, pace: speed * 0.1 });
  const stream = opened(at(0));
  let before = 0;
  for (let tick = 1; tick <= 600; tick++) {
    if (tick % 12 === 0) stream.apply(frame("delta", [], at(tick / 60 - (tick % 24 ? 0.1 : 0))), tick / 60);
    stream.advance(tick / 60);
    expect(stream.time).toBeGreaterThan(before);
    before = stream.time;
  }
  expect(stream.time / speed).toBeCloseTo(10, 0);
});

test("the town holds still when frames stop coming", () => {
  const stream = opened({ time: 0, stride: 0, speed: 60, pace: 6 });
  stream.advance(600);
  expect(stream.time).toBeLessThan(120);
});
