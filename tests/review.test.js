// The review of a game.

import { AFTER_PIT_3, THROWN_AWAY, wholeGames } from "./support/cases.js";
import { expect, PHONE, test } from "./support/fixtures.js";
import { START } from "./support/position.js";
import { holdAnswers } from "./support/probes.js";

const done = ({ page }) =>
  expect(page.locator("[data-graph][data-done]")).toBeVisible({ timeout: 120_000 });

async function review(game, link = THROWN_AWAY) {
  await game.open(link);
  await game.press("review");
  await done(game);
}

test("the move where the game turned is called out first, and graded", async ({ game }) => {
  await review(game);
  await expect(game.status).toContainText("The game turned at move 1: you gave away the win");
  await expect(game.control("move", 1)).toHaveAttribute("data-grade", "gave-away-win");
  await expect(game.control("move", 3)).toHaveAttribute("data-grade", "best");
});

test("each pit shows what it leads to", async ({ game }) => {
  await review(game);
  await game.press("turning-point");
  await game.expectPosition(THROWN_AWAY.pos);
  for (const [pit, value] of [
    [2, "+10"],
    [3, "+10"],
    [5, "−4"],
    [6, "−8"],
  ]) {
    await expect(game.pit(pit)).toHaveAttribute("data-value", value);
  }
  await expect(game.pit(5)).toHaveAccessibleName(/leads to −4/);
});

test("the graph is stepped through by keys, and has a text equivalent", async ({ game, page }) => {
  await review(game);
  const graph = page.getByRole("slider", { name: "Who stood better" });
  await graph.press("Home");
  await game.expectPosition(THROWN_AWAY.pos);
  await expect(graph).toHaveAttribute("aria-valuetext", /you win by 10/);
  await graph.press("ArrowRight");
  await expect(graph).toHaveAttribute("aria-valuetext", /Bot wins by 8/);
  await game.control("back").press("ArrowLeft");
  await game.expectPosition(THROWN_AWAY.pos);
});

test("the best line is played out on the board", async ({ game }) => {
  await review(game);
  await game.press("turning-point", "best-line");
  await game.expectPosition("0,0,0,0,0,0/0,0,0,0,0,0/29,19/-");
});

for (const pit of [2, 3]) {
  test(`a second try accepts pit ${pit}, and can be played on`, async ({ game }) => {
    await review(game);
    await game.press("retry");
    await game.expectPosition(THROWN_AWAY.pos);
    await game.play(pit);
    await expect(game.status).toContainText("keeps the result");
    await game.press("play-on");
    await game.expectScene("play");
    await game.expectResult(await game.playOut());
  });
}

test("a second try that fails is refuted, and can be taken again", async ({ game }) => {
  await review(game);
  await game.press("retry");
  await game.play(5);
  await expect(game.status).toContainText("That move loses");
  await game.press("try-again");
  await game.expectPosition(THROWN_AWAY.pos);
});

test("a stored game is reviewed, and left early, without touching the one in progress", async ({
  game,
  page,
}) => {
  const answers = await holdAnswers(page);
  await game.open(THROWN_AWAY);
  await game.follow({ moves: "3" });
  await game.press("menu", "history", "replay", "review");
  await game.expectScene("review");
  await answers.arrived();
  await page.keyboard.press("Escape");
  await answers.release();
  await game.expectScene("play");
  await game.expectPosition(AFTER_PIT_3);
});

test("an estimate looks different, and is never called a proved mistake", async ({
  game,
  page,
}) => {
  await game.open({ pos: START.replaceAll("4", "6"), moves: "21", players: 2 });
  await game.press("menu", "review-so-far");
  await expect(page.locator('[data-graph] [data-certainty="estimate"]')).toHaveCount(3);
  await game.choose("move", 1);
  await expect(game.pit(1)).toHaveAttribute("data-value", /^≈/);
  await expect(game.status).toContainText(/looks like|seems to|may have/);
});

test("a two-player game of Mangala fills in, with both sides graded", async ({ game, page }) => {
  const { moves } = wholeGames().find(({ rules }) => rules === "mangala");
  await game.open({ rules: "mangala", moves, players: 2 });
  await game.press("review");
  await expect(page.locator("[data-moves] [data-grade]")).toHaveCount(moves.length, {
    timeout: 120_000,
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap on the graph shows that position", async ({ game, page }) => {
    await review(game);
    await page.locator("[data-graph] .plot").tap({ position: { x: 8, y: 10 } });
    await game.expectPosition(THROWN_AWAY.pos);
  });
});
