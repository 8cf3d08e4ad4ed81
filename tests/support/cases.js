// Positions and games that several topics use.

import { readFileSync } from "node:fs";
import { inRepository } from "./server.js";

export const AFTER_PIT_3 = "4,4,0,5,5,5/4,4,4,4,4,4/1,0/s";

/** One move from each result. */
export const WIN = { pos: "1,0,0,0,0,3/0,0,0,0,4,0/20,20/s", pit: 1 };
export const DRAW = { pos: "0,0,0,0,0,1/3,3,0,0,0,0/23,18/s", pit: 6 };
export const LOSS = { pos: "0,0,0,0,0,3/0,0,0,0,0,1/22,22/s", pit: 6 };

/** Pits 2 and 3 win by 10 and pit 5 loses by 4. The game's pit 6 loses by 8. */
export const THROWN_AWAY = { pos: "0,2,2,0,7,3/0,1,0,0,0,0/16,17/s", moves: "6221" };

/** Pits 2, 3, 5 and 6 are worth -2, 0, -2 and 4. */
export const CLOSE = "0,1,2,0,2,1/4,0,3,2,1,0/18,14/s";

function rows(path) {
  const lines = readFileSync(inRepository(path), "utf8").split("\n");
  return lines
    .filter((line) => line && !line.startsWith("#"))
    .map((line) => line.split(/\t| {1}(?=\S*$)/));
}

/** The columns of one of the core's tables. */
export const cases = (name) => rows(`crates/kalah-core/tests/cases/${name}.tsv`);

export const wholeGames = () =>
  cases("games").map(([rules, moves, reached]) => ({
    rules,
    moves,
    reached,
  }));

export const puzzles = () =>
  rows("data/puzzles.txt").map(([position, pit]) => ({
    position,
    pit: Number(pit),
  }));
