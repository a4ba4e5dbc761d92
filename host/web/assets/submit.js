// A participant's page: uploading, going back to a version, and asking for a friendly.

import { Refusal, ask, segment, send } from "./api.js";
import { byId, fill, find, make, table, tag } from "./dom.js";
import { showFriendlies } from "./friendlies.js";
import { clearCheck, followCheck, showReceipts } from "./receipts.js";
import { actionButton, onSubmit, signIn, text } from "./session.js";
import { localTime } from "./times.js";

/**
 * @typedef {{name: string, version: number, game: string, modes: string[], submitted_at: string, component: string,
 *   active: boolean}} Version
 */

/** @param {string} team */
const address = (team) => `teams/${segment(team)}`;

/** @param {import("./session.js").Me} me */
function showAllowance({ organiser, extension, allowance }) {
  const { deadline, space_mib, bytes_used, versions_a_day, versions_used } = allowance;
  const space = `${(bytes_used / 2 ** 20).toFixed(1)} of your ${space_mib} MiB`;
  const used = `You have used ${space}, and ${versions_used} of your ${versions_a_day} new versions in 24 hours. `;
  const extended = deadline && deadline === extension && `Your own deadline is ${localTime(deadline)}.`;
  fill(byId("allowance"), !organiser && used, extended && make("strong", {}, extended));
}

async function offerOwners() {
  /** @type {import("./session.js").Participant[]} */
  const all = await ask("GET", "participants");
  const choice = find("[name=for]", HTMLSelectElement);
  for (const { name, reference } of all.filter(({ organiser }) => !organiser))
    choice.add(new Option(reference ? `${name} (${reference})` : name, reference ?? name));
  choice.onchange = () => {
    const owner = all.find(({ name, reference }) => (reference ?? name) === choice.value);
    find("[name=team]", HTMLInputElement).value = owner?.teams[0] ?? "";
  };
  byId("owner").hidden = false;
}

/** @param {Version[]} versions */
function teamCard(versions) {
  const { name, game, modes } = versions.find((one) => one.active) ?? versions[0];
  const restore = (/** @type {number} */ version) =>
    actionButton("Go back to this", async () => {
      await ask("PUT", `${address(name)}/version`, version);
      clearCheck();
      await showTeams();
    });
  const isRetired = !versions.some((one) => one.active);
  const rows = versions
    .toReversed()
    .map((one) => [
      `v${one.version}`,
      localTime(one.submitted_at),
      make("code", {}, one.component.slice(0, 12)),
      one.active ? tag("plays", "good") : !isRetired && restore(one.version),
    ]);
  const opponent = make("select", {}, find(`#opponents-${game}`, HTMLTemplateElement).content.cloneNode(true));
  const mode = make("select", { ariaLabel: "Mode", hidden: modes.length < 2 }, ...modes.map((one) => new Option(one)));
  const friendly = actionButton("Play a friendly", async () => {
    const { id } = await ask("POST", `${address(name)}/friendlies`, {
      opponent: opponent.value,
      mode: mode.value || null,
    });
    location.assign(`/matches/${id}`);
  });
  return make(
    "section",
    {},
    make("h2", {}, make("a", { href: `/${address(name)}` }, name), " ", isRetired && tag("retired")),
    make("p", {}, make("a", { href: `/${address(name)}/source` }, "Read its source, and what changed")),
    table(["Version", "Submitted", "Component?", ">"], rows),
    make("div", { className: "controls" }, make("label", {}, "Against ", opponent), mode, friendly),
    make("output"),
  );
}

/** Gives the receipts. */
async function showTeams() {
  /** @type {[import("./session.js").Me, import("./receipts.js").Receipt[]]} */
  const [me, receipts] = await Promise.all([ask("GET", "me"), ask("GET", "receipts?limit=30")]);
  const teams = await Promise.all(me.teams.map((team) => ask("GET", address(team))));
  fill(byId("teams"), ...teams.map(teamCard));
  fill(byId("own-teams"), ...me.teams.map((value) => new Option("", value)));
  find("[name=team]", HTMLInputElement).value ||= teams.flat().find((one) => one.active)?.name ?? "";

  showFriendlies("Your friendlies", me.friendlies);
  showAllowance(me);
  showReceipts(receipts, me.organiser);
  return receipts;
}

/** @param {import("./receipts.js").Receipt} receipt */
const follow = (receipt) =>
  followCheck(receipt)
    .then(showTeams)
    .catch(() => {});

onSubmit("upload", async (fields) => {
  const [file, owner] = [/** @type {File} */ (fields.get("file")), text(fields, "for")];
  const most = Number(find("[name=file]", HTMLInputElement).dataset.most);
  const path = address(text(fields, "team")) + (owner && `?for=${encodeURIComponent(owner)}`);
  clearCheck("Uploading…");
  try {
    const tooLarge = `${file.name} is larger than the limit of ${most >> 20} MiB; make it smaller`;
    if (file.size > most) throw new Refusal(413, { error: tooLarge });
    follow(await (await send("POST", path, file, { Prefer: "respond-async" })).json());
  } catch (error) {
    clearCheck();
    if (!(error instanceof Refusal && error.answer.receipt)) throw error;
    follow(error.answer);
  }
});

const me = await signIn();
if (me.organiser) await offerOwners();
const [last] = await showTeams();
if (last?.pending && !me.organiser) follow(last);
