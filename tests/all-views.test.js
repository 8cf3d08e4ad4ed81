// Every view fits any screen in any language, and axe finds nothing in it.
// Opening them all is slow, so each round makes several checks.

import axe from "axe-core";
import { violations } from "./support/axe.js";
import { expect, PHONE, test } from "./support/fixtures.js";
import { expectSoundInEveryLanguage } from "./support/languages.js";
import { belowTheFold, misfits, resize } from "./support/misfits.js";
import { inEveryView } from "./support/views.js";

/** Width, height and the text's size in percent. A game needs no scrolling on these. */
const SCREENS = [
  [320, 480],
  [360, 640],
  [568, 320],
  [844, 390],
  [1920, 1080],
];

/** Zoomed in, or with large text. The page may scroll, but not to reach the player's row. */
const ENLARGED = [
  [320, 180],
  [640, 360],
  [427, 240],
  [360, 640, 200],
  [1280, 720, 200],
];

/** The longest name gives a headline a second line, which these have no room for. */
const PLAYABLE = ".game:not([data-across]) [data-playable]";

async function expectToFit(page, view, sizes, inView) {
  for (const size of sizes) {
    await resize(page, size);
    const hidden = await page.evaluate(belowTheFold, inView);
    expect.soft([...(await page.evaluate(misfits)), ...hidden], `${view}, ${size}`).toEqual([]);
  }
}

async function expectAccessible(page, view) {
  // What lies half under these can be scrolled clear of them, which axe does not do.
  const sticky = page.locator('[data-action="invite"], [data-sheet] .top');
  const place = (position) =>
    sticky.evaluateAll((parts, position) => {
      for (const part of parts) part.style.position = position;
    }, position);
  await place("static");
  // The guide changes only with the rules.
  const withGuide = ["first visit", "Mangala"].includes(view);
  expect.soft(await violations(page, { withGuide }), view).toEqual([]);
  await place("");
}

test.slow();

// Turkish is the longer of the first two languages.
test("on any screen and when enlarged, no view cuts a word or hides a part", async ({
  game,
  page,
}) => {
  await game.open("?lang=tr");
  await inEveryView(game, async (view) => {
    await expectToFit(page, view, SCREENS, ".board, .panel, .toolbar");
    await expectToFit(page, view, ENLARGED, PLAYABLE);
  });
});

test("axe finds nothing in any view, in English and light", async ({ game, page }) => {
  await page.addInitScript(axe.source);
  await game.open();
  await inEveryView(game, (view) => expectAccessible(page, view));
});

test.describe("on a dark 320 px phone", () => {
  test.use({ ...PHONE, colorScheme: "dark", locale: "tr" });

  test("every view is whole and fits in all languages, and axe finds nothing", async ({
    game,
    page,
  }) => {
    await page.addInitScript(axe.source);
    await game.open();
    await inEveryView(game, async (view) => {
      await expectSoundInEveryLanguage(page, view);
      await expectAccessible(page, view);
    });
  });
});
