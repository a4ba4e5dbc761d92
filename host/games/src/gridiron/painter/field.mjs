// The field. The pen is in yards here, with 0, 0 where the west sideline meets the goal line that is attacked.

import { KITS, shape, stroke } from "../../strokes.mjs";

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {import("./poses.mjs").State} State */

export const [WIDTH, LENGTH, SPOT, END_ZONE] = [53.33, 100, 75, 10];
export const TO_BEAT = "#ffe14d";
const CHALK = "#ffffffb0";
/** The x of each row of marks for single yards. */
const HASHES = [0.5, 23.58, 29.75, WIDTH - 0.5];

/** @type {(pen: Pen, state: State) => void} */
export function drawField(pen, { attacker, toBeat, camera }) {
  const band = (/** @type {string} */ ink, /** @type {number} */ y, /** @type {number} */ depth) =>
    shape(pen, ink, () => pen.rect(0, y, WIDTH, depth));
  const across = (/** @type {string} */ ink, /** @type {number} */ width, /** @type {number} */ y) =>
    stroke(pen, ink, width, [0, y, WIDTH, y]);
  shape(pen, "#17402a", () => pen.rect(-30, -30, 120, 170));
  for (let y = 0; y < LENGTH; y += 5) band(y % 10 ? "#2b7a45" : "#28723f", y, 5);
  band(`${KITS[1 - attacker]}a0`, -END_ZONE, END_ZONE);
  band(`${KITS[attacker]}a0`, LENGTH, END_ZONE);

  for (let y = 0; y <= LENGTH; y++) {
    if (Math.abs(y - camera[1]) > 15) continue;
    if (y % 5 === 0) across(CHALK, y % LENGTH ? 0.08 : 0.22, y);
    else for (const x of HASHES) stroke(pen, "#ffffff70", 0.07, [x - 0.33, y, x + 0.33, y]);
    if (y % 10 === 0 && y % LENGTH) for (const way of [-1, 1]) drawYards(pen, y, way);
  }
  for (const x of [0, WIDTH]) stroke(pen, "#fff", 0.25, [x, -END_ZONE, x, LENGTH + END_ZONE]);
  across("#8fd3ff", 0.16, SPOT);
  if (toBeat !== null) across(TO_BEAT, 0.2, SPOT - toBeat);
}

/**
 * As on a real field: to the nearer goal line, and the right way up from the nearer sideline.
 * @type {(pen: Pen, y: number, way: number) => void}
 */
function drawYards(pen, y, way) {
  pen.save();
  pen.translate(WIDTH / 2 + way * 16, y);
  pen.rotate((-way * Math.PI) / 2);
  // A browser may refuse to draw a font that is only two units high.
  pen.scale(0.05, 0.05);
  Object.assign(pen, { font: "700 44px system-ui, sans-serif", fillStyle: "#ffffff70" });
  pen.fillText(`${Math.min(y, LENGTH - y) / 10} 0`, 0, 0);
  pen.restore();
}
