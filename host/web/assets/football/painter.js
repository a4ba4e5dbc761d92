// Football in a live match.

import { pathAt } from "./frames.js";
import { GROUND, drawFootball } from "./pitch.js";

/** Of each side's four, the one that a person steers. */
const STEERED = 2;

export const size = [GROUND.width, GROUND.height];

/** @type {import("../painted.js").Painter["paint"]} */
export function paint(pen, { frames, index, onward, people = [] }) {
  // It has as many ticks as a screen has frames, so the newer will do.
  const shown = onward > 0 ? index + 1 : index;
  const steered = people.flatMap((isPerson, side) => (isPerson ? [4 * side + STEERED] : []));
  drawFootball(pen.canvas, frames[shown], { path: pathAt(frames, shown, 0), steered });
}
