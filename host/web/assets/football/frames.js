// Reading football's frames. The OpenAPI description has their layout, under `FootballFrame`.

import { pointOf } from "../canvas.js";

/**
 * @typedef {import("../replay.js").Frame} Frame
 * @typedef {import("../replay.js").Replay & {strategies: string[], snapshots: number[][], pictures?: string[]}} Replay
 * @typedef {ReturnType<typeof playerOf>} Player
 */

/**
 * The left team's four, then the right's.
 * @param {Frame} frame
 * @returns {Player[]}
 */
export const playersOf = (frame) => frame[3].map(playerOf);

/**
 * What is left of the ball's path, as a team was last told it.
 * @param {Frame[]} frames
 * @param {number} index
 * @param {number} team
 */
export function pathAt(frames, index, team) {
  for (let at = index; at >= 0; at--) {
    /** @type {[number[][] | null, number]} */
    const [path, age] = [frames[at][4][team], frames[index][0] - frames[at][0]];
    if (path) return path.filter(([ahead]) => ahead > age).map(([, x, y]) => pointOf([x, y]));
  }
  return [];
}

/** @param {number[]} numbers */
function playerOf([x, y, vx, vy, meetX, meetY, ticksToBall, confidence, wait, strategy, sector]) {
  const meeting = confidence < 0 ? null : pointOf([meetX, meetY]);
  const velocity = pointOf([vx, vy]);
  return {
    ...pointOf([x, y]),
    velocity,
    meeting,
    ticksToBall,
    confidence,
    wait,
    strategy,
    isOrdered: sector >= 0,
    sector,
  };
}
