// Choosing a draft, or starting one from a template.

import { Refusal, ask } from "../api.js";
import { byId, fill, find } from "../dom.js";
import { onSubmit, text } from "../session.js";
import { addressOf } from "./draft.js";

/** @type {Record<string, string | undefined>} */
const LABELS = { js: "JavaScript", python: "Python", tree: "Decision tree", impulse: "Impulse brains" };

/** @param {string} name */
const pageOf = (name) => `/editor?draft=${encodeURIComponent(name)}`;

/**
 * @param {string} game
 * @returns {Promise<import("./code.js").Language[]>}
 */
export const languagesOf = (game) => ask("GET", `games/${encodeURIComponent(game)}/languages`);

/**
 * Gives the name of the draft that the address asks for, or else of the last one saved for its game. With none, it shows the form
 * that starts one.
 * @param {import("../session.js").Me | null} me
 */
export async function chooseDraft(me) {
  /** @type {import("./draft.js").Revision[]} */
  const all = await ask("GET", "drafts");
  const [asked, game] = ["draft", "game"].map((key) => new URLSearchParams(location.search).get(key));
  const latest = all.find((one) => !game || !me || one.game === game);
  const name = (asked === null || !me ? latest : all.find((one) => one.name === asked))?.name;
  if (!name) return offerStart(all.length ? "" : (me?.teams[0] ?? ""), game);

  const list = find("#drafts", HTMLSelectElement);
  fill(
    list,
    ...all.map((one) => new Option(one.name, one.name, false, one.name === name)),
    new Option("New draft…", ""),
  );
  list.onchange = () => location.assign(pageOf(list.value));
  // So that a reload comes back to this one, whichever another tab has saved since.
  if (me) history.replaceState(null, "", pageOf(name));
  return name;
}

/**
 * @param {string} suggested
 * @param {string | null} wanted The game that a link asks for.
 */
function offerStart(suggested, wanted) {
  const [game, language] = ["game", "language"].map((name) => find(`#start [name=${name}]`, HTMLSelectElement));
  game.onchange = async () => {
    const [asked, chosen] = [game.value, language.value];
    const options = (await languagesOf(asked)).map((one) => one.language);
    if (asked === game.value)
      fill(language, ...options.map((one) => new Option(LABELS[one] ?? one, one, false, one === chosen)));
  };
  onSubmit("start", async (fields) => {
    const [name, game] = [text(fields, "name"), text(fields, "game")];
    const all = await languagesOf(game);
    const { path, template } = all.find((one) => one.language === text(fields, "language")) ?? all[0];
    const files = { [path]: template.replace('"new-team"', () => JSON.stringify(name)) };
    const saved = await ask("PUT", addressOf(name), { after: 0, game, files }).catch((error) => {
      const isTaken = error instanceof Refusal && error.status === 409;
      throw isTaken
        ? new Refusal(409, { error: `you have a draft called ${name} already; choose another name` })
        : error;
    });
    location.assign(pageOf(saved.name));
  });
  find("#start [name=name]", HTMLInputElement).value = suggested;
  if (wanted && [...game.options].some(({ value }) => value === wanted)) game.value = wanted;
  byId("start").hidden = false;
  game.dispatchEvent(new Event("change"));
  return undefined;
}
