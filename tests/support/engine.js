// The site's real worker, driven by its messages (crates/kalah-web/src/protocol.rs).

import { readFile } from "node:fs/promises";
import { join } from "node:path";

/** Runs in the page. Leaves `run(job)` there, which times each answer. */
async function startWorker(withBook) {
  const worker = new Worker("worker-loader.js");
  await new Promise((resolve, reject) => {
    worker.onmessage = resolve;
    worker.onerror = reject;
  });
  if (withBook) {
    const book = await (await fetch("book.bin")).arrayBuffer();
    worker.postMessage({ Book: new Uint8Array(book) });
  }
  let id = 0;
  window.run = (job, limitMs) =>
    new Promise((resolve, reject) => {
      const [answers, start] = [[], performance.now()];
      const limit = limitMs && setTimeout(() => resolve(answers), limitMs);
      worker.onerror = ({ message }) => reject(new Error(message));
      worker.onmessage = ({ data }) => {
        if (data === "BadBook") reject(new Error("the worker refused the book"));
        if (data.Answer?.[0] !== id) return;
        const answer = data.Answer[1];
        answers.push({ answer, ms: performance.now() - start });
        if (answer.Appraisals) return;
        clearTimeout(limit);
        resolve(answers);
      };
      worker.postMessage({ Start: [++id, job] });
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

/** Runs `use` with a new worker, which has built no table yet. */
export async function withEngine({ browser, site }, use, { withBook = false } = {}) {
  const html = await readFile(join(site.root, "index.html"), "utf8");
  const page = await browser.newPage();
  // Any document in the build's directory will do as the worker's owner.
  await page.goto(`${site.url}${html.match(/data-assets="(.+?)"/)[1]}files.json`);
  await page.evaluate(startWorker, withBook);
  const run = (job, limitMs) => page.evaluate((args) => window.run(...args), [job, limitMs]);
  const ask = async (kind, job) => {
    const [{ answer, ms }] = await run({ [kind]: { rules: "kalah", ...job } });
    return { ...answer[kind], ms };
  };
  const engine = {
    move: ({ seed, ...job }) => ask("Move", { ...job, seed: String(seed) }),
    hint: (job) => ask("Hint", job),
    review: (game, limitMs) => run({ Review: game }, limitMs),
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
