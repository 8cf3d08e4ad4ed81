// What every test gets: a server of its own, the game's page, and a watch for errors.

import { test as base, expect } from "@playwright/test";
import { followSprites } from "./canvas.js";
import { Game, presetSettings } from "./game.js";
import { Site } from "./server.js";

export { expect };

export const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };

export const test = base.extend({
  /** The settings of a first visit. `null` leaves the storage untouched. */
  settings: [{ speed: "instant" }, { option: true }],

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here.
  site: async ({}, use) => {
    const site = await Site.start();
    await use(site);
    site.stop();
  },

  /** Fails the test on any console error, which is also how Chromium reports a CSP violation. */
  errors: [
    async ({ context, site }, use) => {
      const [found, allowed] = [[], []];
      const watch = (context) => {
        context.on("console", (message) => {
          if (message.type() === "error") found.push(`${message.text()} ${message.location().url}`);
        });
        context.on("weberror", (error) => found.push(String(error.error())));
        context.on("request", (request) => {
          if (!request.url().startsWith(site.url)) found.push(`a request for ${request.url()}`);
        });
      };
      watch(context);
      await use({ allow: (pattern) => allowed.push(pattern), watch });
      expect(found.filter((text) => !allowed.some((pattern) => pattern.test(text)))).toEqual([]);
    },
    { auto: true },
  ],

  /** Gives a phone of somebody else's, in a language. Its pages first run any script. */
  otherProfile: async ({ browser, site, errors }, use) => {
    const contexts = [];
    await use(async (locale, script = () => {}) => {
      const context = await browser.newContext({ ...PHONE, locale, serviceWorkers: "block" });
      contexts.push(context);
      errors.watch(context);
      await context.addInitScript(followSprites);
      await context.addInitScript(script);
      await presetSettings(context, { speed: "instant" });
      return new Game(await context.newPage(), site, PHONE);
    });
    for (const context of contexts) await context.close();
  },

  game: async ({ context, page, site, settings, hasTouch }, use) => {
    await context.addInitScript(followSprites);
    if (settings) await presetSettings(context, settings);
    await use(new Game(page, site, { hasTouch }));
  },
});
