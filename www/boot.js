// Runs before the first paint: picks the language and theme, then starts the page's wasm.
(() => {
  const root = document.documentElement;
  const assets = new URL(root.dataset.assets || "", location.href).href;

  /** @returns {{language?: unknown, theme?: unknown}} */
  function savedSettings() {
    try {
      return Object(JSON.parse(localStorage.getItem("kalah.settings") || "null"));
    } catch (_blockedOrDamaged) {
      return {};
    }
  }

  function applySettings() {
    const { language, theme } = savedSettings();
    const asked = new URLSearchParams(location.search).get("lang");
    const wishes = [asked, language, ...navigator.languages];
    const codes = wishes.map((wish) => (typeof wish === "string" ? wish.toLowerCase() : ""));
    root.lang = codes.map((code) => code.split("-")[0]).find(isOurLanguage) || "en";
    if (theme === "light" || theme === "dark") root.dataset.theme = theme;
  }

  /** @param {string | undefined} code */
  function isOurLanguage(code) {
    return code === "tr" || code === "en";
  }

  async function downloadWasm() {
    const response = await fetch(`${assets}page_bg.wasm`);
    // Some hosts answer a missing file with a page of their own.
    if (!response.ok || /html/.test(response.headers.get("content-type") || "")) {
      throw new Error(`could not download ${response.url}`);
    }
    return WebAssembly.compile(await response.arrayBuffer());
  }

  /** Resolves once the body and its styles are there. */
  function pageLoaded() {
    return new Promise((resolve, reject) => {
      addEventListener("load", resolve);
      /** @param {Event} event */
      const onError = ({ target }) => {
        if (target instanceof HTMLLinkElement && target.rel === "stylesheet") {
          reject(new Error(`could not download ${target.href}`));
        }
      };
      addEventListener("error", onError, true);
    });
  }

  async function start() {
    const loading = [import(`${assets}page.js`), downloadWasm(), pageLoaded()];
    const [glue, wasm] = await Promise.all(loading);
    await glue.default({ module_or_path: wasm });
  }

  /** See sw.js. The game needs none of this, so a browser that refuses is no error. */
  async function keepForOffline() {
    const workers = navigator.serviceWorker;
    const complete = () => workers.ready.then(({ active }) => active?.postMessage(assets));
    addEventListener("appinstalled", complete);
    if (workers.controller) complete();
    await workers.register("sw.js");
  }

  /** @param {unknown} error */
  function fail(error) {
    // A module that arrived whole and does not compile needs a newer WebAssembly.
    root.dataset.failure = error instanceof WebAssembly.CompileError ? "wasm" : "download";
    console.error(error);
  }

  applySettings();
  if (typeof WebAssembly === "undefined") {
    root.dataset.failure = "wasm";
    return;
  }
  // index.html starts out failed, in case this very file does not arrive.
  delete root.dataset.failure;
  start().then(() => keepForOffline().catch(() => {}), fail);
})();
