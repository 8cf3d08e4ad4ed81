// The drawn board: sharp, whole, and playable when the drawing fails.

import { carved, pixelsOf } from "./support/canvas.js";
import { AFTER_PIT_3 } from "./support/cases.js";
import { expect, PHONE, test } from "./support/fixtures.js";
import { centreOf } from "./support/probes.js";

const START = "4,4,4,4,4,4/4,4,4,4,4,4/0,0/s";

test("it is drawn again for a new size and a new pixel density", async ({ game, page }) => {
  await game.open();
  await carved(page);
  const session = await page.context().newCDPSession(page);
  for (const [width, height, deviceScaleFactor] of [
    [700, 500, 1],
    [700, 500, 1.5],
    [360, 640, 3],
  ]) {
    const screen = { width, height, deviceScaleFactor, mobile: false };
    await session.send("Emulation.setDeviceMetricsOverride", screen);
    // An emulated density reaches the media queries only with the next change to them.
    await page.emulateMedia({ colorScheme: deviceScaleFactor === 1.5 ? "dark" : "light" });
    await page.waitForFunction(
      (it) => `${[innerWidth, devicePixelRatio]}` === it,
      `${[width, deviceScaleFactor]}`,
    );
    await carved(page);
    await game.expectDrawn(START);
  }
});

test.describe("at normal speed", () => {
  test.use({ settings: null, ...PHONE, contextOptions: { reducedMotion: "no-preference" } });

  test("a capture leaves the very picture that a reload draws", async ({ game, page }) => {
    await game.open({ pos: "2,1,0,0,0,2/1,1,1,5,1,1/17,16/s", players: 2 });
    await game.play(1);
    const reloaded = await game.newTab();
    await reloaded.expectDrawn(await game.position());
    const wanted = await pixelsOf(reloaded.page, ".seeds");
    await page.bringToFront();
    await expect.poll(async () => (await pixelsOf(page, ".seeds")) === wanted).toBe(true);
  });
});

test("with no canvas, a plain board plays on", async ({ game, page }) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await game.open();
  await game.play(3);
  await expect(game.board).toHaveAttribute("data-position", AFTER_PIT_3);
  await expect(game.store("south").locator(".count")).toHaveText("1");
  const bowl = await game
    .pit(3)
    .evaluate((pit) => getComputedStyle(pit, "::before").backgroundColor);
  expect(bowl).toMatch(/^rgb\(/);
});

test("canvases that were lost are drawn again when they come back", async ({ game, page }) => {
  await game.open();
  await carved(page);
  const pictures = () => Promise.all([".wood", ".seeds"].map((it) => pixelsOf(page, it)));
  const before = `${await pictures()}`;
  await page.locator("canvas").evaluateAll((canvases) => {
    canvases[0].getContext("bitmaprenderer").transferFromImageBitmap(null);
    canvases[1].getContext("2d").reset();
  });
  expect(`${await pictures()}` === before).toBe(false);
  await page.locator(".seeds").dispatchEvent("contextrestored");
  await expect.poll(async () => `${await pictures()}` === before).toBe(true);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("one tap flips it, and its pits still play", async ({ game }) => {
    await game.open();
    await game.press("flip");
    await game.reload();
    const [south, north] = await Promise.all([game.pit(1), game.pit(6, "north")].map(centreOf));
    expect(north.y).toBeGreaterThan(south.y);
    await game.play(3);
    await game.expectPosition(AFTER_PIT_3);
  });

  test("one tap stands it upright, and the next visit finds it so", async ({ game }) => {
    await game.open();
    await game.press("upright");
    const later = await game.newTab();
    const holes = [later.pit(1), later.pit(6), later.store("south")];
    const [first, last, store] = await Promise.all(holes.map(centreOf));
    expect(first.x).toBeCloseTo(last.x, 0);
    expect(first.y < last.y && last.y < store.y).toBe(true);
    await later.play(3);
    await later.expectPosition(AFTER_PIT_3);
  });

  for (const pos of ["1,0,30,0,0,0/0,0,20,0,0,1/10,10/s", "1,0,0,0,0,0/0,0,0,0,0,1/60,10/s"]) {
    test(`the bowls hold all of ${pos}, either way up`, async ({ game }) => {
      await game.open({ pos });
      await game.expectPosition(pos);
      await game.press("upright");
      await game.expectPosition(pos);
    });
  }
});
