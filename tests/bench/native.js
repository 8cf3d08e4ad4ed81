// The `kalah` command, as the benchmarks' rules, opponent and judge.

import { execFileSync, spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { parsePosition } from "../support/position.js";
import { inRepository } from "../support/server.js";

const KALAH = join(process.env.CARGO_TARGET_DIR ?? inRepository("target"), "release", "kalah");

const kalah = (...args) => execFileSync(KALAH, args.map(String), { encoding: "utf8" }).trim();

/** A player is a function from a position to a pit. */
export const nativeBot =
  (level, seed, rules = "kalah") =>
  (position) =>
    Number(kalah("move", "--rules", rules, "--level", level, "--seed", seed, position));

export const reached = (rules, start, moves = "") => kalah("play", "--rules", rules, start, moves);

/** Plays a game out, and returns its moves and every position from `start` to the end. */
export async function playGame(start, players, rules = "kalah") {
  const game = { moves: [], positions: [start] };
  for (;;) {
    const position = game.positions.at(-1);
    const { mover } = parsePosition(position);
    if (!mover) return game;
    game.moves.push(await players[mover](position));
    game.positions.push(kalah("play", "--rules", rules, position, game.moves.at(-1)));
  }
}

/** One process that answers position after position, and so keeps its tables. */
export function converse(...args) {
  const child = spawn(KALAH, [...args, "-"], { stdio: ["pipe", "pipe", "ignore"] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    async ask(position) {
      child.stdin.write(`${position}\n`);
      const { value, done } = await lines.next();
      if (done) throw new Error(`kalah ${args.join(" ")} gave no answer for ${position}`);
      return value;
    },
    close: () => child.stdin.end(),
  };
}

/** Exact answers from `kalah solve --no-book`, each worked out once. */
export class Judge {
  #best = solver();
  #all = solver("--all");

  async bestPit(position) {
    return Number((await this.#best.solve(position))[2]);
  }

  /** The final margin for the side to move. */
  async value(position) {
    return Number((await this.#best.solve(position))[1]);
  }

  /** The six pits' values, with NaN for an empty pit. */
  async pitValues(position) {
    return (await this.#all.solve(position))[2].split(",").map(Number);
  }

  /** The final margin for North, in any position. */
  async northsMargin(position) {
    const { mover, stores } = parsePosition(position);
    if (!mover) return stores.north - stores.south;
    return (mover === "north" ? 1 : -1) * (await this.value(position));
  }

  close() {
    this.#best.close();
    this.#all.close();
  }
}

function solver(...options) {
  const { ask, close } = converse("solve", "--no-book", "--memory", "1G", ...options);
  const known = new Map();
  async function solve(position) {
    if (!known.has(position)) known.set(position, (await ask(position)).split("\t"));
    return known.get(position);
  }
  return { solve, close };
}
