/** The interface's text. A phrase is its own English; the compiler checks that each has its Chinese. */

import { clockTime, dayName, dayOf } from "../town/calendar";
import { stream, town } from "../town/store";
import CHINESE from "./chinese.json";

export type Phrase = keyof typeof CHINESE;

export function t(phrase: Phrase, values: Record<string, string | number> = {}): string {
  const text = town().language === "zh" ? (CHINESE[phrase] ?? phrase) : phrase;
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** For words that the server chooses. One that the page does not know is shown as it came. */
export const translated = (text: string) => (Object.hasOwn(CHINESE, text) ? t(text as Phrase) : text);

/** "17:30", or "Tuesday 17:30" if that is not the day on screen. */
export function when(time: number): string {
  const { maze, language } = town();
  if (!maze || dayOf(time) === dayOf(stream.time)) return clockTime(time);
  const far = Math.abs(dayOf(time) - dayOf(stream.time)) > 5;
  return `${dayName(maze.world.calendar, time, language, far)} ${clockTime(time)}`;
}

export const where = (address: string) =>
  address.includes(":") ? (town().maze?.label(address) ?? "") : t("In the street");

export const names = (people: string[]) => new Intl.ListFormat(town().language).format(people);

export const times = (speed: number) => `${speed >= 10 ? Math.round(speed) : Number(speed.toPrecision(2))}×`;
