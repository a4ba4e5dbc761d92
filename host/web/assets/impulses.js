// A player's impulses, for its team's owner: what each senses, and which keys it presses.

import { fill, make } from "./dom.js";
import { Mind, UNEXPLAINED } from "./minds.js";

/** @typedef {{name: string, senses: string, flags: string[], weight: number}} Label */

const OCTANTS = ["NNW", "WNW", "WSW", "SSW", "SSE", "ESE", "ENE", "NNE"];
const KEYS = ["Up", "Right", "Down", "Left"];
const ARROWS = ["↑", "→", "↓", "←"];
/** Of each impulse: four numbers with three percentages in each, and a bit for each coin that came up. */
const NUMBERS = 5;
const BASE = 101;
/** A player can have no more. */
const MOST = 8;

export class Impulses {
  #cards = make("div", { className: "impulses" });
  /** @type {number[] | undefined} */
  #shown;

  /** @param {import("./logs.js").Private} report */
  constructor(report) {
    this.brains = report.brains ?? [];
    const key = "The nearer a thing, the longer its wedge. A key has its chance, and is ringed when its coin comes up.";
    this.mind = new Mind(report, "impulses", this.#cards, make("p", { className: "quiet" }, key));
  }

  /** @param {number} tick */
  show(tick) {
    const numbers = this.mind.at(tick);
    if (numbers === this.#shown) return;
    this.#shown = numbers;
    const labels =
      this.brains[this.mind.picker.selectedIndex]?.slice(0, Math.min(MOST, numbers.length / NUMBERS)) ?? [];
    const cards = labels.map((label, at) => card(label, numbers.slice(NUMBERS * at, NUMBERS * (at + 1))));
    fill(this.#cards, ...cards, cards.length === 0 && make("p", { className: "quiet" }, UNEXPLAINED));
  }
}

/** @type {(label: Label, numbers: number[]) => HTMLElement} */
function card({ name, senses, flags, weight }, numbers) {
  const percents = numbers
    .slice(0, 4)
    .flatMap((three) => [2, 1, 0].map((place) => Math.floor(three / BASE ** place) % BASE));
  const sensed = flags.length
    ? flags
        .slice(0, OCTANTS.length)
        .map((flag, at) => gauge(percents[at] ? "flag on" : "flag", flag, percents[at], flag))
    : OCTANTS.map((octant, at) => gauge("octant", octant, percents[at]));
  sensed.forEach((part, at) => part.style.setProperty("--place", String(at)));
  const keys = KEYS.map((key, at) => {
    const percent = percents[OCTANTS.length + at];
    return gauge(`key ${key} ${(numbers[4] >> at) & 1 ? "on" : ""}`, key, percent, `${ARROWS[at]} ${percent}`);
  });
  return make(
    "div",
    { className: "impulse" },
    make("h3", {}, make("bdi", {}, name), " ", make("small", {}, `senses ${senses}`, weight !== 1 && `, × ${weight}`)),
    make("div", { className: flags.length ? "flags" : "rose" }, ...sensed),
    make("div", { className: "arrows" }, ...keys),
  );
}

/** @type {(className: string, name: string, percent: number, words?: string) => HTMLElement} */
function gauge(className, name, percent, words) {
  const part = make("span", { className, role: "img", ariaLabel: `${name} ${percent}%` }, words);
  part.style.setProperty("--share", String(percent / 100));
  return part;
}
