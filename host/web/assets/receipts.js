// Receipts: one with its check, or a list of them.

import { Refusal, ask, sleep } from "./api.js";
import { byId, fill, make, refill, table, tag } from "./dom.js";
import { actionButton } from "./session.js";
import { localTime, withLocalTimes } from "./times.js";

/**
 * @typedef {{step: string, grade: "ok" | "warning" | "failed", detail: string, backtrace: string[]}} Step
 * @typedef {{receipt: string, participant: string, uploaded_by: string | null, team: string, arrived_at: string,
 *   sha256: string | null, pending: boolean, accepted: boolean, version: number | null, change?: string,
 *   reason: string | null, steps: Step[]}} Receipt
 */

const TONES = { ok: "good", warning: "warning", failed: "bad" };
const LONGEST_PAUSE = 2000;

/** @param {Receipt} receipt */
function verdict({ team, pending, accepted, version, change }) {
  if (pending) return make("h2", {}, `${team} has arrived`);
  if (!accepted) return make("h2", { className: "bad" }, `${team} was refused`);
  const words = change === "unchanged" ? "stays at version" : "is accepted as version";
  return make("h2", { className: "good" }, `${team} ${words} ${version}`);
}

/**
 * @param {Receipt} one
 * @param {boolean} isBrief Whether to leave out the steps that went well.
 */
function showCheck(one, isBrief) {
  const steps = one.steps.filter(({ grade }) => !isBrief || grade !== "ok");
  const rows = steps.map(({ step, grade, detail, backtrace }) => {
    const words = [detail, ...backtrace.map((name) => `  in ${name}`)].join("\n");
    return make("li", {}, tag(grade, TONES[grade]), make("b", {}, step), make("span", { className: "lines" }, words));
  });
  const explanation = one.pending
    ? "It is being checked. If it passes, it counts from when it arrived, even if you close this page."
    : one.steps.some(({ grade }) => grade === "failed")
      ? "Mend what failed, and send it again. Whichever version played before still does."
      : one.reason && `${withLocalTimes(one.reason)}.`;
  const record = [make("code", {}, one.receipt), `, ${localTime(one.arrived_at)}`];
  if (one.sha256 && !isBrief) record.push(", SHA-256 ", make("code", {}, one.sha256));
  fill(
    byId("receipt"),
    verdict(one),
    explanation && make("p", { className: "sentence" }, explanation),
    make("ol", { className: "steps" }, ...rows),
    make("p", { className: "quiet" }, "Receipt ", ...record),
    one.accepted && make("p", {}, make("a", { href: "/" }, "See it on the ladder →")),
  );
}

let latest = "";

/** @param {string} [note] in its place */
export function clearCheck(note) {
  latest = "";
  fill(byId("receipt"), note && make("p", { className: "quiet" }, note));
}

/**
 * Shows a receipt, and again once it is settled, unless another has taken its place by then.
 * @param {Receipt} receipt
 * @param {boolean} [isBrief]
 */
export async function followCheck(receipt, isBrief = false) {
  const id = (latest = receipt.receipt);
  showCheck(receipt, isBrief);
  for (let pause = 100; receipt.pending && latest === id; pause = Math.min(1.5 * pause, LONGEST_PAUSE)) {
    await sleep(pause);
    receipt = await ask("GET", `receipts/${id}`).catch((error) => {
      if (error instanceof Refusal && error.status === 401) latest = "";
      // A server that is restarting will be back, and still has it.
      return receipt;
    });
  }
  if (latest === id) showCheck(receipt, isBrief);
}

/**
 * @param {Receipt} one
 * @param {boolean} isOrganiser
 */
function outcome({ receipt, team, pending, accepted, version, reason }, isOrganiser) {
  if (accepted) return tag(`v${version}`, "good");
  if (!pending) return make("span", {}, tag("refused", "bad"), ` ${withLocalTimes(reason ?? "")}`);
  const withdraw = async () => {
    if (!confirm(`This upload of ${team} will be refused, without being checked.`)) return null;
    await ask("DELETE", `receipts/${receipt}`);
    return `The upload of ${team} is withdrawn.`;
  };
  return make("span", {}, tag("waiting", "warning"), " ", isOrganiser && actionButton("Withdraw", withdraw));
}

/**
 * @param {Receipt[]} receipts
 * @param {boolean} isOrganiser
 */
export function showReceipts(receipts, isOrganiser) {
  const rows = receipts.map((one) => [
    localTime(one.arrived_at),
    make(
      "span",
      {},
      one.team,
      isOrganiser && ` (${one.participant})`,
      one.uploaded_by && make("small", {}, ` sent by ${one.uploaded_by}`),
    ),
    outcome(one, isOrganiser),
    make("code", { title: one.sha256 ?? "" }, one.sha256?.slice(0, 12)),
    make("bdi", {}, make("code", {}, one.receipt)),
  ]);
  byId("uploads").hidden = rows.length === 0;
  refill(byId("receipts"), table(["Arrived", "Team", "Outcome", "SHA-256?", "Receipt?"], rows));
}
