// The JavaScript module: its size, its speed, and how soon it stops.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { inRepository } from "../support/server.js";
import { atLeast, atMost, figure, longest, median } from "./figures.js";
import { converse } from "./native.js";

const ROUNDS = 3;

/** Runs in the page: positions eight seeded sowings from the start. */
async function openings(url) {
  const { Game, bestMove } = await import(url);
  const positions = [];
  for (let seed = 0; seed < 20; seed++) {
    const game = new Game({ rules: "empty-capture" });
    while (game.moves.length < 8) {
      const options = { rules: game.rules, level: "beginner", seed };
      game.play((await bestMove(game.position, options)).pit);
    }
    positions.push(game.position);
  }
  return positions;
}

/** Runs in the page. */
async function solveAll({ url, positions }) {
  const { solve } = await import(url);
  const [start, values] = [performance.now(), []];
  for (const position of positions) {
    values.push((await solve(position, { rules: "empty-capture" })).value);
  }
  return { ms: performance.now() - start, values };
}

/** With the module's memory, book and network. */
async function solveNatively(positions) {
  const start = performance.now();
  const { ask, close } = converse("solve", "--rules", "empty-capture", "--memory", "68M");
  const values = [];
  for (const position of positions) values.push(Number((await ask(position)).split("\t")[1]));
  close();
  return { ms: performance.now() - start, values };
}

/** Runs in the page: from when each abort is due until its call has rejected. */
async function abortDelays(url) {
  const { bestMove, solve } = await import(url);
  const delays = [];
  for (let round = 0; round < 60; round++) {
    const [after, call] = [1 + round * 3, round % 2 ? bestMove : solve];
    const [due, signal] = [performance.now() + after, AbortSignal.timeout(after)];
    const options = { level: "perfect", signal };
    await call("6,6,6,6,6,6/6,6,6,6,6,6/0,0/s", options).catch(() => {
      delays.push(performance.now() - due);
    });
  }
  return delays;
}

export async function module({ browser, site }) {
  const size = (name) => gzipSync(readFileSync(inRepository(`dist/api/${name}`))).length / 1000;
  atMost(90, "kalah.js, gzipped", size("kalah.js"), "KB");
  for (const name of ["book.js", "network-kalah.js"]) figure(`${name}, gzipped`, size(name), "KB");

  const url = `${site.url}api/kalah.js`;
  async function inNewPage(work, argument) {
    const page = await browser.newPage();
    await page.goto(`${site.url}example/`);
    return page.evaluate(work, argument).finally(() => page.close());
  }
  const [positions, ratios] = [await inNewPage(openings, url), []];
  for (let round = 0; round < ROUNDS; round++) {
    const native = await solveNatively(positions);
    const wasm = await inNewPage(solveAll, { url, positions });
    if (`${native.values}` !== `${wasm.values}`) throw new Error("the values differ");
    ratios.push((100 * native.ms) / wasm.ms);
  }
  atLeast(60, `Speed against native, over ${positions.length} positions`, median(ratios), "%");
  atMost(
    50,
    "From an abort to the rejection, the longest",
    longest(await inNewPage(abortDelays, url)),
    "ms",
  );
}
