// The algorithm in the Lab's editor: a template until it is changed, and then a draft that this browser keeps.

import { byId, fill, find } from "../dom.js";

/** @typedef {{name: string, text: string}} Template */

export const FILE = "algorithm.json";
/** Each draft has a key of its own, so that two tabs cannot undo each other's. */
const PREFIX = "touchline-algorithm ";
const CHOSEN = "touchline-algorithm-chosen";

/** @param {string} text */
export const nameIn = (text) => /"name"\s*:\s*"([^"\n]+)"/.exec(text)?.[1] ?? "Unnamed";

/** It sends `files` when another text is to be shown, and `change` whenever the text is another. */
export class Shelf extends EventTarget {
  files = { [FILE]: "" };
  #picker = find("#template", HTMLSelectElement);
  /** A template's name, or a draft's key. */
  #chosen = "";

  /** @param {Template[]} templates */
  constructor(templates) {
    super();
    this.templates = templates;
    this.#picker.onchange = () => this.#open(this.#picker.value);
    byId("delete").onclick = () => {
      if (!confirm(`Your draft ${nameIn(this.text)} will be deleted.`)) return;
      localStorage.removeItem(this.#chosen);
      this.#open("");
    };
    addEventListener("storage", ({ key, newValue }) =>
      key === this.#chosen && newValue !== null ? this.#open(key) : this.#list(),
    );
    // A browser that comes back to the page puts back its own idea of what was picked.
    addEventListener("pageshow", () => this.#list());
    this.#open(sessionStorage.getItem(CHOSEN) ?? localStorage.getItem(CHOSEN) ?? "");
  }

  get text() {
    return this.files[FILE];
  }

  /** @param {Record<string, string>} files */
  change(files) {
    this.files = { [FILE]: files[FILE] };
    if (!this.#chosen.startsWith(PREFIX)) this.#choose(PREFIX + Date.now());
    localStorage.setItem(this.#chosen, this.text);
    this.#list();
    this.dispatchEvent(new Event("change"));
  }

  /** @param {string} wanted Failing that, the first template. */
  #open(wanted) {
    const template = this.templates.find(({ name }) => name === wanted) ?? this.templates[0];
    const draft = wanted.startsWith(PREFIX) ? localStorage.getItem(wanted) : null;
    this.files = { [FILE]: draft ?? template.text };
    this.#choose(draft === null ? template.name : wanted);
    this.#list();
    for (const event of ["files", "change"]) this.dispatchEvent(new Event(event));
  }

  /** @param {string} chosen This tab comes back to it, and so does a new one. */
  #choose(chosen) {
    this.#chosen = chosen;
    for (const storage of [sessionStorage, localStorage]) storage.setItem(CHOSEN, chosen);
  }

  #list() {
    const isDraft = this.#chosen.startsWith(PREFIX);
    // One that another tab has deleted is still in this one's editor.
    const keys = [...new Set([...Object.keys(localStorage), this.#chosen])]
      .filter((key) => key.startsWith(PREFIX))
      .sort();
    const option = (/** @type {string} */ key, /** @type {number} */ at) =>
      new Option(`${at + 1}. ${nameIn(localStorage.getItem(key) ?? this.text)}`, key);
    fill(byId("drafts"), ...keys.map(option));
    [byId("drafts").hidden, byId("delete").hidden, this.#picker.value] = [!keys.length, !isDraft, this.#chosen];
    byId("saved").textContent = isDraft ? "Saved in this browser" : "Change it to start a draft";
  }
}
