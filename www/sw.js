// The service worker. It belongs to no build: a page names the directory that holds its files,
// and is stored only after them, so the stored page always has a whole build behind it.
// See docs/offline.md.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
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
    event.respondWith(openFile(event));
  }
});

// A page sends the address of its build on every visit but the first, and when it is installed.
worker.addEventListener("message", (event) => {
  event.waitUntil(inTurn(() => complete(event.data)));
});

/** Stores what a first game needs, out of the HTTP cache where the page has just left it. */
async function install() {
  if (await stored(HOME)) return;
  const [visitor] = await openPages();
  const page = await fetch(visitor?.url ?? HOME, { cache: "force-cache" });
  const build = await buildNamedBy(page);
  const { core, data } = await filesOf(build);
  await Promise.all([...core, ...SHARED].map(keep));
  await Promise.allSettled(data.map(keepIfDownloaded));
  await storePage(page);
}

/** Switches to the server's build, if that is another one and all of it arrives. */
async function update() {
  const page = await fetch(HOME, { cache: "no-cache" });
  const [build, current] = await Promise.all([buildNamedBy(page), storedBuild()]);
  if (build === current) return;
  await inTurn(async () => {
    const { core, data } = await filesOf(build);
    await Promise.all([...core, ...data].map(keep));
    await Promise.all(SHARED.map((url) => download(url, "no-cache")));
    await storePage(page);
  });
}

/**
 * Drops the builds that no page can be using, and fetches the data that the first visit left out.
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

/** @param {FetchEvent} event */
async function openFile(event) {
  const { request } = event;
  const found = await stored(request.url);
  if (found) return found;
  const response = await fetch(request);
  if (isFile(response)) event.waitUntil(store(request.url, response.clone()));
  return response;
}

/**
 * Makes sure that a file is stored. A build's files never change, so any cached copy will do.
 * @param {string} url
 */
async function keep(url) {
  if (await stored(url)) return;
  await download(url, "force-cache").catch(() => download(url, "reload"));
}

/** @param {string} url */
function keepIfDownloaded(url) {
  return download(url, "only-if-cached");
}

/**
 * @param {string} url
 * @param {RequestCache} cache
 */
async function download(url, cache) {
  const response = await fetch(url, { cache, mode: "same-origin" });
  if (!isFile(response)) throw new Error(`could not download ${url}`);
  await store(url, response);
}

/**
 * Some hosts answer a missing file with a page of their own.
 * @param {Response} response
 */
function isFile(response) {
  return response.status === 200 && !response.headers.get("content-type")?.includes("html");
}

/** @param {string} url */
function isPage(url) {
  return [HOME, `${HOME}index.html`].includes(url.replace(/[?#].*/, ""));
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
  await keep(url);
  const list = /** @type {Response} */ (await stored(url));
  /** @type {{core: string[], data: string[]}} */
  const { core, data } = await list.json();
  return { core: core.map((name) => build + name), data: data.map((name) => build + name) };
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
