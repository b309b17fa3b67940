/** Turns held keys and clicked tiles into the player's steps, at the pace that the server allows. */

import { STEPS_PER_SECOND, TALK_RANGE, USE_RANGE } from "../wire/generated";
import { distance, type Facing, type Tile } from "./maze";
import { change, stream, town } from "./store";
import { prediction, send } from "./visit";

const STEP_MS = 1000 / STEPS_PER_SECOND;

/** Somewhere to walk to, which may itself be moving, and what to do on arrival. */
interface Goal {
  target(): Tile | undefined;
  near: number;
  arrive?(): void;
}

let held: Facing[] = [];
/** Presses not yet walked, so that a tap between two steps still counts. */
let taps: Facing[] = [];
let goal: Goal | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

export const destination = () => goal?.target();

function nextStep(): Facing | undefined {
  const { maze, replay } = town();
  if (!prediction || !maze || replay) {
    goal = undefined;
    taps = [];
    return;
  }
  const key = taps.shift() ?? held.at(-1);
  const target = goal?.target();
  if (key || !goal) return key;
  // Near on foot, not through a wall.
  const steps = target ? maze.route(prediction.tile, target) : [];
  if (steps.length > goal.near) return steps[0];
  if (target) goal.arrive?.();
  goal = undefined;
}

function walk(): void {
  const facing = nextStep();
  const message = facing && prediction?.step(facing);
  if (message) send(message);
  // Rounded up, because timers drop fractions and the server counts.
  timer = facing && setTimeout(walk, Math.ceil(STEP_MS));
}

function setOut(next?: Goal): void {
  goal = next;
  if (town().selected || !town().following) change({ following: true, selected: "" });
  if (!timer) walk();
}

export function press(facing: Facing): void {
  held = [...held.filter((other) => other !== facing), facing];
  taps = [...taps.slice(-1), facing];
  setOut();
}

/** With no direction, lets go of all. */
export function release(facing?: Facing): void {
  held = facing ? held.filter((other) => other !== facing) : [];
}

export function walkTo(tile: Tile): void {
  setOut({ target: () => tile, near: 0 });
}

export function walkUpTo(name: string): void {
  const target = () => {
    const body = stream.named(name);
    return body ? stream.tileOf(body) : town().roster.find((row) => row.name === name)?.tile;
  };
  setOut({ target, near: TALK_RANGE / 2, arrive: () => send({ t: "approach", to: name }) });
}

/** Uses an object, or leaves it in `state`. */
export function walkAndUse(address: string, state?: string): void {
  const from = prediction?.tile ?? [0, 0];
  const [spot] =
    town()
      .maze?.things.get(address)
      ?.spots.toSorted((a, b) => distance(a, from) - distance(b, from)) ?? [];
  const near = state === undefined ? 0 : USE_RANGE - 1;
  setOut({ target: () => spot, near, arrive: () => send({ t: "use", address, state }) });
}
