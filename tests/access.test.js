// WCAG 2.2 AA, and the settings of the player's device.

import axe from "axe-core";
import { violations } from "./support/axe.js";
import { AFTER_PIT_3 } from "./support/cases.js";
import { expect, test } from "./support/fixtures.js";

test("axe finds nothing when the game cannot run", async ({ page, site }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(site.url);
  await page.evaluate(axe.source);
  expect(await violations(page, { withGuide: false })).toEqual([]);
});

test.describe("at normal speed", () => {
  test.use({ settings: null });

  for (const [reducedMotion, moves] of [
    ["no-preference", true],
    ["reduce", false],
  ]) {
    test(`with motion set to ${reducedMotion}, seeds ${moves ? "travel" : "do not travel"}`, async ({
      game,
      page,
    }) => {
      await page.emulateMedia({ reducedMotion });
      await game.open();
      await game.play(3);
      await game.expectPosition(AFTER_PIT_3);
      expect(await page.evaluate(() => window.raisedSeeds)).toBe(moves);
    });
  }
});

test("in forced colours, pits, seeds and the hint can still be seen", async ({ game, page }) => {
  await page.emulateMedia({ forcedColors: "active", reducedMotion: "reduce" });
  await game.open({ pos: "0,1,0,0,0,2/0,1,0,0,0,0/22,22/s" });
  const look = (locator) => locator.screenshot({ animations: "disabled" });
  const hollow = (pit) => look(game.pit(pit).locator(".hollow"));
  const edge = await game
    .pit(1)
    .evaluate((node) => getComputedStyle(node, "::before").borderTopWidth);
  expect(edge).not.toBe("0px");
  expect((await hollow(2)).equals(await hollow(3))).toBe(false);

  const plain = await look(game.board);
  await game.press("hint");
  await expect(game.hinted).toBeVisible();
  expect((await look(game.board)).equals(plain)).toBe(false);
});
