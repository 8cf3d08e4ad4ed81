// Sharing a link, and opening one in whatever state it arrives.

import { AFTER_PIT_3, CAPTURE } from "./support/cases.js";
import { expect, test } from "./support/fixtures.js";
import { START } from "./support/position.js";

const AFTER_36 = "4,4,0,5,5,0/5,5,5,5,4,4/2,0/n";

test("Share copies a link that opens the same game", async ({ game, page, context, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => delete Navigator.prototype.share);
  await game.open({ rules: "mangala", level: "easy" });
  await game.play(1);
  await game.press("menu", "share");
  await expect(game.banner).toContainText("Link copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const shared = await game.position();

  await game.press("new-game");
  await game.open(link.replace(site.url, ""));
  await game.expectPosition(shared);
  await expect(game.control("rules")).toHaveText("Mangala");
  await expect(game.control("level")).toHaveText("Easy");
});

test("Share uses the device's share sheet where there is one", async ({ game, page, site }) => {
  await page.addInitScript(() => {
    navigator.share = async ({ url }) => {
      window.shared = url;
    };
  });
  await game.open({ moves: "3" });
  await game.press("menu", "share");
  expect(await page.evaluate(() => window.shared)).toContain(`${site.url}#moves=3&`);
});

for (const [where, open] of Object.entries({
  "the same tab": (game, link) => game.follow(link).then(() => game),
  "a new tab": (game, link) => game.newTab(link),
})) {
  test(`a link opened in ${where} keeps the game in progress`, async ({ game }) => {
    await game.open();
    await game.play(3);
    const opened = await open(game, { pos: CAPTURE });
    await opened.expectPosition(CAPTURE);
    await opened.reload();
    await opened.press("menu", "history");
    await opened.tap(opened.control("resume").filter({ hasNotText: "On the board now" }));
    await opened.expectPosition(AFTER_PIT_3);
  });
}

test("a reload after playing on from a link keeps those moves", async ({ game }) => {
  await game.open({ moves: "3", players: 2 });
  await game.play(6);
  await game.reload();
  await game.expectPosition(AFTER_36);
});

test("links are read as chat apps pass them on", async ({ game }) => {
  for (const link of [
    `#pos=${encodeURIComponent(AFTER_PIT_3)}&moves=6&players=2`,
    `#${encodeURIComponent("moves=36&players=2")}`,
    `#POS=${AFTER_PIT_3.toUpperCase()}&MOVES=6&RULES=KALAH&PLAYERS=2`,
    "#players=2&moves=3 6",
    "#players=2&moves=3,6",
    "#players=2&moves=3-6",
    "#players=2&moves=36.",
    "#moves=36&players=2)",
    "?utm_source=chat#from=chat&moves=36&players=2&x",
  ]) {
    await test.step(link, async () => {
      await game.open(link);
      await game.expectPosition(AFTER_36);
      await game.press("new-game");
    });
  }
});

for (const [link, cause] of [
  ["#moves=33", "move 2: pit 3 is empty"],
  ["#moves=37", "“7” is not a pit from 1 to 6"],
  ["#pos=4,4,4/4,4,4,4,4,4/0,0/s", "should be 6 numbers"],
  ["#pos=40,4,4,4,4,4/4,4,4,4,4,4/0,0/s", "at most 72 seeds"],
  ["#pos=0,0,0,0,0,0/4,4,4,4,4,4/0,0/s", "a row is empty"],
  ["#rules=oware", "“oware” is not a value for rules"],
  ["#level=a<b>bold</b>c", "“a<b>bold</b>c” is not a value for level"],
  [`#moves=${"1".repeat(2001)}`, "more than 2,000 moves"],
  [`#moves=3&note=${"x".repeat(8200)}`, "longer than 8 KB"],
]) {
  test(`a bad link says: ${cause}`, async ({ game }) => {
    await game.open(link);
    await expect(game.banner).toContainText(cause);
    await game.expectPosition(START);
    await game.play(3);
    await game.expectPosition(AFTER_PIT_3);
  });
}

test("a bad link leaves the game in progress on the board", async ({ game }) => {
  await game.open({ moves: "3" });
  await game.follow({ moves: "0" });
  await expect(game.banner).toContainText("can’t be opened");
  await game.expectPosition(AFTER_PIT_3);
});
