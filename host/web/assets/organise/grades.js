// One tournament's grades: shown first, with whatever should give a marker pause, and then downloaded.

import { Refusal, ask, send } from "../api.js";
import { byId, fill, find, make, table } from "../dom.js";
import { download, onSubmit, report } from "../session.js";

/**
 * @typedef {{name: string, team: string | null, version_played: number | null, rank: number | null,
 *   points: number | null, notes: string[]}} GradeRow
 */

const choice = find("[name=tournament]", HTMLSelectElement);
const query = () => new URLSearchParams({ tournament: choice.value });
let offered = "";

/** Gives the warnings. */
async function preview() {
  fill(byId("grades"));
  if (!choice.value) return [];
  /** @type {{rows: GradeRow[], warnings: string[]}} */
  const { rows, warnings } = await ask("GET", `grades?${query()}`);
  const cells = rows.map(({ name, team, version_played, rank, points, notes }) => [
    make("bdi", {}, name),
    team ? make("bdi", {}, team, version_played && ` v${version_played}`) : make("small", {}, "no team"),
    rank,
    points,
    notes.join("; "),
  ]);
  fill(
    byId("grades"),
    ...warnings.map((warning) => make("p", { className: "warning" }, `Not final: ${warning}.`)),
    table(["Participant", "Team", ">Rank", ">Points", "Note?"], cells),
  );
  return warnings;
}

/** @param {import("./tournaments.js").Tournament[]} all */
export async function offerGrades(all) {
  for (const { name } of all)
    if (![...choice.options].some(({ value }) => value === name)) choice.add(new Option(name, name));
  // What is shown must not go on saying that a tournament is unfinished.
  const chosen = all.find(({ name }) => name === choice.value);
  const [before, now] = [offered, `${chosen?.name} ${chosen?.played === chosen?.matches} ${chosen?.matches}`];
  offered = now;
  if (chosen && before !== now) await preview();
}

export function setUpGrades() {
  choice.onchange = () => report(byId("results"), () => preview().then(() => null));
  onSubmit("results", async () => {
    const warnings = await preview();
    if (warnings.length && !confirm(`These grades are not final: ${warnings.join("; ")}. Download them anyway?`))
      throw new Refusal(409, { error: "nothing was downloaded; try again when the grades are final" });
    return download(await send("GET", `participants.csv?${query()}`), `grades-${choice.value}.csv`);
  });
}
