/** What is drawn along the timeline: hours, the sky, and as many marks as have room. */

import { darkness, daylight } from "../../art/daylight";
import { blue, css, mix, navy } from "../../art/palette";
import { DAY, HOUR } from "../../town/calendar";
import type { Mark } from "../../wire/generated";

const STEPS = [60, 300, 900, 1800, HOUR, 2 * HOUR, 3 * HOUR, 6 * HOUR, 12 * HOUR, DAY, 2 * DAY, 7 * DAY];

/** At most `most` round moments from `first` to `last`. */
export function roundTimes(first: number, last: number, most: number): number[] {
  const least = (last - first) / Math.max(1, most - 1);
  const step = STEPS.find((one) => one >= least) ?? Math.ceil(least / DAY) * DAY;
  const times = [];
  for (let time = Math.ceil(first / step) * step; time <= last; time += step) times.push(time);
  return times;
}

/** The heaviest marks that are at least `apart` game seconds from each other, in order of time. */
export function thinned(marks: Mark[], apart: number): Mark[] {
  const kept: Mark[] = [];
  for (const mark of marks.toSorted((a, b) => b.weight - a.weight)) {
    if (kept.every((other) => Math.abs(other.time - mark.time) >= apart)) kept.push(mark);
  }
  return kept.sort((a, b) => a.time - b.time);
}

export function skyGradient(first: number, last: number): string {
  const count = Math.min(200, Math.ceil((last - first) / HOUR) + 1);
  const stops = Array.from({ length: count + 1 }, (_, i) => {
    const sky = daylight(first + ((last - first) * i) / count);
    return css(mix(mix(blue.light, sky, 0.35), navy.mid, darkness(sky)));
  });
  return `linear-gradient(to right, ${stops})`;
}
