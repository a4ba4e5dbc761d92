// Reading frames. `pose` in scene.rs has their numbers.

import { TURN } from "../../strokes.mjs";

/** @typedef {import("../../../../web/assets/painted.js").Moment} Moment */
/** @typedef {ReturnType<typeof playerOf>} Player */

/** Nothing moves this far in a tick, unless a point has started again. */
export const LEAP = 120;
/** In ticks. */
const SWING = 7;

/** @param {Moment} moment */
export function poseAt({ frames, index, onward }) {
  /** @type {[number[], number[] | undefined]} */
  const [from, to] = [frames[index][2], frames[index + 1]?.[2]];
  if (!to || onward === 0) return from;
  const places = [0, 1, 4, 5, 12, 13];
  if (places.some((at) => Math.abs(to[at] - from[at]) > LEAP)) return from;
  const pose = to.map((number, at) => (places.includes(at) ? from[at] + onward * (number - from[at]) : number));
  // The short way round, since the angle starts again after a whole turn.
  const turned = (to[2] - from[2]) / 100;
  return pose.with(2, from[2] + 100 * onward * (turned - TURN * Math.round(turned / TURN)));
}

/**
 * @param {number[]} pose
 * @param {number} side
 */
export function playerOf(pose, side) {
  const [x, y, across, down, facing, aim, charge, buttons] = pose.slice(4 + 8 * side);
  return { x, y, across, down, facing, aim: aim / 100, charge: charge / 100, lifts: buttons & 1, stops: buttons & 2 };
}

/**
 * How far through a kick's swing a player is, from 0 to 1; or null.
 * @param {Moment} moment
 * @param {number} side
 */
export function swingOf({ frames, index, onward }, side) {
  const last = onward > 0 ? index + 1 : index;
  for (let at = last; at > 0 && frames[last][0] - frames[at][0] < SWING; at--) {
    const [before, after] = [at - 1, at].map((one) => playerOf(frames[one][2], side));
    const isSamePoint = Math.abs(before.x - after.x) < LEAP;
    if (isSamePoint && ((before.charge > 0 && after.charge === 0) || (after.lifts && !before.lifts)))
      return (frames[last][0] - frames[at][0]) / SWING;
  }
  return null;
}
