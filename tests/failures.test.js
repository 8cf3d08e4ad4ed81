// A browser, a download or a worker that lets the player down.

import { AFTER_PIT_3 } from "./support/cases.js";
import { expect, test } from "./support/fixtures.js";
import { parsePosition } from "./support/position.js";
import { faults } from "./support/server.js";

const message = (page) => page.getByRole("alert");
const SHOWN = { useInnerText: true };

/** Each runs in the page, and takes away what some browser lacks. */
const LACKS = {
  WebAssembly: () => delete window.WebAssembly,
  "container queries": () => {
    CSS.supports = () => false;
  },
  "ranges in media queries": () => {
    window.matchMedia = () => ({ matches: false });
  },
};

for (const [feature, remove] of Object.entries(LACKS)) {
  test(`a browser with no ${feature} is told that it is too old`, async ({ page, site }) => {
    await page.addInitScript(remove);
    await page.goto(site.url);
    await expect(message(page)).toHaveText(/^This browser is too old.*WebAssembly/, SHOWN);
  });
}

test("a browser that skips every layer of the styles is told, in Turkish too", async ({
  page,
  site,
}) => {
  await page.addInitScript(LACKS["container queries"]);
  site.fail("index.html", (response, { contents, type }) =>
    response.writeHead(200, { "content-type": type }).end(
      String(contents)
        .replace(/style-src[^;]*/, "style-src 'unsafe-inline'")
        .replaceAll("@layer", "@unknown"),
    ),
  );
  await page.goto(`${site.url}?lang=tr`);
  await expect(message(page)).toHaveText(/^Bu tarayıcı oyun için çok eski/, SHOWN);
  await expect(message(page)).toBeInViewport();
});

for (const [file, fault] of [
  ["page_bg.wasm", "missing"],
  ["page_bg.wasm", "cut"],
  ["page_bg.wasm", "short"],
  ["page_bg.wasm", "fallbackPage"],
  ["text-en.txt", "short"],
  ["text-en.txt", "fallbackPage"],
  ["page.js", "missing"],
]) {
  test(`${file} ${fault}: the page offers to load again`, async ({ game, page, site, errors }) => {
    errors.allow(new RegExp(`${file}|Failed to fetch|CompileError|texts are cut short`));
    site.fail(file, faults[fault]);
    await page.goto(`${site.url}#moves=3`);
    await expect(message(page)).toContainText("couldn’t be downloaded");
    site.mend();
    await page.getByRole("link", { name: "Load again" }).click();
    await game.expectPosition(AFTER_PIT_3);
    await expect(message(page)).toBeHidden();
  });
}

test("a failed download is told in Turkish too", async ({ page, site, errors }) => {
  errors.allow(/page_bg\.wasm|CompileError/);
  site.fail("page_bg.wasm");
  await page.goto(`${site.url}?lang=tr`);
  await expect(message(page)).toHaveText(/^Oyun indirilemedi.*\sYeniden yükle$/, SHOWN);
});

test("a download that stalls is told, and loads again with the link", async ({
  game,
  page,
  site,
}) => {
  await page.clock.install();
  site.fail("page_bg.wasm", faults.silent);
  await page.goto(`${site.url}#moves=3`);
  await page.clock.fastForward(20_000);
  await expect(message(page)).toContainText("taking long");
  site.mend();
  await page.getByRole("link", { name: "Load again" }).click();
  await game.expectPosition(AFTER_PIT_3);
});

test("a crash is told, even over a sheet, and the game is kept", async ({ game, page, errors }) => {
  errors.allow(/unreachable/);
  await game.open();
  await game.play(3);
  await game.press("menu");
  await page.evaluate(() => {
    const { contains } = Node.prototype;
    // It leaves the page's wasm in the middle of its work, as a panic does.
    Node.prototype.contains = () => {
      Node.prototype.contains = contains;
      throw new WebAssembly.RuntimeError("unreachable");
    };
    document.querySelector("[data-action=settings]").click();
  });
  await expect(message(page)).toContainText("Something went wrong");
  await page.getByRole("link", { name: "Load again" }).click();
  await game.expectPosition(AFTER_PIT_3);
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

test("a tap while the page loads is played", async ({ game, page, site }) => {
  let go;
  const tapped = new Promise((resolve) => {
    go = resolve;
  });
  site.fail("page_bg.wasm", (response, { contents }) => tapped.then(() => response.end(contents)));
  await page.goto(site.url);
  await expect(game.board).toHaveAttribute("data-state", "loading");
  await page.locator('[data-side=south][data-pit="3"]').click();
  go();
  await game.expectPosition(AFTER_PIT_3);
});
