// Hints.

import { THROWN_AWAY, WIN } from "./support/cases.js";
import { expect, PHONE, test } from "./support/fixtures.js";
import { START } from "./support/position.js";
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

test("a hint that is not proved says so", async ({ game }) => {
  await game.open({ pos: START.replaceAll("4", "6") });
  await game.press("hint");
  await expect(game.status).toContainText("best guess");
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

for (const rules of ["empty-capture", "mangala"]) {
  test(`under ${rules} it marks a pit of the side to move`, async ({ game }) => {
    await game.open({ rules, moves: "1", players: 2 });
    await game.press("hint");
    await expect(game.hinted).toHaveAttribute("data-side", "north");
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("following the hints wins a won position against the perfect level", async ({ game }) => {
    await game.open({ pos: THROWN_AWAY.pos, level: "perfect" });
    await game.playOut({
      choose: () => game.press("hint").then(() => game.hinted.getAttribute("data-pit")),
    });
    await expect(game.status).toContainText("You win, 29–19");
  });
});
