// The module as the site serves it, and the example.

import { expect, test } from "../support/fixtures.js";

const dataFetched = (site) =>
  site.downloads.map(({ name }) => name).filter((name) => /^(book|network).*\.js$/.test(name));

test("a whole game is played on the example's canvas", async ({ page, site }) => {
  await page.clock.install();
  await page.goto(`${site.url}example/`);
  const [canvas, status] = [page.locator("canvas"), page.getByRole("status")];
  const picture = () => canvas.evaluate((canvas) => canvas.toDataURL());
  await expect(status).toHaveText("Your turn");
  const [start, { x, y, width, height }] = [await picture(), await canvas.boundingBox()];
  const tap = (pit) => page.mouse.click(x + (width * (pit + 0.5)) / 8, y + height * 0.75);
  for (let pit = 0; !(await status.textContent()).includes("play again"); pit++) {
    if ((await status.textContent()) === "Your turn") await tap((pit % 6) + 1);
    else await page.clock.fastForward(1000);
  }
  expect(await picture()).not.toBe(start);
  await page.keyboard.press("1");
  await expect(status).toHaveText("Your turn");
  expect(await picture()).toBe(start);
  expect(dataFetched(site)).toEqual([]);
});

test("one import is enough in a module worker", async ({ page, site, errors }) => {
  errors.allow(/a request for blob:/);
  await page.goto(`${site.url}example/`);
  const answer = await page.evaluate((url) => {
    const code = `import { solve } from "${url}"; onmessage = ({ data }) => solve(data).then(postMessage);`;
    const script = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
    const worker = new Worker(script, { type: "module" });
    worker.postMessage("start");
    return new Promise((resolve) =>
      worker.addEventListener("message", ({ data }) => resolve(data)),
    );
  }, `${site.url}api/kalah.js`);
  expect(answer).toEqual({ value: 8, pit: 3, low: 8, high: 8 });
});

test("a game's own book and network are fetched, and no others", async ({ page, site }) => {
  await page.goto(`${site.url}example/`);
  const ask = async (url) => (await import(url)).solve("start", { rules: "empty-capture" });
  expect(await page.evaluate(ask, `${site.url}api/kalah.js`)).toMatchObject({ value: 10 });
  expect(dataFetched(site).sort()).toEqual(["book-empty-capture-4.js", "network-empty-capture.js"]);
});

test("with no book and no network it searches", async ({ page, site, errors }) => {
  errors.allow(/(book|network)-kalah.*\.js/);
  site.fail("book-kalah-3.js");
  site.fail("network-kalah.js");
  await page.goto(`${site.url}example/`);
  const ask = async (url) => {
    const { solve } = await import(url);
    const start = "3,3,3,3,3,3/3,3,3,3,3,3/0,0/s";
    return [(await solve(start, { nodes: 1000 })).value, (await solve(start)).value];
  };
  expect(await page.evaluate(ask, `${site.url}api/kalah.js`)).toEqual([null, 2]);
});

test.describe("the game's own page", () => {
  test.use({ serviceWorkers: "allow" });

  test("does not fetch it", async ({ game, page, site }) => {
    await game.open({ moves: "1" });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const names = site.downloads.map(({ name }) => name);
    expect(names).toContain("book.bin");
    expect(names.filter((name) => /^(kalah|book.*|network.*)\.js$|^api/.test(name))).toEqual([]);
  });
});
