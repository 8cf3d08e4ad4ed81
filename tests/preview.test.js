// What a move would do, shown before it is played.

import { CAPTURE } from "./support/cases.js";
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

test("a capture shows what it takes", async ({ game }) => {
  await game.open({ pos: CAPTURE });
  await game.pit(1).hover();
  await expect(game.pit(5, "north")).toHaveAttribute("data-taken");
  await expect(game.status).toContainText("captures 6 seeds");
});

test("in Mangala it warns of emptying the opponent's row", async ({ game }) => {
  await game.open({ pos: "2,0,0,0,0,3/1,0,0,0,0,0/22,20/s", rules: "mangala" });
  await game.pit(6).hover();
  await expect(game.status).toContainText("Careful");
  await game.play(6);
  await expect(game.status).toContainText("the side whose row is empty takes the rest");
});

test("it can be turned off", async ({ game, page }) => {
  await game.open();
  await game.press("menu", "settings", "preview", "close");
  await game.pit(3).hover();
  await expect(page.locator("[data-lands]")).toBeHidden();
  await expect(game.status).not.toContainText("extra turn");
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
