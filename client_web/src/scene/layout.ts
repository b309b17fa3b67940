/** Finds each label a place on the screen where it covers no other. */

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const GAP = 2;

function overlap(a: Box, b: Box): boolean {
  return (
    a.x < b.x + b.width + GAP &&
    b.x < a.x + a.width + GAP &&
    a.y < b.y + b.height + GAP &&
    b.y < a.y + a.height + GAP
  );
}

/** Labels claim their places in order of importance. */
export class Layout {
  private readonly taken: Box[] = [];

  /** `faces` are covered only by a label that fits nowhere else. */
  constructor(private readonly faces: Box[] = []) {}

  /**
   * Takes the first free choice and returns its index, or -1 if none is free.
   * The label stays at `previous` unless its first choice is free, so that it does not hop about.
   */
  claim(choices: Box[], previous = 0): number {
    const order = [0, previous, ...choices.keys()].filter((index) => choices[index]);
    const clearOf = (boxes: Box[], index: number) => !boxes.some((box) => overlap(box, choices[index]));
    const found =
      order.find((index) => clearOf(this.taken, index) && clearOf(this.faces, index)) ??
      order.find((index) => clearOf(this.taken, index));
    if (found === undefined) return -1;
    this.taken.push(choices[found]);
    return found;
  }
}
