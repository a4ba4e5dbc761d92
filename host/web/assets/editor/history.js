// Earlier revisions of a draft: reading one, and going back to it.

import { ask } from "../api.js";
import { byId, fill, find } from "../dom.js";
import { report } from "../session.js";
import { localTime } from "../times.js";

/** @param {import("./draft.js").Draft} draft */
export function offerHistory(draft) {
  const [dialog, list] = [find("#history", HTMLDialogElement), find("#history select", HTMLSelectElement)];
  const card = find("#history .card", HTMLElement);
  /** @returns {Promise<import("./draft.js").Stored>} */
  const chosen = () => ask("GET", `${draft.address}?revision=${list.value}`);

  async function preview() {
    const { revision, files } = await chosen();
    const text = Object.entries(files).map(([path, text]) => `── ${path}\n${text}`);
    if (String(revision) === list.value) fill(find("#history pre", HTMLElement), text.join("\n"));
  }

  byId("show-history").onclick = () =>
    report(byId("draft-bar"), async () => {
      await draft.save().catch(() => {});
      /** @type {import("./draft.js").Revision[]} */
      const all = await ask("GET", `${draft.address}/revisions`);
      const words = all.map(({ saved_at, note }, at) => [localTime(saved_at), note, !at && "latest"].filter(Boolean));
      fill(list, ...all.map(({ revision }, at) => new Option(words[at].join(" · "), String(revision), !at, !at)));
      await preview();
      dialog.showModal();
    });
  list.onchange = () => preview().catch(() => fill(find("#history pre", HTMLElement), "It cannot be read just now."));
  byId("close-history").onclick = () => dialog.close();
  byId("restore").onclick = () =>
    report(card, async () => {
      await draft.replace((await chosen()).files);
      dialog.close();
    });
}
