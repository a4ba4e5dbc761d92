// The duel on the page. Lengths are hundredths of the game's unit from the middle of the arena, with +y down.

import { KITS, TURN, disc, placed, ring, scatter, shape, write } from "../../strokes.mjs";
import { ARENAS, FLOOR, PICTURE, WALL, drawBackdrop } from "./arenas.mjs";
import { drawPlayer, drawPointer } from "./figures.mjs";
import { LEAP, playerOf, poseAt, swingOf } from "./poses.mjs";

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {import("../../../../web/assets/painted.js").Moment} Moment */

export const size = PICTURE;

/** In ticks. */
const [TRAIL, CHEER, WARNING] = [9, 45, 150];

/** @type {(pen: Pen, moment: Moment) => void} */
export function paint(pen, moment) {
  const [mode, pose] = [moment.mode ?? "football", poseAt(moment)];
  const arena = ARENAS[mode];
  drawBackdrop(pen, mode);
  drawCheer(pen, moment, mode);

  const players = [0, 1].map((side) => playerOf(pose, side));
  for (const { x, y } of players) shadow(pen, x, y + 61, 27);
  shadow(pen, pose[0], pose[1] + arena.radius, arena.radius);
  drawTrail(pen, moment, pose, arena.radius);
  placed(pen, pose[0], pose[1], () => {
    pen.rotate(pose[2] / 100);
    pen.scale(arena.radius / 20, arena.radius / 20);
    drawBall(pen, arena.ball);
  });
  // The ball goes in behind their strings.
  KITS.forEach((kit, side) => placed(pen, 0, 0, () => arena.fixtures(pen, kit), side ? 1 : -1));
  players.forEach((player, side) => drawPlayer(pen, player, side, swingOf(moment, side)));

  players.forEach((player, side) => moment.people?.[side] && drawPointer(pen, player, KITS[side]));
  if (pose[3] <= WARNING) drawCount(pen, mode, pose);
}

/** @type {(pen: Pen, x: number, bottom: number, radius: number) => void} */
function shadow(pen, x, bottom, radius) {
  const nearness = Math.max(0.25, 1 - (FLOOR - bottom) / 600);
  shape(pen, `rgb(0 0 0 / ${0.3 * nearness})`, () =>
    pen.ellipse(x, FLOOR + 5, radius * (0.5 + nearness / 1.4), 6, 0, 0, TURN),
  );
}

/** @type {(pen: Pen, moment: Moment, pose: number[], radius: number) => void} */
function drawTrail(pen, { frames, index }, pose, radius) {
  for (let age = 0, [x, y] = pose; age < TRAIL && age <= index; age++) {
    const [then, left] = [frames[index - age][2], 1 - age / TRAIL];
    if (Math.hypot(then[0] - x, then[1] - y) > LEAP) return;
    disc(pen, then[0], then[1], radius * (0.3 + 0.6 * left), `rgb(255 255 255 / ${0.16 * left})`);
    [x, y] = then;
  }
}

/**
 * It has a radius of 20 here.
 * @type {(pen: Pen, pattern: (pen: Pen) => void) => void}
 */
function drawBall(pen, pattern) {
  pen.save();
  pen.beginPath();
  pen.arc(0, 0, 20, 0, TURN);
  pen.clip();
  pattern(pen);
  pen.restore();
  ring(pen, 0, 0, 20, "#000a", 1.6);
}

/** @type {(pen: Pen, mode: string, pose: number[]) => void} */
function drawCount(pen, mode, [x, , , ticks]) {
  const seconds = Math.ceil(ticks / 50);
  if (mode === "volley") write(pen, String(seconds), (Math.sign(x) * WALL) / 2, -330, 130, "#fff");
  else write(pen, `The ball starts again in ${seconds}`, 0, -400, 40, "#fffc");
}

/** @type {(pen: Pen, moment: Moment, mode: string) => void} */
function drawCheer(pen, { frames, index }, mode) {
  const [tick, score] = frames[index];
  let at = index;
  while (at > 0 && `${frames[at - 1][1]}` === `${score}` && tick - frames[at][0] < CHEER) at--;
  const age = (tick - frames[at][0]) / CHEER;
  if (at === 0 || age >= 1) return;
  const [before, [x, y]] = [frames[at - 1][1], frames[at - 1][2]];
  const kit = KITS[score[0] > before[0] ? 0 : 1];
  pen.globalAlpha = 1 - age ** 2;
  for (let bit = 0; bit < 36; bit++) {
    const [angle, far] = [TURN * scatter(bit, 1), (50 + 420 * age) * (0.35 + scatter(bit, 2))];
    const ink = [kit, "#fff", "#ffe14d"][bit % 3];
    disc(pen, x + far * Math.cos(angle), y + far * Math.sin(angle) + 160 * age ** 2, 7, ink);
  }
  write(pen, { volley: "POINT!", basket: "BASKET!" }[mode] ?? "GOAL!", 0, 150, 150 + 30 * age, kit);
  pen.globalAlpha = 1;
}
