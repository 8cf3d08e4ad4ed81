// The page at every size, from a 320 px phone up.

import { THROWN_AWAY } from "./support/cases.js";
import { expect, PHONE, test } from "./support/fixtures.js";
import { centreOf } from "./support/probes.js";
import { inEveryView } from "./support/views.js";

const SIZES = [
  [320, 568],
  [390, 844],
  [568, 320],
  [640, 360],
  [768, 1024],
  [1280, 720],
  [2560, 1440],
];

/** Runs in the page: the elements that scroll sideways or cut their text off. */
function overflowing() {
  const cutOff = (element) => {
    const { overflowX } = getComputedStyle(element);
    const clips = overflowX !== "visible" || element === document.documentElement;
    return clips && element.clientWidth > 1 && element.scrollWidth > element.clientWidth + 1;
  };
  const name = (element) => `${element.tagName}.${element.className}`;
  // Only the longest of names may be shortened.
  const isLongName = (element) => !element.children.length && /W{20}/.test(element.textContent);
  const parts = [...document.querySelectorAll("html, main :not(.strip, input)")];
  return parts.filter((part) => cutOff(part) && !isLongName(part)).map(name);
}

for (const [width, height] of SIZES) {
  test(`at ${width} × ${height} all that a game needs is in view`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await game.open();
    for (const part of [game.board, game.status, game.control("new-game"), game.control("level")]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    expect(await page.evaluate(overflowing)).toEqual([]);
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

  for (const lang of ["en", "tr"]) {
    test(`no view scrolls sideways or cuts text off (${lang})`, async ({ game, page }) => {
      await game.open(`?lang=${lang}`);
      await inEveryView(game, async (view) => {
        expect.soft(await page.evaluate(overflowing), view).toEqual([]);
        expect.soft(await page.evaluate(() => innerWidth), view).toBe(320);
        const [words, board] = [game.status.locator("p").last(), game.board];
        const [told, below] = [await words.boundingBox(), await board.boundingBox()];
        expect.soft(told.y + told.height, `${view}: the status`).toBeLessThanOrEqual(below.y + 1);
      });
    });

    test(`every opponent's name fits beside the longest rules (${lang})`, async ({
      game,
      page,
    }) => {
      await game.open(`?lang=${lang}`);
      for (const level of ["beginner", "easy", "medium", "hard", "perfect"]) {
        await game.follow({ rules: "mangala", level });
        await game.settled();
        expect.soft(await page.evaluate(overflowing), level).toEqual([]);
      }
    });

    test(`the board and its buttons never move during a game (${lang})`, async ({ game }) => {
      const places = () =>
        Promise.all([game.board, game.control("new-game")].map((part) => part.boundingBox()));
      await game.open(`?lang=${lang}#pos=${THROWN_AWAY.pos}&seed=1`);
      const atFirst = await places();
      await game.playOut({
        async sow(pit) {
          expect(await places()).toEqual(atFirst);
          await game.play(pit);
        },
      });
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

/** Runs in the page: the parts of the first screen that leave it or lie on each other. */
function outOfPlace() {
  const parts = ".bar button, .status p, .plank, .panel > :not(.all-moves), .toolbar button";
  const boxes = [...document.querySelectorAll(parts)]
    .map((part) => ({
      name: part.dataset.action ?? part.className,
      box: part.getBoundingClientRect(),
    }))
    .filter(({ box }) => box.width * box.height > 0);
  const shared = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]) > 2;
  return boxes.flatMap(({ name, box }, index) => {
    const under = boxes
      .slice(0, index)
      .filter((it) => shared(box, it.box, "left", "right") && shared(box, it.box, "top", "bottom"));
    const outside =
      Math.min(box.left, box.top, innerWidth - box.right, innerHeight - box.bottom) < -1;
    return [
      ...(outside ? [`${name} leaves the screen`] : []),
      ...under.map((it) => `${name} on ${it.name}`),
    ];
  });
}

for (const [width, height] of [
  [320, 568],
  [360, 640],
  [667, 375],
  [844, 340],
  [1366, 768],
]) {
  test(`at ${width} × ${height} every scene keeps the board and its controls on one screen`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await game.open("?lang=tr");
    await inEveryView(game, async (view) => {
      await page.evaluate(() => scrollTo(0, 0));
      await expect
        .configure({ soft: true })
        .poll(() => page.evaluate(outOfPlace), { message: view, timeout: 2000 })
        .toEqual([]);
    });
  });
}

test("on a small phone on its side, a banner stays off the board", async ({ game, page }) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await game.open("?lang=tr#moves=33");
  const [banner, board] = [page.locator(".game > .banner"), game.board];
  const [told, below] = [await banner.boundingBox(), await board.boundingBox()];
  expect(told.y + told.height).toBeLessThanOrEqual(below.y + 1);
});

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
