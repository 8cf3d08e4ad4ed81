// A device that gives the worker less memory than it asks for.

import { launchOptions } from "./support/chromium.js";
import { workerMemory } from "./support/engine.js";
import { expect, test } from "./support/fixtures.js";

const LIMIT = 16 * 2 ** 20;
const limit = `--js-flags=--wasm-max-mem-pages=${LIMIT / 2 ** 16}`;
test.use({ launchOptions: { ...launchOptions, args: [...launchOptions.args, limit] } });

test("with 16 MB, the top level still moves and a hint still comes", async ({ game, page }) => {
  await game.open({ pos: "3,2,0,0,13,3/0,10,5,1,0,3/4,4/n", level: "perfect" });
  await game.press("hint");
  await expect(game.hinted).toBeVisible();
  await expect(game.banner).toHaveCount(0);
  expect(page.workers().length).toBe(1);
  expect(await workerMemory(page.workers()[0])).toBeLessThanOrEqual(LIMIT);
});
