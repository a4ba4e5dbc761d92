// What the pages with forms share: signing in, and sending a form.

import { Refusal, SIGNED_OUT, isSignedOutElsewhere, keepToken, send, token, why } from "./api.js";
import { byId, fill, find, make } from "./dom.js";
import { withLocalTimes } from "./times.js";

/**
 * @typedef {{id: number, name: string, reference: string | null, organiser: boolean, has_token: boolean,
 *   token_used: boolean, extension: string | null, teams: string[]}} Participant
 * @typedef {{deadline: string | null, space_mib: number, bytes_used: number, versions_a_day: number,
 *   versions_used: number}} Allowance
 * @typedef {{id: string, teams: string[], score: number[], orders: unknown[], steered_ticks: number[]}} Friendly
 * @typedef {Participant & {allowance: Allowance, friendlies: Friendly[], live: boolean}} Me
 */

/**
 * Waits until somebody has signed in, and shows them the rest of the page.
 * @param {boolean} needsOrganiser
 * @returns {Promise<Me>}
 */
export async function signIn(needsOrganiser = false) {
  const form = find("#sign-in", HTMLFormElement);
  const me = await new Promise((signedIn) => {
    const attempt = async (/** @type {string} */ given, isTyped = false) => {
      const me = await (await send("GET", "me", undefined, { Authorization: `Bearer ${given}` })).json();
      const notOne = `${me.name} is not an organiser; sign in with an organiser's token`;
      if (needsOrganiser && !me.organiser) throw new Refusal(403, { error: notOne });
      // Storing a kept one again would undo a sign-out that another tab made while it was being checked.
      if (isTyped) keepToken(given);
      signedIn(me);
    };
    onSubmit("sign-in", async (fields) => {
      const notOne = "a token is one word, which starts with tl_; copy it again";
      if (!/^[!-~]+$/.test(text(fields, "token"))) throw new Refusal(401, { error: notOne });
      await attempt(text(fields, "token"), true);
    });
    const kept = token();
    form.hidden = Boolean(kept);
    if (kept) report(form, () => attempt(kept)).then(() => (form.hidden = byId("signed-in").hidden === false));
  });
  [form.hidden, byId("signed-in").hidden, byId("me").textContent] = [true, false, me.name];
  byId("sign-out").onclick = () => {
    if (!isSignedOutElsewhere()) keepToken(null);
    location.reload();
  };
  const notice = make("p", { className: "bad sentence", hidden: true }, `${SIGNED_OUT}.`);
  byId("signed-in").before(notice);
  const showWhetherSignedOut = () => {
    [byId("signed-in").hidden, notice.hidden] = [isSignedOutElsewhere(), !isSignedOutElsewhere()];
  };
  addEventListener("storage", showWhetherSignedOut);
  showWhetherSignedOut();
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
  // The second click of a double one, which may come after the first has been answered.
  form.onclick = (event) => {
    if (event.detail > 1 && event.target instanceof HTMLButtonElement) event.preventDefault();
  };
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
  const output = find(":scope > output", HTMLOutputElement, part);
  [part.ariaBusy, output.className, output.textContent] = ["true", "", ""];
  try {
    fill(output, (await action()) ?? null);
  } catch (error) {
    [output.className, output.textContent] = ["bad sentence", withLocalTimes(why(error))];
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
  button.onclick = (event) => {
    // The second click of a double one would land on whatever button had taken this one's place.
    if (event.detail < 2) report(/** @type {HTMLElement} */ (button.closest(":has(> output)")), action);
  };
  return button;
}

/**
 * @param {Response} response
 * @param {string} name
 */
export async function download(response, name) {
  make("a", { href: URL.createObjectURL(await response.blob()), download: name }).click();
  return `It is saved as ${name}.`;
}

/**
 * A time as an input of the type `datetime-local` holds it.
 * @param {string | null} timestamp
 */
export function wallClock(timestamp) {
  if (!timestamp) return "";
  const time = new Date(timestamp);
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
}

/**
 * The time that such an input was given. One that was left alone stays to the millisecond, even in the hour that
 * comes twice when the clocks go back.
 * @param {string} typed
 * @param {string | null} before
 */
export function typedTime(typed, before) {
  if (!typed) return null;
  return Date.parse(typed) === Date.parse(wallClock(before)) ? before : new Date(typed).toISOString();
}
