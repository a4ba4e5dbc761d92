// Completion and hover help, from the reference that the server gives for a game and a language.

import { make } from "../dom.js";
import { autocompletion, hoverTooltip, syntaxTree } from "../vendor/codemirror.js";

/**
 * @typedef {{owner: string, name: string, signature: string, gives: string, about: string}} Entry
 * @typedef {import("@codemirror/state").EditorState} State
 * @typedef {import("@codemirror/view").EditorView} View
 */

/** What people call these things, for a variable whose type the text does not show. */
const USUAL_NAMES = { view: "View", sight: "Sight", me: "Player", player: "Player", ball: "Ball", pass: "Pass" };
/** A name and then any calls and indexes, which may nest once. */
const LINK = String.raw`\w+(?:\((?:[^()]|\([^()]*\))*\)|\[[^\]]*\])*`;
const CHAIN = new RegExp(String.raw`((?:${LINK}\s*\??\.\s*)*)(\w*)$`);
const IMPORT = /^(?:import \{\s*|from touchline import (?![(*]))(?=[^;]*?"touchline|\w)/m;

/** @param {Entry} entry */
const card = ({ name, signature, about }) =>
  make("div", { className: "help" }, make("code", {}, name + signature), about && make("p", {}, about));

/**
 * @param {Entry[]} reference
 * @param {"js" | "python" | "yaml"} language
 */
export function helpFor(reference, language) {
  /** @param {string} owner */
  const membersOf = (owner) => reference.filter((entry) => entry.owner === owner);
  const members = reference.filter(({ owner }) => /^\w/.test(owner) && owner !== "Team");

  /**
   * The type of the thing before a dot, if it can be told.
   * @param {string} chain
   */
  function typeOf(chain) {
    /** @type {string | undefined} */
    let type = "";
    for (const link of chain.match(new RegExp(LINK, "g")) ?? []) {
      const name = link.replace(/\W.*/s, "");
      /** @type {Entry[]} */
      const known = type === undefined ? members : membersOf(type);
      const usual = Object.entries(USUAL_NAMES).find(([usual]) => usual === name)?.[1];
      type = known.find((entry) => entry.name === name)?.gives ?? (type === "" ? usual : undefined);
      if (link.endsWith("]")) type = type?.replace("[]", "");
    }
    return type;
  }

  /**
   * What the word that ends at a place could be, and where it starts.
   * @param {State} state
   * @param {number} end
   * @returns {{from: number, entries: Entry[], isAlone?: boolean}}
   */
  function candidates(state, end) {
    const before = state.sliceDoc(Math.max(0, end - 300), end);
    const [, owner, key = ""] = /(?:\b(state|data)\[\s*["'])?([\w-]*)$/.exec(before) ?? [];
    const node = syntaxTree(state).resolveInner(end, -1).name;
    if (node.includes("Comment")) return { from: end, entries: [] };
    if (language === "yaml") return { from: end - key.length, entries: membersOf(owner ?? ""), isAlone: !owner };
    if (node.includes("String")) return { from: end - key.length, entries: membersOf('"'), isAlone: true };

    const [, chain = "", word = ""] = CHAIN.exec(before) ?? [];
    const from = end - word.length;
    if (!chain) return { from, entries: [...membersOf(""), ...membersOf("Team")], isAlone: true };
    // Neither a number nor the language's own objects have our members.
    const isForeign = /^(\d|Math|console|JSON|Object|Array|Number|self\.$|this\.$|math|random)/.test(chain);
    const type = typeOf(chain);
    return { from, entries: isForeign ? [] : type === undefined ? members : membersOf(type) };
  }

  /**
   * Puts a name of the SDK in, and in the line that imports from the SDK too.
   * @param {string} name
   * @returns {(view: View, chosen: unknown, from: number, to: number) => void}
   */
  const importing = (name) => (view, _, from, to) => {
    const text = view.state.doc.toString();
    const found = IMPORT.exec(text);
    const start = found ? found.index + found[0].length : Infinity;
    const listed = text.slice(start).split(language === "js" ? "}" : "\n")[0];
    const isNeeded = start + listed.length < from && !listed.split(/\W+/).includes(name);
    const changes = [...(isNeeded ? [{ from: start, insert: `${name}, ` }] : []), { from, to, insert: name }];
    view.dispatch({ changes, selection: { anchor: from + name.length + (isNeeded ? name.length + 2 : 0) } });
  };

  /** @type {import("@codemirror/autocomplete").CompletionSource} */
  function complete({ state, pos, explicit }) {
    const { from, entries, isAlone } = candidates(state, pos);
    if (isAlone && from === pos && !explicit) return null;
    const distinct = [...new Map(entries.toReversed().map((entry) => [entry.name, entry])).values()];
    const options = distinct.map((entry) => ({
      label: entry.name,
      detail: entry.signature.slice(0, 40),
      info: entry.about ? () => card(entry) : undefined,
      apply: entry.owner === "" && language !== "yaml" ? importing(entry.name) : undefined,
    }));
    return { from, options, validFor: /^[\w-]*$/ };
  }

  const hover = hoverTooltip(({ state }, place) => {
    const word = state.wordAt(place);
    if (!word) return null;
    const end = word.to + (language === "yaml" ? state.sliceDoc(word.to, word.to + 40).search(/[^\w-]|$/) : 0);
    const { from, entries } = candidates(state, end);
    const entry = entries.find(({ name }) => name === state.sliceDoc(from, end));
    return entry && (entry.about || entry.signature)
      ? { pos: from, end, above: true, create: () => ({ dom: card(entry) }) }
      : null;
  });
  return { complete, extensions: [autocompletion({ icons: false }), hover] };
}
