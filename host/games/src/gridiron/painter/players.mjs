// The players, from above. The pen is in yards.

import { KITS, TURN, disc, placed, ring, shape, stroke } from "../../strokes.mjs";
import { ATTACKERS, trailOf } from "./poses.mjs";

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {import("./poses.mjs").State} State */
/** @typedef {import("../../../../web/assets/painted.js").Moment} Moment */

const DULL_KITS = ["#3b5f94", "#94474b"];
/** A hold is drawn between two who are this near, which is contact and what rounding may add. */
const GRIP = 0.73;
const MIDDLE_LINEBACKER = ATTACKERS + 5;

/** @type {(pen: Pen, moment: Moment, state: State) => void} */
export function drawPlayers(pen, moment, { players, attacker }) {
  stroke(pen, "#ffffff55", 0.14, trailOf(moment, 0, 240).flat());
  const [blockers, defenders] = [players.slice(1, ATTACKERS), players.slice(ATTACKERS)];
  for (const { at } of blockers.filter((blocker) => blocker.isHeld))
    for (const other of defenders.filter(
      (one) => one.isHeld && Math.hypot(one.at[0] - at[0], one.at[1] - at[1]) < GRIP,
    ))
      stroke(pen, "#10150fb0", 1.4, [...at, ...other.at]);

  const order = [...players.keys()].sort((one, other) => Number(players[other].isHeld) - Number(players[one].isHeld));
  for (const player of [...order.filter((one) => one > 0), 0]) {
    const { at, side, number, isHeld } = players[player];
    placed(pen, at[0], at[1], () => {
      if (moment.people?.[side] && player === (side === attacker ? 0 : MIDDLE_LINEBACKER))
        ring(pen, 0, 0, 0.95, "#ffe14d", 0.12);
      drawBody(pen, (isHeld ? DULL_KITS : KITS)[side], headingOf(moment, player), player === 0);
      pen.scale(0.02, 0.02);
      Object.assign(pen, { font: "800 22px system-ui, sans-serif", fillStyle: isHeld ? "#ffffffa0" : "#fff" });
      pen.fillText(String(number), 0, 1);
    });
  }
}

/**
 * Clockwise from north. Somebody who stands still faces the other side.
 * @type {(moment: Moment, player: number) => number}
 */
function headingOf(moment, player) {
  const trail = trailOf(moment, player, 6);
  const [x, y] = [0, 1].map((part) => trail[0][part] - trail[trail.length - 1][part]);
  if (Math.hypot(x, y) > 0.03) return Math.atan2(x, -y);
  return player < ATTACKERS ? 0 : TURN / 2;
}

/** @type {(pen: Pen, kit: string, heading: number, hasBall: boolean) => void} */
function drawBody(pen, kit, heading, hasBall) {
  pen.save();
  disc(pen, 0.08, 0.1, 0.48, "#00000040");
  if (hasBall) disc(pen, 0, 0, 0.72, "#ffffff50");
  pen.rotate(heading);
  shape(pen, kit, () => pen.ellipse(0, 0.06, 0.56, 0.3, 0, 0, TURN));
  if (hasBall) {
    shape(pen, "#a85a23", () => pen.ellipse(0.47, -0.27, 0.17, 0.29, 0, 0, TURN));
    stroke(pen, "#fff", 0.05, [0.47, -0.38, 0.47, -0.16]);
  }
  disc(pen, 0, -0.1, 0.31, "#f4f4f4");
  disc(pen, 0, 0, 0.33, kit);
  ring(pen, 0, 0, 0.33, "#00000060", 0.04);
  pen.restore();
}
