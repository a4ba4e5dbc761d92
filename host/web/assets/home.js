// The match on the front page, which plays over and over.

import { ask, why } from "./api.js";
import { byId, find } from "./dom.js";
import { playReel } from "./reel.js";
import { fetchReplay } from "./replay.js";
import { viewMaker } from "./views.js";

const { match = "", painter } = byId("screen").dataset;
let isPaused = matchMedia("(prefers-reduced-motion)").matches;
let isInView = true;

const label = () => (byId("play").textContent = isPaused ? "Play" : "Pause");
byId("play").onclick = () => {
  isPaused = !isPaused;
  label();
};
label();
// Nobody's battery should go on a picture that they have scrolled past.
new IntersectionObserver(([seen]) => (isInView = seen.isIntersecting)).observe(byId("screen"));

async function screen() {
  const stored = /^\d/.test(match) ? ask("GET", `matches/${match}`).catch(() => undefined) : undefined;
  const [replay, makeView, result] = await Promise.all([
    fetchReplay(match, byId("status")),
    viewMaker(painter),
    stored,
  ]);
  byId("status").textContent = "";
  const view = makeView(replay, find("#pitch", HTMLCanvasElement));
  for (;;) await playReel(replay, view, { result, isWhole: true, isPaused: () => isPaused || !isInView });
}

screen().catch((error) => (byId("status").textContent = `The match cannot be shown: ${why(error)}.`));
