// A whole game in Firefox and in WebKit: `cargo xtask test-browsers`.

import assert from "node:assert/strict";
import { test } from "node:test";
import { parsePosition } from "../support/position.js";
import { Site } from "../support/server.js";
import { until, withBrowser } from "./webdriver.js";

const FIREFOX = {
  command: (port) => ["geckodriver", `--port=${port}`, "--websocket-port=0"],
  capabilities: { "moz:firefoxOptions": { args: ["-headless"] } },
};

const WEBKIT = {
  linux: {
    command: (port) => ["xvfb-run", "--auto-servernum", "WebKitWebDriver", `--port=${port}`],
    capabilities: {},
  },
  darwin: {
    command: (port) => ["safaridriver", "--port", String(port)],
    capabilities: { browserName: "safari" },
  },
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

for (const [name, driver] of Object.entries({ Firefox: FIREFOX, WebKit: WEBKIT })) {
  const skip = !driver && "this system has no such browser";
  test(`a whole game plays in ${name}, and is still there after a reload`, { skip }, async (t) => {
    const site = await Site.start();
    t.after(() => site.stop());
    await withBrowser(driver, (browser) => playWholeGame(browser, site));
  });
}
