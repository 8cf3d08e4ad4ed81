// Mangala, house rules, and two players at one board.

import { AFTER_PIT_3, wholeGames } from "./support/cases.js";
import { expect, test } from "./support/fixtures.js";
import { parsePosition, START } from "./support/position.js";

async function chooseRules(game, ...choices) {
  await game.press("rules");
  for (const choice of choices) await game.choose(...choice);
  await game.press("close");
  await game.settled();
}

const byKeys = ({ page }) => ({ sow: (pit) => page.keyboard.press(String(pit)) });

for (const [name, choice, seeds, caption] of [
  ["Mangala", ["set-rules", "mangala"], 48, "Mangala"],
  ["three seeds", ["set-seeds", 3], 36, "Kalah, 3 seeds per pit"],
  ["six seeds", ["set-seeds", 6], 72, "Kalah, 6 seeds per pit"],
  ["empty capture", ["empty-capture"], 48, "Kalah, empty capture"],
]) {
  test(`a whole game of ${name} against the bot, counted under its rules`, async ({
    game,
    page,
  }) => {
    await game.open();
    await chooseRules(game, choice);
    await game.play(1);
    await game.reload();
    const end = await game.playOut(byKeys(game));
    expect(parsePosition(end).seeds).toBe(seeds);
    await game.expectResult(end);
    await game.press("menu", "history");
    await expect(page.locator("[data-totals] caption")).toHaveText(caption);
  });
}

for (const rules of ["kalah", "empty-capture", "mangala"]) {
  test(`two players play a recorded game of ${rules} to its known end`, async ({ game }) => {
    const games = wholeGames().filter((found) => found.rules === rules);
    const [{ moves, reached }] = games.sort((a, b) => a.moves.length - b.moves.length);
    await game.open({ rules, players: 2 });
    await game.play(...moves);
    await game.expectPosition(reached);
    await game.expectResult(reached);
  });
}

test("two players are told whose turn it is, and undo one move at a time", async ({ game }) => {
  await game.open();
  await game.press("level");
  await game.choose("set-players", 2);
  await game.press("close");
  await game.play(3, 6);
  await expect(game.status).toContainText("Player 2’s turn");
  const northToMove = await game.position();
  await game.tap(game.pit(1));
  await expect(game.status).toContainText("from the other row");
  await game.play(1);
  await game.press("undo");
  await game.expectPosition(northToMove);
});

test("changing the rules leaves the game in progress alone", async ({ game }) => {
  await game.open();
  await game.play(3);
  await chooseRules(game, ["set-rules", "mangala"]);
  await game.reload();
  await game.expectPosition(AFTER_PIT_3);
  await expect(game.control("rules")).toHaveText("Kalah");
  await game.press("new-game");
  await expect(game.control("rules")).toHaveText("Mangala");
});

test("Mangala has its own words and How to play", async ({ game, page }) => {
  await game.open({ rules: "mangala" });
  await expect(game.pit(1)).toHaveAccessibleName("Your pit 1: 4 stones");
  await expect(page.getByRole("heading", { name: /^How to play/ })).toHaveText(
    "How to play Mangala",
  );
});

test("only the Turkish page points to Mangala", async ({ game }) => {
  await game.open();
  await expect(game.control("offer-mangala")).toBeHidden();
  await game.open("?lang=tr");
  await game.press("offer-mangala");
  await expect(game.control("rules")).toHaveText("Mangala");
  await game.expectPosition(START);
});

test("a Mangala match goes on across a reload, and stops once it is decided", async ({
  game,
  page,
}) => {
  const match = page.locator("[data-match]");
  const firstMover = async () => {
    await game.press("menu", "moves");
    const botFirst = await page.locator("[data-moves] li").first().textContent();
    await game.press("close");
    return botFirst.startsWith("Bot") ? "bot" : "player";
  };
  await game.open({ level: "hard" });
  await chooseRules(game, ["set-rules", "mangala"], ["set-sets", 3]);
  await expect(match).toContainText("Set 1 of 3");
  await game.playOut(byKeys(game));
  const first = await firstMover();

  await game.press("next-set");
  await game.reload();
  await expect(match).toContainText("Set 2 of 3 · You 0–1 Bot");
  await game.playOut(byKeys(game));
  expect(await firstMover()).not.toBe(first);
  await expect(match).toContainText("Bot wins the match");
  await expect(game.control("next-set")).toBeHidden();
});
