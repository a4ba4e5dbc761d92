// Checking, running, comparing and submitting a draft.

import { Refusal, ask } from "../api.js";
import { byId, fill, find, make } from "../dom.js";
import { clearCheck, followCheck } from "../receipts.js";
import { onSubmit, text } from "../session.js";

/**
 * @typedef {import("./code.js").Problem} Problem
 * @typedef {{opponent: string, verdict: "better" | "not-better" | "undecided", won: number, drawn: number,
 *   lost: number, goals: number[], elo_low: number, elo_high: number, forfeits: number,
 *   problems: Problem[]}} Comparison
 */

/** @param {Comparison} comparison */
function inWords({ opponent, verdict, won, drawn, lost, goals, elo_low, elo_high, forfeits }) {
  const [tone, answer] =
    verdict === "better" || elo_low > 0
      ? ["good", `Yes, it is better than ${opponent}.`]
      : elo_high < 0
        ? ["bad", `No, it is worse than ${opponent}.`]
        : verdict === "not-better"
          ? ["warning", `No, it is not clearly better than ${opponent}.`]
          : ["warning", `It is too close to ${opponent} to tell.`];
  const forfeited = forfeits ? ` It forfeited ${forfeits} of them.` : "";
  const tally = ` It won ${won}, drew ${drawn} and lost ${lost}, by ${goals[0]} to ${goals[1]} in all.${forfeited}`;
  return make("span", {}, make("strong", { className: tone }, answer), tally);
}

/**
 * @param {import("./draft.js").Draft} draft
 * @param {import("./code.js").Code} code
 * @param {import("../session.js").Me | null} me
 */
export function offerActions(draft, code, me) {
  const [opponent, mode] = ["opponent", "mode"].map((name) => find(`#try [name=${name}]`, HTMLSelectElement));
  const team = me && find("#enter [name=team]", HTMLInputElement);
  /** @type {{name: string, game: string, active: boolean}[]} */
  let entered = [];
  /** @type {number | undefined} */
  let seed;
  let checked = 0;

  /**
   * Asks for something of the draft as it is on the screen, and shows its mistakes if it has any.
   * @param {string} what
   * @param {object} more
   */
  async function request(what, more) {
    await draft.save();
    const { revision } = draft;
    checked = revision;
    try {
      const answer = await ask("POST", `${draft.address}/${what}`, { revision, ...more });
      if (revision === draft.revision && answer.problems) code.showProblems(answer.problems);
      return answer;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.status === 409) await draft.refresh();
      if (error.answer.problems) code.showProblems(error.answer.problems);
      if (error.answer.problems) code.goTo(error.answer.problems[0]);
      throw error.status === 409
        ? new Refusal(409, { error: "the draft has just been changed elsewhere; look at it, and try again" })
        : error;
    }
  }

  async function check() {
    const { revision } = draft;
    if (!draft.isSaved || draft.conflict || revision === checked) return;
    checked = revision;
    const problems = await ask("POST", `${draft.address}/checks`, { revision }).catch(() => null);
    if (!problems || revision !== draft.revision) return;
    code.showProblems(problems);
    if (!problems.length) document.querySelectorAll("#trying output.bad").forEach((output) => fill(output));
  }

  /** What it is measured by: the version that plays, or the folder as it was, or failing those the opponent. */
  function baseline() {
    const own = entered.find(({ name }) => name.toLowerCase() === team?.value.trim().toLowerCase());
    if (own) return { opponent: own.name, words: `than ${own.name} on the ladder` };
    if ("hasFirst" in byId("editor").dataset) return { opponent: null, words: "than what you started with" };
    return { opponent: opponent.value, words: `than ${opponent.value}` };
  }

  const showBaseline = () => fill(byId("baseline"), baseline().words);

  async function findEntered() {
    if (!team) return;
    /** @type {[typeof entered, import("../session.js").Me]} */
    const [roster, { teams }] = await Promise.all([ask("GET", "teams"), ask("GET", "me")]);
    entered = roster.filter(({ name, game, active }) => active && game === draft.game && teams.includes(name));
    team.value ||= (entered.find(({ name }) => name === draft.name) ?? entered[0] ?? draft).name;
    showBaseline();
  }

  onSubmit("try", async (fields) => {
    const asked = { opponent: opponent.value, mode: mode.value || null, seed: fields.has("again") ? seed : undefined };
    const run = await request("runs", asked);
    seed = run.seed;
    // Unlike a new `src`, this adds nothing for the Back button to go through.
    const frame = find("#match", HTMLIFrameElement);
    [frame.hidden, byId("no-match").hidden] = [false, true];
    frame.contentWindow?.location.replace(`/matches/${run.id}`);
    if (team) clearCheck();
    const fault = run.problems.find((/** @type {Problem} */ { severity }) => severity === "error");
    if (fault) code.goTo(fault);
  });
  onSubmit("compare", async () => {
    fill(find("#compare > output", HTMLElement), "Playing both ways round, for up to 20 seconds…");
    return inWords(await request("comparisons", { opponent: baseline().opponent, mode: mode.value || null }));
  });
  if (team) {
    onSubmit("enter", async (fields) => {
      await followCheck(await request("submissions", { team: text(fields, "team") }), true);
      await findEntered();
    });
  }

  const options = (/** @type {string} */ kind) =>
    find(`#${kind}-${draft.game}`, HTMLTemplateElement).content.cloneNode(true);
  fill(opponent, options("opponents"));
  fill(mode, options("modes"));
  mode.hidden = mode.length === 0;
  byId("trying").addEventListener("input", showBaseline);
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || !["Enter", "s"].includes(event.key)) return;
    event.preventDefault();
    if (event.key === "s") draft.save().catch(() => {});
    else find("#try", HTMLFormElement).requestSubmit();
  });
  draft.addEventListener("state", check);
  showBaseline();
  check();
  return findEntered();
}
