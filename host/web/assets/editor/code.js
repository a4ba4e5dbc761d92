// CodeMirror, showing one file of a draft at a time, and the problems of them all.

import { byId, fill, make } from "../dom.js";
import * as cm from "../vendor/codemirror.js";
import { helpFor } from "./help.js";
import { WRAPPING } from "./wrapping.js";

/**
 * @typedef {{severity: "error" | "warning", file: string, line: number | null, message: string,
 *   help: string | null}} Problem
 * @typedef {{language: string, path: string, template: string, reference: import("./help.js").Entry[]}} Language
 * @typedef {EventTarget & Pick<import("./draft.js").Draft, "files" | "change">} Editable It sends `files` when they were
 *   changed from elsewhere.
 */

/** The page allows only the style sheets that have it. */
const NONCE = cm.EditorView.cspNonce.of(byId("editor").dataset.nonce ?? "");
const MODES = { js: cm.javascript, python: cm.python, yaml: cm.yaml, json: cm.json };
/** @type {Record<string, keyof typeof MODES | undefined>} */
const BY_EXTENSION = { js: "js", mjs: "js", py: "python", yaml: "yaml", yml: "yaml", json: "json" };

/** @param {string} path */
const modeOf = (path) => BY_EXTENSION[path.split(".").at(-1) ?? ""];

/** It sends `open` when another file is shown. */
export class Code extends EventTarget {
  path = "";
  /** @type {Map<string, import("@codemirror/state").EditorState>} Those not shown, each with what can be undone in it. */
  #states = new Map();
  /** @type {Problem[]} */
  #problems = [];
  #view = new cm.EditorView({ parent: byId("code"), extensions: NONCE });

  /**
   * @param {Editable} draft
   * @param {Language[]} languages
   */
  constructor(draft, languages) {
    super();
    this.draft = draft;
    this.languages = languages;
    draft.addEventListener("files", () => {
      const { anchor } = this.#view.state.selection.main;
      const path = this.path in draft.files ? this.path : this.main;
      this.path = "";
      this.#states.clear();
      this.open(path);
      this.#view.dispatch({
        selection: { anchor: Math.min(anchor, this.#view.state.doc.length) },
        scrollIntoView: true,
      });
    });
    this.open(this.main);
  }

  /** The file that the team starts from. */
  get main() {
    const paths = Object.keys(this.draft.files);
    return paths.find((path) => /^team\.(js|py|ya?ml)$/.test(path)) ?? paths[0] ?? "team.js";
  }

  /** @param {string} path */
  open(path) {
    if (this.path in this.draft.files) this.#states.set(this.path, this.#view.state);
    else this.#states.delete(this.path);
    this.path = path;
    this.#view.setState(this.#states.get(path) ?? this.#newState(path));
    this.#mark();
    this.dispatchEvent(new Event("open"));
  }

  /** @param {Problem[]} problems */
  showProblems(problems) {
    this.#problems = problems;
    const items = problems.map((problem) => {
      const { severity, file, line, message, help } = problem;
      const place = make(
        "button",
        { className: "link", onclick: () => this.goTo(problem) },
        line ? `${file}, line ${line}` : file,
      );
      const words = make("span", { className: severity === "error" ? "bad" : "warning" }, ` ${message}`);
      return make("li", {}, place, words, help && make("small", { className: "sentence" }, `${help}`));
    });
    fill(byId("problems"), ...items);
    this.#mark();
  }

  /** @param {Problem} problem */
  goTo({ file, line }) {
    if (!(file in this.draft.files)) return;
    if (file !== this.path) this.open(file);
    this.#view.dispatch({ selection: { anchor: this.#line(line ?? 1).to }, scrollIntoView: true });
    this.#view.focus();
  }

  /** @param {number} number */
  #line(number) {
    return this.#view.state.doc.line(Math.max(1, Math.min(number, this.#view.state.doc.lines)));
  }

  #mark() {
    const here = this.#problems.filter(({ file, line }) => file === this.path && line);
    const marks = here.map(({ severity, line, message, help }) => {
      const { from, to, text } = this.#line(line ?? 1);
      return {
        from: Math.min(to, from + text.search(/\S|$/)),
        to,
        severity,
        message: help ? `${message}\n${help}` : message,
      };
    });
    this.#view.dispatch(cm.setDiagnostics(this.#view.state, marks));
  }

  /** @param {string} path */
  #newState(path) {
    const [mode, text] = [modeOf(path), this.draft.files[path] ?? ""];
    const lineEnd = text.includes("\r\n") ? "\r\n" : "\n";
    const keys = [cm.closeBracketsKeymap, cm.defaultKeymap, cm.historyKeymap, cm.searchKeymap].flat();
    const extensions = [
      NONCE,
      cm.EditorView.contentAttributes.of({ "aria-label": `${path}. Tab indents; press Escape and then Tab to leave.` }),
      cm.EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged)
          this.draft.change({ ...this.draft.files, [path]: state.doc.sliceString(0, undefined, lineEnd) });
      }),
      // The page runs the team on Mod-Enter.
      cm.keymap.of([
        { key: "Mod-Enter", run: () => true },
        { key: "Tab", run: cm.acceptCompletion },
        cm.indentWithTab,
        ...keys,
      ]),
      [cm.lintGutter(), cm.lineNumbers(), cm.history(), cm.drawSelection(), cm.highlightActiveLine(), cm.search()],
      [
        cm.indentOnInput(),
        cm.bracketMatching(),
        cm.closeBrackets(),
        cm.highlightSpecialChars({ addSpecialChars: /\u00a0/ }),
      ],
      cm.syntaxHighlighting(cm.classHighlighter),
      cm.indentUnit.of(mode === "python" ? "    " : "  "),
      WRAPPING,
    ];
    if (mode === "json") {
      extensions.push(cm.json());
    } else if (mode) {
      const reference = this.languages.find((one) => modeOf(one.path) === mode)?.reference ?? [];
      const [support, help] = [MODES[mode](), helpFor(reference, mode)];
      extensions.push(support, support.language.data.of({ autocomplete: help.complete }), help.extensions);
    }
    return cm.EditorState.create({ doc: text, extensions });
  }
}
