// A browser, a download or a worker that lets the player down.

import { expect, test } from "./support/fixtures.js";
import { parsePosition } from "./support/position.js";
import { faults } from "./support/server.js";

const message = (page) => page.getByRole("alert");

for (const [lang, words] of [
  ["en", "This browser"],
  ["tr", "Bu tarayıcı"],
]) {
  test(`with no WebAssembly the page says so (${lang})`, async ({ page, site }) => {
    await page.addInitScript(() => delete window.WebAssembly);
    await page.goto(`${site.url}?lang=${lang}`);
    await expect(message(page)).toContainText(new RegExp(`^${words}.*WebAssembly`), {
      useInnerText: true,
    });
  });
}

for (const [file, fault] of [
  ["page_bg.wasm", "missing"],
  ["page_bg.wasm", "cut"],
  ["page_bg.wasm", "fallbackPage"],
  ["page.js", "missing"],
  ["boot.js", "missing"],
]) {
  test(`${file} ${fault}: the page says so, and a reload mends it`, async ({
    game,
    page,
    site,
    errors,
  }) => {
    errors.allow(new RegExp(`${file}|Failed to fetch`));
    site.fail(file, faults[fault]);
    await page.goto(site.url);
    await expect(message(page)).toContainText("couldn’t be downloaded");
    site.mend();
    await game.reload();
    await expect(message(page)).toBeHidden();
  });
}

test("a failed download is told in Turkish too", async ({ page, site, errors }) => {
  errors.allow(/page_bg\.wasm/);
  site.fail("page_bg.wasm");
  await page.goto(`${site.url}?lang=tr`);
  await expect(message(page)).toHaveText(/^Oyun indirilemedi[^A-Z]*[^.]*\.$/, {
    useInnerText: true,
  });
});

test("How to play can be read before the wasm has loaded", async ({ game, page, site }) => {
  site.fail("page_bg.wasm", faults.silent);
  await page.goto(site.url);
  await expect(game.board).toHaveAttribute("data-state", "loading");
  await expect(page.getByRole("heading", { name: "How to play Kalah" })).toBeVisible();
  await expect(page.locator("#how-to-play figure svg:visible").first()).toBeVisible();
});

const DEATHS = {
  throws: () =>
    setTimeout(() => {
      self.close();
      throw new Error("the worker is dead");
    }),
  "falls silent": () => setTimeout(() => self.close()),
};

for (const [how, die] of Object.entries(DEATHS)) {
  test(`a worker that ${how} is restarted, and the game goes on`, async ({
    game,
    page,
    errors,
  }) => {
    errors.allow(/the worker is dead/);
    await game.open({ moves: "1", level: "easy", seed: 1 });
    const [worker] = page.workers();
    await Promise.all([worker.waitForEvent("close"), worker.evaluate(die)]);
    await game.play(2);
    expect(parsePosition(await game.position()).mover).toBe("south");
    expect(page.workers()).toHaveLength(1);
  });
}

test("a worker that cannot be downloaded is reported, and tried again", async ({
  game,
  site,
  errors,
}) => {
  errors.allow(/worker_bg\.wasm|WebAssembly/);
  site.fail("worker_bg.wasm");
  await game.load({ moves: "1" });
  await expect(game.banner).toContainText("The bot can’t start");
  site.mend();
  await game.settled();
  await expect(game.banner).toBeHidden();
});
