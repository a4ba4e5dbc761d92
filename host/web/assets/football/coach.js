// A live match. The server plays it at the speed asked for, and this shows its frames a moment later.

import { Refusal, ask, send, sleep, why } from "../api.js";
import { byId, clock, fill, find, make, onKeys } from "../dom.js";
import { onSubmit, signIn, text } from "../session.js";
import { pathAt, playersOf } from "./frames.js";
import { drawFootball } from "./pitch.js";

/**
 * @typedef {import("./frames.js").Replay} Replay
 * @typedef {{replay: Replay, at: number, speed: number, paused: boolean, isOver: boolean}} LiveMatch
 */

const POLL_MILLISECONDS = 50;
const RETRY_MILLISECONDS = 1000;
/** Frames in hand, which smooth out the polling. */
const CUSHION = 6;

const slider = find("#speed", HTMLInputElement);
const sectors = [...byId("sectors").querySelectorAll("button")];
/** @type {LiveMatch | null} */
let live = null;

/** @param {{order?: number, speed?: number, paused?: boolean, finish?: boolean}} change */
function control(change) {
  if (live && !live.isOver) send("PATCH", "live", change).catch((error) => (byId("status").textContent = why(error)));
}

/** @param {LiveMatch} match */
async function follow(match) {
  for (let from = 0; live === match && !match.isOver; await sleep(POLL_MILLISECONDS)) {
    const { frames, next, speed, paused, replay } = await progress(from);
    if (live !== match) return;
    if (next < from) throw new Refusal(409, { error: "another was started with your token" });
    from = next;
    match.replay.frames.push(...frames);
    Object.assign(match, { speed, paused, isOver: replay !== null });
    byId("pause").textContent = paused ? "Play on" : "Pause";
    if (replay) await showResult(match, replay);
  }
}

/**
 * The match goes on while the server is out of reach, so this waits for it.
 * @param {number} from
 */
async function progress(from) {
  for (let isLate = false; ; isLate = true) {
    try {
      const answer = await ask("GET", `live?from=${from}`);
      if (isLate) byId("status").textContent = "";
      return answer;
    } catch (error) {
      if (error instanceof Refusal) throw error;
      byId("status").textContent = "Waiting for the server, which does not answer…";
      await sleep(RETRY_MILLISECONDS);
    }
  }
}

/**
 * @param {LiveMatch} match
 * @param {string} id
 */
async function showResult(match, id) {
  const { score } = await ask("GET", `matches/${id}`);
  match.replay.frames.at(-1)?.splice(1, 1, score);
  match.at = Infinity;
  fill(byId("status"), `Full time, ${score.join("–")}. `, make("a", { href: `/matches/${id}` }, "Watch it again →"));
}

/**
 * @param {LiveMatch} match
 * @param {number} then
 */
function animate(match, then) {
  requestAnimationFrame((now) => {
    if (live !== match) return;
    const { frames, rate } = match.replay;
    const onward = match.at + (Math.max(0, now - then) / 1000) * rate * match.speed;
    match.at = Math.max(
      0,
      Math.min(frames.length - 1, Math.max(onward, frames.length - 2 * CUSHION * Math.max(1, match.speed))),
    );
    if (frames.length) show(match.replay, Math.floor(match.at));
    animate(match, now);
  });
}

/**
 * @param {Replay} replay
 * @param {number} index
 */
function show({ frames, rate }, index) {
  const [tick, score] = frames[index];
  [byId("score").textContent, byId("clock").textContent] = [score.join("–"), clock(tick / rate)];
  drawFootball(find("#pitch", HTMLCanvasElement), frames[index], { path: pathAt(frames, index, 0) });
  const ordered = playersOf(frames[index])
    .slice(0, 4)
    .map(({ sector }) => sector);
  sectors.forEach((button, sector) => (button.ariaPressed = String(ordered.includes(sector))));
}

onSubmit("start", async (fields) => {
  const sides = { team: text(fields, "team"), opponent: text(fields, "opponent") };
  const { teams, reel: replay } = await ask("POST", "live", sides);
  [byId("left-team").textContent, byId("right-team").textContent] = teams;
  [byId("live").hidden, byId("status").textContent, byId("pace").textContent, slider.value] = [false, "", "1×", "0"];
  byId("live").scrollIntoView();
  byId("pause").focus({ preventScroll: true });
  live = { replay, at: 0, speed: 1, paused: false, isOver: false };
  animate(live, performance.now());
  follow(live).catch((error) => (byId("status").textContent = `The match was lost from view: ${why(error)}.`));
});

const pause = () => control({ paused: !live?.paused });
const orders = sectors.map((button, order) => [order + 1, (button.onclick = () => control({ order }))]);
onKeys({ " ": pause, ...Object.fromEntries(orders) });
// A click must not take the space bar away from pausing.
byId("sectors").onmousedown = (event) => event.preventDefault();
byId("pause").onclick = pause;
byId("finish").onclick = () => control({ finish: true });
slider.oninput = () => {
  const speed = 2 ** slider.valueAsNumber;
  byId("pace").textContent = `${Number(speed.toFixed(2))}×`;
  control({ speed });
};

await signIn();
