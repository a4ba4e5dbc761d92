// Football, from above.

import { INKS, disc, drawGrass, line, penFor, pointOf, ring } from "../canvas.js";
import { playersOf } from "./frames.js";

/**
 * @typedef {import("../canvas.js").Point} Point
 * @typedef {import("../canvas.js").Drawing} Drawing
 * @typedef {{selected?: number, steered?: number[], path?: Point[], meetings?: boolean, drawings?: Drawing[]}} Overlay
 */

const KITS = [INKS.left, INKS.right];
/** The pitch, with room for its nets. */
export const GROUND = { width: 1060, height: 640 };

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("./frames.js").Frame} frame
 * @param {Overlay} overlay
 */
export function drawFootball(canvas, frame, { selected, steered = [], path = [], meetings, drawings = [] }) {
  const pen = penFor(canvas, GROUND.width, GROUND.height);
  const [ball, players] = [frame[2], playersOf(frame)];
  drawGround(pen);

  pen.setLineDash([2, 9]);
  line(pen, [pointOf(ball), ...path], "#fffd", 3);
  pen.setLineDash([]);
  players.forEach((player, at) => {
    if (!meetings || !player.meeting) return;
    line(pen, [player, player.meeting], at === selected ? "#fffb" : "#fff2", 1.5);
    ring(pen, player.meeting, 6, KITS[at >> 2], 2.5);
  });

  pen.font = "bold 14px system-ui, sans-serif";
  players.forEach((player, at) => {
    disc(pen, { x: player.x + 1, y: player.y + 3 }, 13, "#0004");
    disc(pen, player, 12, player.isOrdered ? INKS.highlight : KITS[at >> 2]);
    ring(pen, player, 12, "#fffc", 1.5);
    if (at === selected) ring(pen, player, 19, "#fff", 2.5);
    if (steered.includes(at)) ring(pen, player, 19, INKS.yellow, 4);
    pen.fillStyle = player.isOrdered ? "#000" : "#fff";
    pen.fillText(at % 4 ? String(at % 4) : "K", player.x, player.y + 1);
  });

  const [{ x, y }, height] = [pointOf(ball), ball[2] / 10];
  disc(pen, { x: x + 1, y: y + 2 }, 6, "#0006");
  disc(pen, { x, y: y - height / 2 }, 6.5 + height / 12, "#fff");
  ring(pen, { x, y: y - height / 2 }, 6.5 + height / 12, "#0009", 1);
  drawings.forEach((drawing) => sketch(pen, drawing));
}

/**
 * The player nearest to a click.
 * @param {HTMLCanvasElement} canvas
 * @param {import("./frames.js").Frame} frame
 * @param {MouseEvent} click
 */
export function playerNear(canvas, frame, click) {
  const x = (click.offsetX / canvas.clientWidth - 0.5) * GROUND.width;
  const y = (click.offsetY / canvas.clientHeight - 0.5) * GROUND.height;
  const distances = playersOf(frame).map((player) => Math.hypot(player.x - x, player.y - y));
  return distances.indexOf(Math.min(...distances));
}

/** @param {CanvasRenderingContext2D} pen */
function drawGround(pen) {
  drawGrass(pen, 1000, 600);
  KITS.forEach((kit, team) => {
    const goal = team ? 500 : -500;
    pen.beginPath();
    pen.arc(goal, 0, 100, -Math.PI / 2, Math.PI / 2, team === 1);
    pen.stroke();
    pen.fillStyle = `${kit}88`;
    pen.fillRect(goal, -60, goal / 25, 120);
    pen.strokeRect(goal, -60, goal / 25, 120);
  });
  line(
    pen,
    [
      { x: 0, y: -300 },
      { x: 0, y: 300 },
    ],
    "#fff9",
    2,
  );
  ring(pen, { x: 0, y: 0 }, 70, "#fff9", 2);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Drawing} drawing
 */
function sketch(pen, { colour, at, to, radius, text }) {
  const [ink, place] = [Object.values(INKS)[colour], pointOf(at)];
  pen.fillStyle = ink;
  if (to) line(pen, [place, pointOf(to)], ink, 2);
  else if (radius !== undefined) ring(pen, place, radius / 10, ink, 2);
  else pen.fillText(text ?? "", place.x, place.y);
}
