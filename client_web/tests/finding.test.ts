import { expect, test } from "vitest";
import { find } from "../src/page/story/finding";

const PEOPLE = [
  { name: "Adam Smith", occupation: "philosopher", action: "talking with Klaus Mueller" },
  { name: "Ayesha Khan", occupation: "student", address: "Dorm:Klaus Mueller's room" },
  { name: "Klaus Mueller", occupation: "student", action: "talking with Adam Smith" },
  { name: "Zoë 李", occupation: "baker", action: "talking with a student" },
];

test.each([
  ["", ["Adam Smith", "Ayesha Khan", "Klaus Mueller", "Zoë 李"]],
  ["klaus MUELLER ", ["Klaus Mueller", "Adam Smith", "Ayesha Khan"]],
  ["student talking", ["Klaus Mueller", "Zoë 李"]],
  ["zoe", ["Zoë 李"]],
  ["李", ["Zoë 李"]],
  ["undefined", []],
])("a search for '%s' lists those of that name first", (search, names) => {
  expect(find(PEOPLE, search).map(({ name }) => name)).toEqual(names);
});

test("a trade comes before a place that happens to fit", () => {
  const guest = { name: "Al", occupation: "bar owner", address: "Town:Corner Cafe" };
  const owner = { name: "Bo", occupation: "cafe owner" };
  expect(find([guest, owner], "cafe owner")).toEqual([owner, guest]);
});
