// A live match, followed over a WebSocket. The server plays it, and holds it while no page is there.

import { ask } from "./api.js";
import { byId, clock, fill, find, make } from "./dom.js";
import { paintWith } from "./painted.js";

/**
 * @typedef {{label: string, keys: string[][], gamepad: number}} Button
 * @typedef {{stick: string, buttons: Button[]}} Controls
 * @typedef {{teams: string[], game: string, mode: string | null, rate: number, people: boolean[], controls: Controls,
 *   painter: string}} Setting
 * @typedef {{x: number, y: number, buttons: number}} Pad
 * @typedef {{pads?: (Pad | null)[], order?: number, speed?: number, paused?: boolean, finish?: boolean}} Control
 * @typedef {{number: number, order: number, fate: "queued" | "taken" | "refused" | "dropped"}} Order
 * @typedef {{frames: import("./replay.js").Frame[], speed: number, paused: boolean, orders?: Order[],
 *   replay: string | null}} Progress
 */

/**
 * @typedef {object} Hooks
 * @property {(setting: Setting) => void} joined Called again whenever a cut connection is mended.
 * @property {(progress: Progress) => void} [heard]
 * @property {() => void} [ended]
 * @property {(isAtStart: boolean) => string} paused What to say over the picture.
 */

/** Every tab of this browser follows the match whose key is kept here. */
const KEY = `touchline-live:${location.pathname}`;
/** The server says something twice a second. */
const SILENCE_MILLISECONDS = 3000;
const RETRY_MILLISECONDS = 500;
/** Painters look back, for trails and paths. */
const FRAMES_KEPT = 300;

export class Live {
  /** @type {Setting | undefined} */
  setting;
  isPaused = true;
  #canvas = find("#pitch", HTMLCanvasElement);
  /** @type {string | null} */
  #key = null;
  /** @type {WebSocket | undefined} */
  #socket;
  #timer = 0;
  /** @type {import("./painted.js").Painter | undefined} */
  #painter;
  /** @type {import("./replay.js").Frame[]} */
  #frames = [];
  /** When the latest frame came, and how long the next should take. */
  #latest = { at: 0, milliseconds: 1 };
  #isDrawn = false;
  /** @type {number | undefined} How long it was, once it is over. */
  #ticks;

  /** @param {Hooks} hooks */
  constructor(hooks) {
    this.hooks = hooks;
    // The second click of a double one would undo the first.
    byId("pause").onclick = (click) => click.detail < 2 && this.togglePause();
    // A button that kept the focus would take the space bar from the game.
    byId("pause").onmousedown = (event) => event.preventDefault();
    byId("finish").onclick = () => this.control({ finish: true });
    addEventListener("storage", ({ key, newValue }) => key === KEY && newValue && this.#join(newValue));
    addEventListener("resize", () => (this.#isDrawn = false));
    this.#animate();
  }

  /** The key of the match that this browser is in the middle of. */
  get key() {
    return localStorage.getItem(KEY);
  }

  get isOn() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  /** Whether some of a match has been played here, which starting another would end. */
  get isUnderWay() {
    return this.isOn && Boolean(this.#frames.at(-1)?.[0]);
  }

  /** @param {string} key */
  start(key) {
    localStorage.setItem(KEY, key);
    this.#join(key);
  }

  rejoin() {
    if (this.key) this.#join(this.key);
  }

  /** @param {Control} control */
  control(control) {
    if (this.isOn) this.#socket?.send(JSON.stringify(control));
  }

  togglePause() {
    this.control({ paused: !this.isPaused });
  }

  /** @param {string} key */
  #join(key) {
    this.#hangUp();
    if (key !== this.#key) [this.#key, this.setting] = [key, undefined];
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/live/${key}`);
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = () => this.#mend();
    this.#socket = socket;
    this.#expect();
  }

  #expect() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#mend(), SILENCE_MILLISECONDS);
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }

  #mend() {
    this.#hangUp();
    if (this.setting) this.#say("The connection is cut. The match waits for you…");
    else byId("status").textContent = "Waiting for the server. If this lasts, its proxy may not pass WebSockets on.";
    this.#timer = setTimeout(() => this.#key && this.#join(this.#key), RETRY_MILLISECONDS);
  }

  /** @param {Progress & {match?: Setting, error?: string, status?: number}} message */
  #hear(message) {
    this.#expect();
    if (message.match) return this.#begin(message.match);
    if (message.error) return this.#fail(message.error, message.status);
    const { frames, speed, paused, replay } = message;
    if (frames.length) {
      this.#frames = [...this.#frames, ...frames].slice(-FRAMES_KEPT);
      this.#latest = { at: performance.now(), milliseconds: 1000 / speed / (this.setting?.rate ?? 1) };
      this.#isDrawn = false;
    }
    this.isPaused = paused;
    byId("pause").textContent = paused ? "Play on" : "Pause";
    this.#say(paused ? this.hooks.paused(!this.#frames.at(-1)?.[0]) : "");
    this.hooks.heard?.(message);
    if (replay) this.#showResult(replay);
  }

  /** @param {Setting} setting */
  #begin(setting) {
    const isNew = !this.setting;
    [this.setting, this.#frames, this.#ticks] = [setting, [], undefined];
    [byId("left-team").textContent, byId("right-team").textContent] = setting.teams;
    [byId("live").hidden, byId("status").textContent] = [false, ""];
    byId("live").classList.remove("over");
    this.hooks.joined(setting);
    if (!isNew) return;
    this.#painter = undefined;
    import(setting.painter).then((painter) => {
      [this.#painter, this.#isDrawn] = [painter, false];
      requestAnimationFrame(() => byId("live").scrollIntoView({ block: "nearest" }));
    });
  }

  /**
   * @param {string} error
   * @param {number} [status]
   */
  #fail(error, status) {
    // A match that is open in too many tabs still belongs to the others.
    this.#end(status !== 429);
    byId("live").hidden = true;
    fill(byId("status"), make("span", { className: "sentence bad" }, `${error}.`));
  }

  /** @param {boolean} isForgotten */
  #end(isForgotten) {
    this.#hangUp();
    if (isForgotten && this.key === this.#key) localStorage.removeItem(KEY);
    this.hooks.ended?.();
  }

  /** @param {string} id */
  async #showResult(id) {
    this.#end(true);
    byId("live").classList.add("over");
    const last = this.#frames.at(-1);
    const { ticks, score } = await ask("GET", `matches/${id}`).catch(() => ({
      ticks: last?.[0],
      score: last?.[1] ?? [],
    }));
    last?.splice(1, 1, score);
    this.#ticks = ticks;
    this.#isDrawn = false;
    fill(byId("notice"), `Full time, ${score.join("–")}. `, make("a", { href: `/matches/${id}` }, "Watch it again →"));
  }

  /** @param {string} words */
  #say(words) {
    if (byId("notice").textContent !== words) byId("notice").textContent = words;
  }

  /** It moves from the frame before the latest to the latest, in the time that the next takes to come. */
  #animate() {
    requestAnimationFrame(() => this.#animate());
    const [frames, latest] = [this.#frames, this.#frames.at(-1)];
    if (!latest || !this.setting || !this.#painter || this.#isDrawn) return;
    const [{ mode, people, rate }, [tick, score]] = [this.setting, latest];
    const onward = (performance.now() - this.#latest.at) / this.#latest.milliseconds;
    this.#isDrawn = onward >= 1 || `${frames.at(-2)?.[1]}` !== `${score}`;
    const moment = this.#isDrawn ? { index: frames.length - 1, onward: 0 } : { index: frames.length - 2, onward };
    paintWith(this.#canvas, this.#painter, { frames, ...moment, mode, people });
    [byId("score").textContent, byId("clock").textContent] = [score.join("–"), clock((this.#ticks ?? tick) / rate)];
  }
}
