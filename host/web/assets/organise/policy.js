// The deadline, and the limits for each participant.

import { Refusal, ask } from "../api.js";
import { find } from "../dom.js";
import { onSubmit, text, typedTime, wallClock } from "../session.js";
import { localTime } from "../times.js";

/** @typedef {{deadline: string | null, revision: number} & Record<string, any>} Policy */

const LIMITS = ["teams_each", "space_mib", "versions_a_day"];

/** @param {Policy} policy */
function show(policy) {
  const input = (/** @type {string} */ name) => find(`#policy [name=${name}]`, HTMLInputElement);
  input("deadline").value = wallClock(policy.deadline);
  for (const name of LIMITS) input(name).value = policy[name];
  return policy;
}

export async function setUpPolicy() {
  let shown = show(await ask("GET", "policy"));
  onSubmit("policy", async (fields) => {
    const limits = Object.fromEntries(LIMITS.map((name) => [name, Number(fields.get(name))]));
    const deadline = typedTime(text(fields, "deadline"), shown.deadline);
    try {
      shown = show(await ask("PUT", "policy", { deadline, ...limits, if_revision: shown.revision }));
    } catch (error) {
      if (error instanceof Refusal && error.status === 409) shown = show(await ask("GET", "policy"));
      throw error;
    }
    return deadline ? `It is saved. Uploads close on ${localTime(deadline)}.` : "It is saved, with no deadline.";
  });
}
