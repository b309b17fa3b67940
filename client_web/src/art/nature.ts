/** Trees and rocks, each drawn once and planted many times. */

import { chance, drift, pick } from "./chance";
import { amber, INK, leaf, lime, pine, pink, type Ramp, red, stone, wood } from "./palette";
import { Pixels } from "./pixels";

/** A mass of small clumps, lit from the upper left. */
export function foliage(
  p: Pixels,
  x: number,
  y: number,
  width: number,
  height: number,
  ramp: Ramp,
  seed: number,
) {
  const tones = [ramp.deep, ramp.dark, ramp.mid, ramp.light];
  p.oval(x + 1, y + 1, width - 2, height - 1, ramp.deep);
  for (let v = height - 3; v >= 2; v -= 3) {
    for (let u = 2 + (v & 1) * 2; u <= width - 2; u += 4) {
      const across = (2 * u) / width - 1;
      const down = (2 * v) / height - 1;
      if (across * across + down * down > 0.8) continue;
      const light = 1.75 - across * 0.6 - down * 1.25 + (chance(u, v, seed) - 0.5) * 0.8;
      const tone = Math.max(1, Math.min(3, Math.round(light)));
      const left = x + u - 3 + Math.round(chance(u, v, seed + 1) * 2 - 1);
      p.oval(left, y + v - 2, 7, 6, tones[tone - 1]);
      p.oval(left, y + v - 3, 6, 5, tones[light < 0.7 ? 0 : tone]);
    }
  }
}

function conifer(p: Pixels, seed: number): void {
  for (let tier = 3; tier >= 0; tier--) {
    const top = -25 + tier * 7;
    for (let row = 0; row < 12; row++) {
      const half = Math.round(((row + 1) * (6 + tier * 2)) / 12 + tier * 0.4);
      for (let u = -half; u < half; u++) {
        if (row > 9 && (u + 40 + tier) % 4 < (row - 9) * 1.5 - 1) continue;
        const light = -u / half + (chance(u >> 1, row + tier * 16, seed) - 0.5) * 0.7 - (row > 9 ? 0.6 : 0);
        const shaded = tier > 0 && row < 7;
        const colour = shaded || light < -0.75 ? pine.deep : light < -0.1 ? pine.dark : pine.mid;
        p.dot(8 + u, top + row, !shaded && light > 0.55 ? pine.light : colour);
      }
    }
  }
}

const LEAVES = { leaf, lime, amber, pink, apple: leaf, pine };
type Species = keyof typeof LEAVES;
const grown = new Map<string, Pixels>();

function grow(species: Species, seed: number): Pixels {
  const p = new Pixels(40, 48, -12, -28);
  const trunk = ".lmmd. .lmmd. .lmmd. .lmdd. .lmmd. .lmmd. .ldmd. .lmmd. llmmdd lm.mdd";
  p.stamp(5, 4, trunk, { l: wood.mid, m: wood.dark, d: wood.deep });
  if (species === "pine") conifer(p, seed);
  else {
    const width = 26 + (seed % 3) * 2;
    foliage(p, 8 - width / 2, 9 - width, width, width - 1, LEAVES[species], seed);
  }
  if (species === "apple") {
    for (let i = 0; i < 7; i++) {
      p.stamp(-2 + i * 3, -12 + Math.floor(chance(i, seed) * 14), "lm mm", { l: red.light, m: red.mid });
    }
  }
  return p.outline(0.5);
}

/** Species stand in groves; one that stands alone is more often in flower or fruit. */
export function treeAt(x: number, y: number, alone: boolean): Pixels {
  const grove = drift(x, y, 9, 31) + (chance(x, y, 32) - 0.5) * 0.35;
  let species: Species = grove < 0.36 ? "pine" : grove > 0.7 ? "lime" : "leaf";
  if (chance(x, y, 33) < (alone ? 0.42 : 0.025))
    species = pick(["pink", "amber", "apple"] as const, x, y, 34);
  const seed = Math.floor(chance(x, y, 35) * 3);
  const key = `${species}${seed}`;
  if (!grown.has(key)) grown.set(key, grow(species, seed));
  return grown.get(key) as Pixels;
}

export function paintRock(p: Pixels, x: number, y: number): void {
  const rock = new Pixels(20, 20, -2, -2);
  const lean = Math.floor(chance(x, y) * 3);
  rock.oval(1, 5, 14, 10, stone.dark);
  rock.oval(1 + lean, 2, 11, 10, stone.mid);
  rock.oval(3 + lean, 3, 6, 4, stone.light);
  rock.line(9, 8, 11, 12, stone.deep);
  if (lean === 1) rock.oval(2, 11, 5, 3, leaf.mid);
  p.oval(x + 1, y + 10, 17, 7, INK, 0.2);
  p.paste(rock.outline(0.55), x, y);
}

const crags: Pixels[] = [];

function raise(seed: number): Pixels {
  const p = new Pixels(40, 44, -12, -26);
  const height = 28 + (seed % 3) * 5;
  for (let row = 0; row < height; row++) {
    const half = (2 + 15 * (row / height) ** 0.7) * Math.min(1, (height - row + 5) / 9);
    const ridge = 7 + (drift(row, seed * 9, 5) - 0.5) * 9;
    const edge = (side: number) => Math.round(8 + side * (half + (drift(row, seed * 9, 3, side) - 0.5) * 3));
    for (let x = edge(-1); x < edge(1); x++) {
      const fold = drift(x * 2 + (x < ridge ? row : -row), row / 2 + seed * 20, 6) > 0.62;
      const tones = x < ridge ? [stone.mid, row < 9 ? stone.light : stone.dark] : [stone.dark, stone.deep];
      p.dot(x, 16 - height + row, tones[Number(fold || (x < ridge && row < 6))]);
    }
  }
  return p.outline(0.5);
}

/** Where rock lies in a mass, it stands up as a mountain side. */
export function cragAt(x: number, y: number): Pixels {
  const seed = Math.floor(chance(x, y, 36) * 6);
  crags[seed] ??= raise(seed);
  return crags[seed];
}
