// Any game, drawn from its scenes: on a field that is scaled to fit, or in a grid of characters.

import { INKS, disc, drawGrass, line, penFor, ring } from "./canvas.js";

/**
 * @typedef {import("./changes.js").Shape} Shape
 * @typedef {{kind: "field", length: number, width: number}} Field
 * @typedef {{kind: "grid", columns: number, rows: number}} Grid
 * @typedef {{area: Field | Grid, shapes: Shape[]}} Backdrop
 */

/** The most that a field takes up, and what is around it. Lines and words are sized in the same units. */
const FIELD = { length: 1000, width: 600, margin: 30, leastHeight: 220 };
const CELL = { width: 12, height: 22 };
/** Where a column is narrower than this on the screen, rows are taller and players are discs. */
const LEGIBLE_PIXELS = 7;
const TALL_CELL = { width: 12, height: 36 };
/** A narrower grid has room left at its sides, so that it fits on the screen with its controls. */
const LEAST_ASPECT = 1.7;

/**
 * Characters are thin, and need lighter colours than discs do.
 * @type {Record<string, string>}
 */
export const TEXT_INKS = { ...INKS, left: "#6fb0ff", right: "#ff7076", marking: "#2fa866", faint: "#7d9486" };

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Backdrop} backdrop
 * @param {Shape[]} shapes
 */
export function drawScene(canvas, { area, shapes: under }, shapes) {
  if (area.kind === "grid") drawGrid(canvas, area, [...under, ...shapes]);
  else drawField(canvas, area, [...under, ...shapes]);
}

/**
 * The shapes part of the way to where they are next, so that a game with few ticks moves smoothly.
 * @param {Shape[]} shapes
 * @param {Shape[]} next
 * @param {number} share
 */
export function glide(shapes, next, share) {
  /** @type {(from: number[], to: number[]) => number[]} */
  const between = (from, to) => from.map((start, axis) => start + share * (to[axis] - start));
  if (shapes.length !== next.length) return shapes;
  return shapes.map((shape, index) => {
    const { kind, ink, at, to } = next[index];
    if (kind !== shape.kind || ink !== shape.ink) return shape;
    return { ...shape, at: between(shape.at, at), to: shape.to && to && between(shape.to, to) };
  });
}

/** @type {(canvas: HTMLCanvasElement, field: Field, shapes: Shape[]) => void} */
function drawField(canvas, field, shapes) {
  const scale = Math.min(FIELD.length / field.length, FIELD.width / field.width);
  const [length, width] = [scale * field.length, scale * field.width];
  const ground = [FIELD.length + 2 * FIELD.margin, Math.max(width + 2 * FIELD.margin, FIELD.leastHeight)];
  const pen = penFor(canvas, ground[0], ground[1]);
  drawGrass(pen, length, width);
  drawShapes(pen, shapes, scale);
}

/**
 * Draws over a picture that is `width` of the pen's units across, with lines and words of the usual size.
 * @param {CanvasRenderingContext2D} pen
 * @param {number} width
 * @param {Shape[]} shapes
 */
export function drawOver(pen, width, shapes) {
  pen.scale(width / FIELD.length, width / FIELD.length);
  drawShapes(pen, shapes, FIELD.length / width);
}

/** @type {(pen: CanvasRenderingContext2D, shapes: Shape[], scale: number) => void} */
function drawShapes(pen, shapes, scale) {
  const place = (/** @type {number[]} */ [x, y]) => ({ x: scale * x, y: scale * y });
  for (const { kind, at, ink, to = at, radius = 0, label = "", text = "" } of shapes) {
    if (kind === "line") line(pen, [place(at), place(to)], INKS[ink], ink === "marking" || ink === "faint" ? 2 : 3);
    else if (kind === "circle") ring(pen, place(at), scale * Math.abs(radius), INKS[ink], 2);
    else if (kind === "piece") drawPiece(pen, place(at), Math.max(4, scale * radius), label, ink);
    else drawWords(pen, place(at), text, ink);
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {import("./canvas.js").Point} centre
 * @param {number} radius
 * @param {string} label
 * @param {string} ink
 */
function drawPiece(pen, centre, radius, label, ink) {
  const isTeam = ink === "left" || ink === "right";
  disc(pen, { x: centre.x + 1, y: centre.y + 3 }, radius + 1, "#0004");
  disc(pen, centre, radius, INKS[ink]);
  ring(pen, centre, radius, isTeam ? "#fffc" : "#0009", 1.5);
  // A ball's label only stands in for its disc.
  if (ink === "ball" || !label) return;
  const size = radius * Math.min(1.2, 2.1 / [...label].length);
  Object.assign(pen, { font: `bold ${size}px system-ui, sans-serif`, textAlign: "center" });
  pen.fillStyle = isTeam ? "#fff" : "#000";
  pen.fillText(label, centre.x, centre.y + size / 14);
}

/** @type {(pen: CanvasRenderingContext2D, start: import("./canvas.js").Point, text: string, ink: string) => void} */
function drawWords(pen, { x, y }, text, ink) {
  const font = "bold 18px system-ui, sans-serif";
  Object.assign(pen, { font, textAlign: "left", strokeStyle: "#0007", lineWidth: 3 }).strokeText(text, x, y);
  pen.fillStyle = ink === "left" || ink === "right" ? TEXT_INKS[ink] : INKS[ink];
  pen.fillText(text, x, y);
}

/** @type {(canvas: HTMLCanvasElement, grid: Grid, shapes: Shape[]) => void} */
function drawGrid(canvas, { columns, rows }, shapes) {
  const isTiny = canvas.clientWidth / columns < LEGIBLE_PIXELS;
  const cell = isTiny ? TALL_CELL : CELL;
  const height = (rows + 1) * cell.height;
  const width = Math.max((columns + 2) * cell.width, isTiny ? 0 : LEAST_ASPECT * height);
  const pen = penFor(canvas, width, height);
  pen.fillStyle = "#0a1510";
  pen.fillRect(-width, -height, 2 * width, 2 * height);
  pen.font = "bold 22px ui-monospace, monospace";

  /** @type {Map<number, [mark: string, ink: string]>} */
  const cells = new Map();
  const isDisc = (/** @type {Shape} */ { kind }) => isTiny && kind === "piece";
  for (const shape of shapes.filter((one) => !isDisc(one))) {
    for (const [x, y, mark] of marksOf(shape)) {
      const [column, row] = [Math.round(x), Math.round(y)];
      if (column >= 0 && column < columns && row >= 0 && row < rows)
        cells.set(row * columns + column, [mark, shape.ink]);
    }
  }
  const place = (/** @type {number[]} */ [column, row]) => ({
    x: (column - (columns - 1) / 2) * cell.width,
    y: (row - (rows - 1) / 2) * cell.height,
  });
  for (const [number, [mark, ink]] of cells) {
    const { x, y } = place([number % columns, Math.floor(number / columns)]);
    pen.fillStyle = TEXT_INKS[ink];
    pen.fillText(mark, x, y);
  }
  for (const { at, ink } of shapes.filter(isDisc))
    drawPiece(pen, place(at), cell.height / (ink === "ball" ? 3 : 2), "", ink);
}

/**
 * A shape as characters.
 * @param {Shape} shape
 * @returns {[column: number, row: number, mark: string][]}
 */
function marksOf({ kind, at: [x, y], to = [x, y], radius = 0, label, text, mark = "*" }) {
  /** Enough to leave no gap, and not so many that a shape far outside the grid stalls the page. */
  const steps = (/** @type {number} */ cells) => Math.min(1000, Math.max(1, Math.ceil(cells)));
  const shares = (/** @type {number} */ count) => Array.from({ length: count + 1 }, (_, step) => step / count);
  if (kind === "line") {
    const [across, down] = [to[0] - x, to[1] - y];
    const along = shares(steps(Math.max(Math.abs(across), Math.abs(down))));
    return along.map((share) => [x + share * across, y + share * down, mark]);
  }
  if (kind === "circle") {
    const angles = shares(steps(8 * Math.abs(radius))).map((share) => 2 * Math.PI * share);
    return angles.map((angle) => [x + radius * Math.cos(angle), y + radius * Math.sin(angle), mark]);
  }
  const characters = [...(label ?? text ?? "")];
  // As in the terminal, a piece is where its arrow is, or else its middle.
  const arrow = characters.findIndex((character) => "<>".includes(character));
  const lead = kind === "text" ? 0 : arrow >= 0 ? arrow : characters.length >> 1;
  return characters.map((character, offset) => [x + offset - lead, y, character]);
}
