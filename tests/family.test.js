// Oware, Togyzkumalak and Avalanche, where they need a browser.

import { expect, PHONE, test } from "./support/fixtures.js";

test.use(PHONE);

const NAMES = { oware: "Oware", togyzkumalak: "Togyzkumalak", avalanche: "Avalanche" };

for (const [rules, name] of Object.entries(NAMES)) {
  test(`${name} is two taps away, with its guide, and is played to the end`, async ({
    game,
    page,
    site,
  }) => {
    await game.open({ level: "beginner", seed: 1 });
    expect(site.downloads.filter((file) => file.name.includes(rules))).toEqual([]);
    await game.press("rules");
    await game.choose("set-rules", rules);
    await game.press("close");
    await expect(page.getByRole("heading", { name: /^How to play/ })).toHaveText(
      `How to play ${name}`,
    );
    await expect(page.locator("[data-tip]:visible")).toHaveCount(3);
    const choose = () => page.locator("[data-playable]").last().getAttribute("data-pit");
    await game.expectResult(await game.playOut({ choose }));
  });
}

for (const [width, height, least] of [
  [360, 740, 40],
  [320, 568, 32],
]) {
  test(`nine pits are ${least} px at ${width} × ${height}`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await game.open({ rules: "togyzkumalak" });
    const boxes = await page
      .locator("[data-pit]")
      .evaluateAll((pits) => pits.map((pit) => pit.getBoundingClientRect().toJSON()));
    expect(Math.min(...boxes.flatMap((box) => [box.width, box.height]))).toBeGreaterThanOrEqual(
      least,
    );
    // The smaller phone has larger pits with the board lying down.
    expect(boxes[0].x === boxes[8].x).toBe(height === 740);
    expect(Math.max(...boxes.map(({ bottom }) => bottom))).toBeLessThan(height);
    await game.play(7);
    await game.expectDrawn(await game.position());
  });
}

test("a game is picked from a file that Windows has saved", async ({ game, page }) => {
  await game.open({ view: "analysis" });
  await game.press("position");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    game.press("open-record"),
  ]);
  const text = '\ufeff[White "Әйгерім"]\r\n\r\n1. 76(10) 98\r\n\r\n[South "Ama"]\r\n\r\n1. F f\r\n';
  const buffer = Buffer.from(text, "utf16le");
  await chooser.setFiles({ name: "games.pgn", mimeType: "application/octet-stream", buffer });
  await expect(game.control("record")).toHaveText(["1. Әйгерім – ?", "2. Ama – ?"]);
  await game.choose("record", 2);
  await game.expectPosition("5,5,5,5,4,0/5,5,5,5,4,0/0,0/s");
});
