import type { Hole, Level, Pit, Rules, Side, Step } from "kalah";
import { bestMove, Game, solve } from "kalah";

const rules: Rules = "empty-capture";
const level: Level = "perfect";
const game = new Game({ rules, start: "start", moves: "3" });

function holeOf(step: Step): Hole | Side | null {
  switch (step.type) {
    case "lift":
    case "relay":
      return step.from;
    case "drop":
    case "drop-in-tuzdyk":
    case "tuzdyk":
      return step.hole;
    case "capture":
      return step.seeds > 2 ? step.facing : step.landed;
    case "extra-turn":
    case "grand-slam":
      return step.side;
    case "sweep":
      return step.to;
    case "end":
      return null;
  }
}

const { signal } = new AbortController();
const move = await bestMove(game.position, { rules, level, seed: 7n, memory: 1e6, signal });
const { value, pit, low, high } = await solve(game.position, { rules, nodes: 1e6, signal });

game.play(pit).map(holeOf);
move satisfies { pit: Pit; proved: boolean };
[value, low, high, game.board.north.store] satisfies (number | null)[];
[game.legalMoves(), game.undo(), game.moves] satisfies [Pit[], boolean, string];
[game.turn, game.outcome, game.rules] satisfies [Side | null, Side | "draw" | null, Rules];

// @ts-expect-error
new Game({ rules: "chess" });
// @ts-expect-error
game.play(10);
// @ts-expect-error
game.position = "start";
// @ts-expect-error
bestMove("start", { level: "god" });
// @ts-expect-error
value satisfies number;
// @ts-expect-error
game.play(1)[0].seeds;
