// `cargo xtask bench [PART…] [--games N] [--beside PAGE]`.
// docs/performance.md has the method and the figures.

import { cpus } from "node:os";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { launchChromium } from "../support/chromium.js";
import { Site } from "../support/server.js";
import { books, cousins, hard, perfect, strongest, wasm } from "./bots.js";
import { analysis, hint, review } from "./coach.js";
import { download, ready, stored } from "./loading.js";
import { module } from "./module.js";
import { idle, memory } from "./playing.js";
import { frames, taps } from "./taps.js";

const PARTS = {
  download,
  ready,
  stored,
  taps,
  frames,
  idle,
  memory,
  hard,
  perfect,
  books,
  strongest,
  cousins,
  wasm,
  hint,
  review,
  analysis,
  module,
};

function refuse(why) {
  console.error(`${why}\nusage: cargo xtask bench [PART…] [--games N] [--beside PAGE]`);
  console.error(`parts: ${Object.keys(PARTS).join(" ")}`);
  process.exit(2);
}

function readArguments() {
  try {
    const options = { games: { type: "string" }, beside: { type: "string" } };
    return parseArgs({ allowPositionals: true, options });
  } catch (error) {
    return refuse(error.message);
  }
}

const { positionals, values } = readArguments();
const unknown = positionals.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) refuse(`there is no part "${unknown}"`);
const games = values.games && Number(values.games);
if (games !== undefined && !(games >= 1)) refuse(`"${values.games}" is not a number of games`);

/** Another page for `taps` to time: a file, or an address. */
const beside = values.beside && new URL(values.beside, pathToFileURL("./")).href;

const browser = await launchChromium();
console.log(`Chromium ${browser.version()} on ${cpus().length} cores of ${cpus()[0].model}`);
for (const name of positionals.length ? positionals : Object.keys(PARTS)) {
  console.log(`\n${name}`);
  const site = await Site.start();
  await PARTS[name]({ browser, site, games, beside });
  site.stop();
}
await browser.close();
