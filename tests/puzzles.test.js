// Puzzles.

import { expect, PHONE, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";

test.use(PHONE);

test("the daily puzzle depends on the local date alone", async ({ browser, site }) => {
  async function daily(timezoneId, time) {
    const page = await browser.newPage({ timezoneId, serviceWorkers: "block" });
    await page.clock.setFixedTime(time);
    const game = new Game(page, site);
    await game.open();
    await game.press("menu", "puzzles", "daily");
    return game.position().finally(() => page.close());
  }
  const inIstanbul = await daily("Europe/Istanbul", "2030-03-01T00:10+03:00");
  expect(await daily("America/Los_Angeles", "2030-03-01T23:50-08:00")).toBe(inIstanbul);
  expect(await daily("Europe/Istanbul", "2030-02-28T23:50+03:00")).not.toBe(inIstanbul);
});

test("puzzles that fail to load say so, and can be asked for again", async ({
  game,
  site,
  errors,
}) => {
  errors.allow(/puzzles\.txt/);
  site.fail("puzzles.txt");
  await game.open();
  await game.press("menu", "puzzles");
  await expect(game.sheet).toContainText("couldn’t be loaded");
  site.mend();
  await game.press("reload", "daily");
  await game.expectScene("puzzle");
});
