// The perfect level and its book.

import { withEngine } from "./support/engine.js";
import { expect, test } from "./support/fixtures.js";
import { START } from "./support/position.js";
import { faults } from "./support/server.js";

const BOT_FIRST = { pos: START.replace(/s$/, "n"), level: "perfect" };

test("moving first it beats the hard level, with every move proved", async ({
  game,
  browser,
  site,
}) => {
  await game.open(BOT_FIRST);
  await withEngine({ browser, site }, (engine) =>
    game.playOut({
      choose: async (position) => (await engine.move({ position, level: "hard", seed: 1 })).pit,
    }),
  );
  await expect(game.status).toContainText("Bot wins");
  await expect(game.control("level")).toHaveText("Perfect");
});

for (const fault of ["missing", "fallbackPage"]) {
  test(`with the book ${fault}, the bot says so and plays on`, async ({ game, site, errors }) => {
    errors.allow(/book\.bin/);
    site.fail("book.bin", faults[fault]);
    await game.load(BOT_FIRST);
    await expect(game.banner).toContainText("couldn’t load its opening book");
    await game.settled();
    expect(await game.position()).toMatch(/s$/);
  });
}

test("undo cuts a long search short", async ({ game, page }) => {
  const pos = START.replaceAll("4", "6");
  await game.open({ pos, level: "perfect" });
  await expect.poll(() => page.workers().length).toBe(1);
  const answers = await recordAnswers(page.workers()[0]);
  // In one task, so that the search cannot finish in between.
  await page.evaluate(() => {
    document.querySelector('[data-side="south"][data-pit="2"]').click();
    document.querySelector('[data-action="undo"]').click();
  });
  await game.expectPosition(pos);
  await game.press("hint");
  await expect(game.hinted).toBeVisible();
  expect(await answers()).toEqual(["Hint"]);
});

/** The kinds of answer that the worker sends from now on. */
async function recordAnswers(worker) {
  await worker.evaluate(() => {
    const post = self.postMessage.bind(self);
    self.replies = [];
    self.postMessage = (reply) => {
      self.replies.push(JSON.parse(reply));
      post(reply);
    };
  });
  return async () => {
    const replies = await worker.evaluate(() => self.replies);
    return replies.flatMap(({ Answer }) => Object.keys(Answer?.[1] ?? {}));
  };
}
