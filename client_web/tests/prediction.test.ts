import { expect, test } from "vitest";
import { Prediction } from "../src/town/prediction";

const walledAtThree = { walkable: (x: number) => x < 3 };

test("a step shows at once, and a wall stops it without asking the server", () => {
  const player = new Prediction(walledAtThree, [1, 0]);
  expect(player.step("right")).toMatchObject({ t: "step", facing: "right" });
  expect(player.step("right")).toBeUndefined();
  expect(player.tile).toEqual([2, 0]);
});

test("a refused step is taken back, and the later ones are walked again", () => {
  const player = new Prediction(walledAtThree, [0, 0]);
  for (const facing of ["right", "down", "down"] as const) player.step(facing);
  player.reconcile({ n: 1, tile: [0, 0] });
  expect(player.tile).toEqual([0, 2]);
});

test("a player does not run far ahead of a silent server", () => {
  const player = new Prediction(walledAtThree, [0, 0]);
  for (let i = 0; i < 100; i++) player.step("down");
  expect(player.tile[1]).toBeLessThan(20);
});
