// Setting up a position by hand.

import { AFTER_PIT_3 } from "./support/cases.js";
import { expect, PHONE, test } from "./support/fixtures.js";

const DRAFT = "2,0,0,0,0,0/0,0,1,0,0,0/1,0";

test.use(PHONE);

async function setUpDraft(game) {
  await game.open({ moves: "3" });
  await game.press("menu", "set-up", "clear");
  for (const hole of [
    game.pit(1),
    game.pit(1),
    game.pit(1),
    game.pit(3, "north"),
    game.store("south"),
  ]) {
    await game.tap(hole);
  }
  await game.press("remove");
  await game.tap(game.pit(1));
  await game.tap(game.pit(2));
}

test("seeds are tapped in and out, and the position is played", async ({ game }) => {
  await setUpDraft(game);
  await game.press("play");
  await game.expectScene("play");
  await game.reload();
  await game.expectPosition(`${DRAFT}/s`);
});

test("it can be played from the other side", async ({ game }) => {
  await setUpDraft(game);
  await game.choose("setup-turn", "north");
  await game.press("turn-round", "play");
  await game.expectPosition("0,0,1,0,0,0/2,0,0,0,0,0/0,1/s");
});

test("it can be shared, and the game in progress is still there", async ({ game, page }) => {
  await page.addInitScript(() => {
    navigator.share = async ({ url }) => {
      window.shared = url;
    };
  });
  await setUpDraft(game);
  await game.press("share");
  expect(await page.evaluate(() => window.shared)).toContain(`#pos=${DRAFT}/s`);
  await game.press("back");
  await game.expectPosition(AFTER_PIT_3);
});

test("an impossible set-up says what is wrong", async ({ game }) => {
  await game.open({ pos: "6,6,6,6,6,6/6,6,6,6,6,6/0,0/s" });
  await game.press("menu", "set-up");
  await game.tap(game.pit(1));
  await expect(game.status).toContainText("72 at most");
  await game.press("clear");
  await game.tap(game.pit(1));
  await game.press("play");
  await expect(game.status).toContainText("The top row is empty");
  await game.expectScene("setup");
});
