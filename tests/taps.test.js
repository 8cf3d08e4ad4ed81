// Double taps and second fingers. Time stands still for the page, so no test races it.

import { AFTER_PIT_3, WIN } from "./support/cases.js";
import { expect, PHONE, test } from "./support/fixtures.js";
import { finish } from "./support/history.js";
import { START } from "./support/position.js";

async function centre(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Two presses of the mouse, 150 ms apart by their time stamps. */
async function doubleTap(page, locator) {
  const [at, session] = [await centre(locator), await page.context().newCDPSession(page)];
  await page.clock.pauseAt(Date.now() + 60_000);
  const start = Date.now() / 1000;
  for (const [index, type] of ["Pressed", "Released", "Pressed", "Released"].entries()) {
    const press = { button: "left", clickCount: 1, timestamp: start + index * 0.075 };
    await session.send("Input.dispatchMouseEvent", { type: `mouse${type}`, ...at, ...press });
  }
  await page.clock.resume();
}

test.use({ viewport: { width: 390, height: 844 } });
test.beforeEach(({ page }) => page.clock.install());

test("a double tap on any level only chooses it", async ({ game, page }) => {
  await game.open({ moves: "3" });
  for (const level of ["Beginner", "Easy", "Medium", "Hard"]) {
    await game.press("level");
    await doubleTap(page, game.control("set-level", level.toLowerCase()));
    await game.expectPosition(AFTER_PIT_3);
    await expect(game.control("level")).toHaveText(level);
  }
});

test("a double tap opens the menu, and leaves it open", async ({ game, page }) => {
  await game.open();
  await doubleTap(page, game.control("menu"));
  await expect(game.sheet).toBeVisible();
});

test("a double tap on Done in the lesson asks for no hint", async ({ game, page }) => {
  await game.open();
  await game.press("menu", "lesson", "next", "next", "next", "next");
  await doubleTap(page, game.control("finish"));
  await game.expectPosition(START);
  await expect(game.status).toContainText("Tap one of your pits");
});

test("a double tap on the bin deletes one game, with Undo", async ({ game, page }) => {
  await game.open();
  for (let games = 0; games < 3; games++) await finish(game, WIN);
  await game.press("menu", "history");
  await doubleTap(page, game.control("discard").nth(1));
  await expect(game.control("replay")).toHaveCount(2);
  await game.press("offer");
  await expect(game.control("replay")).toHaveCount(3);
});

test("a double tap on Undo undoes twice", async ({ game, page }) => {
  await game.open({ moves: "362", players: 2 });
  await doubleTap(page, game.control("undo"));
  await game.expectPosition(AFTER_PIT_3);
});

test.describe("with a thumb resting on the screen", () => {
  test.use(PHONE);

  test("another finger plays a pit and taps a control", async ({ game, page }) => {
    await game.open();
    const session = await page.context().newCDPSession(page);
    const touch = (type, touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", [{ id: 0, ...(await centre(game.status)) }]);
    for (const [target, position] of [
      [game.pit(3), AFTER_PIT_3],
      [game.control("undo"), START],
    ]) {
      const finger = [{ id: 1, ...(await centre(target)) }];
      await touch("touchStart", finger);
      await touch("touchEnd", finger);
      await game.expectPosition(position);
    }
  });
});
