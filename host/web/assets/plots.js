// A tree's plot, for its owner, with the path that the paused tick took.

import { find, make } from "./dom.js";
import { Mind, UNEXPLAINED } from "./minds.js";

/** By the number that follows a node in a path. */
const ANSWERS = new Map([
  [1, "yes"],
  [0, "no"],
  [-1, "then"],
]);
/** A plot is shrunk to fit, but no further than this, where its words can still be read. */
const LEAST_SCALE = 0.62;

export class Plot {
  #words = make("p", { className: "path quiet" });
  /** @type {number[] | null | undefined} */
  #shown;

  /** @param {import("./logs.js").Private} report */
  constructor(report) {
    // The server drew it, and put the tree's words in as text.
    this.svg = find("svg", SVGSVGElement, new DOMParser().parseFromString(report.plot ?? "", "image/svg+xml"));
    const width = this.svg.width.baseVal.value;
    Object.assign(this.svg.style, { maxWidth: `${width}px`, minWidth: `${LEAST_SCALE * width}px` });
    this.mind = new Mind(report, "tree", this.#words, make("div", { className: "plot", tabIndex: 0 }, this.svg));
  }

  /** @type {(tick: number, isPlaying: boolean) => void} */
  show(tick, isPlaying) {
    const path = isPlaying ? null : this.mind.at(tick);
    if (path === this.#shown) return;
    this.#shown = path;
    this.svg.querySelectorAll(".taken").forEach((part) => part.classList.remove("taken"));
    this.svg.classList.toggle("traced", Boolean(path?.length));
    const steps = [];
    for (let at = 0; path && at < path.length; at += 2) steps.push(this.#mark(path[at], ANSWERS.get(path[at + 1])));
    this.#words.textContent = path
      ? steps.join(" → ") || UNEXPLAINED
      : "Pause the match to see the path that a tick took.";
  }

  /**
   * Lights a node and the edges that it took, and gives it in words.
   * @param {number} node
   * @param {string} answer
   */
  #mark(node, answer = "then") {
    const box = this.svg.querySelector(`g[data-node="${node}"]`);
    box?.classList.add("taken");
    for (const edge of this.svg.querySelectorAll(`.${answer}[data-from="${node}"]`)) {
      edge.classList.add("taken");
      // What it leads to may be only a link to a node that is drawn elsewhere.
      edge.nextElementSibling?.classList.add("taken");
    }
    const name = [...(box?.querySelectorAll(".name") ?? [])].map((line) => line.textContent).join("");
    return answer === "then" ? name : `${name}: ${answer}`;
  }
}
