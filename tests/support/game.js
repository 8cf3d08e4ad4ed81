// The page, as a player meets it.

import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { readBoard } from "./canvas.js";
import { legalPits, parsePosition } from "./position.js";

/** Stores settings before the first load, as if the player had chosen them on an earlier visit. */
export function presetSettings(context, settings) {
  return context.addInitScript(
    (text) => {
      if (location.protocol === "http:") localStorage["kalah.settings"] ??= text;
    },
    JSON.stringify({ version: 1, ...settings }),
  );
}

/** A link's fragment from its keys. Text is taken as it is. */
function fragment(link) {
  if (typeof link === "string") return link;
  const pairs = Object.entries(link).map((pair) => pair.join("="));
  return pairs.length ? `#${pairs.join("&")}` : "";
}

function control(action, value) {
  return `[data-action="${action}"]${value === undefined ? "" : `[data-value="${value}"]`}`;
}

/** Runs in the page: clicks a control that is enabled, and that a finger could reach. */
function clickIfReachable(selector) {
  return [...document.querySelectorAll(`${selector}:not([aria-disabled])`)].some((control) => {
    control.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = control.getBoundingClientRect();
    const isOnTop = control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    if (isOnTop) control.click();
    return isOnTop;
  });
}

/** A poor way to play, and the same every time. */
export const lastPit = (position) => legalPits(position).at(-1);

export class Game {
  constructor(page, site, { hasTouch = false } = {}) {
    Object.assign(this, { page, site, hasTouch });
    this.board = page.locator("[data-board]");
    this.status = page.locator("[data-status]");
    this.banner = page.locator("[data-banner]");
    this.sheet = page.locator("[data-sheet]");
    this.hinted = page.locator("[data-hint]");
  }

  pit(number, side = "south") {
    return this.page.locator(`button[data-side="${side}"][data-pit="${number}"]`);
  }

  store(side) {
    return this.page.locator(`[data-store="${side}"]`);
  }

  control(action, value) {
    return this.page.locator(control(action, value));
  }

  /** Loads the page afresh, without waiting for the bot. */
  async load(link = "") {
    if (this.page.url() !== "about:blank") await this.page.goto("about:blank");
    await this.page.goto(this.site.url + fragment(link));
    await this.waitFor("human", "thinking", "sowing", "waiting", "over");
  }

  async open(link) {
    await this.load(link);
    await this.settled();
  }

  /** Follows a link in the open page, which does not load it again. */
  async follow(link) {
    await this.page.evaluate((hash) => {
      // An invitation stays in the address, where the same one again would change nothing.
      history.replaceState(history.state, "", location.pathname + location.search);
      location.hash = hash;
      return new Promise((resolve) => addEventListener("hashchange", () => resolve()));
    }, fragment(link));
    await this.settled();
  }

  async reload() {
    await this.page.reload();
    await this.settled();
  }

  async newTab(link) {
    const tab = new Game(await this.page.context().newPage(), this.site, this);
    await tab.open(link);
    return tab;
  }

  waitFor(...states) {
    const reached = (states) =>
      states.includes(document.querySelector("[data-board]")?.dataset.state);
    return this.page.waitForFunction(reached, states, { polling: 10, timeout: 60_000 });
  }

  /** Waits until the board is still, and wants a move or is finished. */
  settled() {
    return this.waitFor("human", "waiting", "over");
  }

  position() {
    return this.board.getAttribute("data-position");
  }

  tap(locator) {
    return this.hasTouch ? locator.tap() : locator.click();
  }

  /** Clicks controls by their `data-action`, one after another. */
  async press(...actions) {
    for (const action of actions) await this.choose(action);
  }

  /** Clicks as a program does, which the page never takes for half of a double tap. */
  choose(action, value) {
    return this.page.waitForFunction(clickIfReachable, control(action, value), { polling: 10 });
  }

  /** Sows pits of the side to move, waiting for any reply after each. */
  async play(...pits) {
    for (const pit of pits) {
      await this.tap(this.pit(pit, parsePosition(await this.position()).mover));
      await this.settled();
    }
  }

  /** Plays until the game is over, and returns its final position. */
  async playOut({ choose = lastPit, sow = (pit) => this.play(pit) } = {}) {
    for (;;) {
      await this.settled();
      const position = await this.position();
      await this.expectDrawn(position);
      if (position.endsWith("-")) return position;
      await sow(await choose(position));
      await expect(this.board).not.toHaveAttribute("data-position", position);
    }
  }

  async expectPosition(position) {
    await expect(this.board).toHaveAttribute("data-position", position);
    await this.settled();
    await this.expectDrawn(position);
  }

  /** Each hole's count, its written number and the seeds drawn in it all match the position. */
  async expectDrawn(position) {
    const { south, north, stores } = parsePosition(position);
    const counts = [...south, stores.south, ...north, stores.north];
    const holes = async () => (await this.page.evaluate(readBoard)).holes;
    await expect
      .poll(holes, { message: position, intervals: [20] })
      .toEqual(counts.map((n) => ({ count: n, written: n, drawn: n })));
  }

  /** Checks that the status line gives the result of a finished position. */
  async expectResult(position) {
    const { south, north } = parsePosition(position).stores;
    await expect(this.status).toContainText(`${Math.max(south, north)}–${Math.min(south, north)}`);
    await expect(this.status).toContainText(south === north ? "draw" : "win");
  }

  expectScene(scene) {
    return expect(this.page.locator("[data-scene]")).toHaveAttribute("data-scene", scene);
  }

  /** Wins, draws and losses as the history shows them. */
  async totals(level, { assisted = false } = {}) {
    await this.press("menu", "history");
    const row = `tr[data-level="${level}"]${assisted ? "[data-assisted]" : ":not([data-assisted])"}`;
    const totals = await this.page.locator(`${row} td`).allTextContents();
    await this.press("close");
    return totals.length ? totals.map(Number) : [0, 0, 0];
  }

  /** From the open history. */
  async exportFile() {
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.press("export"),
    ]);
    return readFile(await download.path(), "utf8");
  }

  /** Into the open history. */
  async importFile(contents) {
    const [chooser] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.press("import"),
    ]);
    const buffer = Buffer.from(contents);
    await chooser.setFiles({ name: "kalah.json", mimeType: "application/json", buffer });
  }

  storage() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }
}
