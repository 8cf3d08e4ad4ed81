// The little of the WebDriver protocol that a game needs. Playwright drives only its own builds
// of Firefox and WebKit; this drives the ones that people install.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as pause } from "node:timers/promises";

const PATIENCE_MS = 60_000;

/** Asks until the answer is truthy, and returns it. */
export async function until(what, ask) {
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await pause(50)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`gave up waiting for ${what}`);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function call(method, url, body) {
  const headers = { "content-type": "application/json" };
  const response = await fetch(url, { method, headers, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

/** Starts a driver and its browser, runs `use` with them, and stops both. */
export async function withBrowser({ command, capabilities }, use) {
  const port = await freePort();
  const [program, ...args] = command(port);
  // As a process group, so that the virtual display ends with the driver.
  const detached = process.platform !== "win32";
  const driver = spawn(program, args, { detached, stdio: "ignore" });
  await once(driver, "spawn");
  try {
    const root = `http://127.0.0.1:${port}`;
    await until(program, () => call("GET", `${root}/status`).catch(() => false));
    const request = { capabilities: { alwaysMatch: capabilities } };
    const { sessionId } = await call("POST", `${root}/session`, request);
    const session = `${root}/session/${sessionId}`;
    await use(browserAt(session)).finally(() => call("DELETE", session));
  } finally {
    process.kill(detached ? -driver.pid : driver.pid);
  }
}

function browserAt(session) {
  const post = (path, body = {}) => call("POST", `${session}/${path}`, body);
  const element = async (value) =>
    `element/${Object.values(await post("element", { using: "css selector", value }))[0]}`;
  return {
    open: (url) => post("url", { url }),
    reload: () => post("refresh"),
    evaluate: (fn, ...args) =>
      post("execute/sync", { script: `return (${fn})(...arguments)`, args }),
    click: async (selector) => post(`${await element(selector)}/click`),
    /** Into a file input, this is the file's path. */
    type: async (selector, text) => post(`${await element(selector)}/value`, { text }),
  };
}
