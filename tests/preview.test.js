// What a move would do, shown before it is played.

import { expect, PHONE, test } from "./support/fixtures.js";
import { START } from "./support/position.js";
import { centreOf, finger } from "./support/probes.js";

test("hovering shows where the last seed lands, until the mouse leaves", async ({ game, page }) => {
  await game.open();
  await game.pit(6).hover();
  await expect(game.pit(3, "north")).toHaveAttribute("data-lands");
  await expect(game.status).toContainText("opponent’s pit 3");
  await game.control("menu").hover();
  await expect(page.locator("[data-lands]")).toBeHidden();
  await game.expectPosition(START);
});

test("the keyboard's focus shows an extra turn", async ({ game, page }) => {
  await game.open();
  await game.pit(2).focus();
  await page.keyboard.press("Tab");
  await expect(game.store("south")).toHaveAttribute("data-lands");
  await expect(game.status).toContainText("an extra turn");
});

test.describe("by touch", () => {
  test.use(PHONE);

  test("holding previews above the finger, and letting go plays nothing", async ({
    game,
    page,
  }) => {
    await game.open();
    const [touch, point] = [await finger(page), await centreOf(game.pit(3))];
    await touch.down(point);
    await expect(game.status).toContainText("an extra turn");
    for (const told of [game.status, game.pit(3).locator(".count")]) {
      const { y, height } = await told.boundingBox();
      // A fingertip covers about 20 px above the point that it touches, and all below.
      expect(y + height).toBeLessThan(point.y - 20);
    }
    await touch.up(1500);
    await expect(game.status).toContainText("Holding only previews");
    await game.expectPosition(START);
  });
});
