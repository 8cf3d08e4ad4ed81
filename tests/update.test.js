// A new build is deployed while players have the old one. `cargo xtask` makes both.

import { AFTER_PIT_3 } from "./support/cases.js";
import { expect, test } from "./support/fixtures.js";
import { isStored, storedForOffline } from "./support/probes.js";
import { buildIn, faults, inRepository } from "./support/server.js";

const [OLD, NEW] = ["target/other-dist", "dist"].map(inRepository);

const buildOf = ({ page }) => page.locator("html").getAttribute("data-assets");

const storedBuilds = ({ page }) =>
  page.evaluate(async () => {
    const requests = await (await caches.open((await caches.keys())[0])).keys();
    return [...new Set(requests.flatMap(({ url }) => url.match(/[0-9a-f]{16}/) ?? []))];
  });

/** A load waits only a moment for an update, so on a busy machine it may take another. */
async function reloadIntoNewBuild(game) {
  await expect.poll(() => game.reload().then(() => buildOf(game))).toBe(buildIn(NEW));
}

test.beforeEach(async ({ game, page, site }) => {
  expect(buildIn(OLD)).not.toBe(buildIn(NEW));
  site.root = OLD;
  await game.open({ level: "easy", seed: 1 });
  await storedForOffline(page);
  await game.play(3);
  site.root = NEW;
});

test("a reload brings the new build whole, with the game kept", async ({ game, page, site }) => {
  await reloadIntoNewBuild(game);
  await game.expectPosition(AFTER_PIT_3);
  await expect.poll(() => storedBuilds(game)).toHaveLength(1);

  site.goOffline();
  await game.reload();
  expect(await buildOf(game)).toBe(buildIn(NEW));
  await game.play(1);
  expect(page.workers()[0].url()).toContain(buildIn(NEW).slice(1));
  expect([await isStored(page, "book.bin"), await isStored(page, "puzzles.txt")]).toEqual([
    true,
    true,
  ]);
});

test("an open game is not interrupted, and can still start its own worker", async ({
  game,
  page,
}) => {
  await page.evaluate(() => {
    window.neverReloaded = true;
  });
  await reloadIntoNewBuild(await game.newTab());

  const [worker] = page.workers();
  await Promise.all([
    worker.waitForEvent("close"),
    worker.evaluate(() => setTimeout(() => self.close())),
  ]);
  await game.expectResult(await game.playOut());
  expect(page.workers()[0].url()).toContain(buildIn(OLD).slice(1));
  expect(await page.evaluate(() => window.neverReloaded)).toBe(true);
});

for (const fault of ["missing", "cut", "fallbackPage"]) {
  test(`with one new file ${fault}, the old build stays until it is mended`, async ({
    game,
    site,
  }) => {
    site.fail("worker_bg.wasm", faults[fault]);
    await game.reload();
    await expect
      .poll(() => site.downloads.filter(({ name }) => name === "page_bg.wasm"))
      .toHaveLength(2);
    await game.reload();
    expect(await buildOf(game)).toBe(buildIn(OLD));
    await game.play(1);

    site.mend();
    await reloadIntoNewBuild(game);
  });
}
