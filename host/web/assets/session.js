// What the pages with forms share: signing in, sending a form, and listing receipts.

import { Refusal, ask, keepToken, token, why } from "./api.js";
import { byId, fill, find, make, moment, table, tag } from "./dom.js";

/**
 * @typedef {{id: number, name: string, reference: string | null, organiser: boolean, has_token: boolean,
 *   teams: string[]}} Participant
 * @typedef {Participant & {friendlies: {id: string, teams: string[], score: number[], orders: unknown[]}[]}} Me
 * @typedef {{step: string, grade: "ok" | "warning" | "failed", detail: string, backtrace: string[]}} Step
 * @typedef {{receipt: string, participant: string, team: string, arrived_at: string, sha256: string | null,
 *   accepted: boolean, version: number | null, reason: string | null, steps: Step[]}} Receipt
 */

/**
 * Waits until somebody has signed in, and shows them the rest of the page.
 * @param {boolean} needsOrganiser
 * @returns {Promise<Me>}
 */
export async function signIn(needsOrganiser = false) {
  const form = find("#sign-in", HTMLFormElement);
  const me = await new Promise((signedIn) => {
    const attempt = async () => {
      const me = await ask("GET", "me");
      if (needsOrganiser && !me.organiser) throw new Refusal(403, { error: `${me.name} is not an organiser` });
      signedIn(me);
    };
    onSubmit("sign-in", async (fields) => {
      const [given, earlier] = [text(fields, "token"), token()];
      if (!/^[!-~]+$/.test(given)) throw new Refusal(401, { error: "a token is one word, which starts with tl_" });
      keepToken(given);
      await attempt().catch((error) => {
        keepToken(earlier);
        throw error;
      });
    });
    form.hidden = Boolean(token());
    if (token()) report(form, attempt).then(() => (form.hidden = byId("signed-in").hidden === false));
  });
  [form.hidden, byId("signed-in").hidden, byId("me").textContent] = [true, false, me.name];
  byId("sign-out").onclick = () => {
    keepToken(null);
    location.reload();
  };
  return me;
}

/**
 * @param {FormData} fields
 * @param {string} name
 */
export const text = (fields, name) => String(fields.get(name) ?? "").trim();

/**
 * @param {string} id
 * @param {(fields: FormData) => Promise<import("./dom.js").Child | void>} action
 */
export function onSubmit(id, action) {
  const form = find(`#${id}`, HTMLFormElement);
  form.onsubmit = (event) => {
    event.preventDefault();
    report(form, () => action(new FormData(form)));
  };
}

/**
 * Does one thing at a time, and puts what it says, or why it failed, in the part's `output`.
 * @param {HTMLElement} part
 * @param {() => Promise<import("./dom.js").Child | void>} action
 */
export async function report(part, action) {
  if (part.ariaBusy) return;
  const output = find("output", HTMLOutputElement, part);
  [part.ariaBusy, output.className, output.textContent] = ["true", "", ""];
  try {
    fill(output, (await action()) ?? null);
  } catch (error) {
    [output.className, output.textContent] = ["bad sentence", why(error)];
  }
  part.ariaBusy = null;
}

/**
 * A button whose action reports in the nearest part that has an `output`.
 * @param {string} label
 * @param {() => Promise<import("./dom.js").Child | void>} action
 */
export function actionButton(label, action) {
  const button = make("button", { type: "button" }, label);
  button.onclick = () => report(/** @type {HTMLElement} */ (button.closest(":has(> output)")), action);
  return button;
}

/**
 * @param {Receipt[]} receipts
 * @param {boolean} withNames
 */
export function showReceipts(receipts, withNames) {
  const rows = receipts.map((one) => [
    moment(one.arrived_at),
    make("bdi", {}, withNames ? `${one.team} (${one.participant})` : one.team),
    one.accepted ? tag(`v${one.version}`, "good") : make("span", {}, tag("refused", "bad"), ` ${one.reason}`),
    make("code", { title: one.sha256 ?? "" }, one.sha256?.slice(0, 12)),
    make("code", {}, one.receipt),
  ]);
  const all = table(["Arrived", "Team", "Outcome", "SHA-256?", "Receipt?"], rows);
  fill(byId("receipts"), ...(rows.length ? [make("h2", {}, "Latest uploads"), all] : []));
}
