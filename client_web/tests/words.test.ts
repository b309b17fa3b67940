import { expect, test } from "vitest";
import { dayName } from "../src/town/calendar";
import CHINESE from "../src/words/chinese.json";

const blanks = (text: string) => (text.match(/\{\w+\}/g) ?? []).sort();

test("each Chinese phrase has the same blanks as its English", () => {
  for (const [english, chinese] of Object.entries(CHINESE)) expect(blanks(chinese)).toEqual(blanks(english));
});

test("a world's own calendar is kept in every language, even in its year 1", () => {
  const calendar = { first_day: "0001-01-01", weekdays: ["Moonday", "Fireday"], months: ["Frost"] };
  expect(dayName(calendar, 86_400, "zh")).toBe("Fireday, Frost 2");
});
