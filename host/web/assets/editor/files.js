// The bar above the code: the draft's files, whether it is saved, and a conflict with another copy.

import { Refusal, send, why } from "../api.js";
import { byId, fill, find, make } from "../dom.js";
import { download, report } from "../session.js";

/**
 * @param {import("./draft.js").Draft} draft
 * @param {import("./code.js").Code} code
 * @param {boolean} isFolder
 */
export function manageFiles(draft, code, isFolder) {
  function showTabs() {
    const paths = Object.keys(draft.files).sort((a, b) => Number(b === code.main) - Number(a === code.main));
    const tab = (/** @type {string} */ path) =>
      make("button", { ariaPressed: String(path === code.path), onclick: () => code.open(path) }, path);
    fill(byId("tabs"), ...paths.map(tab));
    find("#remove-file", HTMLButtonElement).disabled = code.path === code.main;
  }

  function showState() {
    const { conflict, trouble, isSaved } = draft;
    const reason =
      trouble instanceof Refusal && trouble.status < 500 ? why(trouble) : "no connection, so it is kept in this tab";
    const isStuck = !isSaved && Boolean(trouble);
    const words = conflict ? "Not saved" : isSaved ? "Saved" : isStuck ? `Not saved: ${reason}` : "Saving…";
    if (byId("saved").textContent !== words) byId("saved").textContent = words;
    byId("saved").className = conflict || isStuck ? "bad" : "quiet";
    [byId("conflict").hidden, byId("take-theirs").hidden] = [!conflict, conflict?.revision === 0];
    find("#conflict p", HTMLElement).textContent =
      conflict?.revision === 0
        ? "This draft was deleted in another tab."
        : `This draft was changed ${isFolder ? "by another tab or program" : "in another tab"} while you typed. ` +
          "The version that you do not choose stays in the history.";
  }

  /** @type {Record<string, () => Promise<string | void>>} */
  const menu = {
    async "add-file"() {
      const path = prompt("The new file's name", `helper.${code.main.split(".").at(-1)}`)?.trim();
      if (!path) return;
      if (!/^[\w-][\w.-]*(\/[\w-][\w.-]*)*$/.test(path) || path === "__proto__") {
        throw new Refusal(422, { error: "a file's name has only letters, digits, dots, - and _, as in shape.js" });
      }
      if (!Object.hasOwn(draft.files, path)) draft.change({ ...draft.files, [path]: "" });
      code.open(path);
    },
    async "remove-file"() {
      if (!confirm(`${code.path} will be removed. The history will still have it.`)) return;
      await draft.replace(Object.fromEntries(Object.entries(draft.files).filter(([path]) => path !== code.path)));
    },
    async download() {
      await draft.save();
      return download(
        await send("POST", `${draft.address}/component`, { revision: draft.revision }),
        `${draft.name}.wasm`,
      );
    },
    async delete() {
      if (!confirm(`The draft ${draft.name} and its history will be deleted. What you have submitted stays.`)) return;
      await draft.delete();
      location.assign("/editor");
    },
  };
  for (const [id, action] of Object.entries(menu)) byId(id).onclick = () => report(byId("draft-bar"), action);
  addEventListener("click", ({ target }) => {
    if (target !== find("#more summary", HTMLElement)) find("#more", HTMLDetailsElement).open = false;
  });
  byId("keep-mine").onclick = () => report(byId("conflict"), () => draft.choose(true));
  byId("take-theirs").onclick = () => report(byId("conflict"), () => draft.choose(false));

  code.addEventListener("open", showTabs);
  draft.addEventListener("state", showState);
  const refresh = () => draft.refresh().catch(() => {});
  addEventListener("focus", refresh);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  addEventListener("pagehide", () => draft.sendOff());
  addEventListener(
    "beforeunload",
    (event) => (draft.conflict || (draft.trouble && !draft.isSaved)) && event.preventDefault(),
  );
  showTabs();
  showState();
}
