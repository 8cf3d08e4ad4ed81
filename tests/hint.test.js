// Hints.

import { THROWN_AWAY, WIN } from "./support/cases.js";
import { expect, test } from "./support/fixtures.js";
import { holdAnswers, listen } from "./support/probes.js";

test("H marks a best pit and says why, once, without playing it", async ({ game, page }) => {
  await game.open({ pos: WIN.pos });
  const heard = await listen(page);
  await page.keyboard.press("h");
  await expect(game.hinted).toHaveAttribute("data-pit", String(WIN.pit));
  await expect(game.status).toContainText(/Pit 1 (captures 5 seeds|ends the game)/);
  await expect(game.status).not.toContainText("guess");
  expect(await heard()).toEqual([expect.stringMatching(/^Pit 1 /)]);
  await game.expectPosition(WIN.pos);
});

test("a hint that comes after the move is dropped", async ({ game, page }) => {
  const answers = await holdAnswers(page);
  await game.open({ pos: THROWN_AWAY.pos, players: 2 });
  await game.press("hint");
  await answers.arrived();
  await game.play(2);
  await answers.release();
  await expect(game.hinted).toBeHidden();
});
