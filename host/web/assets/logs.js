// What only a team's owner and the organiser see of a match: its logs, its drawings and its fault.

import { ask, token } from "./api.js";
import { byId, fill, make, seekButton } from "./dom.js";
import { lastDue } from "./replay.js";

/**
 * @typedef {{team: number, logs: [number, string][], drawings: [number, import("./canvas.js").Drawing[]][],
 *   plot: string | null, brains: import("./impulses.js").Label[][] | null,
 *   players: string[], explanations: [number, number[]][][],
 *   fault: {tick: number, kind: string, message: string, backtrace: string[]} | null}} Private
 */

export const ENDS = ["left", "right"];
/** More would make the page slow. The API has them all. */
const LOG_LINES_SHOWN = 3000;

/**
 * Shows the logs and faults of the teams that this browser's token speaks for, and gives them.
 * @param {string | undefined} match
 * @returns {Promise<Private[]>}
 */
export async function showPrivate(match) {
  /** @type {Private[]} */
  const own =
    match && (token() || "local" in byId("viewer").dataset)
      ? await ask("GET", `matches/${match}/private`).catch(() => [])
      : [];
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
