// Drawing a game with a script of its own, which is called its painter.

import { penFor } from "./canvas.js";

/**
 * What a painter is to draw: the frame of that index, and `onward` of the way to the next. It may look at earlier
 * frames too. `people` says which sides a person is steering now.
 * @typedef {{frames: import("./replay.js").Frame[], index: number, onward: number, mode?: string | null,
 *   people?: boolean[]}} Moment
 */

/**
 * `size` is the width and height of its picture, in the units of the game's scenes. The pen has 0, 0 in the middle.
 * @typedef {{size: number[], paint: (pen: CanvasRenderingContext2D, moment: Moment) => void}} Painter
 */

/**
 * Gives the pen, for whatever is to go on top.
 * @param {HTMLCanvasElement} canvas
 * @param {Painter} painter
 * @param {Moment} moment
 */
export function paintWith(canvas, { size, paint }, moment) {
  const { frames, index, onward } = moment;
  // After a goal things start again elsewhere, and do not travel there.
  const glides = `${frames[index][1]}` === `${frames[index + 1]?.[1]}`;
  const pen = penFor(canvas, size[0], size[1]);
  paint(pen, { ...moment, onward: glides ? onward : 0 });
  return pen;
}
