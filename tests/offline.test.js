// Installing, and playing with no network.

import { expect, test } from "./support/fixtures.js";
import { START } from "./support/position.js";
import { isStored, storedForOffline } from "./support/probes.js";
import { faults } from "./support/server.js";

test.use({ serviceWorkers: "allow" });

const BOT_FIRST = START.replace(/s$/, "n");

async function visit(game, link) {
  await game.open(link);
  await storedForOffline(game.page);
}

test("Chromium finds the site installable, with icons of the sizes named", async ({
  game,
  page,
}) => {
  await visit(game);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  const reasons = installabilityErrors.map(({ errorId }) => errorId);
  expect(reasons.filter((reason) => reason !== "in-incognito")).toEqual([]);

  const { icons } = JSON.parse((await session.send("Page.getAppManifest")).data);
  for (const { src, sizes } of icons.filter(({ type }) => type === "image/png")) {
    const size = await page.evaluate(async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    }, src);
    expect(size).toBe(sizes);
  }
});

test("a first visit downloads no file twice, and its data last", async ({ game, site }) => {
  await visit(game, "?lang=en#moves=1");
  const names = site.downloads.map(({ name }) => name);
  expect(names.toSorted()).toEqual([...new Set(names)].sort());
  const isData = (name) => /^(book|network|puzzles|worker-plain)/.test(name);
  // The guides come with their language, beside the rest.
  const ordered = names.filter((name) => !name.startsWith("guide"));
  expect(ordered.slice(ordered.findIndex(isData)).every(isData)).toBe(true);
  expect(names).toEqual(expect.arrayContaining(["book.bin", "network-mangala.bin", "puzzles.txt"]));
});

test("after one visit every level and the puzzles play with no network", async ({ game, site }) => {
  await visit(game);
  site.goOffline();
  await game.open("?lang=en");
  for (const level of ["beginner", "easy", "medium", "hard", "perfect"]) {
    await game.follow({ pos: BOT_FIRST, level });
    expect(await game.position()).toMatch(/s$/);
  }
  await expect(game.control("level")).toHaveText("Perfect");
  await game.press("menu", "puzzles", "daily");
  await game.expectScene("puzzle");
  await game.open({ view: "analysis", rules: "mangala" });
  await expect(game.pit(1).locator(".value")).toBeVisible();
  await game.press("menu", "puzzles", "daily");
  await game.expectScene("puzzle");
});

test("so do the games that the visit never chose, with their guides", async ({ game, site }) => {
  await visit(game);
  site.goOffline();
  await game.open("?lang=en");
  for (const rules of ["oware", "togyzkumalak", "avalanche"]) {
    await game.open({ rules, level: "perfect" });
    await expect(game.page.locator("[data-tip]:visible")).toHaveCount(3);
    await game.press("menu", "puzzles", "daily");
    await game.expectScene("puzzle");
  }
});

test("a network that never answers does not keep the game from opening", async ({ game, site }) => {
  await visit(game);
  site.fail("", faults.silent);
  await game.reload();
  await game.expectPosition(START);
});

test("a book that failed on the first visit is stored on the next", async ({
  game,
  page,
  site,
}) => {
  site.fail("book.bin");
  await visit(game);
  expect(await isStored(page, "book.bin")).toBe(false);
  site.mend();
  await game.reload();
  await expect.poll(() => isStored(page, "book.bin")).toBe(true);
});

test("the policy stops other inline scripts and styles, and names no other host", async ({
  game,
  page,
  errors,
}) => {
  errors.allow(/Content Security Policy/);
  await game.open();
  const outcome = await page.evaluate(() => {
    const script = Object.assign(document.createElement("script"), { text: "window.ran = true" });
    document.body.append(script);
    document.body.setAttribute("style", "display: none");
    return { ran: Boolean(window.ran), hidden: !document.body.checkVisibility() };
  });
  expect(outcome).toEqual({ ran: false, hidden: false });

  const policy = await page
    .locator('[http-equiv="Content-Security-Policy"]')
    .getAttribute("content");
  const sources = policy.split(";").flatMap((directive) => directive.trim().split(" ").slice(1));
  expect(policy).toContain("default-src 'none'");
  const isHash = (source) => source.startsWith("'sha256-");
  expect(sources.filter(isHash), "the page's own script and styles").toHaveLength(2);
  expect(new Set(sources.filter((source) => !isHash(source)))).toEqual(
    new Set(["'none'", "'self'", "'wasm-unsafe-eval'"]),
  );
});
