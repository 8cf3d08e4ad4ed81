// The page while it is played: its memory, and its rest.

import { setTimeout as pause } from "node:timers/promises";
import { pageMemory, workerMemory } from "../support/engine.js";
import { atMost, figure, megabytes } from "./figures.js";
import { newVisitor } from "./loading.js";

export async function idle(bench) {
  const WORK = [
    "TimerFire",
    "FireAnimationFrame",
    "FunctionCall",
    "UpdateLayoutTree",
    "Paint",
    "DrawFrame",
  ];
  const game = await newVisitor(bench);
  await game.open({ level: "hard", seed: 1 });
  await game.play(1);
  await pause(2000);
  const categories = ["devtools.timeline", "disabled-by-default-devtools.timeline.frame"];
  await bench.browser.startTracing(game.page, { categories });
  await pause(5000);
  const { traceEvents } = JSON.parse(await bench.browser.stopTracing());
  const work = traceEvents.filter(({ name }) => WORK.includes(name));
  atMost(0, "Calls, timers, restyles and frames in 5 s, page and worker", work.length);
  await game.page.context().close();
}

/** Runs in the page: plays whole games as fast as the page takes them. */
async function playGames(count) {
  const board = document.querySelector("[data-board]");
  const changed = () =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(board, { attributes: true });
    });
  for (let played = 0; played < count; played++) {
    document.querySelector('[data-action="new-game"]').click();
    for (let turn = 0, last; board.dataset.state !== "over"; turn++) {
      // Only the pit just played has to wait, in case its tap is the second of a double one.
      const takesTap = (pit) => pit !== last || board.dataset.state === "human";
      const pits = [...board.querySelectorAll("[data-playable]")].filter(takesTap);
      if (pits.length) {
        last = pits[turn % pits.length];
        last.click();
      } else await changed();
    }
  }
}

export async function memory(bench) {
  const game = await newVisitor(bench, { speed: "instant" });
  const { page } = game;
  await game.open({ level: "easy" });
  const session = await page.context().newCDPSession(page);
  async function after(count) {
    await page.evaluate(playGames, count);
    await game.press("new-game");
    await session.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
    return {
      "Wasm memory": [
        megabytes((await pageMemory(page)) + (await workerMemory(page.workers()[0]))),
        "MB",
      ],
      "JavaScript heap": [megabytes((await session.send("Runtime.getHeapUsage")).usedSize), "MB"],
      "DOM nodes": [nodes],
      "Event listeners": [jsEventListeners],
    };
  }
  const games = bench.games ?? 200;
  const first = Math.ceil(games / 10);
  const [early, late] = [await after(first), await after(games - first)];
  for (const [name, [value, unit]] of Object.entries(late)) {
    figure(`${name} after ${first} games`, early[name][0], unit);
    atMost(1.1 * early[name][0], `${name} after ${games}`, value, unit);
  }
  await page.context().close();
}
