// The review of a game.

import { THROWN_AWAY } from "./support/cases.js";
import { expect, PHONE, test } from "./support/fixtures.js";
import { holdAnswers } from "./support/probes.js";

const done = ({ page }) =>
  expect(page.locator("[data-graph][data-done]")).toBeVisible({ timeout: 120_000 });

async function review(game, link = THROWN_AWAY) {
  await game.open(link);
  await game.press("review");
  await done(game);
}

test("the graph is stepped through by keys, and has a text equivalent", async ({ game, page }) => {
  await review(game);
  const graph = page.getByRole("slider", { name: "Who stood better" });
  await graph.press("Home");
  await game.expectPosition(THROWN_AWAY.pos);
  await expect(graph).toHaveAttribute("aria-valuetext", /Player wins by 10/);
  await graph.press("ArrowRight");
  await expect(graph).toHaveAttribute("aria-valuetext", /Bot wins by 8/);
  await game.control("back").press("ArrowLeft");
  await game.expectPosition(THROWN_AWAY.pos);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap on the graph shows that position", async ({ game, page }) => {
    await review(game);
    await page.locator("[data-graph] .plot").tap({ position: { x: 8, y: 10 } });
    await game.expectPosition(THROWN_AWAY.pos);
  });
});

test("Escape leaves a review that is still working", async ({ game, page }) => {
  const answers = await holdAnswers(page);
  await game.open(THROWN_AWAY);
  await game.press("review");
  await answers.arrived();
  await page.keyboard.press("Escape");
  await answers.release();
  await game.expectScene("play");
});
