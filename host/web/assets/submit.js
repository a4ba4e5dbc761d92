// A participant's page: uploading, going back to a version, and asking for a friendly.

import { Refusal, ask } from "./api.js";
import { byId, fill, find, make, moment, table, tag } from "./dom.js";
import { actionButton, onSubmit, showReceipts, signIn, text } from "./session.js";

/**
 * @typedef {{name: string, version: number, game: string, submitted_at: string, component: string, active: boolean}}
 *   Version
 */

const TONES = { ok: "good", warning: "warning", failed: "bad" };

/** @param {string} team */
const address = (team) => `teams/${encodeURIComponent(team)}`;

/** @param {import("./session.js").Receipt & {change?: string}} receipt */
function showCheck({ receipt, team, arrived_at, sha256, accepted, version, reason, steps, change }) {
  const verdict =
    change === "unchanged" ? `${team} stays at version ${version}` : `${team} is accepted as version ${version}`;
  const rows = steps.map(({ step, grade, detail, backtrace }) => {
    const words = [detail, ...backtrace.map((name) => `  in ${name}`)].join("\n");
    return make("li", {}, tag(grade, TONES[grade]), make("b", {}, step), make("span", { className: "lines" }, words));
  });
  fill(
    byId("receipt"),
    make("h2", { className: accepted ? "good" : "bad" }, accepted ? verdict : `${team} was refused`),
    steps.every(({ grade }) => grade !== "failed") && reason && make("p", { className: "sentence" }, `${reason}.`),
    make("ol", { className: "steps" }, ...rows),
    make(
      "p",
      { className: "quiet" },
      "Receipt ",
      make("code", {}, receipt),
      `, ${moment(arrived_at)}`,
      sha256 && ", SHA-256 ",
      make("code", {}, sha256),
    ),
    accepted && make("p", {}, make("a", { href: "/" }, "See it on the ladder →")),
  );
}

/** @param {Version[]} versions */
function teamCard(versions) {
  const { name, game } = versions[0];
  const restore = (/** @type {number} */ version) =>
    actionButton("Go back to this", () => ask("PUT", `${address(name)}/version`, version).then(showTeams));
  const rows = versions
    .toReversed()
    .map((one) => [
      `v${one.version}`,
      moment(one.submitted_at),
      make("code", {}, one.component.slice(0, 12)),
      one.active ? tag("plays", "good") : restore(one.version),
    ]);
  const opponent = make("select", {}, find(`#opponents-${game}`, HTMLTemplateElement).content.cloneNode(true));
  const friendly = actionButton("Play a friendly", async () => {
    const { id } = await ask("POST", `${address(name)}/friendlies`, { opponent: opponent.value });
    location.assign(`/matches/${id}`);
  });
  return make(
    "section",
    {},
    make("h2", {}, make("a", { href: `/${address(name)}` }, name)),
    table(["Version", "Submitted", "Component?", ">"], rows),
    make("div", { className: "controls" }, make("label", {}, "Against ", opponent), friendly),
    make("output"),
  );
}

async function showTeams() {
  /** @type {[import("./session.js").Me, import("./session.js").Receipt[]]} */
  const [me, receipts] = await Promise.all([ask("GET", "me"), ask("GET", "receipts?limit=30")]);
  const teams = await Promise.all(me.teams.map((team) => ask("GET", address(team))));
  fill(byId("teams"), ...teams.map(teamCard));
  fill(byId("own-teams"), ...me.teams.map((value) => new Option("", value)));
  find("[name=team]", HTMLInputElement).value ||= me.teams[0] ?? "";

  const friendlies = me.friendlies.map(({ id, teams, score, orders }) => {
    const parts = [make("span", {}, teams[0]), make("b", {}, score.join("–")), make("span", {}, teams[1])];
    return make(
      "li",
      {},
      make("a", { href: `/matches/${id}` }, ...parts, make("small", {}, orders.length ? "coached" : "friendly")),
    );
  });
  const listed = [make("h2", {}, "Your friendlies"), make("ul", { className: "matches" }, ...friendlies)];
  fill(byId("friendlies"), ...(friendlies.length ? listed : []));
  showReceipts(receipts, me.organiser);
}

onSubmit("upload", async (fields) => {
  const file = /** @type {File} */ (fields.get("file"));
  const most = Number(find("[name=file]", HTMLInputElement).dataset.most);
  if (file.size > most) throw new Refusal(413, { error: `${file.name} is larger than the limit of ${most >> 20} MiB` });
  fill(byId("receipt"), make("p", { className: "quiet" }, "Uploading, compiling, and playing a trial match…"));
  const receipt = await ask("POST", address(text(fields, "team")), file).catch((error) => {
    fill(byId("receipt"));
    if (!error.answer?.receipt) throw error;
    return error.answer;
  });
  showCheck(receipt);
  await showTeams();
});

await signIn();
await showTeams();
