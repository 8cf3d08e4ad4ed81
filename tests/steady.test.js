// Controls stay where they are, and the next step is in view.

import { THROWN_AWAY } from "./support/cases.js";
import { expect, PHONE, test } from "./support/fixtures.js";
import { resize } from "./support/misfits.js";

test.use(PHONE);

/** Where the controls of these names lie, however far a sheet has scrolled. */
const placesOf = (page, ...actions) =>
  page.locator(actions.map((it) => `[data-action="${it}"]`).join()).evaluateAll((all) =>
    all.map((control) => {
      const { x, y, width } = control.getBoundingClientRect();
      return [x, y + (control.closest("[data-sheet]")?.scrollTop ?? 0), width].map(Math.round);
    }),
  );

for (const [lang, size] of [
  ["en", [320, 568]],
  ["tr", [320, 480]],
  ["tr", [568, 320]],
  ["tr", [360, 640, 200]],
]) {
  test(`the board and its buttons never move during a game (${lang}, ${size})`, async ({
    game,
    page,
  }) => {
    const place = (part) => part.evaluate((it) => [it.offsetLeft, it.offsetTop, it.offsetHeight]);
    const parts = [page.locator(".board-frame"), game.control("new-game")];
    await game.open(`?lang=${lang}#pos=${THROWN_AWAY.pos}&seed=1`);
    await resize(page, size);
    const atFirst = await Promise.all(parts.map(place));
    await game.playOut({
      async sow(pit) {
        expect(await Promise.all(parts.map(place))).toEqual(atFirst);
        await game.play(pit);
      },
    });
  });
}

for (const size of [
  [360, 640],
  [412, 915],
  [844, 390],
]) {
  test(`at ${size}, a choice moves no row and its next step is in view`, async ({ game, page }) => {
    await resize(page, size);
    await game.open("?lang=tr#moves=3621&players=2");
    const expectSteady = async (rows, ...choices) => {
      const before = await placesOf(page, ...rows);
      for (const choice of choices) {
        await game.choose(...choice);
        expect(await placesOf(page, ...rows), `${choice}`).toEqual(before);
      }
    };

    await game.press("rules");
    const kalah = ["set-rules", "set-seeds", "empty-capture", "fair-start"];
    await expectSteady(kalah, ["fair-start"], ["empty-capture"], ["set-seeds", 5]);
    await expect(game.control("fair-start")).toBeDisabled();
    await expect(game.control("fair-start")).not.toBeChecked();
    await expect(page.locator("[data-unmet]")).toContainText("4 tohumla");
    await expect(game.control("start")).toBeInViewport({ ratio: 1 });
    await expectSteady(["set-rules"], ["set-rules", "mangala"], ["set-rules", "kalah"]);

    await game.press("close", "level");
    await expectSteady(["set-players"], ["set-players", 1]);
    await expect(game.control("start")).toBeInViewport({ ratio: 1 });

    await game.press("play-friend");
    await expect(game.control("invite")).toBeInViewport({ ratio: 1 });
    await expectSteady(["set-rules"], ["set-rules", "mangala"], ["set-rules", "kalah"]);
  });
}

for (const size of [
  [320, 480],
  [568, 320],
  [844, 390],
]) {
  test(`at ${size}, a match by link keeps room for its buttons`, async ({ game, page }) => {
    await resize(page, size);
    await game.open(
      "?lang=tr#players=2&game=abcdef&seat=south&north=Mehmet+Yılmaz&rules=mangala&sets=5",
    );
    const atFirst = await game.board.boundingBox();
    await game.play(1);
    await expect(game.control("send")).toBeInViewport({ ratio: 0.99 });
    expect(await game.board.boundingBox()).toEqual(atFirst);
  });
}

test("Done on a tip returns to that tip, in the page's language", async ({ game, page }) => {
  await game.open("?lang=tr");
  const tip = page.locator("[data-tip]:visible").nth(4);
  await tip.scrollIntoViewIfNeeded();
  await tip.evaluate((button) => button.click());
  await game.expectScene("tip");
  await game.press("finish");
  await expect(tip).toBeFocused();
  await expect(tip).toBeInViewport();
});
