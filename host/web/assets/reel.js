// Playing a match with no controls: all of it, or only its goals.

import { byId, clock } from "./dom.js";
import { lastDue } from "./replay.js";

/**
 * @typedef {object} Screening
 * @property {{score: number[], ticks: number}} [result] For a game whose frames end before its last goal.
 * @property {boolean} isWhole
 * @property {AbortSignal} [stop]
 * @property {() => boolean} [isPaused]
 */

const SECONDS_BEFORE_A_GOAL = 4;
/** The picture stands still for this long, before the match and after each goal. */
const PAUSE_SECONDS = 1.2;

/**
 * The first and the last tick of each part to play. A match without goals has its last seconds.
 * @param {import("./replay.js").Replay} replay
 * @param {Screening} screening
 */
function parts({ frames, rate }, { result, isWhole }) {
  const goals = frames.filter((frame, at) => at > 0 && `${frame[1]}` !== `${frames[at - 1][1]}`).map(([tick]) => tick);
  const [[start], [end, score]] = [frames[0], frames[frames.length - 1]];
  const needsTheEnd = isWhole || !goals.length || `${result?.score ?? score}` !== `${score}`;
  const ends = needsTheEnd && goals.at(-1) !== end ? [...goals, end] : goals;
  const lead = isWhole ? Infinity : SECONDS_BEFORE_A_GOAL * rate;
  return ends.map((last, at) => [Math.max(ends[at - 1] ?? start, last - lead), last]);
}

/**
 * Calls `draw` with the seconds gone, on each of the screen's frames, until they are up or it is stopped.
 * @param {number} seconds
 * @param {Screening} screening
 * @param {(gone: number) => void} draw
 */
async function animate(seconds, { stop, isPaused }, draw) {
  for (let [gone, then] = [0, performance.now()]; gone < seconds && !stop?.aborted;) {
    if (!gone || !isPaused?.()) draw(gone);
    const now = await new Promise(requestAnimationFrame);
    // A tab that was hidden carries on from where it was.
    [gone, then] = [isPaused?.() ? gone : gone + Math.max(0, Math.min(0.25, (now - then) / 1000)), now];
  }
}

/**
 * @param {import("./replay.js").Replay} replay
 * @param {import("./viewer.js").View} view
 * @param {Screening} screening
 */
export async function playReel(replay, view, screening) {
  const { frames, rate } = replay;
  const stride = frames[1]?.[0] - frames[0][0] || 1;
  const show = (/** @type {number} */ tick, scoreAt = tick) => {
    const [index, result] = [lastDue(frames, tick), scoreAt === frames.at(-1)?.[0] ? screening.result : undefined];
    byId("score").textContent = (result?.score ?? frames[lastDue(frames, scoreAt)][1]).join("–");
    byId("clock").textContent = clock((result?.ticks ?? scoreAt) / rate);
    view.show(index, [], (tick - frames[index][0]) / stride);
  };
  const all = parts(replay, screening);
  await animate(PAUSE_SECONDS, screening, () => show(all[0][0]));
  for (const [first, last] of all) {
    await animate((last - first) / rate, screening, (gone) => show(first + gone * rate));
    // By the goal's own tick things have started again, so the picture is the one before it.
    await animate(PAUSE_SECONDS, screening, () => show(Math.max(first, last - stride), last));
  }
}
