import { expect, test, vi } from "vitest";

const SERVED = `## language: uk
languages = en uk
language-name-uk = Українська
web-back = Назад
## language: en
web-cards = { $count ->
    [one] { $count } card
   *[other] { $count } cards
  }
`;

test("a language comes from the server, and its missing texts are English", async () => {
  vi.stubGlobal("navigator", { language: "uk-UA" });
  vi.stubGlobal("document", { documentElement: {} });
  vi.stubGlobal("fetch", async () => new Response(SERVED));
  const { language, languageName, languages, loadTexts, t } = await import("./text");
  await loadTexts(language.value);
  expect([language.value, languages(), languageName("uk")]).toEqual([
    "uk",
    ["en", "uk"],
    "Українська",
  ]);
  expect([t("web-back"), t("web-cards", { count: 21 })]).toEqual(["Назад", "21 cards"]);
});

test("a row of facts can break between any two, and nowhere else", async () => {
  const { dotted } = await import("./text");
  const row = dotted(dotted("won 1", false, "lost 2"), undefined, "3 to go");
  expect(row.split(" ")).toEqual(["won\u00a01\u00a0·", "lost\u00a02\u00a0·", "3\u00a0to\u00a0go"]);
});
