// Finished games and their totals.

import { DRAW, LOSS, WIN } from "./support/cases.js";
import { withEngine } from "./support/engine.js";
import { expect, test } from "./support/fixtures.js";
import { finish, storeGames } from "./support/history.js";

const assisted = { assisted: true };

test("results are shown by level, with set-up starts counted apart", async ({ game }) => {
  await game.open();
  for (const ending of [WIN, WIN, DRAW]) await finish(game, ending, "easy");
  await finish(game, LOSS, "hard");
  await game.reload();
  expect(await game.totals("easy", assisted)).toEqual([2, 1, 0]);
  expect(await game.totals("hard", assisted)).toEqual([0, 0, 1]);
  expect(await game.totals("easy")).toEqual([0, 0, 0]);
});

const HELP = {
  "an undo": (game) => game.press("undo"),
  "a hint": (game) => game.press("hint"),
  async "a change of level"(game) {
    for (const level of ["medium", "hard"]) {
      await game.press("level");
      await game.choose("set-level", level);
    }
  },
};

for (const [help, take] of Object.entries(HELP)) {
  test(`a game with ${help} is counted apart`, async ({ game }) => {
    await game.open({ level: "hard", seed: 1 });
    await game.play(6);
    await take(game);
    await game.playOut();
    expect(await game.totals("hard", assisted)).toEqual([0, 0, 1]);
    expect(await game.totals("hard")).toEqual([0, 0, 0]);
  });
}

test("only a game's first result counts", async ({ game }) => {
  await game.open();
  await finish(game, WIN);
  await game.press("undo");
  await game.play(6);
  await game.playOut();
  expect(await game.totals("easy", assisted)).toEqual([1, 0, 0]);
});

test("a game left after its winner was settled counts", async ({ game }) => {
  await game.open();
  await finish(game, { pos: "1,1,0,0,0,1/1,1,1,1,1,1/24,15/s", pit: 6 });
  await game.press("new-game");
  expect(await game.totals("easy", assisted)).toEqual([1, 0, 0]);
});

test("a finished game can be replayed", async ({ game }) => {
  await game.open();
  await finish(game, WIN);
  const end = await game.position();
  await game.press("new-game", "menu", "history", "replay");
  await game.expectPosition(WIN.pos);
  await game.press("next");
  await game.expectPosition(end);
});

test("the last 500 games are kept, and the totals outlive them", async ({ game }) => {
  await game.open();
  await storeGames(game, 499);
  await finish(game, LOSS);
  await game.press("menu", "history");
  const { games } = JSON.parse(await game.exportFile());
  expect(games).toHaveLength(500);
  expect(games.map(({ id }) => Number(id))).not.toContain(0);
  await game.press("close");
  expect(await game.totals("easy", assisted)).toEqual([500, 0, 1]);
});

test("a run of wins offers the next level", async ({ game, page, browser, site }) => {
  await game.open();
  await withEngine({ browser, site }, async (engine) => {
    const choose = async (position) =>
      (await engine.move({ position, level: "hard", seed: 1 })).pit;
    for (let seed = 1; seed <= 3; seed++) {
      await expect(game.control("offer-level")).toBeHidden();
      await game.follow({ level: "beginner", seed });
      await game.playOut({ choose, sow: (pit) => page.keyboard.press(String(pit)) });
    }
  });
  expect(await game.totals("beginner")).toEqual([3, 0, 0]);
  await game.press("offer-level");
  await expect(game.control("level")).toHaveText("Easy");
});

test("a run of losses offers the level below", async ({ game }) => {
  await game.open();
  for (let losses = 0; losses < 3; losses++) await finish(game, LOSS, "hard");
  await game.press("offer-level");
  await expect(game.control("level")).toHaveText("Medium");
});
