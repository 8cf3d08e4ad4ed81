// New game, by button and by N, at any moment.

import { AFTER_PIT_3, WIN } from "./support/cases.js";
import { expect, test } from "./support/fixtures.js";
import { START } from "./support/position.js";
import { holdAnswers, stopClock } from "./support/probes.js";

const WAYS = {
  "the button": (game) => game.press("new-game"),
  N: (game) => game.page.keyboard.press("n"),
};

for (const [way, startAfresh] of Object.entries(WAYS)) {
  test.describe(way, () => {
    test.use({ settings: null });

    test("cuts an animation short", async ({ game, page }) => {
      await stopClock(page);
      await game.open();
      await game.tap(game.pit(6));
      await page.clock.runFor(500);
      await expect(game.board).toHaveAttribute("data-state", "sowing");
      await startAfresh(game);
      await game.expectPosition(START);
      await page.clock.runFor(20_000);
      await game.expectPosition(START);
    });

    test("works while the bot thinks, and its late answer is dropped", async ({ game, page }) => {
      const answers = await holdAnswers(page);
      await game.load({ moves: "1" });
      await answers.arrived();
      await startAfresh(game);
      await game.expectPosition(START);
      await answers.release();
      await game.play(3);
      await game.expectPosition(AFTER_PIT_3);
    });

    test("works after the end", async ({ game }) => {
      await game.open({ pos: WIN.pos, moves: WIN.pit });
      await startAfresh(game);
      await game.expectPosition(START);
    });
  });
}

/** Presses a key as another layout would report it. */
async function pressAs(page, key, code) {
  const session = await page.context().newCDPSession(page);
  for (const type of ["keyDown", "keyUp"]) {
    await session.send("Input.dispatchKeyEvent", { type, key, code });
  }
}

for (const [layout, key, code] of [
  ["with Caps Lock", "N", "KeyN"],
  ["on a Turkish F keyboard", "n", "KeyI"],
]) {
  test(`N works ${layout}`, async ({ game, page }) => {
    await game.open({ moves: "3" });
    await pressAs(page, key, code);
    await game.expectPosition(START);
  });
}

test("Ctrl+N, Cmd+N, another letter in N's place and typing are left alone", async ({
  game,
  page,
}) => {
  await game.open({ moves: "3" });
  await page.keyboard.press("Control+n");
  await page.keyboard.press("Meta+n");
  await pressAs(page, "z", "KeyN");
  // The page has no text field of its own, but an extension can add one.
  await page.evaluate(() => document.body.append(document.createElement("textarea")));
  await page.locator("textarea").pressSequentially("n1");
  await expect(page.locator("textarea")).toHaveValue("n1");
  await game.expectPosition(AFTER_PIT_3);
});
