// Drawing a replay in any game: what its painter makes of it, or else its scenes with their captions under them.

import { INKS } from "./canvas.js";
import { Scenes } from "./changes.js";
import { byId, fill, make } from "./dom.js";
import { paintWith } from "./painted.js";
import { TEXT_INKS, drawOver, drawScene, glide } from "./scene.js";

/**
 * @typedef {import("./replay.js").Replay &
 *   {backdrop: import("./scene.js").Backdrop, scenes: import("./changes.js").SceneChange[]}} SceneReplay
 * @typedef {(replay: any, canvas: HTMLCanvasElement) => import("./viewer.js").View} ViewMaker
 */

/**
 * @param {string | undefined} painterAddress
 * @returns {Promise<ViewMaker>}
 */
export async function viewMaker(painterAddress) {
  if (!painterAddress) return sceneView;
  const painter = await import(painterAddress);
  return (replay, canvas) => paintedView(painter, replay, canvas);
}

/**
 * @param {import("./painted.js").Painter} painter
 * @param {import("./replay.js").Replay} replay
 * @param {HTMLCanvasElement} canvas
 * @returns {import("./viewer.js").View}
 */
function paintedView(painter, { frames, mode }, canvas) {
  return {
    show(index, drawings, onward) {
      drawOver(paintWith(canvas, painter, { frames, index, onward, mode }), painter.size[0], drawings.map(shapeOf));
    },
  };
}

/**
 * @param {SceneReplay} replay
 * @param {HTMLCanvasElement} canvas
 * @returns {import("./viewer.js").View}
 */
function sceneView({ frames, backdrop, scenes: changes }, canvas) {
  const scenes = new Scenes(changes);
  // There is a line for each from the start, so that the controls under them stay where they are.
  const lines = Array.from({ length: scenes.mostCaptions }, () => make("div"));
  fill(byId("captions"), ...lines);
  return {
    show(index, drawings, onward) {
      const { shapes, captions } = scenes.at(index);
      // After a goal things start again elsewhere, and do not travel there.
      const glides =
        onward > 0 && backdrop.area.kind === "field" && `${frames[index][1]}` === `${frames[index + 1][1]}`;
      const shown = glides ? glide(shapes, scenes.at(index + 1).shapes, onward) : shapes;
      drawScene(canvas, backdrop, [...shown, ...drawings.map(shapeOf)]);
      lines.forEach((one, at) => {
        const { text, ink } = captions[at] ?? { text: "", ink: "white" };
        if (one.textContent !== text) one.textContent = text;
        one.style.color = TEXT_INKS[ink];
      });
    },
  };
}

/**
 * @param {import("./canvas.js").Drawing} drawing
 * @returns {import("./changes.js").Shape}
 */
function shapeOf({ colour, at, to, radius, text }) {
  const whole = (/** @type {number} */ tenths) => tenths / 10;
  const common = { at: at.map(whole), ink: Object.keys(INKS)[colour] };
  if (to) return { ...common, kind: "line", to: to.map(whole) };
  return radius === undefined
    ? { ...common, kind: "text", text }
    : { ...common, kind: "circle", radius: whole(radius) };
}
