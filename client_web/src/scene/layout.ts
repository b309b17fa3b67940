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

/** How far cards reach in from the top and the bottom, down the middle of the map. */
export function coverOf(cards: Box[], width: number, height: number) {
  const middle = cards.filter((card) => card.x < width / 2 + 60 && card.x + card.width > width / 2 - 60);
  const isLow = (card: Box) => card.y + card.height / 2 > height / 2;
  return {
    top: Math.max(0, ...middle.filter((card) => !isLow(card)).map((card) => card.y + card.height)),
    bottom: Math.max(0, ...middle.filter(isLow).map((card) => height - card.y)),
  };
}

/** Labels claim their places in order of importance. */
export class Layout {
  /** As few `faces` are covered as can be, and nothing that is `taken`. */
  constructor(
    private readonly faces: Box[] = [],
    private readonly taken: Box[] = [],
  ) {}

  /**
   * Takes the free choice that covers the fewest faces and returns its index, or -1 if none is free.
   * The label stays at `previous` unless its first choice is as good, so that it does not hop about.
   */
  claim(choices: Box[], previous = 0): number {
    let [best, fewest] = [-1, Infinity];
    for (const index of [0, previous, ...choices.keys()]) {
      const choice = choices[index];
      if (!choice || this.taken.some((box) => overlap(box, choice))) continue;
      const covered = this.faces.filter((face) => overlap(face, choice)).length;
      if (covered < fewest) [best, fewest] = [index, covered];
      if (fewest === 0) break;
    }
    if (best >= 0) this.taken.push(choices[best]);
    return best;
  }

  /** Keeps later labels off the line between two points. */
  keepClear([x0, y0]: number[], [x1, y1]: number[]): void {
    const [x, y] = [Math.min(x0, x1), Math.min(y0, y1)];
    this.taken.push({ x, y, width: Math.abs(x1 - x0), height: Math.abs(y1 - y0) });
  }
}
