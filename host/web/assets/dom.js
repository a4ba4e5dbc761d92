// Making and finding elements. Text only ever goes in as text.

/** @typedef {Node | string | number | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  const shown = children.filter((child) => child || child === 0);
  element.replaceChildren(...shown.map((child) => (child instanceof Node ? child : String(child))));
}

/**
 * @template {Element} Kind
 * @param {string} selector
 * @param {new () => Kind} kind
 * @param {ParentNode} within
 */
export function find(selector, kind, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`the page has no ${selector}`);
  return element;
}

/** @param {string} id */
export const byId = (id) => find(`#${id}`, HTMLElement);

/**
 * A heading that starts with `>` is of numbers, and one that ends with `?` is left out on a phone.
 * @param {string[]} headings
 * @param {Child[][]} rows
 */
export function table(headings, rows) {
  const classes = headings.map((one) => `${one.startsWith(">") ? "" : "text"} ${one.endsWith("?") ? "wide" : ""}`);
  /** @type {(tag: "th" | "td", cells: Child[]) => HTMLElement} */
  const row = (tag, cells) => make("tr", {}, ...cells.map((cell, at) => make(tag, { className: classes[at] }, cell)));
  const head = row(
    "th",
    headings.map((one) => one.replace(/^>|\?$/g, "")),
  );
  return make("table", {}, make("thead", {}, head), make("tbody", {}, ...rows.map((cells) => row("td", cells))));
}

/**
 * Shows a table in place of an older one. Only the cells that differ are replaced, so that a button keeps the focus.
 * @param {Element} place
 * @param {HTMLTableElement} fresh
 */
export function refill(place, fresh) {
  const [before, after] = [place, fresh].map((one) => [...one.querySelectorAll("tbody tr")]);
  const names = (/** @type {Element[]} */ rows) =>
    rows.map((row) => row.querySelector("a, bdi")?.textContent).join("\n");
  // A button that looks the same acts on another row, unless the rows are the same ones.
  if (!before.length || names(before) !== names(after)) return fill(place, after.length ? fresh : null);
  const [old, cells] = [before, after].map((rows) => rows.flatMap((row) => [...row.children]));
  cells.forEach((cell, at) => cell.isEqualNode(old[at]) || old[at].replaceWith(cell));
}

/**
 * @param {string} text
 * @param {string} tone
 */
export const tag = (text, tone = "") => make("span", { className: `tag ${tone}` }, text);

/**
 * A button that takes the replay to a tick.
 * @param {number} tick
 * @param {Node | number} label
 */
export function seekButton(tick, label) {
  const button = make("button", {}, label);
  button.dataset.tick = String(tick);
  return button;
}

/** @param {number} seconds */
export const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
