// "Play from here", for the owner of one of a match's teams.

import { ask, segment, send, token } from "./api.js";
import { byId, fill, find, make } from "./dom.js";
import { download, onSubmit, report, text } from "./session.js";

const form = byId("onward");
const address = `matches/${byId("viewer").dataset.match}`;
const names = [form.dataset.left, form.dataset.right];

/** The one that is on show. A replay that has ended has nothing to go on from, so it is the one before that. */
function tick() {
  const scrub = find("#scrub", HTMLInputElement);
  return Math.max(Number(scrub.min), Math.min(scrub.valueAsNumber, Number(scrub.max) - 1));
}

/**
 * @param {string} name
 * @param {number} side
 */
async function versionsOf(name, side) {
  /** @type {{version: number, active: boolean}[]} */
  const versions = await ask("GET", `teams/${segment(name)}`);
  const end = names[0] === names[1] ? [", at the left", ", at the right"][side] : "";
  return versions.reverse().map(({ version, active }) => {
    const label = `${name} v${version}${active ? ", which plays" : ""}${end}`;
    return make("option", { value: `${side} ${version}` }, label);
  });
}

async function offer() {
  /** @type {import("./session.js").Me} */
  const me = await ask("GET", "me");
  const each = names.map((name, side) =>
    name && (me.organiser || me.teams.includes(name)) ? versionsOf(name, side) : [],
  );
  const options = (await Promise.all(each)).flat();
  fill(find("select", HTMLSelectElement, form), ...options);
  form.hidden = options.length === 0;
}

onSubmit("onward", async (fields) => {
  const [side, version] = text(fields, "team").split(" ").map(Number);
  const { id } = await ask("POST", `${address}/continuations`, { tick: tick(), side, version });
  location.assign(`/matches/${id}`);
});

byId("save-position").onclick = () =>
  report(form, async (at = tick()) => download(await send("GET", `${address}/position?tick=${at}`), `tick-${at}.json`));

// A visitor, or one whose token has been revoked, is just not offered it.
if (token()) offer().catch(() => {});
