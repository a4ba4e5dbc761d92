// The two players.

import { KITS, TURN, disc, placed, shape, stroke } from "../../strokes.mjs";

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {import("./poses.mjs").Player} Player */

const SHORTS = ["#173a75", "#701a20"];
const SKINS = ["#f2c49b", "#b9794e"];
const HAIR = ["#5b3518", "#1d1a1f"];

/** @type {(pen: Pen, player: Player, side: number, swing: number | null) => void} */
export function drawPlayer(pen, player, side, swing) {
  const { x, y, across, down, facing, charge, stops } = player;
  const [isInAir, pace] = [Math.abs(down) > 40, Math.min(1, Math.abs(across) / 450)];
  // The stride follows the ground that is covered, so feet do not slide.
  const stride = pace * Math.sin((facing * x) / 22);
  let [front, back] = isInAir ? (down < 0 ? [1.1, -0.3] : [0.45, -0.45]) : [0.85 * stride, -0.85 * stride];
  if (swing !== null) front = 1.75 - 1.3 * swing ** 2;
  else if (stops) front = 0.9;
  else if (charge > 0 && pace < 0.3) front = -0.4 - 0.9 * charge;
  const arms = isInAir ? (down < 0 ? [2.3, -0.9] : [1.4, -1.6]) : [-stride, stride];

  const figure = () => {
    pen.rotate(Math.max(-0.2, Math.min(0.2, (facing * across) / 6000)));
    drawLimb(pen, [-2, 0], arms[1], 25, 9, SKINS[side]);
    drawLeg(pen, back, side);
    shape(pen, KITS[side], () => pen.roundRect(-15, -9, 30, 36, 9), "#0005");
    shape(pen, SHORTS[side], () => pen.roundRect(-15, 20, 30, 14, 4));
    drawLeg(pen, front, side);
    drawHead(pen, side, charge);
    drawLimb(pen, [0, 0], arms[0], 25, 9, SKINS[side]);
    drawLimb(pen, [0, 0], arms[0], 7, 13, KITS[side]);
  };
  placed(pen, x, y, figure, facing);
  if (charge > 0) placed(pen, x, y, () => drawCharge(pen, player), facing);
}

/** @type {(pen: Pen, from: number[], angle: number, length: number, width: number, ink: string) => number[]} */
function drawLimb(pen, [x, y], angle, length, width, ink) {
  const end = [x + length * Math.sin(angle), y + length * Math.cos(angle)];
  stroke(pen, ink, width, [x, y, ...end]);
  return end;
}

/** @type {(pen: Pen, angle: number, side: number) => void} */
function drawLeg(pen, angle, side) {
  const knee = drawLimb(pen, [0, 29], angle, 14, 12, SKINS[side]);
  const shin = angle > 1.2 ? angle : angle - 0.6 * Math.abs(angle);
  const foot = drawLimb(pen, knee, shin, 13, 11, "#f4f4f4");
  drawLimb(pen, foot, shin + Math.PI / 2, 10, 11, "#15171c");
}

/** @type {(pen: Pen, side: number, charge: number) => void} */
function drawHead(pen, side, charge) {
  shape(pen, SKINS[side], () => pen.roundRect(-16, -54, 44, 47, 19), "#0005");
  shape(pen, HAIR[side], () => pen.roundRect(-18, -57, 45, 17, [17, 14, 3, 0]));
  shape(pen, HAIR[side], () => pen.roundRect(-18, -48, 13, 24, [0, 0, 7, 9]));
  stroke(pen, KITS[side], 5, [-16, -41, 26, -41]);
  disc(pen, 16, -29, 6, "#fff");
  disc(pen, 18, -29, 3.2, "#15171c");
  if (charge > 0.6) stroke(pen, HAIR[side], 3.5, [9, -37, 23, -33]);
  stroke(pen, "#6b2f22", 2.5, [15, -16, 23, -17]);
}

/**
 * A ring that fills, and an arrow the way that the kick would go.
 * @type {(pen: Pen, player: Player) => void}
 */
function drawCharge(pen, { charge, aim }) {
  const ink = charge < 1 ? "#ffe14d" : "#ff9a2e";
  Object.assign(pen, { strokeStyle: ink, lineWidth: 8 }).beginPath();
  pen.arc(3, -82, 14, -TURN / 4, TURN * (charge - 0.25));
  pen.stroke();
  pen.translate(30, 38);
  pen.rotate(-Math.atan(aim));
  const tip = 14 + 44 * charge;
  pen.globalAlpha = 0.55;
  stroke(pen, ink, 5, [6, 0, tip, 0]);
  stroke(pen, ink, 5, [tip - 10, -8, tip, 0, tip - 10, 8]);
}

/** @type {(pen: Pen, player: Player, kit: string) => void} */
export function drawPointer(pen, { x, y, charge }, kit) {
  const top = y - (charge > 0 ? 132 : 96);
  shape(
    pen,
    kit,
    () =>
      [
        [-15, 0],
        [15, 0],
        [0, 22],
      ].forEach(([right, down]) => pen.lineTo(x + right, top + down)),
    "#fff",
  );
}
