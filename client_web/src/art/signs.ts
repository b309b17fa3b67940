/** What shows that an object is in a state that its painter knows nothing of. States are free words. */

import { chance } from "./chance";
import { INK, iron, orange, red, stone, WHITE, water, yellow } from "./palette";
import type { Pixels } from "./pixels";

export const BURNING = /fire|burning|flame|ablaze|着火|燃烧|起火/i;
const LEAKING = /leak|flood|overflow|spill|\bwet\b|漏水|溢/i;
const BROKEN = /broke|smash|crack|out of order|smok|burnt|burned|坏|冒烟/i;
/** States in which a thing should not be drawn as running. */
export const STOPPED = /broke|smash|out of order|\boff\b|closed|empty|坏|关/i;

function smoke(p: Pixels, x: number, y: number, beat: number): void {
  p.oval(x - beat, y - 4 - beat, 6, 5, iron.light, 0.8);
  p.oval(x + 2 + beat, y - 9 - beat, 7, 6, stone.mid, 0.6);
}

export function paintSigns(p: Pixels, state: string, w: number, h: number, beat: number): void {
  if (BURNING.test(state)) {
    smoke(p, w / 2 - 3, -6, beat);
    for (let x = 0; x < w; x++) {
      const tall = Math.round(
        9 + 6 * Math.sin(x * 0.9 + beat * 2) + chance(x, beat) * 3 - (x < 2 || x > w - 3 ? 6 : 0),
      );
      [red.mid, orange.mid, yellow.mid, WHITE].forEach((colour, layer) => {
        p.rect(x, h / 2 - tall + layer * 4, 1, tall - layer * 4, colour);
      });
    }
  } else if (LEAKING.test(state)) {
    p.oval(-2 - beat, h - 5, w + 4 + 2 * beat, 8, water.mid, 0.75);
    p.rect(beat * 4, h - 1, 3, 1, water.light);
  } else if (BROKEN.test(state)) {
    p.stamp(w / 2 - 2, h / 2 - 5, "..k.. .k... .kk.. ...k. ..k.k .k...", { k: INK });
    smoke(p, w / 2, 0, beat);
  }
}
