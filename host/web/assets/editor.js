// The editor's page: a draft's code, beside what can be done with it.

import { ask, why } from "./api.js";
import { byId, make } from "./dom.js";
import { offerActions } from "./editor/actions.js";
import { Code } from "./editor/code.js";
import { Draft, addressOf } from "./editor/draft.js";
import { manageFiles } from "./editor/files.js";
import { offerHistory } from "./editor/history.js";
import { chooseDraft, languagesOf } from "./editor/start.js";
import { signIn } from "./session.js";

const me = "local" in byId("editor").dataset ? null : await signIn();
try {
  const name = await chooseDraft(me);
  if (name) {
    const stored = await ask("GET", addressOf(name));
    const languages = await languagesOf(stored.game);
    byId("workbench").hidden = false;
    const draft = new Draft(stored, me?.id ?? 0);
    const code = new Code(draft, languages);
    manageFiles(draft, code, !me);
    offerHistory(draft);
    await offerActions(draft, code, me);
  }
} catch (error) {
  byId("editor").prepend(make("p", { className: "bad" }, `The editor cannot be opened: ${why(error)}.`));
  throw error;
}
