// Taps and keys that must play nothing, or only one move.

import { AFTER_PIT_3 } from "./support/cases.js";
import { expect, PHONE, test } from "./support/fixtures.js";
import { START } from "./support/position.js";
import { centreOf, finger, stopClock } from "./support/probes.js";

/** Pit 6 laps the board, earns an extra turn and has a seed again: a second tap could play it. */
const REFILLS = "0,0,0,0,0,14/1,1,1,1,1,1/14,14/s";
const REFILLED = "1,1,1,1,1,1/2,2,2,2,2,2/16,14/s";

test("a double click plays one move, even one that earns an extra turn", async ({ game, page }) => {
  await stopClock(page);
  await game.open({ pos: REFILLS });
  await game.pit(6).dblclick();
  await page.clock.resume();
  await game.expectPosition(REFILLED);
});

test("holding a digit, Enter or Space plays one move", async ({ game, page }) => {
  await stopClock(page);
  await game.open();
  for (const key of ["6", "Enter", "Space"]) {
    await game.follow({ pos: REFILLS });
    await game.pit(6).focus();
    for (let repeats = 0; repeats < 6; repeats++) {
      await page.keyboard.down(key);
      await page.clock.runFor(500);
    }
    await page.keyboard.up(key);
    await page.clock.runFor(1000);
    await game.expectPosition(REFILLED);
  }
});

test("dragging across the board selects no text and plays nothing", async ({ game, page }) => {
  await game.open();
  await game.pit(1).dragTo(game.pit(1, "north"), { steps: 5 });
  expect(await page.evaluate(() => getSelection().toString())).toBe("");
  await game.expectPosition(START);
});

test("the right mouse button plays nothing and opens no menu", async ({ game, page }) => {
  await game.open();
  await page.evaluate(() =>
    addEventListener("contextmenu", (event) => {
      window.menuPrevented = event.defaultPrevented;
    }),
  );
  await game.pit(3).click({ button: "right" });
  expect(await page.evaluate(() => window.menuPrevented)).toBe(true);
  await game.expectPosition(START);
});

test.describe("by touch", () => {
  test.use(PHONE);

  test("a double tap plays one move and does not zoom", async ({ game, page }) => {
    await stopClock(page);
    await game.open({ pos: REFILLS });
    await game.tap(game.pit(6));
    await page.clock.runFor(200);
    await game.tap(game.pit(6));
    await page.clock.resume();
    await game.expectPosition(REFILLED);
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  });

  test("a finger that drifts over the pit's edge still taps it", async ({ game, page }) => {
    await game.open();
    const { x, y, width, height } = await game.pit(3).boundingBox();
    const touch = await finger(page);
    await touch.down({ x: x + width - 3, y: y + height / 2 });
    await touch.move({ x: x + width + 5, y: y + height / 2 + 6 }, 40);
    await touch.up(90);
    await game.expectPosition(AFTER_PIT_3);
  });

  test("sliding off a pit plays nothing", async ({ game, page }) => {
    await game.open();
    const touch = await finger(page);
    await touch.down(await centreOf(game.pit(3)));
    await touch.move(await centreOf(game.pit(5)), 60);
    await touch.up(120);
    await expect(page.locator("[data-pressed]")).toBeHidden();
    await game.expectPosition(START);
  });
});
