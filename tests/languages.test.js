// The languages.

import { AFTER_PIT_3 } from "./support/cases.js";
import { expect, PHONE, test } from "./support/fixtures.js";
import { expectSoundInEveryLanguage } from "./support/languages.js";
import { centreOf } from "./support/probes.js";

async function expectLanguage({ page }, lang) {
  await expect(page.locator("html")).toHaveAttribute("lang", lang);
  const name = { en: "New game", tr: "Yeni oyun", de: "Neue Partie" }[lang];
  await expect(page.getByRole("button", { name })).toBeVisible();
  await expect(page.locator("#how-to-play article:visible")).toHaveAttribute("lang", lang);
}

for (const [locale, lang, other] of [
  ["tr-TR", "tr", "en"],
  ["en-US", "en", "tr"],
  ["de-AT", "de", "en"],
  ["sw-KE", "en", "tr"],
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

test.describe("on a 320 px phone", () => {
  test.use(PHONE);

  test("every step of every game's lesson is whole and fits, in every language", async ({
    game,
    page,
  }) => {
    await game.open();
    const seen = new Set();
    // The games share many steps' words.
    async function check() {
      const words = await game.status.textContent();
      if (!seen.has(words)) await expectSoundInEveryLanguage(page, words);
      seen.add(words);
    }
    for (const rules of ["empty-capture", "mangala", "oware", "togyzkumalak", "avalanche"]) {
      await game.follow({ rules });
      await game.press("menu", "lesson");
      for (let isLast = false; !isLast; ) {
        await check();
        await page.keyboard.press(await game.hinted.getAttribute("data-pit"));
        await game.settled();
        await check();
        isLast = await game.control("finish").isVisible();
        await game.press(isLast ? "back" : "next");
      }
    }
  });
});

test("Arabic mirrors the page, but not the board or its notation", async ({ game, page }) => {
  await game.open("?lang=ar#moves=3");
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  const parts = [
    game.pit(1),
    game.pit(6),
    game.store("south"),
    game.control("menu"),
    game.control("rules"),
  ];
  const [first, last, store, menu, rules] = await Promise.all(parts.map(centreOf));
  expect([first.x < last.x, last.x < store.x, menu.x < rules.x]).toEqual([true, true, true]);
  await game.press("menu", "settings");
  await game.choose("set-language", "en");
  await expect(page.locator("html")).toHaveAttribute("dir", "ltr");
});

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
