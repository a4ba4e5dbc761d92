// What the panels of a team's thinking have in common: a heading, and a player to pick.

import { byId, make } from "./dom.js";
import { ENDS } from "./logs.js";
import { lastDue } from "./replay.js";

export class Mind {
  picker = make("select", { ariaLabel: "Player" });

  /**
   * @param {import("./logs.js").Private} report
   * @param {string} what
   * @param {Element[]} parts
   */
  constructor({ team, players, explanations }, what, ...parts) {
    this.explanations = explanations;
    this.picker.append(...players.map((name) => new Option(name)));
    this.picker.hidden = players.length < 2;
    const name = make("bdi", { className: ENDS[team] }, byId(`${ENDS[team]}-team`).textContent);
    byId("plots").append(make("h2", {}, `The ${what} of `, name, " ", this.picker), ...parts);
    byId("plots").hidden = false;
  }

  /**
   * What the picked player explained. It is empty for one who is off the field.
   * @param {number} tick
   */
  at(tick) {
    const changes = this.explanations[this.picker.selectedIndex] ?? [];
    return changes[lastDue(changes, tick)]?.[1] ?? NOTHING;
  }
}

/** @type {number[]} */
const NOTHING = [];
export const UNEXPLAINED = "This player is off the field, or has nothing recorded for this tick.";
