import { expect, test } from "vitest";
import { shortNames } from "./names";

const within = (room: number, ...names: string[]) =>
  shortNames(
    names.map((name) => ({ name, room })),
    (label) => [...label].length,
  );

test("a name that fits is whole, and one like no other loses only its end", () => {
  expect(within(8, "Ann", "Konstantin")).toEqual(["Ann", "Konstan…"]);
});

test("guests and namesakes keep their numbers", () => {
  expect(within(8, "Гость 1234", "Гость 1987")).toEqual(["Гос…1234", "Гос…1987"]);
  expect(within(7, "Любитель", "Любитель (2)")).toEqual(["Люб…ель", "Люб…(2)"]);
});

test("names that start alike show where they differ", () => {
  expect(within(8, "Alexander", "Alexandra")).toEqual(["Alex…der", "Alex…dra"]);
  expect(within(8, "Alexander Popov", "Alexander Li")).toEqual(["Al…Popov", "Alexa…Li"]);
});

test.each([
  [["Alexander Ivanova", "Alexandra Ivanova", "Alexander Ivanov", "Alexandra Petrova"]],
  [["(a+)*[ long \\ name", "(a+)*[ long \\ game", "🙂🙂🙂🙂🙂🙂🙂🙂🙂", "🙂🙂🙂🙂🙂🙂🙂🙂🙃"]],
  [[10, 11, 12, 13, 14].map((length) => "W".repeat(length))],
])("what shows of %j is all different", (names) => {
  const shown = within(8, ...names).map((label) => [...label].slice(0, 8).join(""));
  expect(new Set(shown).size).toBe(names.length);
});
