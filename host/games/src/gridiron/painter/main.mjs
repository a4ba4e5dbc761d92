// Gridiron on the page: the part of the field around the runner, who runs up the picture.

import { PICTURE, drawEnding, drawGain, drawMap, drawRounds } from "./boards.mjs";
import { drawField } from "./field.mjs";
import { drawPlayers } from "./players.mjs";
import { stateAt } from "./poses.mjs";

export const size = PICTURE;

/** The scene's units in a yard. */
const SCALE = 28;

/** @type {(pen: CanvasRenderingContext2D, moment: import("../../../../web/assets/painted.js").Moment) => void} */
export function paint(pen, moment) {
  const state = stateAt(moment);
  pen.save();
  pen.scale(SCALE, SCALE);
  pen.translate(-state.camera[0], -state.camera[1]);
  drawField(pen, state);
  drawPlayers(pen, moment, state);
  pen.restore();
  for (const draw of [drawMap, drawRounds, drawGain, drawEnding]) draw(pen, state);
}
