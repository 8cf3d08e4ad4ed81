// New game, by the key N.

import { AFTER_PIT_3 } from "./support/cases.js";
import { expect, test } from "./support/fixtures.js";
import { START } from "./support/position.js";
import { stopClock } from "./support/probes.js";

test.describe("at normal speed", () => {
  test.use({ settings: null });

  test("N cuts an animation short", async ({ game, page }) => {
    await stopClock(page);
    await game.open();
    await game.tap(game.pit(6));
    await page.clock.runFor(500);
    await expect(game.board).toHaveAttribute("data-state", "sowing");
    await page.keyboard.press("n");
    await page.clock.runFor(20);
    await game.expectPosition(START);
    await page.clock.runFor(20_000);
    await game.expectPosition(START);
  });
});

/** Presses a key as another layout would report it. */
async function pressAs(page, key, code) {
  const session = await page.context().newCDPSession(page);
  for (const type of ["keyDown", "keyUp"]) {
    await session.send("Input.dispatchKeyEvent", { type, key, code });
  }
}

test("N works with Caps Lock, and on a Turkish F keyboard", async ({ game, page }) => {
  await game.open();
  for (const [key, code] of [
    ["N", "KeyN"],
    ["n", "KeyI"],
  ]) {
    await game.play(3);
    await pressAs(page, key, code);
    await game.expectPosition(START);
  }
});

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
