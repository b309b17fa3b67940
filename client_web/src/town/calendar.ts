/** Game time, in seconds from the midnight that opens a world's first day. */

import type { Calendar } from "../wire/generated";

export const HOUR = 3600;
export const DAY = 86400;

const two = (count: number) => String(Math.floor(count)).padStart(2, "0");

export const dayOf = (time: number) => Math.floor(time / DAY);
export const sinceMidnight = (time: number) => time - dayOf(time) * DAY;
export const clockTime = (time: number) =>
  `${two(sinceMidnight(time) / HOUR)}:${two((sinceMidnight(time) % HOUR) / 60)}`;

/** The hour of the day in a time field's "17:30", as 17.5. */
export function hourIn(text: string): number {
  const [hours, minutes] = text.split(":").map(Number);
  return hours + minutes / 60;
}

/** The next moment after `time` when the clock shows `hour`. */
export function next(hour: number, time: number): number {
  const today = dayOf(time) * DAY + hour * HOUR;
  return today > time ? today : today + DAY;
}

/** In the reader's language, unless the world has its own names for days and months. */
export function dayName(calendar: Calendar, time: number, language: string, withDate = true): string {
  const date = new Date(Date.parse(calendar.first_day) + dayOf(time) * DAY * 1000);
  const weekday = calendar.weekdays[(date.getUTCDay() + 6) % 7];
  if (language === "en" || calendar.weekdays[0] !== "Monday" || calendar.months[0] !== "January") {
    return withDate ? `${weekday}, ${calendar.months[date.getUTCMonth()]} ${date.getUTCDate()}` : weekday;
  }
  const day = withDate ? ({ month: "long", day: "numeric" } as const) : {};
  return date.toLocaleDateString(language, { weekday: "short", timeZone: "UTC", ...day });
}
