// What a screen reader finds, and is told.

import { expect, test } from "./support/fixtures.js";
import { listen } from "./support/probes.js";

const times = (heard, pattern) => heard.join(" ").match(new RegExp(pattern, "g"))?.length ?? 0;

test("pits and stores are named with their counts", async ({ game }) => {
  await game.open({ moves: "3" });
  await expect(game.pit(3)).toHaveAccessibleName("Your pit 3: 0 seeds");
  await expect(game.pit(2, "north")).toHaveAccessibleName("Bot, pit 2: 4 seeds");
  await expect(game.store("south")).toHaveAccessibleName("Your store: 1 seed");
});

test("B reads out the board", async ({ game, page }) => {
  await game.open({ moves: "3" });
  const heard = await listen(page);
  await page.keyboard.press("b");
  await expect
    .poll(heard)
    .toEqual([expect.stringMatching(/4, 4, 0, 5, 5, 5\. Your store: 1\..*4, 4, 4, 4, 4, 4/)]);
});

test("a whole game by bare clicks, with each move announced once", async ({ game, page }) => {
  await game.open({ level: "medium", seed: 2 });
  const listening = await listen(page);
  // A screen reader sends a click with no pointer events.
  await game.playOut({ sow: (pit) => game.pit(pit).evaluate((button) => button.click()) });
  const heard = await listening();
  expect(times(heard, "(You win|Bot wins|A draw), \\d")).toBe(1);
  await game.press("menu", "moves");
  const announced = [...heard.join(" ").matchAll(/played pit (\d)/g)].map(([, pit]) => pit);
  const listed = await game.control("move").allTextContents();
  expect(announced.map((pit, index) => `${index + 1}.${pit}`)).toEqual(listed);
});
