// The module's bot and solver, under Node.

import { expect, test } from "@playwright/test";
import { cases } from "../support/cases.js";
import { loadModule } from "../support/module.js";

/** Far beyond the default number of nodes. */
const SIX_SEEDS = "6,6,6,6,6,6/6,6,6,6,6,6/0,0/s";
const EASY = "0,1,2,0,2,1/4,0,3,2,1,0/18,14/s";

test("the bot plays the command's pit for the same seed", async () => {
  const { bestMove } = await loadModule();
  const table = cases("seeded").filter((_, index) => index % 5 === 0);
  expect(new Set(table.map(([rules]) => rules)).size).toBe(3);
  for (const [rules, position, ...expected] of table) {
    for (const [index, level] of ["beginner", "easy", "medium", "hard"].entries()) {
      const asked = [undefined, 7n, 2026, 2n ** 64n - 1n].map((seed) =>
        bestMove(position, { rules, level, seed }),
      );
      const pits = (await Promise.all(asked)).map(({ pit }) => pit).join("");
      expect(pits, `${rules} ${position} ${level}`).toBe(expected[index]);
    }
  }
});

test("values are exact, whatever the memory", async () => {
  const { solve } = await loadModule();
  for (const memory of [0, 1 << 20, undefined]) {
    for (const [position, text, pits] of cases("solved").slice(0, 20)) {
      const { value, pit, low, high } = await solve(position, { memory });
      expect([value, low, high, pits.split(",")[pit - 1]].map(String)).toEqual(Array(4).fill(text));
    }
  }
});

test("each book is loaded, and is kept when the memory changes", async () => {
  const { solve } = await loadModule();
  const three = "3,3,3,3,3,3/3,3,3,3,3,3/0,0/s";
  for (const memory of [undefined, 0]) {
    const asked = ["kalah", "empty-capture"].flatMap((rules) =>
      [three, "start"].map((start) => solve(start, { rules, memory, nodes: 0 })),
    );
    expect((await Promise.all(asked)).map(({ value }) => value)).toEqual([2, 8, 2, 10]);
  }
});

test("tables are made on first need, and within the memory", async () => {
  const { bestMove, solve, memory } = await loadModule();
  const megabytes = () => memory.buffer.byteLength / 2 ** 20;
  await bestMove("start");
  expect(await bestMove("start", { level: "perfect" })).toEqual({ pit: 3, proved: true });
  expect(megabytes()).toBeLessThan(3);
  const { value, low, high } = await solve(SIX_SEEDS, { nodes: 3_000_000, memory: 8 << 20 });
  expect([value, low < high]).toEqual([null, true]);
  expect(megabytes()).toBeGreaterThan(4);
  expect(megabytes()).toBeLessThan(8 + 7);
});

test("quick calls and timers do not wait for a call that never ends", async () => {
  const { bestMove, solve } = await loadModule();
  const controller = new AbortController();
  const endless = solve(SIX_SEEDS, { nodes: Infinity, signal: controller.signal });
  await new Promise((resolve) => setTimeout(resolve, 1));
  const quick = [
    bestMove("start", { level: "hard", memory: 0 }),
    solve(EASY),
    solve(EASY, { rules: "empty-capture", memory: 1 << 20 }),
  ];
  const [move, solution] = await Promise.all(quick);
  expect([move.pit, solution.value]).toEqual([3, 4]);
  controller.abort("enough");
  await expect(endless).rejects.toBe("enough");
});

test("a game or a link is answered under its own rules", async () => {
  const { Game, solve } = await loadModule();
  const start = "1,0,3,0,2,1/2,0,3,2,1,0/18,15/n";
  const game = new Game({ rules: "mangala", start });
  const asked = [game, new Proxy(game, {}), `https://x.org/#pos=${start}&rules=mangala`, start];
  const answers = await Promise.all(asked.map((it) => solve(it)));
  expect(answers.map(({ value }) => value)).toEqual([2, 2, 2, -2]);
});

test("a signal ends a call that is working or waiting, and the next is answered", async () => {
  const { solve } = await loadModule();
  const [working, waiting] = [new AbortController(), new AbortController()];
  const ask = ({ signal }) => solve(SIX_SEEDS, { nodes: Infinity, signal }).catch((why) => why);
  const [first, second, third] = [ask(working), ask(waiting), solve(EASY)];
  setTimeout(() => waiting.abort(), 1);
  expect((await second).name).toBe("AbortError");
  working.abort("enough");
  expect([await first, (await third).value]).toEqual(["enough", 4]);
  expect(await ask(working)).toBe("enough");
});
