// Playing by keyboard alone.

import { AFTER_PIT_3 } from "./support/cases.js";
import { expect, test } from "./support/fixtures.js";
import { START } from "./support/position.js";

/** Runs in the page: whether something on screen has the focus, and is outlined for it. */
function focusIsVisible() {
  const focused = document.querySelector("body :focus-visible");
  const outlined = (node) => getComputedStyle(node).outlineStyle !== "none";
  return Boolean(focused?.checkVisibility()) && [focused, ...focused.children].some(outlined);
}

/** Presses Tab or Shift+Tab until `target` has the focus. */
async function tabTo(page, target) {
  const direction = () =>
    target.evaluate((node) => node.compareDocumentPosition(document.activeElement));
  for (let presses = 0; presses < 40; presses++) {
    const relation = await direction();
    if (relation === 0) return;
    const focusIsLater = relation & 4;
    await page.keyboard.press(focusIsLater ? "Shift+Tab" : "Tab");
  }
  throw new Error(`Tab does not reach ${target}`);
}

async function activate(page, target) {
  await tabTo(page, target);
  expect(await page.evaluate(focusIsVisible)).toBe(true);
  await page.keyboard.press("Enter");
  await expect(page.locator("body :focus")).toBeAttached();
}

test("a whole game by Tab and Enter, with the focus never lost", async ({ game, page }) => {
  await game.open({ level: "hard", seed: 1 });
  await game.expectResult(await game.playOut({ sow: (pit) => activate(page, game.pit(pit)) }));
  expect(await page.evaluate(focusIsVisible)).toBe(true);
  await activate(page, game.control("new-game"));
  await game.expectPosition(START);
});

test("a sheet takes the focus, and Escape gives it back", async ({ game, page }) => {
  await game.open();
  await activate(page, game.control("menu"));
  await activate(page, game.control("settings"));
  await expect(page.locator("dialog :focus")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(game.sheet).toBeHidden();
  await expect(game.control("menu")).toBeFocused();
});

test("the focus survives controls that go away", async ({ game, page }) => {
  await game.open({ moves: "33" });
  await activate(page, game.control("dismiss"));
  await activate(page, game.control("offer-lesson"));
  await activate(page, game.control("back"));
  await activate(page, game.pit(3));
  await activate(page, game.control("undo"));
  expect(await page.evaluate(focusIsVisible)).toBe(true);
});

test("single-key shortcuts are listed, and can be turned off", async ({ game, page }) => {
  await game.open({ moves: "3" });
  await page.keyboard.press("?");
  await expect(page.locator("dialog kbd")).toContainText(["1–6", "N", "U", "H", "B"]);
  await activate(page, game.control("shortcuts"));
  await page.keyboard.press("Escape");
  for (const key of "1nuh?") await page.keyboard.press(key);
  await expect(game.sheet).toBeHidden();
  await game.expectPosition(AFTER_PIT_3);
  await page.keyboard.press("Control+z");
  await game.expectPosition(START);
});
