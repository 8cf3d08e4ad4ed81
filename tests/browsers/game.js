// A whole game, its export and a link, in Firefox and in WebKit: `cargo xtask test-browsers`.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { LiveSite } from "../support/live-site.js";
import { parsePosition } from "../support/position.js";
import { Site } from "../support/server.js";
import { until, withBrowser } from "./webdriver.js";

/** `folder` takes its downloads. */
const FIREFOX = (folder) => ({
  command: (port) => ["geckodriver", `--port=${port}`, "--websocket-port=0"],
  capabilities: {
    "moz:firefoxOptions": {
      args: ["-headless"],
      prefs: { "browser.download.folderList": 2, "browser.download.dir": folder },
    },
  },
});

const WEBKIT = {
  linux: (folder) => ({
    command: (port) => [
      ...["env", `HOME=${folder}`, "xvfb-run", "--auto-servernum"],
      ...["WebKitWebDriver", `--port=${port}`],
    ],
    capabilities: {},
  }),
  darwin: () => ({
    command: (port) => ["safaridriver", "--port", String(port)],
    capabilities: { browserName: "safari" },
  }),
}[process.platform];

function readBoard() {
  const seeds = (selector) =>
    [...document.querySelectorAll(selector)].reduce((sum, hole) => sum + +hole.dataset.seeds, 0);
  const { state, position } = document.querySelector("[data-board]").dataset;
  return { state, position, shown: seeds("button[data-pit], [data-store]") };
}

/** Runs in the page: whether the wood is carved in full, and the seeds are drawn. */
function isDrawn() {
  const [wood, seeds] = document.querySelectorAll("[data-board] canvas");
  const covered = (canvas) => {
    const copy = new OffscreenCanvas(100, 100).getContext("2d");
    copy.drawImage(canvas, 0, 0, 100, 100);
    return copy.getImageData(0, 0, 100, 100).data.filter((it, at) => at % 4 === 3 && it).length;
  };
  return wood.width === seeds.width && covered(wood) > 5000 && covered(seeds) > 200;
}

/** The board once it waits for the player, in a position other than `previous`. */
function settled(browser, previous) {
  return until("the player's turn", async () => {
    const board = await browser.evaluate(readBoard);
    return ["human", "over"].includes(board.state) && board.position !== previous && board;
  });
}

async function playWholeGame(browser, site) {
  await browser.open(`${site.url}#level=hard&seed=7`);
  let board = await settled(browser);
  await browser.evaluate(() => {
    window.errors = [];
    for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
      addEventListener(type, (event) => window.errors.push(`${type} ${event.message}`));
    }
  });
  while (board.state === "human") {
    const pit = parsePosition(board.position).south.findLastIndex((seeds) => seeds > 0) + 1;
    await browser.click(`button[data-side="south"][data-pit="${pit}"]`);
    board = await settled(browser, board.position);
    assert.equal(board.shown, 48);
  }
  const { stores } = parsePosition(board.position);
  assert.ok(stores.north > stores.south, `the bot should beat such play: ${board.position}`);
  assert.deepEqual(await browser.evaluate(() => window.errors), []);

  await until("the drawn board", () => browser.evaluate(isDrawn));

  await browser.reload();
  assert.equal((await settled(browser)).position, board.position);
}

const textOf = (browser, selector) =>
  browser.evaluate((selector) => document.querySelector(selector)?.textContent ?? "", selector);

const told = (browser, words) =>
  until(words, async () => (await textOf(browser, "[data-banner]")).includes(words));

/** A real click, repeated while the page takes it for the second half of a double tap. */
function press(browser, action, expected) {
  return until(`${expected} after ${action}`, async () => {
    const found = () => browser.evaluate((it) => Boolean(document.querySelector(it)), expected);
    if (!(await found())) await browser.click(`[data-action=${action}]`);
    return found();
  });
}

async function openHistory(browser) {
  await press(browser, "menu", "[data-sheet=menu]");
  await press(browser, "history", "[data-sheet=history]");
}

async function moveGamesByFile(browser, site, folder) {
  await openHistory(browser);
  await browser.evaluate(() => {
    const create = URL.createObjectURL;
    URL.createObjectURL = (blob) => {
      blob.text().then((text) => Object.assign(document.body.dataset, { exported: text }));
      return create(blob);
    };
  });
  await press(browser, "export", "[data-exported]");
  const file = join(folder, "kalah.json");
  writeFileSync(file, await browser.evaluate(() => document.body.dataset.exported));

  await browser.evaluate(() => [localStorage, sessionStorage].map((area) => area.clear()));
  await browser.open(`${site.url}?afresh`);
  await settled(browser);
  await openHistory(browser);
  await browser.type("input[type=file]", file);
  await told(browser, "Imported 1 game, 1 result");
}

/** The clipboard is read as a player would, by pasting. */
async function copyLink(browser, site) {
  await browser.open(`${site.url}#players=2&game=Ab12Cd&seat=south`);
  const first = await settled(browser);
  await browser.click('button[data-side="south"][data-pit="1"]');
  await until("the move", async () => await textOf(browser, "[data-due]"));
  const link = await browser.evaluate(() => document.querySelector("[data-link]").dataset.link);
  await press(browser, "copy-link", "[data-banner]");
  await told(browser, "Link copied");
  await browser.evaluate(() => {
    document.body.prepend(Object.assign(document.createElement("input"), { id: "pasted" }));
  });
  await browser.type("#pasted", `${process.platform === "darwin" ? "\ue03d" : "\ue009"}v`);
  assert.equal(await browser.evaluate(() => document.querySelector("#pasted").value), link);

  await browser.reload();
  await until("the wait", async () => (await browser.evaluate(readBoard)).state === "waiting");
  assert.notEqual((await browser.evaluate(readBoard)).position, first.position);
}

/** The browser is each friend in turn, having forgotten the other. */
async function playLive(browser, site) {
  const reach = (state) =>
    until(state, () =>
      browser.evaluate((it) => Boolean(document.querySelector(it)), `[data-live=${state}]`),
    );
  await browser.open(site.url);
  const first = await settled(browser);
  await press(browser, "menu", "[data-sheet=menu]");
  await press(browser, "friend", "[data-action=set-clock]");
  await press(browser, "invite", "[data-live=waiting]");
  const link = await browser.evaluate(() => document.querySelector("[data-link]").dataset.link);
  await site.kill();
  await reach("offline");
  await settled(browser);
  await browser.click('button[data-side="south"][data-pit="1"]');
  await site.restart();
  await reach("waiting");

  await browser.open(`${site.url}icon.svg`);
  await browser.evaluate(() => [localStorage, sessionStorage].map((area) => area.clear()));
  await browser.open(link);
  await reach("away");
  assert.equal((await settled(browser, first.position)).position, "0,5,5,5,5,4/4,4,4,4,4,4/0,0/n");
}

for (const [name, driver] of Object.entries({ Firefox: FIREFOX, WebKit: WEBKIT })) {
  const skip = !driver && "this system has no such browser";
  test(name, { skip }, async (t) => {
    const [site, folder] = [await Site.start(), mkdtempSync(join(tmpdir(), "kalah-"))];
    const liveSite = await LiveSite.start();
    t.after(() => Promise.all([site.stop(), liveSite.stop()]));
    t.after(() => rmSync(folder, { recursive: true }));
    await withBrowser(driver(folder), async (browser) => {
      await t.test("plays a whole game, and reloads it", () => playWholeGame(browser, site));
      await t.test("exports it and imports it", () => moveGamesByFile(browser, site, folder));
      await t.test("copies a friend's link", () => copyLink(browser, site));
      await t.test("plays live, through a restart", () => playLive(browser, liveSite));
    });
  });
}
