// Two browser profiles that play each other by link.

import { expect, PHONE, test } from "./support/fixtures.js";
import { lastPit } from "./support/game.js";
import { centreOf, listen } from "./support/probes.js";

test.use(PHONE);

/** Runs in the page: a share sheet that takes whatever it is given. */
function shareSheet() {
  navigator.share = async (data) => {
    window.shared = data;
  };
}

const stateOf = (game) => game.board.getAttribute("data-state");
const fragmentOf = (link) => new URL(link).hash;

/** Sends the link through the share sheet, and gives its fragment. */
async function send(game) {
  const link = await game.control("send").getAttribute("data-link");
  await game.press("send");
  await expect(game.page.locator("[data-due]")).toHaveCount(0);
  const shared = await game.page.evaluate(() => window.shared);
  expect(shared).toEqual({ text: expect.stringMatching(/Kalah|Mangala/) });
  expect(shared.text.split(" ").at(-1)).toBe(link);
  return fragmentOf(link);
}

async function takeTurn(game) {
  while ((await stateOf(game)) === "human") {
    await game.page.keyboard.press(`${lastPit(await game.position())}`);
    await game.settled();
  }
}

const MANGLINGS = [
  (link) => link,
  (link) => `${link}).`,
  (link) => link.replaceAll("&", "&amp;"),
  (link) => `#${encodeURIComponent(link.slice(1))}`,
];

/** Plays until the game or set is over for both. Gives each link with the one it went to. */
async function playOut(pair) {
  const sent = [];
  for (
    let [mover, waiter] = pair;
    (await stateOf(mover)) !== "over";
    [mover, waiter] = [waiter, mover]
  ) {
    if ((await stateOf(mover)) === "waiting") continue;
    await takeTurn(mover);
    sent.push([await send(mover), waiter]);
    await waiter.follow(MANGLINGS[sent.length % MANGLINGS.length](sent.at(-1)[0]));
    await expect(waiter.board).toHaveAttribute("data-position", await mover.position());
  }
  return sent;
}

async function invite(game, name, ...choices) {
  await game.page.addInitScript(shareSheet);
  await game.open();
  await game.press("level", "play-friend");
  await game.page.locator("[data-field=name]").fill(name);
  for (const choice of choices) await game.choose(...choice);
  await game.press("invite");
}

test("a whole game, with links that come late, twice and mangled", async ({
  game,
  otherProfile,
}) => {
  const friend = await otherProfile("tr", shareSheet);
  await invite(game, "Işık & <b>Co</b>", ["set-first", "friend"]);
  await friend.open(await send(game));
  await expect(friend.store("south")).toContainText("Işık & <b>Co</b>");
  const [own, other] = await Promise.all([friend.pit(1, "north"), friend.pit(1)].map(centreOf));
  expect(own.y).toBeGreaterThan(other.y);
  await friend.press("give-name");
  await friend.page.locator("[data-field=name]").pressSequentially("Can Nur");
  await friend.press("close");

  const sent = await playOut([friend, game]);
  const end = await game.position();
  await expect(game.store("north")).toContainText("Can Nur");
  for (const [link, to] of [sent[2], sent[1], sent[1]]) {
    await to.open(link);
    await expect(to.banner).toContainText(/old one|eski/);
    await to.expectPosition(end);
  }
  for (const player of [game, friend]) {
    await player.press("menu", "history");
    await expect(player.page.locator(".games > li")).toHaveCount(1);
    await player.press("close", "review");
    await player.expectScene("review");
    await player.press("back", "rematch");
  }
  expect([await stateOf(game), await stateOf(friend)]).toEqual(["human", "waiting"]);
  await friend.page.context().close();
});

test("a whole match", async ({ game, otherProfile }) => {
  const friend = await otherProfile("en", shareSheet);
  await invite(game, "Ada", ["set-rules", "mangala"], ["set-sets", 3]);
  await friend.open(await send(game));
  const sent = await playOut([game, friend]);
  while (await game.control("next-set").isVisible()) {
    for (const player of [game, friend]) await player.press("next-set");
    await playOut([game, friend]);
  }
  await friend.open(sent[0][0]);
  for (const player of [game, friend]) {
    await expect(player.page.locator("[data-decided]")).toContainText("match");
  }
  await friend.page.context().close();
});

test("with no share sheet the link is copied, and can be pasted", async ({
  game,
  page,
  context,
  otherProfile,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => delete Navigator.prototype.share);
  await game.open("#players=2&game=Ab12Cd&seat=south");
  const heard = await listen(page);
  await game.play(1);
  await expect.poll(async () => `${await heard()}`).toContain("Now send the link");
  await game.control("send").press("Enter");
  await expect(game.banner).toContainText("Link copied");
  await expect(game.control("undo")).toHaveAttribute("aria-disabled");

  const friend = await otherProfile("en", shareSheet);
  await friend.open();
  await friend.press("menu", "friend");
  const message = await page.evaluate(() => navigator.clipboard.readText());
  await friend.page.locator("[data-field=link]").fill(message);
  await friend.expectPosition(await game.position());
  await friend.page.context().close();
});

const INVITATION = "#players=2&game=Ab12Cd&seat=south";

for (const name of ["AbortError", "InvalidStateError", "NotAllowedError", "DataError", "never"]) {
  test(`a share sheet that ends in ${name} sends nothing, and Copy link does`, async ({
    game,
    page,
    context,
  }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.addInitScript((name) => {
      navigator.share = () =>
        name === "never" ? new Promise(() => {}) : Promise.reject(new DOMException("", name));
    }, name);
    await game.open(INVITATION);
    await game.play(1);
    const link = await game.control("send").getAttribute("data-link");
    await game.press("send");
    if (name !== "never") await expect(game.status).toContainText("wasn’t sent");
    await expect(game.control("undo")).not.toHaveAttribute("aria-disabled");
    await game.press("copy-link");
    await expect(game.control("undo")).toHaveAttribute("aria-disabled");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  });
}

test("a turn that the share sheet only claims to have sent can be sent again", async ({
  game,
  page,
}) => {
  await page.addInitScript(shareSheet);
  await game.open(INVITATION);
  await game.play(1);
  const first = await send(game);
  await game.reload();
  await expect(game.control("copy-link")).toBeVisible();
  expect(await send(game)).toBe(first);
});

test("an invitation opens again in the real browser, and asks for no storage", async ({
  game,
  page,
  otherProfile,
}) => {
  await page.addInitScript(shareSheet);
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      window.askedToPersist = true;
    };
  });
  await game.open(`${INVITATION}&north=Ada`);
  const outside = await otherProfile("en", shareSheet);
  await outside.open(fragmentOf(page.url()));
  await expect(outside.store("north")).toContainText("Ada");
  await outside.page.context().close();
  await game.play(1);
  expect(await page.evaluate("window.askedToPersist")).toBeUndefined();
  await send(game);
  expect([fragmentOf(page.url()), await page.evaluate("window.askedToPersist")]).toEqual([
    "",
    true,
  ]);
});

test("a chat finds a title, a line and a picture", async ({ game, page, site }) => {
  await game.open();
  const tag = (name) => page.locator(`[property="og:${name}"]`).getAttribute("content");
  expect(await tag("title")).toMatch(/Play.*oyna/);
  expect(await tag("description")).toMatch(/play.*oyna/);
  const name = (await tag("image")).split("/").at(-1);
  const picture = await page.request.get(site.url + name);
  expect(picture.headers()["content-type"]).toBe("image/jpeg");
});
