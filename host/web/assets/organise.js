// The organiser's page: tournaments, the deadline, and participants with their tokens.

import { ask, send, sleep } from "./api.js";
import { byId, fill, find, make, table, tag } from "./dom.js";
import { actionButton, onSubmit, showReceipts, signIn, text } from "./session.js";

/**
 * @typedef {import("./session.js").Participant} Participant
 * @typedef {{name: string, ladder: boolean, played: number, matches: number, running: boolean,
 *   problem: string | null}} Tournament
 */

/** @param {Participant & {token: string}} issued */
const tokenNote = ({ name, token }) =>
  make("span", {}, "The token of ", make("bdi", {}, name), " is ", make("code", {}, token), ". It is shown only now.");

/**
 * @param {Response} response
 * @param {string} name
 */
async function save(response, name) {
  make("a", { href: URL.createObjectURL(await response.blob()), download: name }).click();
  return `It is saved as ${name}.`;
}

async function showTournaments() {
  /** @type {Tournament[]} */
  const all = (await ask("GET", "tournaments")).reverse();
  const rows = all.map(({ name, ladder, played, matches, running, problem }) => {
    const address = `tournaments/${encodeURIComponent(name)}`;
    const toggle = actionButton(running ? "Pause" : "Resume", () =>
      ask("PUT", `${address}/running`, !running).then(showTournaments),
    );
    return [
      make(
        "span",
        {},
        make("a", { href: `/${address}` }, name),
        problem && make("p", { className: "bad lines" }, problem),
      ),
      `${played} of ${matches}`,
      ladder ? tag("ladder") : played < matches ? toggle : tag("finished", "good"),
    ];
  });
  const [list, fresh] = [byId("tournament-list"), table(["Name", ">Played", ">"], rows)];
  // Only the cells that differ are replaced, so that a button keeps the focus.
  const [before, after] = [list, fresh].map((one) => [...one.querySelectorAll("td")]);
  if (before.length !== after.length) fill(list, fresh);
  else after.forEach((cell, at) => cell.isEqualNode(before[at]) || before[at].replaceWith(cell));

  const choice = find("[name=tournament]", HTMLSelectElement);
  for (const { name } of all)
    if (![...choice.options].some(({ value }) => value === name)) choice.add(new Option(name, name));
}

/** @param {Participant} me */
async function showParticipants(me) {
  /** @type {Participant[]} */
  const all = await ask("GET", "participants");
  const rows = all.map(({ id, name, reference, organiser, has_token, teams }) => {
    const change = (/** @type {string} */ label, /** @type {string} */ method) =>
      actionButton(label, async () => {
        if (has_token && !confirm(`The token that ${name} has now will stop working.`)) return null;
        const issued = await ask(method, `participants/${id}/token`);
        await showParticipants(me);
        return issued.token ? tokenNote(issued) : `The token of ${name} is revoked.`;
      });
    const changes = id === me.id ? [] : [change("New token", "POST"), has_token && change("Revoke", "DELETE")];
    return [
      make("span", {}, make("bdi", {}, name), " ", organiser && tag("organiser"), !has_token && tag("revoked", "bad")),
      reference,
      make("bdi", {}, teams.join(", ")),
      make("span", { className: "actions" }, ...changes),
    ];
  });
  fill(byId("participant-list"), table(["Name", "Email or number?", "Teams", ">"], rows));
}

async function showPolicy() {
  const { deadline, teams_each } = await ask("GET", "policy");
  const wallClock = (/** @type {Date} */ time) =>
    new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString();
  find("[name=deadline]", HTMLInputElement).value = deadline ? wallClock(new Date(deadline)).slice(0, 16) : "";
  find("[name=teams]", HTMLInputElement).value = teams_each;
}

/** Of the form's settings, only those of the chosen game are shown, and sent. */
function showGameSettings() {
  const game = find("[name=game]", HTMLSelectElement).value;
  for (const part of byId("start").querySelectorAll("fieldset"))
    part.hidden = part.disabled = part.dataset.game !== game;
}

/** Each is named for its field in the API. */
function gameSettings() {
  const controls = [...find("#start fieldset:enabled", HTMLFieldSetElement).querySelectorAll("input, select")];
  const settings = /** @type {HTMLInputElement[]} */ (controls).map(({ name, type, checked, value, dataset }) => {
    return [name, type === "checkbox" ? checked : "number" in dataset ? Number(value) : value || null];
  });
  return Object.fromEntries(settings);
}

const me = await signIn(true);

showGameSettings();
find("[name=game]", HTMLSelectElement).onchange = showGameSettings;
// A browser that comes back to the page puts back the game that was chosen, and reports no change.
addEventListener("pageshow", showGameSettings);

onSubmit("start", async (fields) => {
  const [name, game, rounds] = ["name", "game", "rounds"].map((field) => text(fields, field));
  /** @type {{name: string, game: string, active: boolean}[]} */
  const roster = fields.has("bundled") ? await ask("GET", "teams") : [];
  const bundled = fields.has("bundled")
    ? [...find(`#bundled-${game}`, HTMLTemplateElement).content.querySelectorAll("option")]
    : [];
  const teams = [
    ...roster.filter((one) => one.active && one.game === game).map((one) => one.name),
    ...bundled.map((one) => one.value),
  ];
  await ask("POST", "tournaments", { name, game, teams, rounds: Number(rounds), ...gameSettings() });
  await showTournaments();
  return `${name} has started.`;
});

onSubmit("policy", async (fields) => {
  const deadline = text(fields, "deadline") ? new Date(text(fields, "deadline")) : null;
  await ask("PUT", "policy", { deadline, teams_each: Number(fields.get("teams")) });
  return deadline ? `Uploads close at ${deadline.toString()}.` : "It is saved, with no deadline.";
});

onSubmit("add", async (fields) => {
  const issued = await ask("POST", "participants", {
    name: text(fields, "name"),
    reference: text(fields, "reference"),
  });
  find("#add", HTMLFormElement).reset();
  await showParticipants(me);
  return tokenNote(issued);
});

onSubmit("import", async (fields) => {
  const saved = await save(await send("POST", "participants.csv", fields.get("file")), "tokens.csv");
  await showParticipants(me);
  return `${saved} The tokens in it cannot be shown again.`;
});

onSubmit("results", async (fields) => {
  const tournament = text(fields, "tournament");
  return save(
    await send("GET", `participants.csv?${new URLSearchParams(tournament ? { tournament } : {})}`),
    "participants.csv",
  );
});

await Promise.all([
  showPolicy(),
  showParticipants(me),
  ask("GET", "receipts?limit=50").then((all) => showReceipts(all, true)),
]);
for (;;) {
  // A server that is restarting will be back.
  if (!document.hidden) await showTournaments().catch(() => {});
  await sleep(2000);
}
