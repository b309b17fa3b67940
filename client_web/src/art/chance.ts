/** Repeatable variety: the same place always gets the same grass, and the same name the same face. */

/** From 0 up to 1. */
export function chance(x: number, y: number, salt = 0): number {
  let h = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y + 0x3c6e, 0x165667b1) ^ Math.imul(salt + 7, 0x2c1b3c6d);
  h = Math.imul(h ^ (h >>> 15), 0x2545f491);
  h = Math.imul(h ^ (h >>> 13), 0x5bd1e995);
  return ((h ^ (h >>> 16)) >>> 8) / 0x1000000;
}

export function seedOf(text: string): number {
  let seed = 17;
  for (let i = 0; i < text.length; i++) seed = (Math.imul(seed, 131) + text.charCodeAt(i)) | 0;
  return seed;
}

export function pick<T>(options: readonly T[], x: number, y = 0, salt = 0): T {
  return options[Math.floor(chance(x, y, salt) * options.length)];
}

/** Like `chance`, but changing gently over about `size` units. */
export function drift(x: number, y: number, size: number, salt = 0): number {
  const left = Math.floor(x / size);
  const top = Math.floor(y / size);
  const u = x / size - left;
  const v = y / size - top;
  const upper = chance(left, top, salt) * (1 - u) + chance(left + 1, top, salt) * u;
  const lower = chance(left, top + 1, salt) * (1 - u) + chance(left + 1, top + 1, salt) * u;
  return upper * (1 - v) + lower * v;
}
