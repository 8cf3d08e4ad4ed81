// The service worker. It belongs to no build: a page names the directory that holds its files,
// and is stored only after them, so the stored page always has a whole build behind it.
// See docs/offline.md.

/** @typedef {{url: string, size?: number}} SiteFile */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
/** Asked for by name, since some hosts have no directory index. */
const PAGE = `${HOME}index.html`;
const CACHE = `kalah ${HOME}`;
const SHARED = ["manifest.webmanifest", "icon.svg"].map((name) => HOME + name);
/** How long a load waits for a newer build before it opens the stored one. */
const PATIENCE_MS = 1000;

worker.addEventListener("install", (event) => {
  event.waitUntil(install().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") {
    if (isPage(request.url)) event.respondWith(openPage(event));
  } else if (SHARED.includes(request.url) || buildOf(request.url)) {
    event.respondWith(stored(request.url).then((found) => found ?? fetch(request)));
  }
});

// A page sends the address of its build on every visit but the first.
worker.addEventListener("message", (event) => {
  event.waitUntil(inTurn(() => complete(event.data)));
});

/** Stores the build, out of the HTTP cache where the page has just left most of it. */
async function install() {
  if (await stored(HOME)) return;
  const [visitor] = await openPages();
  const page = await fetch(visitor?.url ?? PAGE, { cache: "force-cache" });
  const { core, data } = await filesOf(await buildNamedBy(page));
  await Promise.all([...core, ...SHARED.map((url) => ({ url }))].map(keep));
  // Last, so as not to slow the first game. One that fails is tried again on the next visit.
  await Promise.allSettled(data.map(keep));
  await storePage(page);
}

/** Switches to the server's build, if that is another one and all of it arrives. */
async function update() {
  const page = await fetch(PAGE, { cache: "no-cache" });
  const [build, current] = await Promise.all([buildNamedBy(page), storedBuild()]);
  if (build === current) return;
  await inTurn(async () => {
    const { core, data } = await filesOf(build);
    await Promise.all([...core, ...data].map(keep));
    await Promise.all(SHARED.map((url) => download({ url }, "no-cache")));
    await storePage(page);
  });
}

/**
 * Drops the builds that no page can be using, and fetches any data that is missing.
 * @param {string} inUse the build of the page that asks
 */
async function complete(inUse) {
  const current = await storedBuild();
  if (!current) return;
  if ((await openPages()).length === 1) {
    const cache = await caches.open(CACHE);
    for (const { url } of await cache.keys()) {
      const build = buildOf(url);
      if (build && build !== current && build !== inUse) await cache.delete(url);
    }
  }
  await Promise.all((await filesOf(current)).data.map(keep));
}

/** @param {FetchEvent} event */
async function openPage(event) {
  if (!(await stored(HOME))) {
    // The browser has emptied the cache.
    event.waitUntil(update().catch(() => {}));
    return fetch(event.request);
  }
  const updated = update().catch(() => {});
  event.waitUntil(updated);
  await Promise.race([updated, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  return (await stored(HOME)) ?? fetch(event.request);
}

/**
 * Makes sure that a file is stored. A build's files never change, so any sound copy will do.
 * @param {SiteFile} file
 */
async function keep(file) {
  if (await stored(file.url)) return;
  await download(file, "force-cache").catch(() => download(file, "reload"));
}

/**
 * @param {SiteFile} file
 * @param {RequestCache} cache
 */
async function download({ url, size = 0 }, cache) {
  const response = await fetch(url, { cache });
  // Some hosts answer a missing file with a page of their own.
  const isFile = response.status === 200 && !response.headers.get("content-type")?.includes("html");
  if (!isFile || (await response.clone().blob()).size < size) {
    throw new Error(`could not download ${url}`);
  }
  await store(url, response);
}

/** @param {string} url */
function isPage(url) {
  return [HOME, PAGE].includes(url.replace(/[?#].*/, ""));
}

/**
 * The directory of the build that a file is part of, if any.
 * @param {string} url
 */
function buildOf(url) {
  const directory = url.startsWith(HOME) && url.slice(HOME.length).match(/^[0-9a-f]{16}\//);
  return directory ? HOME + directory[0] : undefined;
}

/** @param {Response} page */
async function buildNamedBy(page) {
  const directory = page.ok && (await page.clone().text()).match(/data-assets="([^"]+)"/)?.[1];
  if (!directory) throw new Error(`${page.url} is not the game's page`);
  return new URL(directory, HOME).href;
}

async function storedBuild() {
  const page = await stored(HOME);
  return page && buildNamedBy(page);
}

/** @param {string} build */
async function filesOf(build) {
  const url = `${build}files.json`;
  await keep({ url });
  const list = /** @type {Response} */ (await stored(url));
  /** @type {{core: string[], data: string[], sizes?: Record<string, number>}} */
  const { core, data, sizes } = await list.json();
  const file = (/** @type {string} */ name) => ({ url: build + name, size: sizes?.[name] });
  return { core: core.map(file), data: data.map(file) };
}

async function openPages() {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return windows.filter(({ url }) => isPage(url));
}

/**
 * Stores a copy, since a response that was redirected cannot answer a navigation.
 * @param {Response} page
 */
async function storePage(page) {
  await store(HOME, new Response(await page.blob(), { headers: page.headers }));
}

/**
 * @param {string} url
 * @param {Response} response
 */
async function store(url, response) {
  await (await caches.open(CACHE)).put(url, response);
}

/** @param {string} url */
function stored(url) {
  return caches.match(url, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
}

let lastTask = Promise.resolve();

/**
 * Runs tasks one after another, so that tidying cannot delete half of an arriving build.
 * @param {() => Promise<void>} task
 */
function inTurn(task) {
  const result = lastTask.then(task);
  lastTask = result.catch(() => {});
  return result;
}
