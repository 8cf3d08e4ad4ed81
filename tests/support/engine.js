// The site's real worker, driven by its messages.

import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { jobs, REPLY, readAnswer, requests } from "./protocol.js";
import { buildIn } from "./server.js";

/** Runs in the page. Leaves `exchange` there, which sends a request and times its answers. */
async function startWorker(REPLY) {
  const worker = new Worker("worker-loader.js");
  await new Promise((resolve, reject) => {
    worker.onmessage = resolve;
    worker.onerror = reject;
  });
  window.send = (request) => worker.postMessage(new Uint8Array(request));
  window.exchange = (request, limitMs) =>
    new Promise((resolve, reject) => {
      const [answers, start] = [[], performance.now()];
      if (limitMs) setTimeout(() => resolve(answers), limitMs);
      worker.onerror = ({ message }) => reject(new Error(message));
      worker.onmessage = ({ data }) => {
        if (data[0] === REPLY.badBook) reject(new Error("the worker refused the book"));
        if (data[0] !== REPLY.answer) return;
        answers.push({ reply: [...data], ms: performance.now() - start });
        if (!REPLY.goesOn.includes(data[2])) resolve(answers);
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
  await page.evaluate(startWorker, REPLY);
  for (const name of await readdir(join(site.root, build))) {
    const kind = name.match(/^(book|network).*\.bin$/)?.[1];
    if (!kind || (kind === "book" && !withBook)) continue;
    const request = requests[kind](await readFile(join(site.root, build, name)));
    await page.evaluate((request) => window.send(JSON.parse(request)), JSON.stringify(request));
  }
  async function run(kind, job, limitMs) {
    // One job is in hand at a time, so all can have one id.
    const request = requests.start(1, jobs[kind]({ rules: "kalah", ...job }));
    const answers = await page.evaluate((args) => window.exchange(...args), [request, limitMs]);
    return answers.map(({ reply, ms }) => ({ ...readAnswer(reply), ms }));
  }
  const engine = {
    move: async (job) => (await run("move", job))[0],
    hint: async (job) => (await run("hint", job))[0],
    review: (job, limitMs) => run("review", job, limitMs),
    analyse: (job) => run("analyse", job),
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
