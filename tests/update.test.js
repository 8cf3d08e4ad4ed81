// A new build is deployed while players have the old one.

import { cp, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { AFTER_PIT_3 } from "./support/cases.js";
import { expect, test } from "./support/fixtures.js";
import { isStored, storedForOffline } from "./support/probes.js";
import { buildIn, faults, inRepository } from "./support/server.js";

const NEW = inRepository("dist");
const OLD_BUILD = "./0123456789abcdef/";

/** Builds differ only by their directory, as far as the service worker can tell. */
async function copyAsOldBuild(root) {
  await cp(NEW, root, { recursive: true });
  await rename(join(root, buildIn(NEW)), join(root, OLD_BUILD));
  const page = await readFile(join(NEW, "index.html"), "utf8");
  const names = [buildIn(NEW), OLD_BUILD].map((build) => build.slice(2));
  await writeFile(join(root, "index.html"), page.replaceAll(...names));
}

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

test.use({ serviceWorkers: "allow" });

test.beforeEach(async ({ game, page, site }, { outputDir }) => {
  await copyAsOldBuild(outputDir);
  site.root = outputDir;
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

test("a host with no directory index brings it too", async ({ game, site }) => {
  site.hasIndex = false;
  await game.open("index.html");
  await reloadIntoNewBuild(game);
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
  await game.play(1);
  expect(page.workers()[0].url()).toContain(OLD_BUILD.slice(1));
  expect(await page.evaluate(() => window.neverReloaded)).toBe(true);
});

for (const fault of ["missing", "cut", "short", "fallbackPage"]) {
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
    expect(await buildOf(game)).toBe(OLD_BUILD);
    await game.play(1);

    site.mend();
    await reloadIntoNewBuild(game);
  });
}
