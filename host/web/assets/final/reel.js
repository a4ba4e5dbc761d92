// Playing a match for a room: all of it, or only its goals.

import { byId, clock } from "../dom.js";
import { lastDue } from "../replay.js";

const SECONDS_BEFORE_A_GOAL = 4;
/** The picture stands still for this long, before the match and after each goal. */
const PAUSE_SECONDS = 1.2;

/**
 * The first and the last tick of each part to play. A match without goals has its last seconds.
 * @param {import("../replay.js").Replay} replay
 * @param {boolean} isWhole
 */
function parts({ frames, rate }, isWhole) {
  const goals = frames.filter((frame, at) => at > 0 && `${frame[1]}` !== `${frames[at - 1][1]}`).map(([tick]) => tick);
  const [start, end] = [frames[0][0], frames[frames.length - 1][0]];
  const ends = goals.at(-1) === end || (goals.length && !isWhole) ? goals : [...goals, end];
  const lead = isWhole ? Infinity : SECONDS_BEFORE_A_GOAL * rate;
  return ends.map((last, at) => [Math.max(ends[at - 1] ?? start, last - lead), last]);
}

/**
 * Calls `draw` with the seconds gone, on each of the screen's frames, until they are up or it is stopped.
 * @param {number} seconds
 * @param {AbortSignal} stop
 * @param {(gone: number) => void} draw
 */
async function animate(seconds, stop, draw) {
  for (let [gone, then] = [0, performance.now()]; gone < seconds && !stop.aborted; ) {
    draw(gone);
    const now = await new Promise(requestAnimationFrame);
    // A tab that was hidden carries on from where it was.
    [gone, then] = [gone + Math.max(0, Math.min(0.25, (now - then) / 1000)), now];
  }
}

/**
 * @param {import("../replay.js").Replay} replay
 * @param {import("../viewer.js").View} view
 * @param {boolean} isWhole
 * @param {AbortSignal} stop
 */
export async function playReel(replay, view, isWhole, stop) {
  const { frames, rate } = replay;
  const stride = frames[1]?.[0] - frames[0][0] || 1;
  const show = (/** @type {number} */ tick, scoreAt = tick) => {
    const index = lastDue(frames, tick);
    byId("score").textContent = frames[lastDue(frames, scoreAt)][1].join("–");
    byId("clock").textContent = clock(scoreAt / rate);
    view.show(index, [], (tick - frames[index][0]) / stride);
  };
  const all = parts(replay, isWhole);
  await animate(PAUSE_SECONDS, stop, () => show(all[0][0]));
  for (const [first, last] of all) {
    await animate((last - first) / rate, stop, (gone) => show(first + gone * rate));
    // By the goal's own tick things have started again, so the picture is the one before it.
    await animate(PAUSE_SECONDS, stop, () => show(Math.max(first, last - stride), last));
  }
}
