// The analysis board.

import { CLOSE as pos } from "./support/cases.js";
import { expect, PHONE, test } from "./support/fixtures.js";

test("a link opens it, and each pit carries its proved value", async ({ game }) => {
  await game.open({ view: "analysis", pos });
  for (const [pit, value] of Object.entries({ 2: "-2", 3: "0", 5: "-2", 6: "4" })) {
    await expect(game.pit(pit)).toHaveAttribute("data-value", value);
  }
  await game.play(2, 1);
  await game.reload();
  await game.expectScene("analysis");
  await game.press("previous", "previous");
  await game.expectPosition(pos);
});

test("a position is typed on the keyboard", async ({ game, page }) => {
  await game.open({ view: "analysis" });
  await game.press("enter");
  await page.keyboard.type("012021+8403210+4");
  await game.press("analyse");
  await game.expectScene("analysis");
  await game.expectPosition(pos);
});

test("a bad entry is named and kept, and a mended one opens", async ({ game, page }) => {
  await game.open({ view: "analysis" });
  await game.press("position");
  const entry = page.locator("[data-entry]");
  await entry.fill(pos.replace("18", "81"));
  await entry.press("Enter");
  await expect(game.banner).toContainText("this one has 111");
  await expect(entry).toHaveValue(pos.replace("18", "81"));
  await entry.fill(pos);
  await game.control("submit").click();
  await game.expectPosition(pos);
});

test("the position is copied", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open({ view: "analysis", pos });
  await game.press("position", "copy-position");
  await expect(game.banner).toContainText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(pos);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("quick taps on one key of the keypad all count", async ({ game }) => {
    await game.open({ view: "analysis" });
    await game.press("enter");
    for (let hole = 0; hole < 14; hole++) await game.control("digit", 3).tap();
    await expect(game.status).toContainText("42 in all");
    await game.press("analyse");
    await game.expectPosition("3,3,3,3,3,3/3,3,3,3,3,3/3,3/s");
  });
});
