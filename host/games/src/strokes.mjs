// What the games' painters draw with. A painter's modules are served as one, so no two may have a name in common.

/** @typedef {CanvasRenderingContext2D} Pen */

export const TURN = 2 * Math.PI;
/** The left side's colour, and the right's. */
export const KITS = ["#3d8bff", "#f2484f"];

/** Beyond the edge of any picture. */
const FAR = 5000;

/**
 * A number from 0 to 1 that looks random, and is the same on every visit.
 * @type {(item: number, purpose: number) => number}
 */
export function scatter(item, purpose) {
  return Math.abs(Math.sin(12.9898 * item + 78.233 * purpose) * 43758.5453) % 1;
}

/**
 * Draws with the origin at a point, and mirrored if `way` is -1.
 * @type {(pen: Pen, x: number, y: number, draw: () => void, way?: number) => void}
 */
export function placed(pen, x, y, draw, way = 1) {
  pen.save();
  pen.transform(way, 0, 0, 1, x, y);
  draw();
  pen.restore();
}

/**
 * A band across the picture, whose inks blend between `from` and `to`.
 * @type {(pen: Pen, top: number, bottom: number, inks: string[], from?: number, to?: number) => void}
 */
export function wash(pen, top, bottom, inks, from = top, to = bottom) {
  const blend = pen.createLinearGradient(0, from, 0, to);
  inks.forEach((ink, at) => blend.addColorStop(at / (inks.length - 1), ink));
  shape(pen, blend, () => pen.rect(-FAR, top, 2 * FAR, bottom - top));
}

/** @type {(pen: Pen, ink: string | CanvasGradient, outline: () => void, edge?: string) => void} */
export function shape(pen, ink, outline, edge) {
  pen.beginPath();
  outline();
  pen.closePath();
  Object.assign(pen, { fillStyle: ink }).fill();
  if (edge) Object.assign(pen, { strokeStyle: edge, lineWidth: 2.5 }).stroke();
}

/** @type {(pen: Pen, x: number, y: number, radius: number, ink: string | CanvasGradient) => void} */
export function disc(pen, x, y, radius, ink) {
  shape(pen, ink, () => pen.arc(x, y, radius, 0, TURN));
}

/** @type {(pen: Pen, x: number, y: number, radius: number, ink: string, width: number) => void} */
export function ring(pen, x, y, radius, ink, width) {
  Object.assign(pen, { strokeStyle: ink, lineWidth: width }).beginPath();
  pen.arc(x, y, radius, 0, TURN);
  pen.stroke();
}

/**
 * Through points that are given as x, y, x, y and so on.
 * @type {(pen: Pen, ink: string, width: number, points: number[]) => void}
 */
export function stroke(pen, ink, width, points) {
  Object.assign(pen, { strokeStyle: ink, lineWidth: width }).beginPath();
  for (let at = 0; at < points.length; at += 2) pen.lineTo(points[at], points[at + 1]);
  pen.stroke();
}

/** @type {(pen: Pen, words: string, x: number, y: number, height: number, ink: string) => void} */
export function write(pen, words, x, y, height, ink) {
  const font = `800 ${height}px system-ui, sans-serif`;
  Object.assign(pen, { font, strokeStyle: "#0a1510b0", lineWidth: height / 8 }).strokeText(words, x, y);
  Object.assign(pen, { fillStyle: ink }).fillText(words, x, y);
}
