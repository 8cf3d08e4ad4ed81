// Every view that a live game adds, as the one who invites sees it.

import { expect } from "./fixtures.js";
import { expectLive, linkOf, move } from "./live.js";

/** Calls `check` with the name of each, and the profile that shows it. */
export async function inEveryLiveView(host, otherProfile, site, locale, check) {
  const see = async (name, selector, game = host) => {
    await expect(game.page.locator(selector)).toBeAttached();
    await check(name, game);
  };
  await host.open();
  await host.press("menu", "friend");
  await host.choose("set-rules", "mangala");
  await host.choose("set-sets", 3);
  await host.choose("set-clock", 10);
  await see("invitation", "[data-sheet=invite]");
  await host.press("invite");
  await see("waiting", "[data-live=waiting]");

  const guest = await otherProfile(locale);
  await guest.open(await linkOf(host, "send"));
  await see("invited", "[data-live=together]", guest);
  await guest.press("give-name");
  await guest.page.locator("[data-field=name]").fill("Süleyman");
  await guest.press("close");
  await move(host, [guest], 1);
  await move(guest, [host], 1);
  await see("clocks", "[data-running]");
  await guest.press("undo");
  await see("asking for a takeback", "[data-action=decline-takeback]", guest);
  await see("asked for a takeback", "[data-action=agree-takeback]");
  await host.press("decline-takeback", "reactions");
  await see("reactions", "[data-sheet=reactions]");
  await host.press("close", "options");
  await see("options", "[data-action=seat-link]");
  const watch = await linkOf(host, "watch-link");
  await host.press("close");

  await guest.page.goto("about:blank");
  await see("away", "[data-live=away]");
  await site.kill();
  await move(host, [], 6);
  await see("offline", "[data-trouble]");
  await site.restart();
  await guest.open(watch);
  await see("watching", "[data-live=away]", guest);
  await guest.press("menu", "history", "resume");
  await expectLive(host, "together");
  await guest.press("options", "resign", "rematch");
  await see("asked for a rematch", "[data-asked]");
}
