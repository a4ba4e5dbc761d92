// Drawing on a canvas, in a game's own units.

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{colour: number, at: number[], to?: number[], radius?: number, text?: string}} Drawing
 */

/**
 * A scene's inks as they look on grass, in the order in which drawings number them.
 * @type {Record<string, string>}
 */
export const INKS = {
  white: "#ffffff",
  red: "#ff6b6b",
  yellow: "#ffe14d",
  green: "#8dff9b",
  blue: "#8cc4ff",
  magenta: "#ff8cf5",
  left: "#3d8bff",
  right: "#f2484f",
  ball: "#ffffff",
  marking: "#fff9",
  faint: "#fff5",
  highlight: "#ffb020",
};

/** @param {number[]} tenths */
export const pointOf = ([x, y]) => ({ x: x / 10, y: y / 10 });

/**
 * Makes a canvas as sharp as the screen, and gives a pen for an area of this size, with 0, 0 in its middle.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
export function penFor(canvas, width, height) {
  const pixels = Math.round(canvas.clientWidth * devicePixelRatio);
  const shape = `${width} / ${height}`;
  if (canvas.width !== pixels || canvas.dataset.shape !== shape) {
    [canvas.width, canvas.height] = [pixels, Math.round((pixels * height) / width)];
    canvas.style.aspectRatio = canvas.dataset.shape = shape;
  }
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.setTransform(pixels / width, 0, 0, pixels / width, canvas.width / 2, canvas.height / 2);
  return Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineCap: "round", lineJoin: "round" });
}

/**
 * Covers the canvas, with a mown and walled field of this size in its middle.
 * @param {CanvasRenderingContext2D} pen
 * @param {number} length
 * @param {number} width
 */
export function drawGrass(pen, length, width) {
  pen.save();
  pen.resetTransform();
  Object.assign(pen, { fillStyle: "#125c38" }).fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.restore();
  for (let stripe = 0; stripe < 10; stripe++) {
    pen.fillStyle = stripe % 2 ? "#1b7a4a" : "#187245";
    pen.fillRect(((stripe - 5) * length) / 10, -width / 2, length / 10, width);
  }
  Object.assign(pen, { strokeStyle: INKS.marking, lineWidth: 2 }).strokeRect(-length / 2, -width / 2, length, width);
}

/** @type {(pen: CanvasRenderingContext2D, points: Point[], ink: string, width: number) => void} */
export function line(pen, points, ink, width) {
  Object.assign(pen, { strokeStyle: ink, lineWidth: width }).beginPath();
  points.forEach(({ x, y }) => pen.lineTo(x, y));
  pen.stroke();
}

/** @type {(pen: CanvasRenderingContext2D, centre: Point, radius: number, ink: string, width: number) => void} */
export function ring(pen, { x, y }, radius, ink, width) {
  Object.assign(pen, { strokeStyle: ink, lineWidth: width }).beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.stroke();
}

/** @type {(pen: CanvasRenderingContext2D, centre: Point, radius: number, ink: string) => void} */
export function disc(pen, { x, y }, radius, ink) {
  Object.assign(pen, { fillStyle: ink }).beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}
