// The module's rules, under Node.

import { expect, test } from "@playwright/test";
import { cases } from "../support/cases.js";
import { loadModule } from "../support/module.js";

test("every case of the rules comes out as written", async () => {
  const { Game } = await loadModule();
  const wholeGames = cases("games").map(([rules, ...rest]) => [rules, "start", ...rest]);
  const all = [...cases("moves"), ...wholeGames];
  const reached = all.map(([rules, start, moves]) => {
    const game = new Game({ rules, start });
    for (const pit of moves) game.play(Number(pit));
    return [game.moves, game.position, new Game({ rules, start, moves }).position];
  });
  expect(reached).toEqual(all.map(([, , moves, position]) => [moves, position, position]));
});

test("a game is undone to its start, and has an outcome only at its end", async () => {
  const { Game } = await loadModule();
  const start = "0,0,0,0,1,1/3,0,0,0,0,1/30,12/s";
  const game = new Game({ start, moves: "6" });
  expect([game.outcome, game.turn]).toEqual([null, "south"]);
  expect(game.play(5).map(({ type }) => type)).toEqual(["lift", "drop", "capture", "sweep"]);
  expect([game.outcome, game.turn, game.legalMoves()]).toEqual(["south", null, []]);
  expect([game.undo(), game.undo(), game.undo()]).toEqual([true, true, false]);
  expect([game.position, game.moves]).toEqual([start, ""]);
  expect(game.play(6).at(-1)).toEqual({ type: "extra-turn", side: "south" });
});

test("what a game hands out is the caller's to change", async () => {
  const game = new (await loadModule()).Game();
  game.legalMoves().pop();
  game.board.south.pits.fill(0);
  expect([game.legalMoves().length, game.board.south.pits[0]]).toEqual([6, 4]);
});

test("a game plays behind a deep Proxy, and comes back from JSON", async () => {
  const { Game } = await loadModule();
  const reactive = (value) =>
    typeof value === "object" && value !== null
      ? new Proxy(value, { get: (...access) => reactive(Reflect.get(...access)) })
      : value;
  const game = reactive(new Game({ rules: "mangala", moves: "4" }));
  game.play(game.legalMoves()[0]);
  const copy = new Game(JSON.parse(JSON.stringify(game)));
  expect([copy.rules, copy.moves, copy.position]).toEqual(["mangala", "41", game.position]);
  expect([game.undo(), game.moves]).toEqual([true, "4"]);
});

test("bad input is an Error that names it, and the module goes on working", async () => {
  const { Game, bestMove, solve } = await loadModule();
  const game = new Game({ moves: "3" });
  const over = "0,0,0,0,0,0/0,0,0,0,0,0/24,24/-";
  for (const [call, message] of [
    [() => new Game("start"), 'options: expected an object, found the string "start"'],
    [() => new Game({ rules: "chess" }), 'rules: "chess" is not a rule set'],
    [() => new Game({ start: "4,4/s" }), "start: expected 4 parts"],
    [() => new Game({ moves: "33" }), "moves: move 2: pit 3 is empty"],
    [() => new Game({ moves: 36 }), "moves: expected a string, found the number 36"],
    [() => new Game({ moves: [3] }), "moves: expected a string, found an array"],
    [() => new Game({ start: over }).play(1), "pit: the game is over"],
    [() => game.play(3), "pit: pit 3 is empty"],
    ...[0, 7, 1.5, 257, NaN, "1", undefined, null, Object.create(null), Symbol(), () => 1].map(
      (pit) => [() => game.play(pit), "pit: expected a number from 1 to 6, found "],
    ),
    [() => bestMove(), "position: expected a string, found undefined"],
    [() => bestMove({}), "position: expected a string, found an object"],
    [() => bestMove("36"), "position: expected 4 parts"],
    [() => bestMove(game, { rules: "mangala" }), "rules: mangala is asked for, but the position"],
    [() => bestMove("start", { nodes: 1 }), "nodes: unknown option"],
    [() => solve("start", { rule: "mangala" }), "rule: unknown option: use rules, nodes"],
    [() => new Game({ position: over }), "position: unknown option: use rules, start, moves"],
    [() => new Game({ seeds: 6 }), "seeds: unknown option"],
    [() => bestMove(over), "position: the game is over"],
    [() => bestMove("start", { level: "god" }), 'level: "god" is not a level'],
    ...[-1, 0.5, "7", -1n, 2n ** 64n].map((seed) => [() => bestMove("start", { seed }), "seed: "]),
    [() => solve(over), "position: the game is over"],
    [() => solve("9,9,9,9,9,9/9,9,9,9,9,9/0,0/s"), "position: 108 seeds are too many"],
    [() => solve("start", { memory: "1G" }), "memory: "],
    [() => solve("start", { signal: true }), "signal: "],
  ]) {
    const error = await (async () => call())().catch((error) => error);
    expect(error, message).toBeInstanceOf(Error);
    expect(error.message.slice(0, message.length)).toBe(message);
  }
  expect(game.moves).toBe("3");
  expect(await solve("start")).toMatchObject({ value: 8, pit: 3 });
});

test("games and refusals leave the wasm's memory as it was", async () => {
  const { Game, bestMove, memory } = await loadModule();
  const use = async (games) => {
    for (let count = 0; count < games; count++) {
      const game = new Game({ moves: "3621" });
      game.play(game.legalMoves()[0]);
      if (count % 20 > 0) continue;
      await bestMove(game.position, { level: "beginner" });
      await bestMove(game.position, { level: "none" }).catch(() => {});
    }
    return memory.buffer.byteLength;
  };
  const warm = await use(10);
  expect(await use(100_000)).toBe(warm);
});

test("the newer games report steps of their own, and judge a repetition by their history", async () => {
  const { Game, solve } = await loadModule();
  const kinds = (steps) => [...new Set(steps.map(({ type }) => type))];
  const start = "0,0,0,0,0,1/0,0,0,0,0,1/23,23/s";
  const oware = new Game({ rules: "oware", start, moves: "66112233445" });
  expect((await solve(oware, { nodes: 100 })).value).toBe(0);
  expect(oware.play(5)).toContainEqual({ type: "end", cause: "repetition" });
  const togyz = new Game({ rules: "togyzkumalak", moves: "1. 76 76 2. 99 12 3. 78 57 4. 89 25" });
  expect(kinds(togyz.play(9))).toEqual(["lift", "drop", "capture", "tuzdyk"]);
  expect([togyz.board.north.tuzdyk, togyz.board.north.pits.length]).toEqual([1, 9]);
  expect(kinds(new Game({ rules: "avalanche" }).play(1))).toContain("relay");
});
