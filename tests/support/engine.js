// The site's real worker, driven by its messages: crates/kalah-web/src/protocol.rs as JSON.

import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { buildIn } from "./server.js";

/** Runs in the page. Leaves `exchange` there, which sends a request and times its answers. */
async function startWorker() {
  const worker = new Worker("worker-loader.js");
  await new Promise((resolve, reject) => {
    worker.onmessage = resolve;
    worker.onerror = reject;
  });
  window.send = (request) => worker.postMessage(request);
  window.exchange = (request, limitMs) =>
    new Promise((resolve, reject) => {
      const [answers, start] = [[], performance.now()];
      if (limitMs) setTimeout(() => resolve(answers), limitMs);
      worker.onerror = ({ message }) => reject(new Error(message));
      worker.onmessage = ({ data }) => {
        const reply = JSON.parse(data);
        if (reply === "BadBook") reject(new Error("the worker refused the book"));
        const answer = reply.Answer?.[1];
        if (!answer) return;
        answers.push({ answer, ms: performance.now() - start });
        if (!answer.Appraisals && !answer.SoFar) resolve(answers);
      };
      window.send(request);
    });
}

/** Started a second time, wasm-bindgen's loader hands back the running module. */
export const workerMemory = (worker) =>
  worker.evaluate(async () => (await wasm_bindgen()).memory.buffer.byteLength);

export const pageMemory = (page) =>
  page.evaluate(async () => {
    const glue = await import(`${document.documentElement.dataset.assets}page.js`);
    return (await glue.default()).memory.buffer.byteLength;
  });

/** Runs `use` with a new worker, which has the networks and has built no table yet. */
export async function withEngine({ browser, site }, use, { withBook = false } = {}) {
  const build = buildIn(site.root);
  const page = await browser.newPage();
  // Any document in the build's directory will do as the worker's owner.
  await page.goto(`${site.url}${build}files.json`);
  await page.evaluate(startWorker);
  for (const name of await readdir(join(site.root, build))) {
    const kind = name.match(/^(book|network).*\.bin$/)?.[1];
    if (!kind || (kind === "book" && !withBook)) continue;
    const bytes = [...(await readFile(join(site.root, build, name)))];
    const request = kind === "book" ? { Book: bytes } : { Network: bytes };
    await page.evaluate((request) => window.send(request), JSON.stringify(request));
  }
  /** `read` takes from an answer what the caller wants. */
  async function run(kind, job, read, limitMs) {
    // One job is in hand at a time, so all can have one id.
    const request = JSON.stringify({ Start: [1, { [kind]: job }] });
    const answers = await page.evaluate((args) => window.exchange(...args), [request, limitMs]);
    return answers.map(({ answer, ms }) => ({ ...read(answer), ms }));
  }
  const game = ({ rules = "kalah", position, start = position, moves = "" }) => ({
    rules,
    start,
    moves,
    cursor: moves.length,
  });
  const engine = {
    move: async ({ level, seed, ...job }) =>
      (await run("Move", { game: game(job), level, seed: `${seed}` }, (it) => it.Move))[0],
    hint: async (job) => (await run("Hint", game(job), (it) => it.Hint[0]))[0],
    review: (job, limitMs) => run("Review", game(job), (it) => ({ found: it.Appraisals }), limitMs),
    analyse: ({ millions, ...job }) =>
      run("Analyse", { game: game(job), millions }, (it) => it.SoFar ?? it.Appraisal),
    memory: () => workerMemory(page.workers()[0]),
  };
  return use(engine).finally(() => page.close());
}

/** What the page's own wasm takes, to add to a worker's. */
export async function pageMemoryAtStart({ browser, site }) {
  const page = await browser.newPage();
  await page.goto(site.url);
  await page.locator('[data-board][data-state="human"]').waitFor();
  return pageMemory(page).finally(() => page.close());
}
