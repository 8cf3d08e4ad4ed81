// Tests whose site is the real server, and what two friends do there.

import { test as base, expect } from "./fixtures.js";
import { lastPit } from "./game.js";
import { LiveSite } from "./live-site.js";

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here.
  site: async ({}, use) => {
    const site = await LiveSite.start();
    await use(site);
    await site.stop();
  },
});

export const expectLive = (game, state) => expect(game.board).toHaveAttribute("data-live", state);
export const linkOf = async (game, name) =>
  new URL(await game.control(name).getAttribute("data-link")).hash;

async function invite(host, clock) {
  await host.open();
  await host.press("menu", "friend");
  await host.page.locator("[data-field=name]").fill("<b>Ayşe</b>");
  if (clock) await host.choose("set-clock", clock);
  await host.press("invite");
  await expectLive(host, "waiting");
  return linkOf(host, "send");
}

export async function pair(host, otherProfile, clock) {
  const guest = await otherProfile("tr-TR");
  await guest.open(await invite(host, clock));
  for (const game of [host, guest]) await expectLive(game, "together");
  return guest;
}

/** Makes one move, and waits until the others have it. */
export async function move(mover, others, pit) {
  await mover.waitFor("human");
  const before = await mover.position();
  await mover.page.keyboard.press(`${pit ?? lastPit(before)}`);
  await expect(mover.board).not.toHaveAttribute("data-position", before);
  const after = await mover.position();
  for (const other of others) await expect(other.board).toHaveAttribute("data-position", after);
  return after;
}
