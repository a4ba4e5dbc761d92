// Reading a match's frames. The OpenAPI description has their layout, under `Reel`.

/**
 * @typedef {[tick: number, score: number[], ball: number[], players: number[][], paths?: (number[][] | null)[]]} Still
 * @typedef {{game: string, rate: number, strategies: string[], frames: Still[], snapshots: number[][],
 *   pictures?: string[]}} Reel
 * @typedef {{x: number, y: number}} Point
 * @typedef {ReturnType<typeof playerOf>} Player
 */

/** @param {number[]} tenths */
export const pointOf = ([x, y]) => ({ x: x / 10, y: y / 10 });

/** @param {number[]} numbers */
export function playerOf([x, y, vx, vy, meetX, meetY, ticksToBall, confidence, wait, strategy, sector]) {
  const meeting = confidence < 0 ? null : pointOf([meetX, meetY]);
  const velocity = pointOf([vx, vy]);
  return {
    ...pointOf([x, y]),
    velocity,
    meeting,
    ticksToBall,
    confidence,
    wait,
    strategy,
    isOrdered: sector >= 0,
    sector,
  };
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

/**
 * What is left of the ball's path, as a team was last told it.
 * @param {Still[]} frames
 * @param {number} index
 * @param {number} team
 */
export function pathAt(frames, index, team) {
  for (let at = index; at >= 0; at--) {
    const [path, age] = [frames[at][4]?.[team], frames[index][0] - frames[at][0]];
    if (path) return path.filter(([ahead]) => ahead > age).map(([, x, y]) => pointOf([x, y]));
  }
  return [];
}
