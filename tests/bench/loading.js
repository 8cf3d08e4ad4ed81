// What a visit downloads, and how soon it is ready for a tap.

import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { followSprites } from "../support/canvas.js";
import { Game, presetSettings } from "../support/game.js";
import { storeGames } from "../support/history.js";
import { sum } from "../support/position.js";
import { storedForOffline } from "../support/probes.js";
import { buildIn } from "../support/server.js";
import { atMost, figure, longest, median } from "./figures.js";

export const PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
};
const RUNS = 7;

/** A phone that has never seen the site. */
export async function newVisitor({ browser, site }, settings, options) {
  const context = await browser.newContext({ ...PHONE, ...options });
  if (settings) await presetSettings(context, settings);
  return new Game(await context.newPage(), site, PHONE);
}

export async function slowCpu(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

/** One line that all requests share, workers' too, which the browser's own throttling misses. */
function slowLine({ bitsPerSecond, latencyMs }) {
  const PACKET = 4096;
  let freeAt = 0;
  return async (response, body) => {
    await pause(latencyMs);
    for (let sent = 0; sent < body.length; sent += PACKET) {
      const packet = body.subarray(sent, sent + PACKET);
      freeAt = Math.max(freeAt, performance.now()) + (8000 * packet.length) / bitsPerSecond;
      await pause(freeAt - performance.now());
      response.write(packet);
    }
    response.end();
  };
}

/** Runs in the page, from its first moment. */
function timeLoading() {
  window.loading = { shift: 0 };
  new MutationObserver(() => {
    if (document.querySelector('[data-board][data-state="human"]')) {
      window.loading.readyMs ??= performance.now();
      window.loading.bytes ??= ["navigation", "resource"]
        .flatMap((type) => performance.getEntriesByType(type))
        .reduce((bytes, { encodedBodySize }) => bytes + encodedBodySize, 0);
    }
  }).observe(document, { attributes: true, childList: true, subtree: true });
  // The board is in the HTML, so the first paint has it.
  new PerformanceObserver((paints) => {
    window.loading.inSightMs ??= paints.getEntriesByName("first-contentful-paint")[0]?.startTime;
  }).observe({ type: "paint", buffered: true });
  new PerformanceObserver((shifts) => {
    for (const { value } of shifts.getEntries()) window.loading.shift += value;
  }).observe({ type: "layout-shift", buffered: true });
}

export async function download(bench) {
  // Turkish has the longer texts.
  const options = { serviceWorkers: "block", locale: "tr" };
  const game = await newVisitor(bench, { speed: "instant" }, options);
  await game.page.addInitScript(followSprites);
  await game.open();
  await game.playOut();
  const { downloads } = bench.site;
  for (const { name, bytes } of downloads.toSorted((a, b) => b.bytes - a.bytes)) {
    figure(`  ${name}`, bytes / 1000, "KB");
  }
  figure(
    "Everything fetched for a first game, gzipped",
    sum(downloads.map(({ bytes }) => bytes)) / 1000,
    "KB",
  );
  const later = await newVisitor(bench);
  await later.open();
  await storedForOffline(later.page);
  const data = downloads.filter(({ name }) => /^(book|network|puzzles|guide)/.test(name));
  atMost(
    800,
    "Books, networks, puzzles and guides, gzipped",
    sum(data.map(({ bytes }) => bytes)) / 1000,
    "KB",
  );
  await later.page.context().close();
  await game.page.context().close();
}

/** The path of the game's page whose HTML and texts weigh the most. */
function heaviestPage({ root }) {
  const weigh = (...path) => gzipSync(readFileSync(join(root, ...path))).length;
  const weight = (page) =>
    weigh(page, "index.html") + weigh(buildIn(root), `text-${page.slice(0, 2)}.txt`);
  const files = readdirSync(root, { recursive: true }).map((file) => file.replaceAll(sep, "/"));
  const pages = files.flatMap((file) => file.match(/^(\w\w\/\w+\/)index\.html$/)?.[1] ?? []);
  return pages.toSorted((a, b) => weight(b) - weight(a))[0];
}

export async function ready(bench) {
  bench.site.send = slowLine({ bitsPerSecond: 1_600_000, latencyMs: 150 });
  for (const path of ["", heaviestPage(bench.site)]) {
    console.log(`  ${path || "The root"}`);
    await timeFirstVisits(bench, path);
  }
}

async function timeFirstVisits(bench, path) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    const game = await newVisitor(bench);
    await game.page.addInitScript(timeLoading);
    await slowCpu(game.page);
    await game.open(path);
    await storedForOffline(game.page);
    runs.push(await game.page.evaluate(() => window.loading));
    await game.page.context().close();
  }
  const typical = (name) => median(runs.map((run) => run[name]));
  atMost(700, `The board in sight, median of ${RUNS} first visits`, typical("inSightMs"), "ms");
  atMost(2000, "Ready for a tap", typical("readyMs"), "ms");
  atMost(320, "Fetched by then, gzipped", typical("bytes") / 1000, "KB");
  atMost(0, "Layout shift, the worst", longest(runs.map(({ shift }) => shift)));
}

/** Runs in the page. An import stores its results together, but play gives each a key. */
function oneKeyAResult() {
  for (const key of Object.keys(localStorage).filter((key) => key.includes(".results."))) {
    const { version, entries } = JSON.parse(localStorage[key]);
    localStorage.removeItem(key);
    for (const entry of entries) {
      localStorage[`kalah.saved.results.${entry.id}`] = JSON.stringify({
        version,
        entries: [entry],
      });
    }
  }
}

export async function stored(bench) {
  const visitors = [];
  for (const count of [100, 1000]) {
    const game = await newVisitor(bench, { speed: "instant" });
    await game.open();
    await storeGames(game, count - 1);
    await game.press("new-game");
    await game.page.evaluate(oneKeyAResult);
    await game.page.addInitScript(timeLoading);
    await slowCpu(game.page);
    visitors.push({ game, count, times: [] });
  }
  // In turns, so that both meet the same noise.
  for (let run = 0; run < 3 * RUNS; run++) {
    for (const { game, times } of visitors) {
      await game.reload();
      times.push(await game.page.evaluate(() => window.loading.readyMs));
    }
  }
  for (const { game, count, times } of visitors) {
    figure(`Ready for a tap with ${count} stored games`, median(times), "ms");
    await game.page.context().close();
  }
  const [few, many] = visitors.map(({ times }) => median(times));
  atMost(110, "With 1,000 against with 100", (100 * many) / few, "%");
}
