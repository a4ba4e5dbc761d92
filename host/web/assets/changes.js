// Putting a replay's scenes together again. The OpenAPI description has their layout, under `SceneChange`.

/**
 * @typedef {{kind: "line" | "circle" | "piece" | "text", at: number[], ink: string, to?: number[], radius?: number,
 *   label?: string, text?: string, mark?: string}} Shape
 * @typedef {{ink: string, text: string}} Caption
 * @typedef {{shapes: Shape[], captions: Caption[]}} Scene
 * @typedef {{count?: number, set?: [number, Shape][], moved?: number[][], captions?: Caption[]}} SceneChange
 */

/** One scene in this many is kept whole, so that any can be reached in a few steps. */
const KEPT_EVERY = 64;

export class Scenes {
  #changes;
  /** @type {Scene[]} */
  #kept = [{ shapes: [], captions: [] }];

  /** @param {SceneChange[]} changes */
  constructor(changes) {
    this.#changes = changes;
    this.mostCaptions = changes.reduce((most, { captions }) => Math.max(most, captions?.length ?? 0), 0);
  }

  /** @param {number} index */
  at(index) {
    const last = Math.floor(index / KEPT_EVERY);
    while (this.#kept.length <= last) this.#kept.push(this.#after(this.#kept.length - 1, KEPT_EVERY));
    return this.#after(last, (index % KEPT_EVERY) + 1);
  }

  /**
   * @param {number} kept
   * @param {number} steps
   * @returns {Scene}
   */
  #after(kept, steps) {
    let [shapes, captions] = [[...this.#kept[kept].shapes], this.#kept[kept].captions];
    for (const change of this.#changes.slice(kept * KEPT_EVERY, kept * KEPT_EVERY + steps)) {
      shapes.length = change.count ?? shapes.length;
      for (const [index, shape] of change.set ?? []) shapes[index] = shape;
      for (const [index, x, y, ...to] of change.moved ?? []) {
        shapes[index] = { ...shapes[index], at: [x, y], to: to.length ? to : undefined };
      }
      captions = change.captions ?? captions;
    }
    return { shapes, captions };
  }
}
