/** Every colour in the town. A ramp runs from shadow to highlight, and shadows lean to purple. */

export type Colour = number;
export interface Ramp {
  deep: Colour;
  dark: Colour;
  mid: Colour;
  light: Colour;
}

const ramp = (deep: Colour, dark: Colour, mid: Colour, light: Colour): Ramp => ({ deep, dark, mid, light });

export const INK = 0x33243a;
export const WHITE = 0xfffaf0;
export const GLOW = 0xffe9a0;

export const grass = ramp(0x4a8a48, 0x69a750, 0x76b356, 0x84be5c);
export const leaf = ramp(0x24543f, 0x327346, 0x4b9449, 0x79b850);
export const lime = ramp(0x356b3f, 0x54924a, 0x7cb54d, 0xaed463);
export const pine = ramp(0x1c4242, 0x265c4b, 0x357a55, 0x569c62);
export const amber = ramp(0x8a4433, 0xc06a35, 0xe39a3f, 0xf5c65c);
export const sand = ramp(0xa98456, 0xcda970, 0xdfc189, 0xecd6a4);
export const cobble = ramp(0x94877c, 0xb8ab97, 0xc9bda7, 0xd6ccb6);
export const stone = ramp(0x5c5a6e, 0x83808f, 0xa6a3aa, 0xcac7c4);
export const water = ramp(0x3878ac, 0x4594c4, 0x5fb2d6, 0xb0e4ee);
export const soil = ramp(0x553629, 0x704830, 0x8a5c3a, 0xa3734a);
export const wood = ramp(0x633c2c, 0x8d5836, 0xb57b48, 0xd39f62);
export const oak = ramp(0x9a6c42, 0xc0915a, 0xdcb176, 0xedcc94);
export const walnut = ramp(0x40282a, 0x603b31, 0x80513b, 0xa16c4a);
export const steel = ramp(0x66708a, 0x93a0b4, 0xbfcad6, 0xe4ecf0);
export const iron = ramp(0x29263a, 0x3b3950, 0x54536b, 0x7a7c92);
export const china = ramp(0x9d9ab2, 0xcbcbd9, 0xeeedee, WHITE);
export const cream = ramp(0xb99f80, 0xdcc7a2, 0xf1e2c0, 0xfbf2da);
export const red = ramp(0x762c3c, 0xa63d42, 0xd05a4e, 0xec8a6c);
export const brick = ramp(0x6f3a38, 0x9c4f40, 0xba6a4e, 0xd48d68);
export const orange = ramp(0x9c4a2e, 0xd0702f, 0xee9540, 0xfabd68);
export const yellow = ramp(0xa8782f, 0xd6a438, 0xf2ca50, 0xfce58a);
export const green = ramp(0x285443, 0x387654, 0x529a66, 0x86c084);
export const sage = ramp(0x62816a, 0x8aa784, 0xaec59e, 0xcfdfba);
export const teal = ramp(0x22505e, 0x2d7680, 0x44a09e, 0x7ccaba);
export const blue = ramp(0x324478, 0x4064a4, 0x5a8aca, 0x8cb6e4);
export const navy = ramp(0x232745, 0x2f3a62, 0x425384, 0x6478a6);
export const sky = ramp(0x6c8fb4, 0x92b8d4, 0xb8d8e6, 0xdcf0f2);
export const purple = ramp(0x4a3268, 0x6c4890, 0x946ab6, 0xbe9ad4);
export const pink = ramp(0xa04e74, 0xd07490, 0xeea0b0, 0xfacdd0);

export const FABRICS = [red, blue, teal, yellow, green, purple, pink, orange];
export const PETALS = [WHITE, yellow.mid, pink.mid, red.mid, purple.light, blue.light];

export function mix(from: Colour, to: Colour, share: number): Colour {
  const rest = 1 - share;
  const r = (from >> 16) * rest + (to >> 16) * share;
  const g = ((from >> 8) & 255) * rest + ((to >> 8) & 255) * share;
  const b = (from & 255) * rest + (to & 255) * share;
  return (Math.round(r) << 16) | (Math.round(g) << 8) | Math.round(b);
}

/** A ramp for a colour that a world names itself. */
export function rampAround(mid: Colour): Ramp {
  return ramp(mix(mid, INK, 0.5), mix(mid, INK, 0.25), mid, mix(mid, WHITE, 0.28));
}

export const css = (colour: Colour) => `#${colour.toString(16).padStart(6, "0")}`;
