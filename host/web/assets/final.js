// Showing a knockout to a room, a tie at a time. A tie is revealed to everybody else once its match has been played here.

import { Refusal, ask, segment, sleep } from "./api.js";
import { byId, fill, find } from "./dom.js";
import { onKeys } from "./keys.js";
import { playReel } from "./reel.js";
import { report, signIn } from "./session.js";
import { viewMaker } from "./views.js";

/**
 * @typedef {{number: number, sides: {team: string}[], result: {deciding_match: number | null}}} Tie
 * @typedef {{name: string, ties: Tie[]}} Round
 */

const WAITING_MILLISECONDS = 2000;

const { name = "", hidden, painter } = byId("final").dataset;
const address = `tournaments/${segment(name)}`;
const shown = () => Number(byId("standing").dataset.shown);
/** @type {AbortController | null} */
let playing = null;
/** @type {Round[] | undefined} */
let rounds;

/** @param {string} query */
async function page(query) {
  const response = await fetch(location.pathname + query);
  if (!response.ok) throw new Refusal(response.status, {});
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

/** The round of the tie that comes next. There is none after the last. */
async function nextRound() {
  rounds ??= /** @type {Round[]} */ ((await ask("GET", `${address}/bracket`)).rounds);
  return rounds.find(({ ties }) => ties.some(({ number }) => number > shown()));
}

/** @param {number} count of the ties that the bracket is to have decided */
async function show(count) {
  if (hidden !== undefined) await ask("PUT", `${address}/revealed`, count);
  byId("standing").replaceWith(find("#standing", HTMLElement, await page(`?shown=${count}`)));
  history.replaceState(null, "", `?shown=${count}`);
  label();
}

function label() {
  const isOver = document.querySelector("#standing .champion") !== null;
  byId("next").textContent = playing ? "Its result" : "Next tie";
  // A button that is disabled would lose the focus.
  for (const id of ["next", "round"]) byId(id).ariaDisabled = String(isOver);
  byId("back").ariaDisabled = String(shown() === 0);
}

/**
 * @param {Round} round
 * @param {number} id of the match
 * @param {boolean} isWhole
 */
async function play(round, id, isWhole) {
  const [match, replay, makeView] = await Promise.all([
    ask("GET", `matches/${id}`),
    ask("GET", `matches/${id}/replay`),
    viewMaker(painter),
  ]);
  if (!replay.frames.length) return;
  fill(byId("occasion"), `${round.name} · the deciding match`);
  ["left-team", "right-team"].forEach((end, side) => fill(byId(end), match.teams[side]));
  playing = new AbortController();
  [byId("standing").hidden, byId("showing").hidden] = [true, false];
  label();
  const view = makeView(replay, find("#pitch", HTMLCanvasElement));
  await playReel(replay, view, { result: match, isWhole, stop: playing.signal });
}

async function nextTie() {
  const [round, how] = [await nextRound(), find("#how", HTMLSelectElement).value];
  const tie = round?.ties.find(({ number }) => number > shown());
  if (!round || !tie) return;
  try {
    if (how !== "result" && tie.result.deciding_match) await play(round, tie.result.deciding_match, how === "match");
    await show(tie.number);
  } finally {
    [playing, byId("standing").hidden, byId("showing").hidden] = [null, false, true];
    label();
  }
}

async function restOfRound() {
  const last = (await nextRound())?.ties.at(-1);
  if (last) await show(last.number);
}

function listen() {
  const step = (/** @type {() => Promise<void>} */ action) => report(byId("controls"), action);
  const actions = {
    next: () => (playing ? playing.abort() : step(nextTie)),
    back: () => step(() => show(Math.max(0, shown() - 1))),
    round: () => step(restOfRound),
    fill: () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()),
  };
  for (const [id, action] of Object.entries(actions)) {
    // A result cannot be hidden again, so neither a double click nor a held key may reveal a second.
    byId(id).onclick = (click) => click.detail < 2 && action();
  }
  byId("controls").addEventListener("keydown", (key) => key.repeat && key.key !== "Tab" && key.preventDefault());
  // A presenter's remote control sends the page keys.
  const { next, back } = actions;
  onKeys({ " ": next, arrowright: next, pagedown: next, arrowleft: back, pageup: back, f: actions.fill });
  label();
}

if (document.querySelector("#unfinished")) {
  // A server that is restarting will be back.
  do await sleep(WAITING_MILLISECONDS);
  while ((await page("").catch(() => document)).querySelector("#unfinished"));
  location.reload();
} else {
  if (hidden !== undefined) await signIn(true);
  listen();
}
