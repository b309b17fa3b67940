/** The town as the frames so far describe it, and where that puts everyone between two frames. */

import type { Body, Clock, Event, Frame } from "../wire/generated";
import { type Facing, STEP, type Tile } from "./maze";

export type Person = Required<Body>;

const NOBODY: Omit<Person, "id"> = {
  name: "",
  player: false,
  look: { skin: "", hair: "", hair_style: "", top: "", bottom: "", extras: [] },
  tile: [0, 0],
  path: "",
  since: 0,
  facing: "down",
  pose: "stand",
  action: "",
  emoji: "",
  address: "",
  state: "busy",
  talk: 0,
  says: "",
  carrying: [],
};
const LETTERS: Record<string, Facing> = { d: "down", l: "left", r: "right", u: "up" };

/** Frames come at least once a second. After a longer silence the town holds still rather than guess. */
const LONGEST_GUESS = 1.6;
/** Seconds over which a difference from the server's clock is made up, so that late frames cause no jerk. */
const EASING = 0.3;

export interface Place {
  x: number;
  y: number;
  facing: Facing;
  walking: boolean;
}

export function placeOf(body: Person, stride: number): Place {
  const walked = Math.max(0, stride - body.since);
  let [x, y] = body.tile;
  for (let i = 0; i < body.path.length; i++) {
    const facing = LETTERS[body.path[i]];
    const share = Math.min(1, walked - i);
    x += STEP[facing][0] * share;
    y += STEP[facing][1] * share;
    if (share < 1) return { x, y, facing, walking: true };
  }
  return { x, y, facing: body.facing, walking: false };
}

export function facingOf(dx: number, dy: number): Facing {
  if (Math.abs(dx) > Math.abs(dy)) return dx < 0 ? "left" : "right";
  return dy < 0 ? "up" : "down";
}

export class Stream {
  readonly bodies = new Map<number, Person>();
  readonly things = new Map<string, string>();
  time = 0;
  stride = 0;
  /** As last sent. */
  clock: Clock = { time: 0, stride: 0, speed: 0, pace: 0 };
  private heard = 0;
  private advanced = 0;

  /** Takes in a frame that arrived at `now`, in real seconds, and returns its events. */
  apply(frame: Frame, now: number): Event[] {
    this.advance(now);
    const { clock } = frame;
    const leap = Math.abs(clock.stride - this.stride) > Math.max(2, clock.pace);
    if (leap || Math.abs(clock.time - this.time) > Math.max(2, clock.speed) || !clock.speed)
      this.time = clock.time;
    if (leap) this.stride = clock.stride;
    this.clock = clock;
    this.heard = now;
    if (frame.t === "key") {
      this.bodies.clear();
      this.things.clear();
    }
    for (const part of frame.parts) for (const id of part.gone ?? []) this.bodies.delete(id);
    for (const { bodies = [], steps = [], things = {} } of frame.parts) {
      for (const body of bodies)
        this.bodies.set(body.id, { ...(this.bodies.get(body.id) ?? NOBODY), ...body });
      for (let i = 0; i < steps.length; i += 3) this.step(steps[i], [steps[i + 1], steps[i + 2]]);
      for (const [address, state] of Object.entries(things)) {
        if (state) this.things.set(address, state);
        else this.things.delete(address);
      }
    }
    return frame.parts.flatMap((part) => part.events ?? []);
  }

  private step(id: number, tile: Tile): void {
    const body = this.bodies.get(id);
    if (!body) return;
    this.bodies.set(id, { ...body, tile, facing: facingOf(tile[0] - body.tile[0], tile[1] - body.tile[1]) });
  }

  /** Moves `time` and `stride` on to `now`. */
  advance(now: number): void {
    const guessed = (moment: number) => Math.min(LONGEST_GUESS, Math.max(0, moment - this.heard));
    const passed = guessed(now) - guessed(this.advanced);
    const catchUp = 1 - Math.exp(-Math.max(0, now - this.advanced) / EASING);
    const ease = (shown: number, sent: number, rate: number) => {
      const next = shown + rate * passed;
      return next + (sent + rate * guessed(now) - next) * catchUp;
    };
    this.time = ease(this.time, this.clock.time, this.clock.speed);
    this.stride = ease(this.stride, this.clock.stride, this.clock.pace);
    this.advanced = now;
  }

  named(name: string): Person | undefined {
    for (const body of this.bodies.values()) if (body.name === name) return body;
  }

  tileOf(body: Person): Tile {
    const { x, y } = placeOf(body, this.stride);
    return [Math.round(x), Math.round(y)];
  }
}
