// What stands beside the pitch: each player's knowledge, and the pictures of the one who is selected.

import { byId, fill, find, make, seekButton } from "../dom.js";
import { playersOf } from "./frames.js";

const SNAPSHOTS_SHOWN = 5;
const POV_MILLISECONDS = 80;
const PICTURE_RETRY_MILLISECONDS = 1000;

let povWanted = "";
let snapshotsShown = "";

// One picture is asked for at a time, so a slow connection gets fewer and is never behind.
setInterval(() => {
  const pov = document.querySelector("#pov");
  if (povWanted && pov instanceof HTMLImageElement && pov.complete && pov.getAttribute("src") !== povWanted)
    pov.src = povWanted;
}, POV_MILLISECONDS);
// A busy server or a cut connection fails a picture, and a browser never asks for it again.
setInterval(() => {
  for (const picture of find("aside", HTMLElement).querySelectorAll("img")) {
    const address = picture.getAttribute("src");
    if (address && picture.complete && !picture.naturalWidth) picture.src = address;
  }
}, PICTURE_RETRY_MILLISECONDS);

export class Players {
  #rows = [...find("#players", HTMLTableElement).tBodies[0].rows];

  /**
   * @param {import("./frames.js").Replay} replay
   * @param {string | undefined} match
   */
  constructor(replay, match) {
    this.replay = replay;
    this.address = `/api/matches/${match}/pov`;
  }

  get selected() {
    return Number(find("[name=player]:checked", HTMLInputElement).value);
  }

  set selected(player) {
    find("input", HTMLInputElement, this.#rows[player]).checked = true;
  }

  /** @param {import("./frames.js").Frame} frame */
  show(frame) {
    const [tick, players, selected] = [frame[0], playersOf(frame), this.selected];
    players.forEach((player, at) => {
      const [, strategy, toBall, sure] = this.#rows[at].cells;
      const name = this.replay.strategies[player.strategy];
      strategy.textContent = player.isOrdered ? `to sector ${player.sector + 1}` : player.strategy ? name : "its own";
      toBall.textContent = player.meeting ? `${(player.ticksToBall / this.replay.rate).toFixed(1)} s` : "–";
      sure.textContent = player.meeting ? `${player.confidence}%` : "–";
    });
    byId("knowledge").textContent = knowledgeOf(players[selected]);
    povWanted = `${this.address}?tick=${tick}&player=${selected}&large=true`;
    this.#showSnapshots(tick, selected);
  }

  /**
   * @param {number} now
   * @param {number} selected
   */
  #showSnapshots(now, selected) {
    const { snapshots, pictures } = this.replay;
    const taken = snapshots.map(([tick, player], at) => ({ tick, player, at }));
    const own = taken.filter(({ tick, player }) => player === selected && tick <= now).slice(-SNAPSHOTS_SHOWN);
    const shown = own.map(({ at }) => at).join();
    if (shown === snapshotsShown) return;
    snapshotsShown = shown;
    const buttons = own.map(({ tick, at }) => {
      const src = pictures
        ? `data:image/jpeg;base64,${pictures[at]}`
        : `${this.address}?tick=${tick}&player=${selected}`;
      return seekButton(tick, make("img", { src, alt: `The snapshot of tick ${tick}` }));
    });
    fill(byId("snapshots"), ...buttons);
  }
}

/** @param {import("./frames.js").Player} player */
function knowledgeOf({ x, y, velocity, meeting, ticksToBall, wait }) {
  const place = `At ${x.toFixed(0)}, ${y.toFixed(0)}, with a speed of ${Math.hypot(velocity.x, velocity.y).toFixed(1)}.`;
  const plan = meeting
    ? `Can meet the ball at ${meeting.x.toFixed(0)}, ${meeting.y.toFixed(0)} in ${ticksToBall} ticks.`
    : `Cannot intercept the ball, and is ${ticksToBall} ticks from where it ends.`;
  return `${place} ${plan}${wait ? ` Must wait ${wait} ticks to play it.` : ""}`;
}
