// The level and the settings.

import { AFTER_PIT_3 } from "./support/cases.js";
import { expect, test } from "./support/fixtures.js";
import { START } from "./support/position.js";

async function set(game, action, value) {
  await game.press("menu", "settings");
  await game.choose(action, value);
  await game.press("close");
}

test("a tap changes the level, in this game and the next", async ({ game }) => {
  await game.open({ moves: "3" });
  await game.press("level");
  await game.choose("set-level", "hard");
  await game.reload();
  await game.expectPosition(AFTER_PIT_3);
  await expect(game.control("level")).toHaveText("Hard");
  await game.press("new-game");
  await expect(game.control("level")).toHaveText("Hard");
});

for (const [starter, botStarts] of [
  ["player", [false, false, false]],
  ["bot", [true, true, true]],
  ["alternate", [true, false, true]],
]) {
  test(`who starts: ${starter}`, async ({ game }) => {
    await game.open({ moves: "3" });
    await set(game, "set-starter", starter);
    for (const expected of botStarts) {
      await game.press("new-game");
      await game.settled();
      expect((await game.position()) !== START).toBe(expected);
    }
  });
}

test("the theme follows the device until one is chosen", async ({ game, page }) => {
  const background = () =>
    page.evaluate(
      () =>
        getComputedStyle(document.body).backgroundColor +
        getComputedStyle(document.documentElement).backgroundColor,
    );
  await game.open();
  const light = await background();
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await background()).not.toBe(light);
  await set(game, "set-theme", "light");
  await game.reload();
  expect(await background()).toBe(light);
});

test("sound is off until it is turned on", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.sounds = 0;
    for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
      const { start } = prototype;
      prototype.start = function (...args) {
        window.sounds++;
        start.apply(this, args);
      };
    }
  });
  await game.open({ players: 2 });
  await game.play(3);
  expect(await page.evaluate(() => window.sounds)).toBe(0);
  await game.press("menu", "settings", "sound", "close");
  await game.play(1);
  await expect.poll(() => page.evaluate(() => window.sounds)).toBeGreaterThan(0);
});

test.describe("from the default settings", () => {
  test.use({ settings: null });

  test("instant speed shows a move at once", async ({ game, page }) => {
    await game.open();
    await set(game, "set-speed", "instant");
    await page.keyboard.press("3");
    await game.expectDrawn(AFTER_PIT_3);
  });
});
