// Undo and redo.

import { AFTER_PIT_3 } from "./support/cases.js";
import { expect, test } from "./support/fixtures.js";
import { START } from "./support/position.js";
import { holdAnswers } from "./support/probes.js";

const byKeys = (undo, redo) => [undo, redo].map((key) => (game) => game.page.keyboard.press(key));

const WAYS = {
  buttons: [(game) => game.press("undo"), (game) => game.press("redo")],
  "Ctrl+Z and Ctrl+Y": byKeys("Control+z", "Control+y"),
  "Cmd+Z and Cmd+Shift+Z": byKeys("Meta+z", "Meta+Shift+z"),
  "U and R": byKeys("u", "r"),
};

test("buttons and keys step between the player's decisions", async ({ game }) => {
  await game.open({ seed: 1 });
  await game.play(3, 1);
  const afterReply = await game.position();
  for (const [way, [undo, redo]] of Object.entries(WAYS)) {
    await test.step(way, async () => {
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
