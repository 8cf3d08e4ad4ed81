// Kalah and Mangala: the rules, the bot and the solver. kalah.d.ts describes the exports.
//
// The wasm is part of this file, so no bundler has to find it. JavaScript does only what wasm
// cannot: it holds each game, for the garbage collector, and it waits and yields.

/** @import * as Kalah from "./kalah.js" */

/** How long the engine works before it lets the page have a turn. */
const SLICE_MS = 8;

/** @param {string} hex */
const bytes = (hex) =>
  new Uint8Array(hex.length / 2).map((_, at) => Number.parseInt(hex.slice(2 * at, 2 * at + 2), 16));

wasm_bindgen.initSync({ module: bytes(WASM) });

/** @implements {Kalah.Game} */
export class Game {
  #rules;
  #state;
  /** The states that came before, for `undo`. */
  #earlier;

  /** @param {Kalah.GameOptions} [options] */
  constructor(options) {
    const { rules, line } = wasm_bindgen.open(options);
    this.#rules = rules;
    this.#state = line[line.length - 1];
    this.#earlier = line.slice(0, -1);
  }

  get rules() {
    return this.#rules;
  }

  get position() {
    return this.#state.position;
  }

  get moves() {
    return [...this.#earlier, this.#state].map(({ pit }) => pit ?? "").join("");
  }

  get turn() {
    return this.#state.turn;
  }

  get outcome() {
    return this.#state.outcome;
  }

  get board() {
    return wasm_bindgen.board(this.position);
  }

  legalMoves() {
    return [...this.#state.legal];
  }

  /** @param {Kalah.Pit} pit */
  play(pit) {
    const { steps, state } = wasm_bindgen.sow(this.#rules, this.position, pit);
    this.#earlier.push(this.#state);
    this.#state = state;
    return steps;
  }

  undo() {
    const earlier = this.#earlier.pop();
    this.#state = earlier ?? this.#state;
    return earlier !== undefined;
  }
}

/** @type {typeof Kalah.bestMove} */
export const bestMove = (position, options) =>
  ask(() => wasm_bindgen.Task.bestMove(position, options), options);

/** @type {typeof Kalah.solve} */
export const solve = (position, options) =>
  ask(() => wasm_bindgen.Task.solve(position, options), options);

/** @type {Promise<unknown>} */
let lastInLine = Promise.resolve();

/**
 * Bad input and an abort reject at once. An answer waits for those asked before it.
 * @template Answer
 * @param {() => Task<Answer>} makeTask
 * @param {Kalah.SearchOptions} [options]
 * @returns {Promise<Answer>}
 */
function ask(makeTask, options) {
  return new Promise((resolve, reject) => {
    const signal = options?.signal ?? new AbortController().signal;
    if (!(signal instanceof AbortSignal)) throw new Error("signal: expected an AbortSignal");
    signal.throwIfAborted();
    const task = makeTask();
    const abort = () => reject(signal.reason);
    signal.addEventListener("abort", abort);
    lastInLine = lastInLine
      .then(() => work(task, signal))
      .then(resolve, reject)
      .finally(() => {
        signal.removeEventListener("abort", abort);
        task.free();
      });
  });
}

/**
 * @template Answer
 * @param {Task<Answer>} task
 * @param {AbortSignal} signal
 */
async function work(task, signal) {
  if (!signal.aborted) await Promise.all(task.files().map(load));
  for (;;) {
    // Also before the first slice, so that a loop of quick calls does not hold the page either.
    await nextTask();
    signal.throwIfAborted();
    const end = performance.now() + SLICE_MS;
    do {
      const answer = task.advance();
      if (answer) return answer;
    } while (performance.now() < end);
  }
}

const loaded = new Set();

/** @param {string} file The name of a book or a network. */
async function load(file) {
  if (loaded.has(file)) return;
  try {
    if (wasm_bindgen.addFile(bytes((await FILES[file]()).default))) loaded.add(file);
  } catch (_offline) {
    // The search does without it, only more slowly.
  }
}

/** A message comes back sooner than a timer, which browsers delay by 4 ms or in the background. */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
