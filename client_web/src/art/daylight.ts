import { HOUR, sinceMidnight } from "../town/calendar";
import { type Colour, mix } from "./palette";

export const FULL_DAY = 0xffffff;
const NIGHT = 0x4c589c;

/** What the whole scene is multiplied by, at hours of the day. */
const SKY: [number, Colour][] = [
  [0, NIGHT],
  [4.5, NIGHT],
  [5.5, 0x9486b8],
  [6.25, 0xf0c4b8],
  [7, 0xfff0dc],
  [8, FULL_DAY],
  [16.5, FULL_DAY],
  [17.75, 0xffe2b4],
  [18.75, 0xe8a898],
  [19.5, 0x8c78b0],
  [20.5, NIGHT],
  [24, NIGHT],
];

export function daylight(time: number): Colour {
  const hour = sinceMidnight(time) / HOUR;
  const later = SKY.findIndex(([from]) => from > hour);
  const [[start, from], [end, to]] = [SKY[later - 1], SKY[later]];
  return mix(from, to, (hour - start) / (end - start));
}

/** From 0 by day to 1 at night. */
export function darkness(sky: Colour): number {
  const green = (colour: Colour) => 255 - ((colour >> 8) & 255);
  return Math.min(1, green(sky) / green(NIGHT));
}
