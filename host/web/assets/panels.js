// What stands beside and below a football pitch: the players' knowledge and pictures, and a team's own logs.

import { ask, token } from "./api.js";
import { byId, fill, find, make } from "./dom.js";
import { lastDue, playerOf } from "./reel.js";

/**
 * @typedef {import("./reel.js").Reel} Reel
 * @typedef {{team: number, logs: [number, string][], drawings: [number, import("./pitch.js").Drawing[]][],
 *   fault: {tick: number, kind: string, message: string, backtrace: string[]} | null}} Private
 */

const ENDS = ["left", "right"];
const SNAPSHOTS_SHOWN = 5;
const POV_MILLISECONDS = 80;
/** More would make the page slow. The API has them all. */
const LOG_LINES_SHOWN = 3000;

export class Players {
  #rows = [...find("#players", HTMLTableElement).tBodies[0].rows];
  #pov = /** @type {HTMLImageElement | null} */ (document.querySelector("#pov"));
  #wanted = "";
  #snapshotsShown = "";

  /**
   * @param {Reel} reel
   * @param {string | undefined} match
   */
  constructor(reel, match) {
    this.reel = reel;
    this.address = `/api/matches/${match}/pov`;
    // One picture is asked for at a time, so a slow connection gets fewer and is never behind.
    setInterval(() => {
      if (this.#pov?.complete && this.#pov.getAttribute("src") !== this.#wanted) this.#pov.src = this.#wanted;
    }, POV_MILLISECONDS);
  }

  get selected() {
    return Number(find("[name=player]:checked", HTMLInputElement).value);
  }

  set selected(player) {
    find("input", HTMLInputElement, this.#rows[player]).checked = true;
  }

  /** @param {import("./reel.js").Still} still */
  show([tick, , , numbers]) {
    const [players, selected] = [numbers.map(playerOf), this.selected];
    players.forEach((player, at) => {
      const [, strategy, toBall, sure] = this.#rows[at].cells;
      const name = this.reel.strategies[player.strategy];
      strategy.textContent = player.isOrdered ? `to sector ${player.sector + 1}` : player.strategy ? name : "its own";
      toBall.textContent = player.meeting ? `${(player.ticksToBall / this.reel.rate).toFixed(1)} s` : "–";
      sure.textContent = player.meeting ? `${player.confidence}%` : "–";
    });
    byId("knowledge").textContent = knowledgeOf(players[selected]);
    this.#wanted = `${this.address}?tick=${tick}&player=${selected}&large=true`;
    this.#showSnapshots(tick, selected);
  }

  /**
   * @param {number} now
   * @param {number} selected
   */
  #showSnapshots(now, selected) {
    const { snapshots, pictures } = this.reel;
    const taken = snapshots.map(([tick, player], at) => ({ tick, player, at }));
    const own = taken.filter(({ tick, player }) => player === selected && tick <= now).slice(-SNAPSHOTS_SHOWN);
    const shown = own.map(({ at }) => at).join();
    if (shown === this.#snapshotsShown) return;
    this.#snapshotsShown = shown;
    const buttons = own.map(({ tick, at }) => {
      const src = pictures
        ? `data:image/jpeg;base64,${pictures[at]}`
        : `${this.address}?tick=${tick}&player=${selected}`;
      return seekButton(tick, make("img", { src, alt: `The snapshot of tick ${tick}` }));
    });
    fill(byId("snapshots"), ...buttons);
  }
}

/** @param {import("./reel.js").Player} player */
function knowledgeOf({ x, y, velocity, meeting, ticksToBall, wait }) {
  const place = `At ${x.toFixed(0)}, ${y.toFixed(0)}, with a speed of ${Math.hypot(velocity.x, velocity.y).toFixed(1)}.`;
  const plan = meeting
    ? `Can meet the ball at ${meeting.x.toFixed(0)}, ${meeting.y.toFixed(0)} in ${ticksToBall} ticks.`
    : `Cannot intercept the ball, and is ${ticksToBall} ticks from where it ends.`;
  return `${place} ${plan}${wait ? ` Must wait ${wait} ticks to play it.` : ""}`;
}

/**
 * @param {number} tick
 * @param {Node | number} label
 */
function seekButton(tick, label) {
  const button = make("button", {}, label);
  button.dataset.tick = String(tick);
  return button;
}

/**
 * Shows the logs and faults of the teams that this browser's token speaks for, and gives them.
 * @param {string | undefined} match
 * @returns {Promise<Private[]>}
 */
export async function showPrivate(match) {
  /** @type {Private[]} */
  const own = match && token() ? await ask("GET", `matches/${match}/private`).catch(() => []) : [];
  const parts = own.flatMap(({ team, logs, fault }) => {
    const lines = logs
      .slice(0, LOG_LINES_SHOWN)
      .map(([tick, text]) => make("li", {}, seekButton(tick, tick), make("code", {}, text)));
    const trace = fault?.backtrace.map((name) => `\n  in ${name}`).join("");
    return [
      make("h3", { className: ENDS[team] }, byId(`${ENDS[team]}-team`).textContent),
      fault && make("pre", { className: "bad" }, `Tick ${fault.tick}, ${fault.kind}: ${fault.message}${trace}`),
      lines.length
        ? make("ol", { className: "log" }, ...lines)
        : make("p", { className: "quiet" }, "It logged nothing."),
      logs.length > lines.length && make("p", { className: "quiet" }, `These are the first of ${logs.length} lines.`),
    ];
  });
  fill(byId("private"), make("h2", {}, "Logs ", make("small", {}, "for the owner and the organiser")), ...parts);
  byId("private").hidden = own.length === 0;
  return own;
}

/**
 * @param {Private[]} teams
 * @param {number} tick
 */
export const drawingsAt = (teams, tick) =>
  teams.flatMap(({ drawings }) => drawings[lastDue(drawings, tick)]?.[1] ?? []);
