// Reading a replay. The OpenAPI description has its layout, under `Replay`.

import { Refusal, sleep } from "./api.js";

/**
 * @typedef {[tick: number, score: number[], ...rest: any[]]} Frame
 * @typedef {{game: string, mode?: string, rate: number, frames: Frame[]}} Replay
 */

const RETRY_MILLISECONDS = 3000;

/**
 * Waits for a server that is busy, or out of reach.
 * @param {string} match
 * @param {HTMLElement} status
 * @returns {Promise<any>}
 */
export async function fetchReplay(match, status) {
  for (; ; await sleep(RETRY_MILLISECONDS)) {
    try {
      const response = await fetch(`/api/matches/${match}/replay`);
      if (response.ok) return await response.json();
      if (response.status !== 429) throw new Refusal(response.status, await response.json());
      status.textContent = "Waiting for the server, which is busy…";
    } catch (error) {
      if (error instanceof Refusal) throw error;
      status.textContent = "Waiting for the server, which does not answer…";
    }
  }
}

/**
 * Of entries that start with their ticks, the index of the last that is due; -1 if none is.
 * @param {{0: number}[]} entries
 * @param {number} tick
 */
export function lastDue(entries, tick) {
  let [low, high] = [0, entries.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (entries[middle][0] <= tick) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}
