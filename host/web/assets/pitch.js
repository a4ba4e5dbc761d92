// Football, from above.

import { penFor } from "./dom.js";
import { playerOf, pointOf } from "./reel.js";

/**
 * @typedef {import("./reel.js").Point} Point
 * @typedef {{colour: number, at: number[], to?: number[], radius?: number, text?: string}} Drawing
 * @typedef {{selected?: number, path?: Point[], meetings?: boolean, drawings?: Drawing[]}} Overlay
 */

const KITS = ["#3d8bff", "#f2484f"];
const AMBER = "#ffb020";
const INKS = ["#ffffff", "#ff6b6b", "#ffe14d", "#8dff9b", "#8cc4ff", "#ff8cf5"];
/** The pitch, with room for its nets. */
const GROUND = { width: 1060, height: 640 };

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("./reel.js").Still} still
 * @param {Overlay} overlay
 */
export function drawFootball(canvas, [, , ball, numbers], { selected, path = [], meetings, drawings = [] }) {
  const pen = penFor(canvas, GROUND.width, GROUND.height);
  const players = numbers.map(playerOf);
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
    disc(pen, player, 12, player.isOrdered ? AMBER : KITS[at >> 2]);
    ring(pen, player, 12, "#fffc", 1.5);
    if (at === selected) ring(pen, player, 19, "#fff", 2.5);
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
 * @param {import("./reel.js").Still} still
 * @param {MouseEvent} click
 */
export function playerNear(canvas, still, click) {
  const x = (click.offsetX / canvas.clientWidth - 0.5) * GROUND.width;
  const y = (click.offsetY / canvas.clientHeight - 0.5) * GROUND.height;
  const distances = still[3].map(pointOf).map((player) => Math.hypot(player.x - x, player.y - y));
  return distances.indexOf(Math.min(...distances));
}

/** @param {CanvasRenderingContext2D} pen */
function drawGround(pen) {
  pen.fillStyle = "#125c38";
  pen.fillRect(-GROUND.width, -GROUND.height, 2 * GROUND.width, 2 * GROUND.height);
  for (let stripe = 0; stripe < 10; stripe++) {
    pen.fillStyle = stripe % 2 ? "#1b7a4a" : "#187245";
    pen.fillRect(100 * stripe - 500, -300, 100, 600);
  }
  Object.assign(pen, { strokeStyle: "#fff9", lineWidth: 2 });
  pen.strokeRect(-500, -300, 1000, 600);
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
  const [ink, place] = [INKS[colour], pointOf(at)];
  pen.fillStyle = ink;
  if (to) line(pen, [place, pointOf(to)], ink, 2);
  else if (radius !== undefined) ring(pen, place, radius / 10, ink, 2);
  else pen.fillText(text ?? "", place.x, place.y);
}

/** @type {(pen: CanvasRenderingContext2D, points: Point[], ink: string, width: number) => void} */
function line(pen, points, ink, width) {
  Object.assign(pen, { strokeStyle: ink, lineWidth: width }).beginPath();
  points.forEach(({ x, y }) => pen.lineTo(x, y));
  pen.stroke();
}

/** @type {(pen: CanvasRenderingContext2D, centre: Point, radius: number, ink: string, width: number) => void} */
function ring(pen, { x, y }, radius, ink, width) {
  Object.assign(pen, { strokeStyle: ink, lineWidth: width }).beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.stroke();
}

/** @type {(pen: CanvasRenderingContext2D, centre: Point, radius: number, ink: string) => void} */
function disc(pen, { x, y }, radius, ink) {
  Object.assign(pen, { fillStyle: ink }).beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}
