// Turkish and English.

import { readFileSync } from "node:fs";
import { AFTER_PIT_3 } from "./support/cases.js";
import { expect, test } from "./support/fixtures.js";
import { inRepository } from "./support/server.js";
import { inEveryView } from "./support/views.js";

async function expectLanguage({ page }, lang) {
  await expect(page.locator("html")).toHaveAttribute("lang", lang);
  const name = { en: "New game", tr: "Yeni oyun" }[lang];
  await expect(page.getByRole("button", { name })).toBeVisible();
  await expect(page.locator("#how-to-play article:visible")).toHaveAttribute("lang", lang);
}

for (const [locale, lang, other] of [
  ["tr-TR", "tr", "en"],
  ["en-US", "en", "tr"],
  ["de-DE", "en", "tr"],
]) {
  test.describe(`a browser set to ${locale}`, () => {
    test.use({ locale });

    test(`gets ${lang}, unless the address asks for ${other}`, async ({ game }) => {
      for (const [query, expected] of [
        ["", lang],
        ["?lang=xx", lang],
        [`?lang=${other}`, other],
      ]) {
        await game.open(query);
        await expectLanguage(game, expected);
      }
    });
  });
}

test("a chosen language keeps the game, and outlasts the address and a reload", async ({
  game,
}) => {
  await game.open("?lang=en#moves=3");
  await game.press("menu", "settings");
  await game.choose("set-language", "tr");
  await game.press("close");
  await expect(game.status).toContainText("Sıra sende");
  await game.reload();
  await expectLanguage(game, "tr");
  await game.expectPosition(AFTER_PIT_3);
});

function textsOf(lang) {
  const file = readFileSync(inRepository(`www/text/${lang}.toml`), "utf8");
  return new Set([...file.matchAll(/"([^"\n]+)"/g)].map(([, text]) => text));
}

/** Runs in the page: every text that is shown or spoken, but for the languages' own names. */
function wording() {
  const shown = [...document.querySelectorAll('body :not([data-action="set-language"])')].filter(
    (node) => node.checkVisibility(),
  );
  const leaves = shown.filter((node) => node.childElementCount === 0);
  const labels = shown.map((node) => node.getAttribute("aria-label"));
  return [document.title, ...leaves.map((node) => node.textContent), ...labels].filter(Boolean);
}

for (const [lang, other] of [
  ["tr", "en"],
  ["en", "tr"],
]) {
  test(`no view in ${lang} has a text in ${other}`, async ({ game, page }) => {
    const [own, foreign] = [textsOf(lang), textsOf(other)];
    const isWrong = (text) => foreign.has(text) && !own.has(text);
    await game.open(`?lang=${lang}`);
    await inEveryView(game, async (view) => {
      expect.soft((await page.evaluate(wording)).filter(isWrong), view).toEqual([]);
    });
  });
}

test("a language that fails to load says so, and can be chosen again", async ({
  game,
  site,
  errors,
}) => {
  errors.allow(/text-tr\.txt/);
  site.fail("text-tr.txt");
  await game.open();
  await game.press("menu", "settings");
  await game.choose("set-language", "tr");
  await expect(game.banner).toContainText("couldn’t be loaded");
  site.mend();
  await game.choose("set-language", "tr");
  await expect(game.status).toContainText("Sıra sende");
});
