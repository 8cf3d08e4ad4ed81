// A move, shown step by step on the browser's own timers.

import { expect, test } from "./support/fixtures.js";
import { stopClock } from "./support/probes.js";

test.use({ settings: null });

test("seeds drop one at a time", async ({ game, page }) => {
  await stopClock(page);
  await game.open({ players: 2 });
  await game.tap(game.pit(1));
  const seen = new Set();
  while ((await game.board.getAttribute("data-state")) === "sowing") {
    seen.add((await page.locator("[data-side=south] .count").allTextContents()).join(""));
    await page.clock.runFor(50);
  }
  expect([...seen]).toEqual(["044444", "054444", "055444", "055544", "055554"]);
});

test("the bot's pit is marked before it is lifted", async ({ game, page }) => {
  await stopClock(page);
  await game.load({ pos: "4,4,4,4,4,4/4,4,4,4,4,4/0,0/n" });
  await expect(page.locator('[data-side="north"][data-chosen]')).toHaveAttribute("data-seeds", "4");
});

test("a tap hurries an animation", async ({ game, page }) => {
  const duration = async (hurried) => {
    await game.follow({ pos: "13,0,0,0,0,0/2,2,2,2,2,2/10,13/s", players: 2 });
    await game.tap(game.pit(1));
    if (hurried) await game.tap(game.store("north"));
    let ms = 0;
    for (; (await game.board.getAttribute("data-state")) === "sowing"; ms += 100) {
      await page.clock.runFor(100);
    }
    // Until a next tap could not be half of a double one.
    await page.clock.runFor(1000);
    return ms;
  };
  await stopClock(page);
  await game.open();
  expect(await duration(true)).toBeLessThan((await duration(false)) / 2);
});
