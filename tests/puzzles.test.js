// Puzzles.

import { AFTER_PIT_3, puzzles } from "./support/cases.js";
import { expect, PHONE, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";
import { legalPits, START } from "./support/position.js";

test.use(PHONE);

async function openPuzzle(game, { position }) {
  await game.follow({ puzzle: position });
  await game.expectScene("puzzle");
  await game.expectPosition(position);
}

test("the easiest, a middling and the hardest puzzle are played out and solved", async ({
  game,
}) => {
  const all = puzzles();
  await game.open({ moves: "3" });
  for (const puzzle of [all[0], all[all.length >> 1], all.at(-1)]) {
    await openPuzzle(game, puzzle);
    await game.play(puzzle.pit);
    await game.solveByHints();
  }
  await game.press("back");
  await game.expectPosition(AFTER_PIT_3);
});

test("a wrong move is shown its refutation, and can be taken back", async ({ game }) => {
  const [puzzle] = puzzles();
  await game.open();
  await openPuzzle(game, puzzle);
  await game.play(legalPits(puzzle.position).find((pit) => pit !== puzzle.pit));
  await expect(game.status).toContainText(/That move (loses|only draws)/);
  await game.press("best-line");
  await game.waitFor("over");
  await expect(game.status).toContainText(/Bot wins|A draw/);
  await game.press("try-again");
  await game.expectPosition(puzzle.position);
});

test("progress is saved, and exported by position", async ({ game }) => {
  const [puzzle] = puzzles();
  await game.open();
  await openPuzzle(game, puzzle);
  await game.solveByHints();
  await game.reload();
  await game.press("menu", "puzzles");
  await expect(game.control("puzzle").filter({ hasText: /\D1 of \d+ solved/ })).toHaveCount(2);
  await game.press("close", "menu", "history");
  expect(JSON.parse(await game.exportFile()).solved).toEqual([puzzle.position]);
});

test("the daily puzzle depends on the local date alone", async ({ browser, site }) => {
  async function daily(timezoneId, time) {
    const page = await browser.newPage({ timezoneId });
    await page.clock.setFixedTime(time);
    const game = new Game(page, site);
    await game.open();
    await game.press("menu", "puzzles", "daily");
    return game.position().finally(() => page.close());
  }
  const inIstanbul = await daily("Europe/Istanbul", "2030-03-01T00:10+03:00");
  expect(await daily("America/Los_Angeles", "2030-03-01T23:50-08:00")).toBe(inIstanbul);
  expect(await daily("Europe/Istanbul", "2030-02-28T23:50+03:00")).not.toBe(inIstanbul);
});

test("puzzles that fail to load say so, and can be asked for again", async ({
  game,
  site,
  errors,
}) => {
  errors.allow(/puzzles\.txt/);
  site.fail("puzzles.txt");
  await game.open();
  await game.press("menu", "puzzles");
  await expect(game.sheet).toContainText("couldn’t be loaded");
  site.mend();
  await game.press("reload", "daily");
  await game.expectScene("puzzle");
});

test("a link to a position that is no puzzle says so", async ({ game }) => {
  await game.open({ puzzle: START });
  await expect(game.banner).toContainText("no such puzzle");
  await game.expectScene("play");
});
