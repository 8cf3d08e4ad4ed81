// Ways to catch the page at a moment that would otherwise be a race.

/** Call before loading. Timers then run only by `page.clock.runFor`, until `page.clock.resume`. */
export async function stopClock(page) {
  await page.clock.install({ time: "2030-01-01T10:00:00Z" });
  await page.clock.pauseAt("2030-01-01T11:00:00Z");
}

/**
 * Call before loading. The real worker's answers are then kept from the page until `release`,
 * so that the bot is thinking for as long as a test needs, and answers late.
 */
export async function holdAnswers(page) {
  await page.addInitScript(() => {
    window.heldAnswers = [];
    window.Worker = class extends Worker {
      constructor(url) {
        super(url);
        this.addEventListener("message", (event) => {
          if (!window.heldAnswers || !JSON.parse(event.data).Answer) return;
          event.stopImmediatePropagation();
          const copy = new MessageEvent("message", { data: event.data });
          window.heldAnswers.push(() => this.dispatchEvent(copy));
        });
      }
    };
  });
  return {
    arrived: () => page.waitForFunction(() => window.heldAnswers.length > 0),
    release: () =>
      page.evaluate(() => {
        const held = window.heldAnswers;
        window.heldAnswers = null;
        for (const deliver of held) deliver();
      }),
  };
}

/** Records the text of each element that is added from now on and matches `selector`. */
export async function watch(page, selector) {
  const seen = await page.evaluateHandle((selector) => {
    const seen = [];
    const observer = new MutationObserver((changes) => {
      const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
      seen.push(
        ...added.filter((node) => node.matches?.(selector)).map((node) => node.textContent),
      );
    });
    observer.observe(document.body, { childList: true, subtree: true });
    return seen;
  }, selector);
  /** What has come since the last call. */
  return () => seen.evaluate((seen) => seen.splice(0));
}

/** What a screen reader is told. */
export const listen = (page) => watch(page, "[aria-live] > *");

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** One finger, whose events carry the times that the test gives, in milliseconds. */
export async function finger(page) {
  const session = await page.context().newCDPSession(page);
  const start = Date.now();
  const send = (type, touchPoints, ms) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: (start + ms) / 1000 });
  return {
    down: (point) => send("touchStart", [point], 0),
    move: (point, ms) => send("touchMove", [point], ms),
    up: (ms) => send("touchEnd", [], ms),
  };
}

/** Resolves once the service worker has stored the site and taken charge of the page. */
export const storedForOffline = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

export const isStored = (page, name) =>
  page.evaluate(
    async (name) => Boolean(await caches.match(document.documentElement.dataset.assets + name)),
    name,
  );
