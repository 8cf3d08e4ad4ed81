// The page at every size, from a 320 px phone up.

import { expect, PHONE, test } from "./support/fixtures.js";
import { LANGUAGES } from "./support/languages.js";
import { misfits, resize } from "./support/misfits.js";
import { centreOf } from "./support/probes.js";

const SIZES = [
  [320, 568],
  [390, 844],
  [568, 320],
  [640, 360],
  [768, 1024],
  [1280, 720],
  [2560, 1440],
];

for (const [width, height] of SIZES) {
  test(`at ${width} × ${height} all that a game needs is in view`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await game.open();
    for (const part of [game.board, game.status, game.control("new-game"), game.control("level")]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    expect(await page.evaluate(misfits)).toEqual([]);
    for (const pit of await page.locator("button[data-pit]").all()) {
      const box = await pit.boundingBox();
      expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
    }

    const holes = [
      game.pit(1),
      game.pit(6),
      game.pit(6, "north"),
      game.store("south"),
      game.store("north"),
    ];
    const [first, last, facingFirst, ours, theirs] = await Promise.all(holes.map(centreOf));
    expect(first.x).toBeLessThan(last.x);
    expect(facingFirst.x).toBeCloseTo(first.x, 0);
    expect(facingFirst.y).toBeLessThan(first.y);
    expect(theirs.x).toBeLessThan(ours.x);
  });
}

test.describe("on a 320 px phone", () => {
  test.use(PHONE);

  for (const lang of LANGUAGES) {
    test(`every opponent's name fits beside the longest rules (${lang})`, async ({
      game,
      page,
    }) => {
      await game.open(`?lang=${lang}`);
      for (const rules of ["mangala", "togyzkumalak"]) {
        for (const level of ["beginner", "medium", "hard", "perfect", 1350]) {
          await game.follow({ rules, level });
          expect.soft(await page.evaluate(misfits), `${rules}, ${level}`).toEqual([]);
        }
      }
    });
  }
});

for (const [width, height, share] of [
  [390, 844, 0.55],
  [844, 390, 0.55],
  [820, 1180, 0.4],
  [1366, 768, 0.4],
  [1920, 1080, 0.4],
]) {
  test(`at ${width} × ${height} the bowls span ${Math.round(100 * share)}% of the screen`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await game.open();
    const boxes = await page
      .locator(".hollow")
      .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
    const span = (from, to) =>
      Math.max(...boxes.map((it) => it[to])) - Math.min(...boxes.map((it) => it[from]));
    expect((span("left", "right") * span("top", "bottom")) / (width * height)).toBeGreaterThan(
      share,
    );
  });
}

test("with text at 150%, the menu and New game stay on a phone's screen", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 760 });
  await game.open("?lang=tr#rules=mangala&level=perfect");
  await page.evaluate(() => document.documentElement.style.setProperty("font-size", "150%"));
  for (const name of ["menu", "new-game"])
    await expect(game.control(name)).toBeInViewport({ ratio: 1 });
});

test.describe("a board set upright", () => {
  test.use({ ...PHONE, settings: { speed: "instant", upright: true } });

  test("keeps names inside its stores", async ({ game, page }) => {
    await game.open("?lang=tr");
    await expect(game.board).toHaveClass(/upright/);
    for (const side of ["south", "north"]) {
      const parts = [".hollow", ".name"].map((it) => game.store(side).locator(it).boundingBox());
      const [bowl, name] = await Promise.all(parts);
      expect(name.x).toBeGreaterThan(bowl.x + 4);
      expect(name.x + name.width).toBeLessThan(bowl.x + bowl.width - 4);
      expect(name.y).toBeGreaterThan(bowl.y + 4);
      expect(name.y + name.height).toBeLessThan(bowl.y + bowl.height - 4);
    }
    expect(await page.evaluate(misfits)).toEqual([]);
  });

  test("lies down while the phone is on its side", async ({ game, page }) => {
    await game.open();
    await resize(page, [844, 390]);
    await expect(game.control("upright")).toBeDisabled();
    const { width, height } = await game.pit(1).boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    await resize(page, [390, 844]);
    await expect(game.board).toHaveClass(/upright/);
  });
});
