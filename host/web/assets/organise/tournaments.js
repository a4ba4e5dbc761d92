// Starting, pausing and archiving tournaments, and seeing who is slow or forfeits in one.

import { ask, segment, sleep } from "../api.js";
import { byId, fill, find, make, refill, table, tag } from "../dom.js";
import { actionButton, onSubmit, text } from "../session.js";

/**
 * @typedef {{name: string, ladder: boolean, played: number, matches: number, running: boolean, archived: boolean,
 *   problem: string | null, slow: string[], format: string, hidden: boolean, rules: {game: string}}} Tournament
 * @typedef {{team: string, played: number, forfeits: number, seconds_a_match: number | null, slow: boolean}} Health
 */

/** @param {string} name */
const address = (name) => `tournaments/${segment(name)}`;

/** @param {string} format */
const isKnockout = (format) => format.endsWith("knockout");

/**
 * @param {string} name
 * @param {string} format
 */
async function showHealth(name, format) {
  /** @type {Health[]} */
  const all = await ask("GET", `${address(name)}/health`);
  const rows = all.map(({ team, played, forfeits, seconds_a_match, slow }) => [
    make("span", { className: "tags" }, make("bdi", {}, team), slow && tag("slow", "warning")),
    played,
    forfeits ? tag(String(forfeits), "bad") : 0,
    seconds_a_match === null ? "–" : seconds_a_match < 0.1 ? "under 0.1 s" : `${seconds_a_match.toFixed(1)} s`,
    actionButton("Disqualify", async () => {
      const consequence = isKnockout(format)
        ? `${team} will leave ${name}, and its opponent will go through`
        : `All the matches of ${team} in ${name} will stop counting`;
      const reason = prompt(`${consequence}. Why? Everybody can read this.`);
      if (reason === null) return null;
      await ask("POST", `${address(name)}/disqualifications`, { team, reason: reason.trim() || null });
      await Promise.all([showHealth(name, format), showTournaments()]);
      return `${team} is disqualified from ${name}.`;
    }),
  ]);
  const headings = ["Team", ">Played?", ">Forfeits", ">Thinks, a match", ">"];
  fill(byId("health"), make("h3", {}, `The teams of ${name}`), table(headings, rows));
}

/** @param {Tournament} tournament */
function actions({ name, ladder, played, matches, running, archived, format, hidden }) {
  const set = async (/** @type {string} */ what, /** @type {boolean} */ value) => {
    await ask("PUT", `${address(name)}/${what}`, value);
    await showTournaments();
  };
  const consequence = ladder ? "A new ladder will start from nothing" : "It will stop, and be left out of lists";
  const archive = async () => {
    if (archived || confirm(`${name} will be archived, with its results. ${consequence}.`))
      await set("archived", !archived);
  };
  const canPlay = !ladder && !archived && played < matches;
  return make(
    "span",
    { className: "actions" },
    canPlay && actionButton(running ? "Pause" : "Resume", () => set("running", !running)),
    isKnockout(format) &&
      played >= matches &&
      make("a", { href: `/${address(name)}/final` }, hidden ? "Reveal" : "Show"),
    !archived && actionButton("Teams", () => showHealth(name, format)),
    actionButton(archived ? "Bring back" : "Archive", archive),
  );
}

/** @param {Tournament} tournament */
function status({ ladder, played, matches, running, archived }) {
  if (archived || ladder) return tag(archived ? "archived" : "ladder");
  return played >= matches ? tag("finished", "good") : running ? tag("playing") : tag("paused", "warning");
}

/** Gives them, the latest first. */
export async function showTournaments() {
  /** @type {Tournament[]} */
  const all = (await ask("GET", "tournaments")).reverse();
  const rows = all.map((one) => [
    make(
      "span",
      {},
      make("a", { href: `/${address(one.name)}` }, one.name),
      " ",
      status(one),
      one.hidden && " ",
      one.hidden && tag("hidden"),
      one.problem && !one.archived && make("p", { className: "bad lines sentence" }, `${one.problem}.`),
      one.slow.length > 0 &&
        make("p", { className: "warning" }, `Slow, and giving way to the others: ${one.slow.join(", ")}.`),
    ),
    `${one.played} of ${one.matches}`,
    actions(one),
  ]);
  refill(byId("tournament-list"), table(["Name", ">Played", ">"], rows));
  offerSeedings(all);
  return all;
}

/** @param {Tournament[]} all */
function offerSeedings(all) {
  const select = find("[name=seeding]", HTMLSelectElement);
  for (const { name, rules, ladder, played, matches, hidden, archived } of all) {
    const isReady = played > 0 && (ladder || played >= matches) && !hidden && !archived;
    if (!isReady || [...select.options].some(({ value }) => value === name)) continue;
    select.appendChild(new Option(name, name)).dataset.game = rules.game;
  }
}

/**
 * A hidden control is disabled too, or a wrong value in it would stop the form unseen.
 * @param {HTMLElement} label
 * @param {boolean} isShown
 */
function offer(label, isShown) {
  label.hidden = !isShown;
  find("input, textarea", HTMLElement, label).toggleAttribute("disabled", !isShown);
}

/** Of the form's settings, only those that go with its game, format and seeding are shown, and sent. */
function showSettings() {
  const [game, format, seeding] = ["game", "format", "seeding"].map((name) =>
    find(`[name=${name}]`, HTMLSelectElement),
  );
  game.value = seeding.selectedOptions[0].dataset.game ?? game.value;
  for (const part of byId("start").querySelectorAll("fieldset"))
    part.hidden = part.disabled = part.dataset.game !== game.value;
  const applies = { top: seeding.value !== "", bundled: seeding.value === "", hidden: isKnockout(format.value) };
  for (const [id, isShown] of Object.entries(applies)) offer(byId(id), isShown);
  for (const label of byId("start").querySelectorAll("label"))
    if (label.dataset.needs) offer(label, find(`[name=${label.dataset.needs}]`, HTMLInputElement).checked);
  byId("rounds").firstChild?.replaceWith(isKnockout(format.value) ? "Pairs in a tie" : "Rounds");
  find("[name=rounds]", HTMLInputElement).placeholder = format.value === "swiss" ? "enough" : "10";
}

/** Each is named for its field in the API. */
function gameSettings() {
  const controls = [...document.querySelectorAll("#start fieldset :is(input, select, textarea):enabled")];
  const settings = /** @type {HTMLInputElement[]} */ (controls).map(({ name, type, checked, value, dataset }) => {
    return [name, type === "checkbox" ? checked : value === "" ? null : "number" in dataset ? Number(value) : value];
  });
  return Object.fromEntries(settings);
}

/** The server would wait for them too, but a proxy might not wait for the server. */
async function awaitChecks() {
  /** @type {() => Promise<string[]>} */
  const pending = async () => (await ask("GET", "receipts?pending=true")).map((/** @type {any} */ one) => one.receipt);
  for (let left = await pending(); left.length; left = (await pending()).filter((one) => left.includes(one))) {
    fill(find("#start output", HTMLOutputElement), `It will start when these uploads are checked: ${left.length}.`);
    await sleep(500);
  }
}

/** Who can still change their team, and would be too late for a tournament that starts now. */
async function stillUploading() {
  /** @type {[{deadline: string | null}, import("../session.js").Participant[]]} */
  const [{ deadline }, all] = await Promise.all([ask("GET", "policy"), ask("GET", "participants")]);
  const isToCome = (/** @type {string | null} */ time) => time !== null && Date.parse(time) > Date.now();
  if (deadline === null || isToCome(deadline)) return deadline && "The deadline has not passed";
  const names = all.filter(({ extension }) => isToCome(extension)).map(({ name }) => name);
  return names.length ? `Extensions are still running for ${names.join(", ")}` : null;
}

export function setUpTournaments() {
  showSettings();
  byId("start").onchange = ({ target }) => {
    // A seeding is of one game.
    if (target === find("[name=game]", HTMLSelectElement)) find("[name=seeding]", HTMLSelectElement).value = "";
    showSettings();
  };
  // A browser that comes back to the page puts back the game that was chosen, and reports no change.
  addEventListener("pageshow", showSettings);

  onSubmit("start", async (fields) => {
    const [name, game, format, seeding] = ["name", "game", "format", "seeding"].map((one) => text(fields, one) || null);
    const [rounds, top] = ["rounds", "top"].map((field) => Number(text(fields, field)) || null);
    const ticked = {
      with_bundled: fields.has("bundled"),
      remember: fields.has("remember"),
      hidden: fields.has("secret"),
    };
    const wanted = { name, game, format, seeding, top, rounds, ...ticked, ...gameSettings() };
    const [open] = await Promise.all([stillUploading(), awaitChecks()]);
    await ask("POST", "tournaments", { ...wanted, resume: false });
    await showTournaments();
    return `${name} has started.${open ? ` ${open}, and later uploads will not be in it.` : ""}`;
  });
}
