// A canvas board against the bot. It draws and takes taps, and knows no rule.

import { bestMove, Game } from "../api/kalah.js";

/** @import { Hole, Side } from "../api/kalah.js" */

const CELL = 200;
const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
const status = /** @type {HTMLElement} */ (document.querySelector("[role=status]"));
const RESULTS = { south: "You win!", north: "The bot wins.", draw: "A draw." };
let game = new Game();

/** @type {(side: Side, place: number, seeds: number, lit: boolean) => void} */
function drawHole(side, place, seeds, lit) {
  const x = CELL * (0.5 + (side === "south" ? place : 7 - place));
  const [y, height] = place === 7 ? [240, 400] : [side === "south" ? 350 : 130, 180];
  pen.beginPath();
  pen.roundRect(x - 85, y - height / 2, 170, height, 85);
  pen.fillStyle = lit ? "#2f7d6b" : "#5d3a1c";
  pen.fill();
  Object.assign(pen, { fillStyle: "white", font: "80px system-ui", textAlign: "center" });
  pen.fillText(String(seeds), x, y + 28);
}

/** @param {Hole} [lit] */
function draw(lit) {
  pen.clearRect(0, 0, canvas.width, canvas.height);
  for (const side of /** @type {const} */ (["south", "north"])) {
    const { pits, store } = game.board[side];
    for (const [index, seeds] of [...pits, store].entries()) {
      drawHole(side, index + 1, seeds, lit?.side === side && lit.pit === index + 1);
    }
  }
  const turn = game.turn === "south" ? "Your turn" : "The bot’s turn";
  status.textContent = game.outcome ? `${RESULTS[game.outcome]} Tap to play again.` : turn;
}

/** @param {number} number */
async function play(number) {
  const pit = game.legalMoves().find((legal) => legal === number);
  if (game.outcome) game = new Game();
  else if (game.turn === "south" && pit) game.play(pit);
  else return;
  draw();
  while (game.turn === "north") {
    const { pit } = await bestMove(game, { level: "easy", seed: Date.now() });
    draw({ side: "north", pit });
    await new Promise((resolve) => setTimeout(resolve, 700));
    game.play(pit);
    draw();
  }
}

canvas.addEventListener("click", ({ offsetX, offsetY }) => {
  play(offsetY > canvas.clientHeight / 2 ? Math.floor((8 * offsetX) / canvas.clientWidth) : 0);
});
addEventListener("keydown", ({ key }) => /^\d$/.test(key) && play(Number(key)));
draw();
