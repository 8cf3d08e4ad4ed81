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
  return [...document.querySelectorAll("html, main *")].filter(cutOff).map(name);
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

    test(`the board and its buttons never move during a game (${lang})`, async ({ game }) => {
      const places = () =>
        Promise.all([game.board, game.control("new-game")].map((part) => part.boundingBox()));
      await game.open(`?lang=${lang}#pos=${THROWN_AWAY.pos}&seed=1`);
      const atFirst = await places();
      await game.playOut({
        async sow(pit) {
          await game.play(pit);
          expect(await places()).toEqual(atFirst);
        },
      });
    });
  }

  for (const [name, pos] of [
    ["a pit with 30 seeds", "1,0,30,0,0,0/0,0,20,0,0,1/10,10/s"],
    ["a store with 60 seeds", "1,0,0,0,0,0/0,0,0,0,0,1/60,10/s"],
  ]) {
    test(`${name} holds them all`, async ({ game, page }) => {
      await game.open({ pos });
      await game.expectPosition(pos);
      await expect.poll(() => page.evaluate(spilledSeeds)).toEqual([]);
    });
  }
});

/** Runs in the page: the seeds that lie outside their hollow, or on its count. */
function spilledSeeds() {
  const holds = (element, x, y) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return left <= x && x <= right && top <= y && y <= bottom;
  };
  const spilled = (seed) => {
    const place = [...seed.classList].filter((name) => /^(south|north|at-)/.test(name));
    const hole = document.querySelector(`.hole.${place.join(".")}`);
    const { x, y, width, height } = seed.getBoundingClientRect();
    const centre = [x + width / 2, y + height / 2];
    return (
      !holds(hole.querySelector(".hollow"), ...centre) ||
      holds(hole.querySelector(".count"), ...centre)
    );
  };
  return [...document.querySelectorAll("[data-seed]")]
    .filter(spilled)
    .map((seed) => seed.className);
}
