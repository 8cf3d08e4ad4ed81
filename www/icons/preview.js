// Takes the picture that a chat shows with a link, from the built site. It has no words, so it
// serves every language. Run it with `cargo xtask icons`.

import { fileURLToPath } from "node:url";
import { carved } from "../../tests/support/canvas.js";
import { launchChromium } from "../../tests/support/chromium.js";
import { Game } from "../../tests/support/game.js";
import { Site } from "../../tests/support/server.js";

const viewport = { width: 1200, height: 630 };
const BOARD_ALONE = `
  .game { display: block; padding: 40px; }
  .game > *, .hole > * , .hole::after { display: none; }
  .game > .board-frame { display: block; height: 100%; }`;

const [browser, site] = await Promise.all([launchChromium(), Site.start()]);
const page = await browser.newPage({ viewport, colorScheme: "dark", bypassCSP: true });
await new Game(page, site, {}).open({ pos: "5,1,6,2,0,4/3,5,0,4,6,1/6,5/s", players: 2 });
await page.addStyleTag({ content: BOARD_ALONE });
await page.waitForFunction(() => document.querySelector(".wood").clientHeight === 550);
await carved(page);
await page.screenshot({
  path: fileURLToPath(new URL("preview.jpg", import.meta.url)),
  quality: 80,
});
await browser.close();
site.stop();
