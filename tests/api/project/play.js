import { bestMove, Game, solve } from "kalah";

/** With no nodes to spend, only the book can give the start's value. */
export async function play() {
  const game = new Game();
  const { value } = await solve(game.position, { nodes: 0 });
  const { proved } = await bestMove(game.position, { level: "perfect" });
  while (game.turn) {
    const level = game.turn === "south" ? "medium" : "beginner";
    game.play((await bestMove(game.position, { level, seed: 7 })).pit);
  }
  return `${game.outcome} ${value} ${proved}`;
}
