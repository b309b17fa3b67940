import type { Ack, Walk } from "../wire/generated";
import { type Facing, type Maze, STEP, type Tile } from "./maze";

/** Two seconds of walking. With more unanswered the server is not listening, so the player waits. */
const MAX_UNANSWERED = 12;

/** Where the player is if the server allows the steps that it has not answered yet. */
export class Prediction {
  facing: Facing = "down";
  private unanswered: Walk[] = [];
  private count = 0;

  constructor(
    private readonly maze: Pick<Maze, "walkable">,
    public tile: Tile,
  ) {}

  get settled(): boolean {
    return this.unanswered.length === 0;
  }

  private move(facing: Facing): boolean {
    const next: Tile = [this.tile[0] + STEP[facing][0], this.tile[1] + STEP[facing][1]];
    const open = this.maze.walkable(...next);
    if (open) this.tile = next;
    return open;
  }

  /** Takes a step at once, and returns the message that asks for it. Against a wall, it only turns. */
  step(facing: Facing): Walk | undefined {
    if (this.unanswered.length >= MAX_UNANSWERED) return;
    const turned = facing !== this.facing;
    this.facing = facing;
    if (!this.move(facing) && !turned) return;
    const walk: Walk = { t: "step", n: ++this.count, facing };
    this.unanswered.push(walk);
    return walk;
  }

  /** Starts again from where the server says, and takes the later steps over. */
  reconcile({ n, tile }: Pick<Ack, "n" | "tile">): void {
    this.tile = tile;
    this.unanswered = this.unanswered.filter((walk) => walk.n > n);
    for (const { facing } of this.unanswered) this.move(facing);
  }
}
