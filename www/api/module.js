// Mancala: the rules, the bot and the solver. kalah.d.ts describes the exports.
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

/** A private field would be out of reach behind a Proxy, such as Vue makes. */
const PLAYED = Symbol("played");

/** @param {Game} game */
const stateOf = (game) => /** @type {State} */ (game[PLAYED].line.at(-1));

/** @implements {Kalah.Game} */
export class Game {
  /** @type {{rules: Kalah.Rules, line: State[]}} The start's state, and one after each move. */
  [PLAYED];

  /** @param {Kalah.GameOptions} [options] */
  constructor(options) {
    this[PLAYED] = wasm_bindgen.open(options);
  }

  get rules() {
    return this[PLAYED].rules;
  }

  get start() {
    return this[PLAYED].line[0].position;
  }

  get position() {
    return stateOf(this).position;
  }

  get moves() {
    return this[PLAYED].line.map(({ pit }) => pit ?? "").join("");
  }

  get turn() {
    return stateOf(this).turn;
  }

  get outcome() {
    return stateOf(this).outcome;
  }

  get board() {
    return wasm_bindgen.board(this.position);
  }

  legalMoves() {
    return [...stateOf(this).legal];
  }

  /** @param {Kalah.Pit} pit */
  play(pit) {
    const { steps, state } = wasm_bindgen.sow(this.rules, this.start, this.moves, pit);
    this[PLAYED].line.push(state);
    return steps;
  }

  undo() {
    const { line } = this[PLAYED];
    return line.length > 1 && line.pop() !== undefined;
  }

  toJSON() {
    return { rules: this.rules, start: this.start, moves: this.moves };
  }
}

/**
 * A game goes to the engine as its link.
 * @param {string | Kalah.Game} game
 */
const asText = (game) =>
  game instanceof Game ? `#rules=${game.rules}&pos=${game.start}&moves=${game.moves}` : game;

/** @type {typeof Kalah.bestMove} */
export const bestMove = (position, options) =>
  ask(() => wasm_bindgen.Task.bestMove(asText(position), options), options);

/** @type {typeof Kalah.solve} */
export const solve = (position, options) =>
  ask(() => wasm_bindgen.Task.solve(asText(position), options), options);

/**
 * @typedef {object} Call
 * @property {number} ms How long the engine has worked on it.
 * @property {() => void} advance Works a little, and leaves `calls` when it is done.
 */

/** @type {Set<Call>} */
const calls = new Set();
let isWorking = false;

/**
 * Bad input and an abort reject at once.
 * @template Answer
 * @param {() => Task<Answer>} makeTask
 * @param {Kalah.SearchOptions} [options]
 * @returns {Promise<Answer>}
 */
async function ask(makeTask, options) {
  const signal = options?.signal ?? new AbortController().signal;
  if (!(signal instanceof AbortSignal)) throw new Error("signal: expected an AbortSignal");
  signal.throwIfAborted();
  const task = makeTask();
  return new Promise((resolve, reject) => {
    /** @param {() => void} settle */
    const end = (settle) => {
      calls.delete(call);
      signal.removeEventListener("abort", abort);
      task.free();
      settle();
    };
    const abort = () => end(() => reject(signal.reason));
    const advance = () => {
      try {
        const answer = task.advance();
        if (answer) end(() => resolve(answer));
      } catch (error) {
        end(() => reject(error));
      }
    };
    const call = { ms: 0, advance };
    signal.addEventListener("abort", abort);
    Promise.all(task.files().map(load)).then(() => {
      if (!signal.aborted) calls.add(call);
      if (!isWorking) work();
    });
  });
}

/**
 * The call that has had the least time goes first, and goes on until it has had twice as much as
 * another. So a quick one never waits, and long ones seldom clear each other's tables.
 * @param {Call | undefined} current
 */
function nextCall(current) {
  const least = [...calls].reduce((least, call) => (call.ms < least.ms ? call : least));
  return current && calls.has(current) && current.ms <= 2 * least.ms ? current : least;
}

async function work() {
  isWorking = true;
  let call;
  // It yields before the first slice too, so that a loop of quick calls does not hold the page.
  for (await nextTask(); calls.size > 0; await nextTask()) {
    call = nextCall(call);
    const start = performance.now();
    while (calls.has(call) && performance.now() - start < SLICE_MS) call.advance();
    call.ms += performance.now() - start;
  }
  isWorking = false;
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
