// Installing, and playing with no network.

import { expect, test } from "./support/fixtures.js";
import { START } from "./support/position.js";
import { isStored, storedForOffline } from "./support/probes.js";
import { faults } from "./support/server.js";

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

test("a first visit downloads no file twice, and neither book nor puzzles", async ({
  game,
  site,
}) => {
  await visit(game, "?lang=en#moves=1");
  const names = site.downloads.map(({ name }) => name);
  expect(names.toSorted()).toEqual([...new Set(names)].sort());
  expect(names).not.toContain("book.bin");
  expect(names).not.toContain("puzzles.txt");
});

test("after one visit every level plays with no network", async ({ game, site, errors }) => {
  errors.allow(/book\.bin/);
  await visit(game);
  site.goOffline();
  for (const level of ["beginner", "easy", "medium", "hard", "perfect"]) {
    await game.open(`?lang=en#pos=${BOT_FIRST}&level=${level}`);
    expect(await game.position()).toMatch(/s$/);
  }
  await game.open({ level: "medium", seed: 1 });
  await game.expectResult(await game.playOut());
});

test("a network that never answers does not keep the game from opening", async ({ game, site }) => {
  await visit(game);
  site.fail("", faults.silent);
  await game.reload();
  await game.expectPosition(START);
});

const OCCASIONS = {
  async "their first use"(game) {
    await game.follow({ pos: BOT_FIRST, level: "perfect" });
    await game.press("menu", "puzzles");
  },
  "a second visit": (game) => game.reload(),
  installing: ({ page }) => page.evaluate(() => dispatchEvent(new Event("appinstalled"))),
};

for (const [occasion, happen] of Object.entries(OCCASIONS)) {
  test(`the book and the puzzles work offline after ${occasion}`, async ({ game, page, site }) => {
    await visit(game);
    await happen(game);
    for (const name of ["book.bin", "puzzles.txt"]) {
      await expect.poll(() => isStored(page, name)).toBe(true);
    }
    site.goOffline();
    await game.open({ pos: BOT_FIRST, level: "perfect" });
    await game.press("menu", "puzzles", "daily");
    await game.expectScene("puzzle");
  });
}

test("the policy stops inline scripts and styles, and names no other host", async ({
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
  expect(new Set(sources)).toEqual(new Set(["'none'", "'self'", "'wasm-unsafe-eval'"]));
});
