// Reading frames. `pose` in scene.rs has their numbers.

/** @typedef {import("../../../../web/assets/painted.js").Moment} Moment */
/** @typedef {ReturnType<typeof stateAt>} State */

export const ATTACKERS = 7;
const PLAYERS = 18;
/** Where the camera's place, the players' and the rounds' results start. */
const [CAMERA, PLACES, RESULTS] = [12, 14, 14 + 2 * PLAYERS];
const NO_GAIN = -9999;

/** @param {Moment} moment */
export function stateAt({ frames, index, onward }) {
  /** @type {[number[], number[]]} */
  const [from, next] = [frames[index][2], frames[index + 1]?.[2] ?? frames[index][2]];
  // Between plays everybody is put back, and does not travel there.
  const to = isSamePlay(from, next) ? next : from;
  const place = (/** @type {number} */ at) =>
    [at, at + 1].map((one) => (from[one] + onward * (to[one] - from[one])) / 100);
  const gain = (/** @type {number} */ hundredths) => (hundredths === NO_GAIN ? null : hundredths / 100);
  const [attacker, finished, length, tick, toBeat, lastSide, lastEnd, lastGain, heldOffence, heldDefence] = from;
  const held = heldOffence | (heldDefence << ATTACKERS);
  const results = [];
  for (let at = RESULTS; at < from.length; at += 3)
    results.push({ gains: [from[at] / 100, from[at + 1] / 100], winners: from[at + 2] });
  return {
    attacker,
    finished,
    length,
    tick,
    isOver: tick < 0,
    toBeat: gain(toBeat),
    last: lastSide < 0 ? null : { side: lastSide, end: lastEnd, gain: lastGain / 100 },
    yards: from.slice(10, CAMERA),
    camera: place(CAMERA),
    results,
    players: Array.from({ length: PLAYERS }, (_, player) => ({
      at: place(PLACES + 2 * player),
      side: player < ATTACKERS ? attacker : 1 - attacker,
      number: player < ATTACKERS ? player : player - ATTACKERS,
      isHeld: Boolean((held >> player) & 1),
    })),
  };
}

/**
 * Where a player has been in this play, the latest first.
 * @type {(moment: Moment, player: number, most: number) => number[][]}
 */
export function trailOf({ frames, index }, player, most) {
  const trail = [];
  for (let at = index; at >= 0 && trail.length < most && isSamePlay(frames[at][2], frames[index][2]); at--)
    trail.push([0, 1].map((part) => frames[at][2][PLACES + 2 * player + part] / 100));
  return trail;
}

/** @type {(one: number[], later: number[]) => boolean} */
function isSamePlay(one, later) {
  // The final whistle counts its round as finished, and leaves everybody where they are.
  return one[0] === later[0] && (one[1] === later[1] || later[3] < 0);
}
