// A team's source, or what changed in it between two versions.

import { ask, segment, send } from "./api.js";
import { byId, fill, find, make } from "./dom.js";
import { download, onSubmit, report, signIn } from "./session.js";

const team = byId("reader").dataset.team ?? "";
const [version, since] = ["version", "since"].map((name) => find(`[name=${name}]`, HTMLSelectElement));
const address = (/** @type {string} */ number) => `teams/${segment(team)}/versions/${number}`;
/** @type {Record<string, string | undefined>} */
const MARKS = { "+": "added", "-": "removed", "@": "quiet" };

/**
 * @param {string} heading
 * @param {string | null} text
 * @param {boolean} isDiff
 */
function section(heading, text, isDiff) {
  const lines = (text ?? "").replace(/\n$/, "").split("\n");
  const shown = isDiff ? lines.map((line) => make("div", { className: MARKS[line[0]] ?? "" }, line || " ")) : [text];
  const body =
    text === null
      ? make("p", { className: "quiet" }, "It is not text.")
      : make("pre", { className: "source" }, ...shown);
  return make("section", {}, make("h2", {}, make("bdi", {}, heading)), body);
}

/** @returns {Promise<string | null>} */
async function show() {
  for (const option of since.options) option.disabled = option.value === version.value;
  if (since.value === version.value) since.value = "";
  const asked = [version.value, since.value];
  fill(byId("files"));
  const sources = await Promise.all(asked.filter(Boolean).map((number) => ask("GET", `${address(number)}/source`)));
  const bare = asked.find((_, at) => sources[at]?.files.length === 0);
  if (bare) return `Version ${bare} holds no source: it was built with --no-source, or before source was kept.`;
  /** @type {{path: string, text?: string | null, change?: string, diff?: string | null}[]} */
  const files = asked[1] ? await ask("GET", `${address(asked[0])}/changes/${asked[1]}`) : sources[0].files;
  // Another may have been chosen meanwhile.
  if (`${asked}` !== `${[version.value, since.value]}`) return show();
  const sections = files.map(({ path, text, change, diff }) =>
    section(change ? `${path}, ${change}` : path, diff ?? text ?? null, Boolean(change)),
  );
  fill(byId("files"), ...sections);
  return files.length ? null : "Their source is the same.";
}

await signIn();
onSubmit("reader", async () =>
  download(await send("GET", `${address(version.value)}/source.zip`), `${team}-v${version.value}.zip`),
);
byId("reader").onchange = () => report(byId("reader"), show);
await report(byId("reader"), show);
