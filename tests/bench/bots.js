// How fast the bot answers in the browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pageMemoryAtStart, withEngine } from "../support/engine.js";
import { legalPits, parsePosition, START } from "../support/position.js";
import { seededRandom } from "../support/random.js";
import { inRepository } from "../support/server.js";
import { atLeast, atMost, figure, longest, median, megabytes, percentile } from "./figures.js";
import { converse, Judge, nativeBot, playGame, reached } from "./native.js";

/** The bot is North, and has the first move in every other game. */
const seated = (start, game) => start.replace(/s$/, game % 2 ? "n" : "s");

/** The worker as a player. It adds each of its answers to `replies`. */
const workerBot = (engine, job, replies) => async (position) => {
  replies.push(await engine.move({ ...job, position }));
  return replies.at(-1).pit;
};

export async function hard(bench) {
  const variants = [
    ["Kalah", "kalah", START],
    ["six seeds", "kalah", START.replaceAll("4", "6")],
    ["Mangala", "mangala", START],
  ];
  const pageBytes = await pageMemoryAtStart(bench);
  for (const [name, rules, start] of variants) {
    await withEngine(bench, async (engine) => {
      const replies = [];
      for (let seed = 0; seed < (bench.games ?? 20); seed++) {
        const north = workerBot(engine, { rules, level: "hard", seed }, replies);
        await playGame(
          seated(start, seed),
          { north, south: nativeBot("medium", seed, rules) },
          rules,
        );
      }
      const times = replies.map(({ ms }) => ms);
      atMost(
        500,
        `${name}: 99th percentile of ${times.length} replies`,
        percentile(times, 99),
        "ms",
      );
      atMost(32, `${name}: wasm memory`, megabytes(pageBytes + (await engine.memory())), "MB");
    });
  }
}

/** Plays best, but for one move that gives away as little as a worse move can. */
function nearlyPerfect(judge, seed) {
  let movesBeforeError = seededRandom(seed).below(15);
  return async (position) => {
    if (movesBeforeError-- !== 0) return judge.bestPit(position);
    const values = await judge.pitValues(position);
    const best = Math.max(...values.filter(Number.isFinite));
    const worse = values.filter((value) => value < best);
    if (worse.length === 0) movesBeforeError = 0;
    return values.indexOf(worse.length ? Math.max(...worse) : best) + 1;
  };
}

async function resultsLowered(judge, { positions }) {
  let lowered = 0;
  // From the end, where the solver learns most for its time.
  for (let index = positions.length - 2; index >= 0; index--) {
    if (parsePosition(positions[index]).mover !== "north") continue;
    const after = await judge.northsMargin(positions[index + 1]);
    if (Math.sign(after) < Math.sign(await judge.northsMargin(positions[index]))) lowered++;
  }
  return lowered;
}

function reportProofs(what, replies, slowMs = 300) {
  const times = replies.map(({ ms }) => ms);
  atMost(50, `${what}: median of ${times.length} replies`, median(times), "ms");
  atMost(slowMs, "  99th percentile", percentile(times, 99), "ms");
  atMost(1000, "  Longest", longest(times), "ms");
  atMost(0, "  Moves not proved", replies.filter((reply) => !reply.proved).length);
}

/** The top level's replies against `hard`, each game in a new worker. */
async function repliesFrom(bench, rules, seeds, games) {
  const [start, replies] = [START.replaceAll("4", seeds), []];
  for (let seed = 0; seed < games; seed++) {
    const play = async (engine) => {
      const north = workerBot(engine, { rules, level: "perfect", seed }, replies);
      await playGame(seated(start, seed), { north, south: nativeBot("hard", seed, rules) }, rules);
      replies.at(-1).bytes = await engine.memory();
    };
    await withEngine(bench, play, { withBook: true });
  }
  return replies;
}

/** The other starts that have a book. */
export async function books(bench) {
  for (const [rules, seeds] of [
    ["kalah", 3],
    ["empty-capture", 3],
    ["empty-capture", 4],
  ]) {
    reportProofs(
      `${rules}, ${seeds} seeds`,
      await repliesFrom(bench, rules, seeds, bench.games ?? 20),
    );
  }
}

/** Where it cannot prove its first moves. */
export async function strongest(bench) {
  for (const [rules, seeds] of [
    ["mangala", 4],
    ["kalah", 6],
  ]) {
    const replies = await repliesFrom(bench, rules, seeds, bench.games ?? 20);
    const times = replies.map(({ ms }) => ms);
    atMost(
      1000,
      `${rules}, ${seeds} seeds: 99th percentile of ${times.length}`,
      percentile(times, 99),
      "ms",
    );
    const bytes =
      (await pageMemoryAtStart(bench)) + longest(replies.map(({ bytes }) => bytes ?? 0));
    atMost(96, "  Wasm memory", megabytes(bytes), "MB");
  }
}

/** Each level against itself, in the newer games. */
export async function cousins(bench) {
  const pageBytes = await pageMemoryAtStart(bench);
  const deals = readFileSync(inRepository("data/deals-avalanche.txt"), "utf8").match(/^\d.*/gm);
  for (const rules of ["oware", "togyzkumalak", "avalanche"]) {
    for (const level of ["beginner", "easy", "medium", "hard", "perfect"]) {
      const times = [];
      let bytes;
      await withEngine(bench, async (engine) => {
        for (let seed = 0; seed < (bench.games ?? 5); seed++) {
          const start = reached(
            rules,
            rules === "avalanche" ? deals[seed % deals.length] : "start",
          );
          for (let moves = ""; !reached(rules, start, moves).endsWith("-"); ) {
            const { pit, ms } = await engine.move({ rules, start, moves, level, seed });
            moves += pit;
            times.push(ms);
          }
        }
        bytes = await engine.memory();
      });
      const what = `${rules}, ${level}: 99th percentile of ${times.length}`;
      atMost(1000, what, percentile(times, 99), "ms");
      if (level === "perfect") atMost(96, "  Wasm memory", megabytes(pageBytes + bytes), "MB");
    }
  }
}

export async function perfect(bench) {
  const judge = new Judge();
  const [replies, games, memory] = [[], [], []];
  for (let seed = 0; seed < (bench.games ?? 200); seed++) {
    const south = [nativeBot("medium", seed), nativeBot("hard", seed), nearlyPerfect(judge, seed)][
      seed % 3
    ];
    const play = async (engine) => {
      const north = workerBot(engine, { level: "perfect", seed }, replies);
      games.push(await playGame(seated(START, seed), { north, south }));
      memory.push(await engine.memory());
    };
    await withEngine(bench, play, { withBook: true });
  }
  reportProofs(`${games.length} games`, replies, 150);
  atMost(96, "Wasm memory", megabytes((await pageMemoryAtStart(bench)) + longest(memory)), "MB");

  const notWon = ({ positions }) => {
    const { stores } = parsePosition(positions.at(-1));
    return positions[0].endsWith("n") && stores.north <= stores.south;
  };
  atMost(0, "Games not won when moving first", games.filter(notWon).length);
  const sample = games.slice(0, 12);
  let lowered = 0;
  for (const game of sample) lowered += await resultsLowered(judge, game);
  atMost(0, `Moves that lowered its result, in the first ${sample.length} games`, lowered);
  judge.close();
}

/** `kalah move` runs the worker's very search: only the machine code differs. */
export async function wasm(bench) {
  const positions = [];
  for (let seed = 0; seed < (bench.games ?? 40); seed++) {
    const random = seededRandom(seed);
    const anyPit = (position) => random.pick(legalPits(position));
    positions.push((await playGame(START, { north: anyPit, south: anyPit })).positions[8]);
  }
  const timed = async (choose) => {
    const [pits, start] = [[], performance.now()];
    for (const position of positions) pits.push(await choose(position));
    return { pits, ms: performance.now() - start };
  };
  const [inBrowser, natively] = [[], []];
  for (let round = 0; round < 3; round++) {
    const run = (engine) => timed(workerBot(engine, { level: "perfect", seed: 0 }, []));
    inBrowser.push(await withEngine(bench, run, { withBook: true }));
    const native = converse("move", "--level", "perfect");
    natively.push(await timed(async (position) => Number(await native.ask(position))));
    native.close();
  }
  assert.deepEqual(inBrowser[0].pits, natively[0].pits, "the two must run the same search");
  const [wasmMs, nativeMs] = [inBrowser, natively].map((runs) => median(runs.map(({ ms }) => ms)));
  figure(`${positions.length} positions natively`, nativeMs, "ms");
  figure("The same in Chromium", wasmMs, "ms");
  atLeast(60, "Wasm's speed against native", (100 * nativeMs) / wasmMs, "%");
}
