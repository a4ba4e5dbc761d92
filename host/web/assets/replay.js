// Reading a replay. The OpenAPI description has its layout, under `Replay`.

/**
 * @typedef {[tick: number, score: number[], ...rest: any[]]} Frame
 * @typedef {{game: string, mode?: string, rate: number, frames: Frame[]}} Replay
 */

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
