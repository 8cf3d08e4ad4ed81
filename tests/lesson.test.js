// The guided lesson, and the strategy tips.

import { AFTER_PIT_3 } from "./support/cases.js";
import { expect, PHONE, test } from "./support/fixtures.js";
import { START } from "./support/position.js";

test.use(PHONE);

test("the lesson is offered on a first visit, and can be declined for good", async ({ game }) => {
  await game.open();
  await game.expectScene("play");
  await expect(game.control("offer-lesson")).toBeVisible();
  await game.press("decline-lesson");
  await game.reload();
  await expect(game.control("offer-lesson")).toBeHidden();
});

for (const [rules, morals] of [
  ["kalah", [/each hole/, /skip/, /move again/, /everything across/, /empty row/]],
  [
    "empty-capture",
    [/each hole/, /skip/, /move again/, /everything across/, /house rule/, /empty row/],
  ],
  [
    "mangala",
    [/One stone stays/, /skip/, /move again/, /pit even/, /everything across/, /takes the rest/],
  ],
]) {
  test(`the lesson teaches ${rules}, and returns to the game in progress`, async ({ game }) => {
    await game.open({ rules, moves: "1", players: 2 });
    const inProgress = await game.position();
    await game.press("menu", "lesson");
    for (const moral of morals) {
      await game.tap(game.hinted);
      await expect(game.status).toContainText(moral);
      await game.press(moral === morals.at(-1) ? "finish" : "next");
    }
    await game.expectScene("play");
    await game.expectPosition(inProgress);
  });
}

test("another pit than the lesson's plays nothing, and says which to tap", async ({ game }) => {
  await game.open();
  await game.press("offer-lesson");
  await game.play(6);
  await expect(game.status).toContainText("tap the marked one");
  await game.expectPosition(START);
});

for (const [rules, count] of [
  ["kalah", 7],
  ["mangala", 3],
]) {
  test(`each tip of ${rules} opens a position that can be won`, async ({ game, page }) => {
    await game.open({ rules });
    const tips = await page.locator("[data-tip]:visible").all();
    const positions = new Set();
    for (const tip of tips) {
      await game.tap(tip);
      await game.expectScene("tip");
      await expect(game.board).toBeInViewport();
      positions.add(await game.position());
      await game.solveByHints();
    }
    expect(positions.size).toBe(count);
  });
}

test("trying a tip leaves the game in progress alone", async ({ game, page }) => {
  await game.open({ moves: "3" });
  await game.tap(page.locator("[data-tip]:visible").first());
  await game.reload();
  await game.expectPosition(AFTER_PIT_3);
});
