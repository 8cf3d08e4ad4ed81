// Resuming, storage that fails, and several tabs.

import { AFTER_PIT_3, WIN } from "./support/cases.js";
import { expect, test } from "./support/fixtures.js";
import { finish } from "./support/history.js";
import { holdAnswers, listen } from "./support/probes.js";

test("a reload resumes the game, with its undo and redo", async ({ game }) => {
  await game.open({ level: "easy", seed: 1 });
  await game.play(3, 1);
  const afterReply = await game.position();
  await game.press("undo");
  await game.reload();
  await game.expectPosition(AFTER_PIT_3);
  await expect(game.control("level")).toHaveText("Easy");
  await game.press("redo");
  await game.expectPosition(afterReply);
});

test("a reload with the bot to move gets the same reply", async ({ game, page }) => {
  await game.open({ moves: "1", level: "beginner", seed: 4 });
  const undisturbed = await game.position();

  const answers = await holdAnswers(page);
  await game.open({ level: "beginner", seed: 4 });
  await game.tap(game.pit(1));
  await page.reload();
  await answers.arrived();
  await answers.release();
  await game.expectPosition(undisturbed);
});

const REFUSALS = {
  blocked: () => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  },
  full: () => {
    for (let size = 1 << 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
};

test.describe("with storage that is", () => {
  test.use({ settings: null });

  for (const [name, refuse] of Object.entries(REFUSALS)) {
    test(`${name}, play goes on with one notice`, async ({ game, page }) => {
      await page.addInitScript(refuse);
      await game.open();
      await game.play(3);
      await expect(game.banner).toContainText("blocked or full");
      await game.press("dismiss");
      const heard = await listen(page);
      await game.press("new-game");
      await game.play(3);
      await game.expectPosition(AFTER_PIT_3);
      await expect(game.banner).toBeHidden();
      await expect(page.locator("[data-unsaved]")).toBeVisible();
      expect((await heard()).join()).not.toContain("blocked or full");
    });
  }

  test("full, a reload keeps the game and the warning", async ({ game, page }) => {
    await game.open();
    await page.evaluate(REFUSALS.full);
    await game.play(3);
    await game.reload();
    await game.expectPosition(AFTER_PIT_3);
    await expect(game.banner).toContainText("blocked or full");
  });
});

test.describe("damaged settings", () => {
  test.use({ settings: null });

  for (const text of ["{", "null", '"tr"', '{"version":1,"language":7,"theme":[]}']) {
    test(`${text} leave the game as it was`, async ({ game, page }) => {
      await game.open({ moves: "3" });
      await page.evaluate((text) => localStorage.setItem("kalah.settings", text), text);
      await game.reload();
      await expect(game.banner).toContainText("damaged");
      await game.expectPosition(AFTER_PIT_3);
    });
  }
});

test("two tabs keep a game each, and both are listed", async ({ game }) => {
  await game.open();
  await game.play(3);
  const tab = await game.newTab();
  await tab.expectPosition(AFTER_PIT_3);
  await tab.press("new-game");
  await tab.play(1);
  const theirs = await tab.position();

  await game.reload();
  await game.expectPosition(AFTER_PIT_3);
  await tab.reload();
  await tab.expectPosition(theirs);
  await tab.press("menu", "history");
  await expect(tab.control("resume")).toHaveCount(2);
  await tab.tap(tab.control("resume").filter({ hasNotText: "On the board now" }));
  await tab.expectPosition(AFTER_PIT_3);
});

test("the board moves on with another tab", async ({ game }) => {
  await game.open({ level: "easy" });
  await game.play(3);
  const tab = await game.newTab();
  await tab.play(1);
  await game.expectPosition(await tab.position());
  await game.press("menu", "history");
  await expect(game.control("resume")).toHaveCount(1);
});

test("three tabs that finish games at once lose none", async ({ game }) => {
  await game.open();
  const tabs = [game, await game.newTab(), await game.newTab()];
  for (let round = 0; round < 5; round++) await Promise.all(tabs.map((tab) => finish(tab, WIN)));
  await expect.poll(() => game.totals("easy", { assisted: true })).toEqual([15, 0, 0]);
  await game.press("menu", "history");
  await expect(game.control("replay").filter({ hasText: "You win" })).toHaveCount(15);
});

test("the browser is asked to keep the storage once a game is over", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    StorageManager.prototype.persist = async () => window.asked++ > 0;
  });
  await game.open();
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await finish(game, WIN);
  await finish(game, WIN);
  expect(await page.evaluate(() => window.asked)).toBe(1);
});
