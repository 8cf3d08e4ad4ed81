// Seeded runs of random taps, keys, resizes and reloads.

import { expect, test } from "./support/fixtures.js";
import { readBoard } from "./support/game.js";
import { parsePosition, sum } from "./support/position.js";
import { seededRandom } from "./support/random.js";

const KEYS = [
  ..."123456123456nurhb?",
  "Tab",
  "Shift+Tab",
  "Enter",
  "Space",
  "Escape",
  "ArrowLeft",
  "ArrowRight",
  "Control+z",
];
const SIZES = [
  [320, 568],
  [568, 320],
  [412, 915],
  [900, 700],
  [1400, 800],
];

/** Runs in the page: scrolls to one of the matching elements, and gives its centre. */
function aim([selector, roll]) {
  const within = document.querySelector("dialog[open]") ?? document;
  const targets = [...within.querySelectorAll(selector)].filter((node) => node.checkVisibility());
  const target = targets[roll % targets.length];
  target?.scrollIntoView({ block: "nearest", behavior: "instant" });
  const { x, y, width, height } = (target ?? document.body).getBoundingClientRect();
  return target ? [x + width / 2, y + height / 2] : [1, 1];
}

function randomActions({ page }, random) {
  const tap = (point) =>
    random.below(2) ? page.mouse.click(...point) : page.touchscreen.tap(...point);
  const tapOneOf = (selector) => async () =>
    tap(await page.evaluate(aim, [selector, random.below(1000)]));
  const tapAnywhere = () =>
    tap(Object.values(page.viewportSize()).map((size) => random.below(size)));
  const resize = () => {
    const [width, height] = random.pick(SIZES);
    return page.setViewportSize({ width, height });
  };
  const weighted = [
    [30, tapOneOf("button[data-pit]")],
    [25, tapOneOf("[data-action]")],
    [8, tapAnywhere],
    [32, () => page.keyboard.press(random.pick(KEYS))],
    [4, resize],
    [
      1,
      () =>
        page
          .reload()
          .then(() => page.locator('[data-board]:not([data-state="loading"])').waitFor()),
    ],
  ];
  return weighted.flatMap(([weight, action]) => Array(weight).fill(action));
}

test.use({ hasTouch: true, settings: { speed: "fast" } });

// Several runs, so that they can share the cores.
for (const seed of [1, 2, 3, 4]) {
  test(`500 random actions give no error, and the seeds always add up (${seed})`, async ({
    game,
    page,
  }) => {
    // With a listener, Import opens no window of the system's.
    page.on("filechooser", () => {});
    await game.open({ seed });
    const random = seededRandom(seed);
    const actions = randomActions(game, random);
    const positions = new Set();
    for (let step = 1; step <= 500; step++) {
      await random.pick(actions)();
      const { holes, held, scene, position } = await page.evaluate(readBoard);
      positions.add(position);
      const agree = holes.every(
        ({ count, written, drawn }) => count === written && count === drawn,
      );
      const total = held + sum(holes.map(({ drawn }) => drawn));
      // A set-up's draft may hold any number.
      const whole = scene === "setup" || total === parsePosition(position).seeds;
      if (!agree || !whole)
        throw new Error(`action ${step}: ${position} as ${JSON.stringify(holes)}`);
    }
    expect(positions.size, "the run should get into games").toBeGreaterThan(8);

    await page.keyboard.press("Escape");
    await game.press("new-game");
    await game.settled();
    await game.expectDrawn(await game.position());
  });
}
