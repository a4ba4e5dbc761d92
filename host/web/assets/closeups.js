// A long match's replay has only some of its ticks. The rest are fetched when somebody stops on one.

import { lastDue } from "./replay.js";

/** So that stepping back needs no more at once. */
const TICKS_BEFORE = 200;

export class CloseUps {
  /** @type {import("./replay.js").Replay | undefined} */
  #latest;
  /** @type {number | undefined} */
  #wanted;

  /**
   * @param {import("./replay.js").Replay} whole
   * @param {string | undefined} match None for a page that has no server.
   * @param {() => void} arrived
   */
  constructor(whole, match, arrived) {
    this.whole = whole;
    this.match = match;
    this.arrived = arrived;
  }

  /**
   * The replay that has this very tick. Until it has come, the whole one.
   * @param {number} tick
   */
  having(tick) {
    const has = (/** @type {import("./replay.js").Replay} */ { frames }) => frames[lastDue(frames, tick)]?.[0] === tick;
    if (has(this.whole)) return this.whole;
    if (this.#latest && has(this.#latest)) return this.#latest;
    if (this.match && this.#wanted === undefined) this.#fetch(tick);
    return this.whole;
  }

  /** @param {number} tick */
  async #fetch(tick) {
    this.#wanted = tick;
    const address = `/api/matches/${this.match}/replay?from=${Math.max(0, tick - TICKS_BEFORE)}`;
    const response = await fetch(address).catch(() => null);
    const part = response?.ok ? await response.json().catch(() => null) : null;
    this.#wanted = undefined;
    // The clock goes on showing the tick that is really drawn, and the next step tries again.
    if (!part?.frames.some((/** @type {number[]} */ [own]) => own === tick)) return;
    this.#latest = Object.assign({}, this.whole, { frames: part.frames, scenes: part.scenes });
    this.arrived();
  }
}
