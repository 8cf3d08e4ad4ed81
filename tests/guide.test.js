// How to play, and its strategy tips.

import { expect, PHONE, test } from "./support/fixtures.js";

test.use(PHONE);

test("How to play offers each game's tips, and a tap brings one into view", async ({
  game,
  page,
}) => {
  const tips = page.locator("[data-tip]:visible");
  await game.open({ rules: "mangala" });
  await expect(page.getByRole("heading", { name: /^How to play/ })).toHaveText(
    "How to play Mangala",
  );
  await expect(game.pit(1)).toHaveAccessibleName("Your pit 1: 4 stones");
  await expect(tips).toHaveCount(3);
  await game.follow({ rules: "kalah" });
  const positions = new Set();
  for (const tip of await tips.all()) {
    await tip.scrollIntoViewIfNeeded();
    await tip.evaluate((button) => button.click());
    await game.expectScene("tip");
    await expect(game.board).toBeInViewport();
    positions.add(await game.position());
  }
  expect(positions.size).toBe(7);
});
