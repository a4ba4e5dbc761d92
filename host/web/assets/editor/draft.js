// A draft, kept in step with the server. Until the server has what was typed, this tab's own storage does.

import { Refusal, ask, segment, send, token } from "../api.js";

/**
 * @typedef {Record<string, string>} Files
 * @typedef {{name: string, game: string, revision: number, saved_at: string, note: string | null}} Revision
 * @typedef {Revision & {files: Files}} Stored
 */

const PAUSE_MILLISECONDS = 500;
const RETRY_MILLISECONDS = 3000;

/** @param {Files} files */
const asText = (files) => JSON.stringify(Object.entries(files).sort());

/** @param {string} name */
export const addressOf = (name) => `drafts/${segment(name)}`;

/** It sends `state` when it has been saved or cannot be, and `files` when they were changed from elsewhere. */
export class Draft extends EventTarget {
  /** @type {Pick<Stored, "revision" | "files"> | null} What the server has instead, until its author chooses. */
  conflict = null;
  /** @type {unknown} Why the last save failed. */
  trouble = null;
  /** The files of `revision`. */
  #saved;
  /** @type {string[]} Saves that got no answer, any of which the server may have. */
  #unanswered = [];
  #queue = Promise.resolve();
  #timer = 0;
  #key;

  /**
   * @param {Stored} stored
   * @param {number} author
   */
  constructor(stored, author) {
    super();
    this.name = stored.name;
    this.game = stored.game;
    this.revision = stored.revision;
    this.files = stored.files;
    this.address = addressOf(stored.name);
    this.#saved = asText(stored.files);
    this.#key = `touchline-draft ${author} ${stored.name}`;

    const left = JSON.parse(sessionStorage.getItem(this.#key) ?? "null");
    if (!left) return;
    [this.revision, this.files, this.#saved, this.#unanswered] = left;
    this.#reconcile(stored);
    this.change(this.files);
  }

  get isSaved() {
    return asText(this.files) === this.#saved;
  }

  /** @param {Files} files */
  change(files) {
    this.files = files;
    this.#saveIn(PAUSE_MILLISECONDS);
    this.#tell();
  }

  /** Resolves once the server has all that has been typed. */
  save() {
    return this.#inTurn(() => this.#put(false));
  }

  /** Takes up whatever has been saved elsewhere. */
  refresh() {
    return this.#inTurn(async () => this.#reconcile(await this.#latest()));
  }

  /**
   * Puts other files in place of these, which stay in the history.
   * @param {Files} files
   */
  replace(files) {
    return this.#inTurn(async () => {
      await this.#put(false);
      this.#take(files);
      await this.#put(true);
    });
  }

  /**
   * Ends a conflict. The version that is not chosen stays in the history.
   * @param {boolean} keepsMine
   */
  choose(keepsMine) {
    return this.#inTurn(async () => {
      const theirs = this.conflict;
      if (!theirs) return;
      [this.conflict, this.revision, this.#saved] = [null, theirs.revision, asText(theirs.files)];
      await this.#put(true);
      if (keepsMine) return;
      this.#take(theirs.files);
      await this.#put(true);
    });
  }

  /** For a page that is closing, and will hear no answer. */
  sendOff() {
    if (this.isSaved || this.conflict) return;
    this.#unanswered.push(asText(this.files));
    this.#tell();
    const headers = { "Content-Type": "application/json", ...(token() && { Authorization: `Bearer ${token()}` }) };
    const body = JSON.stringify({ after: this.revision, game: this.game, files: this.files });
    fetch(`/api/${this.address}`, { method: "PUT", headers, body, keepalive: true }).catch(() => {});
  }

  async delete() {
    await this.#inTurn(async () => void (await send("DELETE", this.address)));
    this.#saved = asText(this.files);
    this.#tell();
  }

  /** @param {() => Promise<void>} action */
  #inTurn(action) {
    const done = this.#queue.then(action);
    this.#queue = done.then(
      () => this.#tell(null),
      (error) => this.#tell(error),
    );
    return done;
  }

  /** @param {number} milliseconds */
  #saveIn(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save().catch(() => {}), milliseconds);
  }

  /** @param {boolean} replaces */
  async #put(replaces) {
    while (!this.isSaved && !this.conflict) {
      const [{ revision, game, files }, text] = [this, asText(this.files)];
      this.#unanswered = [...this.#unanswered.filter((one) => one !== text).slice(-3), text];
      this.#tell();
      try {
        this.revision = (await ask("PUT", this.address, { after: revision, game, files, replaces })).revision;
        [this.#saved, this.#unanswered] = [text, []];
      } catch (error) {
        const status = error instanceof Refusal ? error.status : 500;
        if (status === 429 || status >= 500) this.#saveIn(RETRY_MILLISECONDS);
        if (status !== 409) throw error;
        this.#reconcile(await this.#latest());
      }
    }
    if (this.conflict) throw new Refusal(409, { error: "first choose which version of the draft to keep" });
  }

  /** @returns {Promise<Pick<Stored, "revision" | "files">>} */
  #latest() {
    return ask("GET", this.address).catch((error) => {
      if (error instanceof Refusal && error.status === 404) return { revision: 0, files: {} };
      throw error;
    });
  }

  /** @param {Pick<Stored, "revision" | "files">} latest */
  #reconcile(latest) {
    const text = asText(latest.files);
    const isOwn = [this.#saved, asText(this.files), ...this.#unanswered].includes(text);
    if (!isOwn && !(this.isSaved && latest.revision)) return void (this.conflict = latest);
    if (!isOwn) this.#take(latest.files);
    [this.revision, this.#saved, this.conflict] = [latest.revision, text, null];
  }

  /** @param {Files} files */
  #take(files) {
    this.files = files;
    this.dispatchEvent(new Event("files"));
  }

  /** @param {unknown} [trouble] */
  #tell(trouble = this.trouble) {
    this.trouble = trouble;
    if (this.isSaved && !this.conflict) sessionStorage.removeItem(this.#key);
    else sessionStorage.setItem(this.#key, JSON.stringify([this.revision, this.files, this.#saved, this.#unanswered]));
    this.dispatchEvent(new Event("state"));
  }
}
