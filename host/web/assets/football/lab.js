// The Algorithm Lab: checking as one types, the benchmark, and the organiser's choice of predictor.

import { ask, segment, token, why } from "../api.js";
import { byId, fill, find, make, table, tag } from "../dom.js";
import { Code } from "../editor/code.js";
import { download, onSubmit, report } from "../session.js";
import { FILE, Shelf, nameIn } from "./shelf.js";

/**
 * @typedef {{name: string, mean_error: number, max_error: number, path_error: number, micros: number,
 *   passed: number, cases: number}} Score
 * @typedef {{announced: string | null, missed: {name: string, predictor: string | null} | null}} Reach
 */

const TYPING_MILLISECONDS = 250;

/** @type {{templates: import("./shelf.js").Template[]} & Reach} */
const lab = await ask("GET", "lab");
const shelf = new Shelf(lab.templates);
const code = new Code(shelf, []);
const ball = find("[name=physics]", HTMLSelectElement);
const file = () => new Blob([shelf.text]);
/** @type {Reach} */
let reach = lab;
let typing = 0;

async function check() {
  const checked = shelf.text;
  /** @type {{name: string | null, problems: import("../editor/code.js").Problem[]}} */
  const { name, problems } = await ask("POST", "lab/check", file()).catch((error) => ({
    problems: [{ severity: "error", message: why(error) }],
  }));
  if (shelf.text !== checked) return;
  code.showProblems(problems.map((problem) => ({ ...problem, file: FILE })));
  fill(byId("ready"), name && tag("ok", "good"), name && ` ${name} is ready to benchmark.`);
}

/** @param {string | null} predictor */
const told = (predictor) => (predictor ? `what ${predictor} predicts` : "the truth");

/** @param {Reach} answer */
function showReach(answer) {
  const { announced, missed } = (reach = answer);
  const kept = missed ? ` On ${missed.name} they are still told ${told(missed.predictor)}, as when it began.` : "";
  const where = missed ? "In checks, friendlies and new tournaments" : "On the ladder and in new matches";
  const words = `${where}, teams are told ${told(announced)}.${kept}`;
  byId("active").textContent = words;
  byId("new-ladder").hidden = !missed || byId("activate").hidden;
  return words;
}

async function startLadder() {
  const ladder = reach.missed?.name ?? "";
  if (!confirm(`${ladder} will be archived, with its results. A new ladder will start from nothing.`)) return null;
  await ask("PUT", `tournaments/${segment(ladder)}/archived`, true);
  return showReach(await ask("GET", "lab"));
}

/** Results are only shown beside what they are the results of. */
function forgetResults() {
  byId("results").hidden = true;
  fill(byId("scores"));
}

onSubmit("bench", async () => {
  const [measured, physics] = [shelf.text, ball.value];
  /** @type {{scores: Score[], plot: string}} */
  const { scores, plot } = await ask("POST", `lab/bench?physics=${physics}`, file());
  if (measured !== shelf.text || physics !== ball.value)
    return "Something was changed meanwhile, so benchmark it again.";
  const rows = scores.map((score, at) => [
    at ? make("span", {}, "Yours: ", make("bdi", {}, score.name)) : "Built in",
    ...[score.mean_error, score.max_error, score.path_error].map((pixels) => `${pixels.toFixed(1)} px`),
    `${score.micros.toFixed(1)} µs`,
    `${score.passed} of ${score.cases}`,
  ]);
  fill(find("#results h2", HTMLElement), `When the real ball is ${physics === "same" ? "your algorithm" : physics}`);
  fill(byId("scores"), table(["Predictor", ">Mean error", ">Worst?", ">Along the path?", ">Time?", ">Passed"], rows));
  find("#plot", HTMLImageElement).src = `data:image/svg+xml,${encodeURIComponent(plot)}`;
  byId("results").hidden = false;
  return null;
});

shelf.addEventListener("change", () => {
  forgetResults();
  fill(byId("ready"));
  clearTimeout(typing);
  typing = setTimeout(check, TYPING_MILLISECONDS);
});
ball.onchange = forgetResults;
byId("download").onclick = () => download(new Response(file()), `${nameIn(shelf.text).toLowerCase()}.json`);
byId("activate").onclick = () => report(byId("bench"), () => ask("PUT", "lab/active", file()).then(showReach));
byId("reset").onclick = () => report(byId("bench"), () => ask("DELETE", "lab/active").then(showReach));
byId("new-ladder").onclick = () => report(byId("bench"), startLadder);

showReach(reach);
await check();
const isOrganiser = token() && (await ask("GET", "me").catch(() => ({}))).organiser;
byId("activate").hidden = byId("reset").hidden = !isOrganiser;
showReach(reach);
