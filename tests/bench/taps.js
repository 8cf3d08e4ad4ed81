// How the page answers a finger, and how smoothly its seeds move.

import { setTimeout as pause } from "node:timers/promises";
import { lastPit } from "../support/game.js";
import { centreOf, storedForOffline } from "../support/probes.js";
import { atLeast, atMost, figure, longest, median, percentile } from "./figures.js";
import { newVisitor, PHONE, slowCpu } from "./loading.js";

/** Before each tap. */
const THINKING_MS = 1000;
const LAPTOP = { viewport: { width: 1366, height: 768 }, isMobile: false, deviceScaleFactor: 1 };

/** Runs in the page. Times each press and release until the frame after it has been drawn. */
function timeResponses() {
  window.timings = { responses: [], longTasks: [] };
  for (const type of ["pointerdown", "pointerup"]) {
    addEventListener(type, ({ timeStamp }) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => window.timings.responses.push(performance.now() - timeStamp);
      requestAnimationFrame(() => port2.postMessage(null));
    });
  }
  new PerformanceObserver((tasks) => {
    window.timings.longTasks.push(...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
}

/** Runs in the page. Times the frames for as long as a move is being shown. */
function timeFrames() {
  const board = document.querySelector("[data-board]");
  window.gaps = [];
  requestAnimationFrame(function frame(now, last) {
    if (last && board.dataset.state === "sowing") window.gaps.push(now - last);
    requestAnimationFrame((next) => frame(next, now));
  });
}

/** Runs in the page. Unlike the driver's own waiting, it adds no work to what is measured. */
function positionAtRest() {
  const board = document.querySelector("[data-board]");
  return new Promise((resolve) => {
    const observer = new MutationObserver(check);
    function check() {
      if (!["human", "over"].includes(board.dataset.state)) return;
      observer.disconnect();
      resolve(board.dataset.position);
    }
    observer.observe(board, { attributes: true });
    check();
  });
}

async function touch(session, point) {
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
  await pause(80);
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await pause(200);
}

/** Plays a game by touch at normal speed, and gives the page and the points that were tapped. */
async function playByTouch(bench, seed, device, prepare) {
  const game = await newVisitor(bench, { sound: true }, device);
  const { page } = game;
  await game.open({ level: "hard", seed });
  await storedForOffline(page);
  // Aiming now keeps the driver's own scripts out of the measured tasks.
  const pits = await Promise.all([1, 2, 3, 4, 5, 6].map((pit) => centreOf(game.pit(pit))));
  const [session, tapped] = [await page.context().newCDPSession(page), []];
  await prepare(page);
  for (let position = await game.position(); !position.endsWith("-"); ) {
    await pause(THINKING_MS);
    tapped.push(pits[lastPit(position) - 1]);
    await touch(session, tapped.at(-1));
    position = await page.evaluate(positionAtRest);
  }
  return { page, tapped };
}

async function slowAndTimed(page) {
  await page.evaluate(timeResponses);
  await slowCpu(page);
}

async function timingsOf(page) {
  const timings = await page.evaluate(() => window.timings);
  await page.context().close();
  return timings;
}

/** Gives another page the same taps. */
async function tapBeside({ browser, beside }, points) {
  const page = await (await browser.newContext(PHONE)).newPage();
  await page.goto(beside);
  await slowAndTimed(page);
  const session = await page.context().newCDPSession(page);
  for (const point of points) {
    await pause(THINKING_MS);
    await touch(session, point);
  }
  return timingsOf(page);
}

export async function taps(bench) {
  const [ours, theirs, longTasks] = [[], [], []];
  // In turns, so that both meet the same noise.
  for (let seed = 1; seed <= (bench.games ?? 3); seed++) {
    const { page, tapped } = await playByTouch(bench, seed, PHONE, slowAndTimed);
    const timings = await timingsOf(page);
    ours.push(...timings.responses);
    longTasks.push(...timings.longTasks);
    if (bench.beside) theirs.push(...(await tapBeside(bench, tapped)).responses);
  }
  figure(`Response, median of ${ours.length} presses and releases`, median(ours), "ms");
  figure("Response, 95th percentile", percentile(ours, 95), "ms");
  if (bench.beside) {
    const standard = median(theirs);
    figure("The other page's median", standard, "ms");
    figure("The other page's 95th percentile", percentile(theirs, 95), "ms");
    atMost(1.15, "Our median against its", median(ours) / standard, "×");
    atMost(1.25, "Our 95th against its", percentile(ours, 95) / percentile(theirs, 95), "×");
  }
  atMost(0, "Main-thread tasks over 50 ms in the games", longTasks.length);
  if (longTasks.length) figure("The longest of them", longest(longTasks), "ms");
}

export async function frames(bench) {
  for (const [name, device] of Object.entries({ phone: PHONE, laptop: LAPTOP })) {
    const { page } = await playByTouch(bench, 1, device, (page) => page.evaluate(timeFrames));
    const gaps = await page.evaluate(() => window.gaps);
    const prompt = (100 * gaps.filter((ms) => ms <= 20).length) / gaps.length;
    atLeast(95, `Frames within 20 ms on a ${name}, of ${gaps.length}`, prompt, "%");
    await page.context().close();
  }
}
