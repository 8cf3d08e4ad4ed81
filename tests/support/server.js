// A plain static server on loopback, which a test can redeploy, break or slow down.

import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** The directory of the build that a site holds, as its page names it. */
export const buildIn = (root) =>
  readFileSync(join(root, "index.html"), "utf8").match(/data-assets="(.+?)"/)[1];

const SUB_PATH = "/games/kalah/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".jpg": "image/jpeg",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

const files = new Map();

async function load(path) {
  if (!files.has(path)) {
    const contents = await readFile(path);
    const etag = `"${createHash("sha256").update(contents).digest("hex")}"`;
    files.set(path, { contents, etag, body: gzipSync(contents), type: TYPES[extname(path)] });
  }
  return files.get(path);
}

/** Ways to answer in place of a file, for `Site.fail`. */
export const faults = {
  missing: (response) => response.writeHead(404).end(),
  cut: (response) => response.destroy(),
  silent: () => {},
  /** What hosts made for single-page apps send for a file that they lack. */
  fallbackPage: (response) => response.writeHead(200, { "content-type": "text/html" }).end("<p>"),
  /** An upload that stopped early: the host sends all that it has. */
  short: (response, { contents, type }) =>
    response.writeHead(200, { "content-type": type }).end(contents.subarray(0, 1000)),
};

export class Site {
  /** The directory being served. Change it to deploy another build. */
  root = inRepository("dist");
  /** Each body sent so far, as `{name, bytes}`, gzipped. */
  downloads = [];
  /** Sends a response's body. Replace it to slow the network down. */
  send = (response, body) => response.end(body);
  /** Whether a directory is answered with its index.html. */
  hasIndex = true;
  #faults = [];
  #server = createServer((request, response) => this.#answer(request, response));

  static async start() {
    const site = new Site();
    await once(site.#server.listen(0, "127.0.0.1"), "listening");
    site.url = `http://127.0.0.1:${site.#server.address().port}${SUB_PATH}`;
    return site;
  }

  /** Answers with `fault` for every path that ends in `name`, until `mend`. */
  fail(name, fault = faults.missing) {
    this.#faults.push({ name, fault });
  }

  goOffline() {
    this.fail("", faults.cut);
  }

  mend() {
    this.#faults = [];
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async #answer(request, response) {
    const { pathname } = new URL(request.url, this.url);
    const path = this.hasIndex ? pathname.replace(/\/$/, "/index.html") : pathname;
    const local = path.startsWith(SUB_PATH) && join(this.root, path.slice(SUB_PATH.length));
    const file = local && (await load(local).catch(() => {}));
    const broken = this.#faults.find(({ name }) => path.endsWith(name));
    if (broken) return broken.fault(response, file);
    if (!file) return faults.missing(response);
    if (request.headers["if-none-match"] === file.etag) return response.writeHead(304).end();

    this.downloads.push({ name: path.split("/").pop(), bytes: file.body.length });
    response.writeHead(200, {
      "content-encoding": "gzip",
      "content-length": file.body.length,
      "content-type": file.type ?? "application/octet-stream",
      etag: file.etag,
    });
    this.send(response, file.body);
  }
}
