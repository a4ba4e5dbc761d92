// The Algorithm Lab: checking as one types, the benchmark, and the organiser's choice of predictor.

import { ask, token, why } from "../api.js";
import { byId, fill, find, make, table, tag } from "../dom.js";
import { onSubmit, report, text } from "../session.js";

/**
 * @typedef {{severity: string, line: number | null, message: string, help: string | null}} Problem
 * @typedef {{name: string, mean_error: number, max_error: number, path_error: number, micros: number,
 *   passed: number, cases: number}} Score
 * @typedef {{announced: string | null, missed: {name: string, predictor: string | null} | null}} Reach
 */

const TYPING_MILLISECONDS = 250;
const DRAFT_KEY = "touchline-algorithm";

const editor = find("#editor", HTMLTextAreaElement);
const picker = find("#template", HTMLSelectElement);
const file = () => new Blob([editor.value]);
/** @type {{templates: {text: string}[]} & Reach} */
const lab = await ask("GET", "lab");
const { templates } = lab;
/** @type {Reach} */
let reach = lab;
let typing = 0;

async function check() {
  const checked = editor.value;
  sessionStorage.setItem(DRAFT_KEY, checked);
  /** @type {{name: string | null, problems: Problem[]}} */
  const { name, problems } = await ask("POST", "lab/check", file()).catch((error) => ({
    problems: [{ severity: "error", message: why(error) }],
  }));
  if (editor.value !== checked) return;
  const items = problems.map(({ severity, line, message, help }) => {
    const place = line && make("button", { className: "link", onclick: () => selectLine(line) }, `line ${line}`);
    return make(
      "li",
      {},
      tag(severity, severity === "error" ? "bad" : "warning"),
      " ",
      place,
      ` ${message}`,
      help && `; ${help}`,
    );
  });
  fill(byId("problems"), name && make("li", {}, tag("ok", "good"), ` ${name} is ready to benchmark.`), ...items);
}

/** @param {number} line */
function selectLine(line) {
  const lengthOf = (/** @type {number} */ lines) => editor.value.split("\n").slice(0, lines).join("\n").length;
  editor.focus();
  editor.setSelectionRange(lengthOf(line - 1) + Math.sign(line - 1), lengthOf(line));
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
  await ask("PUT", `tournaments/${encodeURIComponent(ladder)}/archived`, true);
  return showReach(await ask("GET", "lab"));
}

onSubmit("bench", async (fields) => {
  /** @type {{scores: Score[], plot: string}} */
  const { scores, plot } = await ask("POST", `lab/bench?physics=${text(fields, "physics")}`, file());
  const rows = scores.map((score) => [
    make("bdi", {}, score.name),
    ...[score.mean_error, score.max_error, score.path_error].map((pixels) => `${pixels.toFixed(1)} px`),
    `${score.micros.toFixed(1)} µs`,
    `${score.passed} of ${score.cases}`,
  ]);
  fill(byId("scores"), table(["Algorithm", ">Mean error", ">Worst?", ">Along the path?", ">Time?", ">Passed"], rows));
  Object.assign(byId("plot"), { hidden: false, src: `data:image/svg+xml,${encodeURIComponent(plot)}` });
});

editor.oninput = () => {
  clearTimeout(typing);
  typing = setTimeout(check, TYPING_MILLISECONDS);
};
picker.onchange = () => {
  const isEdited = !templates.some((template) => template.text === editor.value);
  if (isEdited && !confirm("The template will replace what you have written.")) return;
  editor.value = templates[picker.selectedIndex].text;
  check();
};
byId("activate").onclick = () => report(byId("bench"), () => ask("PUT", "lab/active", file()).then(showReach));
byId("reset").onclick = () => report(byId("bench"), () => ask("DELETE", "lab/active").then(showReach));
byId("new-ladder").onclick = () => report(byId("bench"), startLadder);

editor.value = sessionStorage.getItem(DRAFT_KEY) ?? templates[picker.selectedIndex].text;
showReach(reach);
await check();
const isOrganiser = token() && (await ask("GET", "me").catch(() => ({}))).organiser;
byId("activate").hidden = byId("reset").hidden = !isOrganiser;
showReach(reach);
