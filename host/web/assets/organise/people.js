// The participants: adding them from a class list or singly, their tokens, names and extensions.

import { Refusal, ask, send } from "../api.js";
import { byId, fill, find, make, refill, table, tag } from "../dom.js";
import { actionButton, download, onSubmit, report, text, typedTime, wallClock } from "../session.js";
import { localTime } from "../times.js";

/**
 * @typedef {import("../session.js").Participant} Participant
 * @typedef {{line: number, name: string, reference: string | null, action: "add" | "keep" | "skip",
 *   note: string | null}} ImportRow
 */

const TONES = { add: "good", keep: "", skip: "warning" };
const IF_LOST = "If the file is lost, replace the unused tokens below.";

const dialog = find("#person", HTMLDialogElement);
/** @type {Participant} */
let edited;

/** @param {Participant & {token: string}} issued */
const tokenNote = ({ name, token }) =>
  make("span", {}, "The token of ", make("bdi", {}, name), " is ", make("code", {}, token), ". It is shown only now.");

/** @param {number} id */
async function edit(id) {
  // Afresh, so that saving undoes nothing that was done in another tab.
  /** @type {Participant[]} */
  const all = await ask("GET", "participants");
  const found = all.find((one) => one.id === id);
  if (!found) throw new Refusal(404, { error: "they have been removed; add them again if that was a slip" });
  edited = found;
  const values = { name: found.name, reference: found.reference ?? "", extension: wallClock(found.extension) };
  for (const [name, value] of Object.entries(values)) find(`#edit [name=${name}]`, HTMLInputElement).value = value;
  fill(find("#edit output", HTMLOutputElement));
  dialog.showModal();
}

/**
 * @param {Participant} one
 * @param {Participant} me
 */
function actions({ id, name, has_token }, me) {
  const change = (/** @type {string} */ label, /** @type {string} */ method) =>
    actionButton(label, async () => {
      if (has_token && !confirm(`The token that ${name} has now will stop working.`)) return null;
      const issued = await ask(method, `participants/${id}/token`);
      await showParticipants(me);
      return issued.token ? tokenNote(issued) : `The token of ${name} is revoked.`;
    });
  const remove = actionButton("Remove", async () => {
    if (!confirm(`${name} will be left out of the grades, and their teams retired. This cannot be undone.`))
      return null;
    await ask("DELETE", `participants/${id}`);
    await showParticipants(me);
    return `${name} is removed.`;
  });
  const others = id === me.id ? [] : [change("New token", "POST"), has_token && change("Revoke", "DELETE"), remove];
  const cell = make(
    "span",
    { className: "actions" },
    actionButton("Edit", () => edit(id)),
    ...others,
  );
  // Two people can have one name, and buttons that look alike must not stay for somebody else.
  cell.dataset.participant = String(id);
  return cell;
}

/** @param {Participant} me */
export async function showParticipants(me) {
  /** @type {Participant[]} */
  const all = await ask("GET", "participants");
  const rows = all.map((one) => [
    make(
      "span",
      { className: "tags" },
      make("bdi", {}, one.name),
      one.organiser && tag("organiser"),
      one.has_token ? !one.token_used && tag("token unused", "quiet") : tag("revoked", "bad"),
      one.extension && tag(`until ${localTime(one.extension)}`, "warning"),
    ),
    one.reference,
    make("bdi", {}, one.teams.join(", ")),
    actions(one, me),
  ]);
  refill(byId("participant-list"), table(["Name", "Email or number?", "Teams", ">"], rows));
  byId("reissue").hidden = all.every(({ organiser }) => organiser);
}

/** @param {Participant} me */
function setUpImport(me) {
  const [input, button] = [find("#import input", HTMLInputElement), find("#import button", HTMLButtonElement)];
  const clear = () => {
    button.hidden = true;
    fill(byId("import-preview"));
  };
  /** The bytes that were previewed, whatever becomes of the file. */
  let list = new Blob();
  const preview = async () => {
    clear();
    if (!input.files?.length) return null;
    list = new Blob([await input.files[0].arrayBuffer()]);
    /** @type {ImportRow[]} */
    const rows = await ask("POST", "participants/preview", list);
    const [add, keep, skip] = Object.keys(TONES).map((wanted) => rows.filter(({ action }) => action === wanted).length);
    const cells = rows.map((row) => [
      row.line,
      make("bdi", {}, row.name),
      row.reference,
      tag(row.action, TONES[row.action]),
      row.note,
    ]);
    fill(byId("import-preview"), table([">Line?", "Name", "Email or number?", "Will", "Why"], cells));
    button.hidden = add === 0 && !rows.some((row) => row.action === "keep" && row.note && row.reference);
    button.textContent = add ? `Add ${add}, and download their tokens` : "Fill in any missing references";
    return `This would add ${add}, keep ${keep} and skip ${skip}. Nothing has been changed yet.`;
  };
  input.onchange = () => report(byId("import"), preview);
  // Or choosing the same file again, once it has been corrected, would be no change.
  input.onclick = () => (input.value = "");

  onSubmit("import", async () => {
    if (button.hidden) return preview();
    const saved = await send("POST", "participants.csv", list)
      .then((response) => download(response, "tokens.csv"))
      .catch((error) => {
        if (error instanceof Refusal && error.answer.error) throw error;
        throw new Refusal(0, {
          error: "the tokens did not arrive; if the class is listed below, replace the unused tokens",
        });
      });
    clear();
    input.value = "";
    await showParticipants(me);
    return `${saved} The tokens in it cannot be shown again. ${IF_LOST}`;
  });
}

/** @param {Participant} me */
export function setUpPeople(me) {
  setUpImport(me);
  onSubmit("add", async (fields) => {
    const issued = await ask("POST", "participants", {
      name: text(fields, "name"),
      reference: text(fields, "reference"),
    });
    find("#add", HTMLFormElement).reset();
    await showParticipants(me);
    return tokenNote(issued);
  });

  byId("cancel").onclick = () => dialog.close();
  onSubmit("edit", async (fields) => {
    const [name, reference] = [text(fields, "name"), text(fields, "reference")];
    const [address, extension] = [`participants/${edited.id}`, typedTime(text(fields, "extension"), edited.extension)];
    if (name !== edited.name || reference !== (edited.reference ?? ""))
      await ask("PATCH", address, { name, reference });
    if (extension !== edited.extension) await ask("PUT", `${address}/deadline`, extension);
    dialog.close();
    await showParticipants(me);
  });

  const reissue = (/** @type {string} */ label, /** @type {string} */ whose, /** @type {string} */ warning) =>
    actionButton(label, async () => {
      if (!confirm(`${warning} will stop working. Organisers keep theirs.`)) return null;
      const saved = await download(await send("POST", "participants/tokens", whose), "tokens.csv");
      await showParticipants(me);
      return `${saved} The tokens in it cannot be shown again.`;
    });
  fill(
    byId("reissue"),
    reissue("Replace the unused tokens", "unused", "Every token that nobody has signed in with"),
    reissue("Replace all tokens", "all", "Every participant's token"),
  );
}
