// The npm package, installed outside the checkout: in Node, TypeScript and Vite.

import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { build, createServer, preview } from "vite";
import { inRepository } from "../support/server.js";

let root;
const run = (program, ...args) =>
  execFileSync(program, args, { cwd: root, encoding: "utf8", shell: process.platform === "win32" });

test.describe.configure({ mode: "default" });

test.beforeAll(() => {
  root = mkdtempSync(join(tmpdir(), "kalah-"));
  cpSync(inRepository("tests/api/project"), root, { recursive: true });
  const tarball = run("npm", "pack", "--silent", inRepository("dist/api")).trim();
  run("npm", "install", "--offline", "--no-audit", "--no-fund", `./${tarball}`);
});

test.afterAll(() => rmSync(root, { recursive: true }));

test("the samples in the docs give what they say, and Node then exits", () => {
  const page = readFileSync(inRepository("docs/javascript.md"), "utf8");
  const samples = [...page.matchAll(/```js\n(.+?)```/gs)].map(([, code]) => code);
  expect(samples.length).toBeGreaterThan(0);
  for (const sample of samples) {
    const checked = sample.replace(/^(.+); \/\/ => (.+)$/gm, "deepStrictEqual($1, $2);");
    expect(checked).not.toBe(sample);
    const code = checked.replace("./api/kalah.js", "kalah");
    writeFileSync(join(root, "sample.js"), `import { deepStrictEqual } from "node:assert";${code}`);
    run("node", "sample.js");
  }
});

test("a bundler that reads only `main` finds the module", async () => {
  const folder = join(root, "node_modules/kalah");
  const { main } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  expect(readFileSync(join(folder, main), "utf8")).toContain("export class Game");
});

test("the types take every use, and refuse wrong ones", () => {
  const tsc = inRepository("node_modules/typescript/bin/tsc");
  expect(run("node", tsc, "--project", ".")).toBe("");
  expect(readFileSync(join(root, "node_modules/kalah/kalah.d.ts"), "utf8")).not.toMatch(/\bany\b/);
});

const local = { host: "127.0.0.1", port: 0 };
const VITE = {
  "dev server": async () =>
    (await createServer({ root, logLevel: "warn", server: local })).listen(),
  async build() {
    await build({ root, logLevel: "warn" });
    return preview({ root, preview: local });
  },
};

for (const [name, start] of Object.entries(VITE)) {
  test(`a game is played through Vite's ${name}, in the page and a worker`, async ({ page }) => {
    const server = await start();
    await page.goto(server.resolvedUrls.local[0]);
    await expect(page.locator("p")).toHaveText(Array(2).fill("south 8 true"));
    await server.close();
  });
}
