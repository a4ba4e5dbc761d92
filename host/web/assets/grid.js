// The classic game, in the characters of the original.

import { penFor } from "./dom.js";

const [COLUMNS, ROWS] = [79, 23];
const CELL = { width: 12, height: 22 };

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("./reel.js").Still} still
 */
export function drawClassic(canvas, [, , ball, players]) {
  const [width, height] = [(COLUMNS + 2) * CELL.width, (ROWS + 1) * CELL.height];
  const pen = penFor(canvas, width, height);
  /** @type {(cell: number[], mark: string, ink: string) => void} */
  const put = ([column, row], mark, ink) => {
    pen.fillStyle = ink;
    pen.fillText(mark, (column - (COLUMNS - 1) / 2) * CELL.width, (row - (ROWS - 1) / 2) * CELL.height);
  };
  pen.fillStyle = "#0a1510";
  pen.fillRect(-width, -height, 2 * width, 2 * height);
  pen.font = "bold 22px ui-monospace, monospace";
  for (const row of [0, ROWS - 1]) for (let column = 0; column < COLUMNS; column++) put([column, row], "-", "#2fa866");
  for (const column of [0, COLUMNS - 1]) for (let row = 1; row < ROWS - 1; row++) put([column, row], "|", "#2fa866");
  players.forEach((cell, at) => (at < 4 ? put(cell, ">", "#6fb0ff") : put(cell, "<", "#ff7076")));
  put(ball, "O", "#fff");
}
