// Undo, redo and the move list.

import { AFTER_PIT_3, WIN } from "./support/cases.js";
import { expect, test } from "./support/fixtures.js";
import { START } from "./support/position.js";
import { holdAnswers, stopClock } from "./support/probes.js";

const byKeys = (undo, redo) => [undo, redo].map((key) => (game) => game.page.keyboard.press(key));

const WAYS = {
  buttons: [(game) => game.press("undo"), (game) => game.press("redo")],
  "Ctrl+Z and Ctrl+Y": byKeys("Control+z", "Control+y"),
  "Cmd+Z and Cmd+Shift+Z": byKeys("Meta+z", "Meta+Shift+z"),
  "U and R": byKeys("u", "r"),
};

for (const [way, [undo, redo]] of Object.entries(WAYS)) {
  test(`${way} step between the player's decisions`, async ({ game }) => {
    await game.open({ seed: 1 });
    await game.play(3, 1);
    const afterReply = await game.position();
    for (const [step, position] of [
      [undo, AFTER_PIT_3],
      [undo, START],
      [redo, AFTER_PIT_3],
      [redo, afterReply],
    ]) {
      await step(game);
      await game.expectPosition(position);
    }
    await expect(game.control("redo")).toBeDisabled();
  });
}

test("another move after undo ends the redo", async ({ game }) => {
  await game.open();
  await expect(game.control("undo")).toBeDisabled();
  await game.play(3);
  await game.press("undo");
  await game.play(1);
  await expect(game.control("redo")).toBeDisabled();
});

test("undo works while the bot thinks, and its late answer is dropped", async ({ game, page }) => {
  const answers = await holdAnswers(page);
  await game.open();
  await game.tap(game.pit(1));
  await answers.arrived();
  await game.press("undo");
  await answers.release();
  await game.play(3);
  await game.expectPosition(AFTER_PIT_3);
});

test("undo works after the end", async ({ game }) => {
  await game.open({ pos: WIN.pos });
  await game.play(WIN.pit);
  await game.press("undo");
  await game.expectPosition(WIN.pos);
});

test("a new game started by accident can be taken back, even twice over", async ({ game }) => {
  await game.open();
  await game.play(3);
  await game.press("new-game", "new-game");
  await game.reload();
  await game.press("undo");
  await game.expectPosition(AFTER_PIT_3);
});

test("the move list groups moves by turn, and shows any position", async ({ game, page }) => {
  await game.open({ moves: "3612", players: 2 });
  const latest = await game.position();
  await game.press("menu", "moves");
  await expect(page.locator("[data-moves] li")).toHaveText([/1\s*36$/, /2\s*1$/, /1\s*2$/]);
  await game.choose("move", 1);
  await game.expectPosition(AFTER_PIT_3);
  await game.press("back");
  await game.expectPosition(latest);
});

test.describe("at normal speed", () => {
  test.use({ settings: null });

  test("undo cuts an animation short", async ({ game, page }) => {
    await stopClock(page);
    await game.open();
    await game.tap(game.pit(6));
    await page.clock.runFor(500);
    await expect(game.board).toHaveAttribute("data-state", "sowing");
    await game.press("undo");
    await game.expectPosition(START);
    await page.clock.runFor(20_000);
    await game.expectPosition(START);
  });
});
