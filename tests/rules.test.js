// Each rule, played by hand on the page. With two players no bot disturbs the position.

import { CAPTURE, DRAW, moveCases } from "./support/cases.js";
import { expect, test } from "./support/fixtures.js";
import { stopClock, watch } from "./support/probes.js";

for (const rules of ["kalah", "empty-capture", "mangala"]) {
  test(`every case of the rules "${rules}"`, async ({ game }) => {
    const cases = moveCases().filter((found) => found.rules === rules);
    expect(cases.length).toBeGreaterThan(0);
    await game.open();
    for (const { pos, moves, reached, shows } of cases) {
      await test.step(shows, async () => {
        await game.follow({ pos, rules, players: 2 });
        await game.play(...moves);
        await game.expectPosition(reached);
      });
    }
  });
}

test.describe("at normal speed", () => {
  test.use({ settings: null });

  for (const [name, link, pit, words] of [
    ["an extra turn", {}, 3, "Extra turn!"],
    ["a capture", { pos: CAPTURE }, 1, "Capture! +6"],
    ["the sweep", { pos: DRAW.pos }, DRAW.pit, "The rest: +6"],
    [
      "making a pit even",
      { pos: "1,0,0,0,0,3/3,1,1,1,1,1/18,18/s", rules: "mangala" },
      6,
      "Even! +4",
    ],
  ]) {
    test(`${name} is called out`, async ({ game, page }) => {
      await game.open({ ...link, players: 2 });
      const callouts = await watch(page, "[data-callout]");
      await game.play(pit);
      expect(await callouts()).toEqual([words]);
    });
  }

  test("seeds drop one at a time", async ({ game, page }) => {
    await stopClock(page);
    await game.open({ players: 2 });
    await game.tap(game.pit(1));
    const seen = new Set();
    while ((await game.board.getAttribute("data-state")) === "sowing") {
      seen.add((await page.locator(".south.at-pit .count").allTextContents()).join(""));
      await page.clock.runFor(50);
    }
    expect([...seen]).toEqual(["044444", "054444", "055444", "055544", "055554"]);
  });

  test("the result waits for the sweep", async ({ game, page }) => {
    await stopClock(page);
    await game.open({ pos: DRAW.pos });
    await game.tap(game.pit(DRAW.pit));
    await page.clock.runFor(300);
    await expect(game.store("north")).toHaveAttribute("data-seeds", "18");
    await expect(game.status).not.toContainText("draw");
    await page.clock.resume();
    await expect(game.status).toContainText("A draw, 24–24");
  });

  test("the bot's pit is marked before it is lifted", async ({ game, page }) => {
    await stopClock(page);
    await game.load({ pos: "4,4,4,4,4,4/4,4,4,4,4,4/0,0/n" });
    await expect(page.locator('[data-side="north"][data-chosen]')).toHaveAttribute(
      "data-seeds",
      "4",
    );
  });

  test("a tap hurries an animation", async ({ game, page }) => {
    const duration = async (hurried) => {
      await game.follow({ pos: "13,0,0,0,0,0/2,2,2,2,2,2/10,13/s", players: 2 });
      await game.tap(game.pit(1));
      if (hurried) await game.tap(game.store("north"));
      let ms = 0;
      for (; (await game.board.getAttribute("data-state")) === "sowing"; ms += 100) {
        await page.clock.runFor(100);
      }
      return ms;
    };
    await stopClock(page);
    await game.open();
    expect(await duration(true)).toBeLessThan((await duration(false)) / 2);
  });
});
