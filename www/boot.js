// Runs before the first paint: picks the language and theme, then starts the page's wasm.
// It keeps to the syntax of 2018, so that an old browser gets as far as being told.
(() => {
  /** After this the player is told, though the download goes on. */
  const PATIENCE_MS = 12000;
  const root = document.documentElement;
  const assets = new URL(root.dataset.assets || "", location.href).href;

  /**
   * A setting as the player has chosen it, now or in the first release.
   * @param {string} name
   * @returns {unknown}
   */
  function saved(name) {
    const values = [`kalah.saved.setting.${name}`, "kalah.settings"].map((key) => {
      try {
        return JSON.parse(localStorage.getItem(key) || "{}")[name];
      } catch (_blockedOrDamaged) {
        return undefined;
      }
    });
    return values.find((value) => value !== undefined);
  }

  function applySettings() {
    const [language, theme] = [saved("language"), saved("theme")];
    const asked = new URLSearchParams(location.search).get("lang");
    const wishes = [asked, language, ...navigator.languages];
    const codes = wishes.map((wish) => (typeof wish === "string" ? wish.toLowerCase() : ""));
    root.lang = codes.map((code) => code.split("-")[0]).find(isOurLanguage) || "en";
    root.dataset.language = root.lang;
    if (theme === "light" || theme === "dark") root.dataset.theme = theme;
  }

  /** @param {string | undefined} code */
  function isOurLanguage(code) {
    return (root.dataset.languages || "").split(" ").includes(code || "");
  }

  /** Container queries, and the ranges in media queries that came with Safari 16.4. */
  function isSupported() {
    const hasStyles =
      CSS.supports("container-type", "size") && matchMedia("(width >= 0px)").matches;
    return hasStyles && typeof WebAssembly !== "undefined";
  }

  /** Compiles it as it arrives, whatever type the host gives it. */
  async function downloadWasm() {
    const { body } = await fetch(`${assets}page_bg.wasm`);
    const headers = { "content-type": "application/wasm" };
    return WebAssembly.compileStreaming(new Response(body, { headers }));
  }

  /** The page's wasm holds no language, and looks for this one's texts here. */
  async function downloadTexts() {
    const response = await fetch(`${assets}text-${root.lang}.txt`);
    Reflect.set(window, "wordings", await response.text());
  }

  async function start() {
    const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
    const loading = [import(`${assets}page.js`), downloadWasm(), downloadTexts(), parsed];
    const [glue, wasm] = await Promise.all(loading);
    await glue.default({ module_or_path: wasm });
  }

  /** See sw.js. The game needs none of this, so a browser that refuses is no error. */
  async function keepForOffline() {
    const { controller } = navigator.serviceWorker;
    if (controller) controller.postMessage(assets);
    await navigator.serviceWorker.register("sw.js");
  }

  /** @param {string} cause One of the messages in the HTML. */
  function tell(cause) {
    root.dataset.failure = cause;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  }

  /** @param {unknown} error */
  function fail(error) {
    tell(error instanceof WebAssembly.RuntimeError ? "crash" : "download");
    console.error(error);
  }

  /** A panic traps, and leaves the page's wasm unable to go on. */
  function watchForCrashes() {
    /** @param {unknown} error */
    const check = (error) => {
      if (!(error instanceof WebAssembly.RuntimeError)) return;
      // The game opens again by itself, without what lay over it and may have been the cause.
      history.replaceState(null, "");
      tell("crash");
    };
    addEventListener("error", (event) => check(event.error));
    addEventListener("unhandledrejection", (event) => check(event.reason));
  }

  // Followed as a link, Load again would drop the game in the address.
  addEventListener("click", (event) => {
    if (!(event.target instanceof Element && event.target.closest(".failure a"))) return;
    event.preventDefault();
    location.reload();
  });

  // The wasm plays the first tap on a pit, if the game that opens is the one shown.
  addEventListener("click", ({ target }) => {
    const pits = '[data-state=loading] [data-side="south"]';
    const pit = target instanceof Element && target.closest(pits);
    if (pit && !document.querySelector("[data-tapped]")) pit.setAttribute("data-tapped", "");
  });

  applySettings();
  if (!isSupported()) {
    root.dataset.failure = "browser";
    return;
  }
  // index.html starts out failed, in case this script is not allowed to run.
  delete root.dataset.failure;
  watchForCrashes();
  const stalled = setTimeout(() => tell("stall"), PATIENCE_MS);
  const started = () => {
    delete root.dataset.failure;
    keepForOffline().catch(() => {});
  };
  start()
    .then(started, fail)
    .then(() => clearTimeout(stalled));
})();
