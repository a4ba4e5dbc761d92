// Playing a replay, on a served page or on one that stands alone. A view draws its frames.

import { why } from "./api.js";
import { CloseUps } from "./closeups.js";
import { byId, clock, find } from "./dom.js";
import { Impulses } from "./impulses.js";
import { onKeys } from "./keys.js";
import { drawingsAt, showPrivate } from "./logs.js";
import { Plot } from "./plots.js";
import { fetchReplay, lastDue } from "./replay.js";

/**
 * @typedef {object} View
 * @property {(index: number, drawings: import("./canvas.js").Drawing[], onward: number) => void} show Draws the frame
 *   of that index. While the replay plays, `onward` is the share of the way to the next.
 * @property {(index: number, event: MouseEvent) => void} [click]
 */

const LEAD_SECONDS = 3;
const SKIP_SECONDS = 5;
/** Browsers limit how often a page may rewrite its history. */
const BOOKMARK_MILLISECONDS = 500;

/**
 * Loads the page's replay, and plays it.
 * @template {import("./replay.js").Replay} Replay
 * @param {(replay: Replay, canvas: HTMLCanvasElement, match: string | undefined) => View} makeView
 */
export function watch(makeView) {
  const [{ match }, status] = [byId("viewer").dataset, byId("status")];
  const loading = match ? fetchReplay(match, status) : Promise.resolve(JSON.parse(byId("replay").textContent ?? ""));
  loading.then(
    (replay) => {
      status.textContent = replay.frames.length ? "" : "The match ended before its first tick.";
      for (const part of document.querySelectorAll("#viewer :is(figure, #scrub, .controls, aside)")) {
        part.toggleAttribute("hidden", !replay.frames.length);
      }
      const viewOf = (/** @type {any} */ one) => makeView(one, find("#pitch", HTMLCanvasElement), match);
      if (replay.frames.length) new Viewer(replay, viewOf, match);
      else showPrivate(match);
    },
    (error) => (status.textContent = `The match cannot be shown: ${why(error)}.`),
  );
}

class Viewer {
  #canvas = find("#pitch", HTMLCanvasElement);
  #scrub = find("#scrub", HTMLInputElement);
  #speed = find("#speed", HTMLSelectElement);
  /** Between two ticks while it plays. */
  #tick = 0;
  #isPlaying = false;
  /** The goal that Next goal went to, for as long as it has been left to play. */
  #sought = -1;
  /** @type {import("./logs.js").Private[]} */
  #own = [];
  /** @type {(Plot | Impulses)[]} */
  #minds = [];
  /** The replay that is being drawn, which may be a close-up, with its view. */
  #drawn;

  /**
   * @param {import("./replay.js").Replay} replay
   * @param {(replay: import("./replay.js").Replay) => View} viewOf
   * @param {string | undefined} match
   */
  constructor(replay, viewOf, match) {
    this.replay = replay;
    this.viewOf = viewOf;
    this.#drawn = { replay, view: viewOf(replay) };
    this.closeUps = new CloseUps(replay, match, () => this.#show());
    // Not from the frames, which end before a goal that ends the match.
    this.goals = [...document.querySelectorAll(".goals button")].map((one) => Number(one.getAttribute("data-goal")));
    this.start = replay.frames[0][0];
    this.end = replay.frames[replay.frames.length - 1][0];
    this.stride = replay.frames[1]?.[0] - replay.frames[0][0] || 1;
    Object.assign(this.#scrub, { min: this.start, max: this.end, step: this.stride });
    this.#listen();
    this.#resume();
    this.#animate(performance.now());
    showPrivate(match).then((own) => {
      this.#own = own;
      const explained = own.filter((team) => team.plot || team.brains);
      this.#minds = explained.map((team) => (team.plot ? new Plot(team) : new Impulses(team)));
      byId("drawings-label").hidden = !own.some((team) => team.drawings.length);
      this.#show();
    });
  }

  get #index() {
    return Math.max(0, lastDue(this.#drawn.replay.frames, this.#tick));
  }

  get #nextGoal() {
    return this.goals.find((goal) => goal > this.#sought && goal >= this.#tick && this.#tick < this.end);
  }

  #listen() {
    const toggle = () => {
      this.#play(!this.#isPlaying);
      this.#show();
    };
    const step = (/** @type {number} */ way) => {
      this.#play(false);
      this.#seek(this.#tick + way * (this.closeUps.match ? 1 : this.stride));
    };
    const arrow = (/** @type {number} */ way) =>
      this.#isPlaying ? this.#seek(this.#tick + way * SKIP_SECONDS * this.replay.rate) : step(way);
    const hasten = (/** @type {number} */ notches) => {
      this.#speed.selectedIndex = Math.max(0, Math.min(this.#speed.length - 1, this.#speed.selectedIndex + notches));
    };
    const [back, on, goal] = [() => step(-1), () => step(1), () => this.#goToNextGoal()];
    const arrows = { arrowleft: () => arrow(-1), arrowright: () => arrow(1) };
    onKeys({ " ": toggle, ...arrows, g: goal, s: () => hasten(-1), f: () => hasten(1) }, Object.keys(arrows));
    for (const [id, action] of Object.entries({ play: toggle, back, on, goal })) byId(id).onclick = action;

    // The slider's own step of a tick would be undone by the next frame.
    this.#scrub.onkeydown = (event) => {
      if (event.altKey || !["ArrowLeft", "ArrowRight"].includes(event.key)) return;
      event.preventDefault();
      arrow(event.key === "ArrowLeft" ? -1 : 1);
    };
    this.#scrub.oninput = () => this.#seek(this.#scrub.valueAsNumber);
    this.#canvas.onclick = (click) => {
      this.#drawn.view.click?.(this.#index, click);
      this.#show();
    };
    addEventListener("click", ({ target }) => {
      const button = target instanceof Element ? target.closest("[data-tick]") : null;
      if (!(button instanceof HTMLElement)) return this.#bookmark();
      this.#play(button.matches(".goals *"));
      this.#seek(Number(button.dataset.tick));
      this.#canvas.scrollIntoView({ block: "nearest" });
    });
    addEventListener("hashchange", () => location.hash.startsWith("#tick=") && this.#followLink());
    for (const event of ["change", "resize"]) addEventListener(event, () => this.#show());
    setInterval(() => this.#bookmark(), BOOKMARK_MILLISECONDS);
  }

  /** So that Back and a reload come to the same moment. */
  #bookmark() {
    const [before, now] = [history.state, { tick: Math.floor(this.#tick), isPlaying: this.#isPlaying }];
    if (JSON.stringify(before) !== JSON.stringify(now)) history.replaceState(now, "");
  }

  #resume() {
    if (typeof history.state?.tick !== "number") return this.#followLink();
    this.#play(history.state.isPlaying);
    this.#seek(history.state.tick);
  }

  /** A link to a tick shows that tick, and waits. */
  #followLink() {
    const linked = /^#tick=(\d+)$/.exec(location.hash);
    this.#play(!linked && !matchMedia("(prefers-reduced-motion)").matches);
    this.#seek(Number(linked?.[1] ?? 0));
  }

  #goToNextGoal() {
    const goal = this.#nextGoal;
    if (goal === undefined) return;
    this.#play(true);
    this.#seek(goal - LEAD_SECONDS * this.replay.rate, goal);
  }

  /** @param {boolean} isPlaying */
  #play(isPlaying) {
    if (isPlaying && this.#tick >= this.end) [this.#tick, this.#sought] = [this.start, -1];
    if (this.#isPlaying && !isPlaying) this.#tick -= (this.#tick - this.start) % this.stride;
    this.#isPlaying = isPlaying;
    byId("play").textContent = isPlaying ? "Pause" : "Play";
  }

  /** @param {number} tick */
  #seek(tick, sought = -1) {
    [this.#tick, this.#sought] = [Math.max(this.start, Math.min(this.end, tick)), sought];
    if (this.#tick === this.end) this.#play(false);
    this.#show();
  }

  /** @param {number} then */
  #animate(then) {
    requestAnimationFrame((now) => {
      // A tab that was hidden carries on from where it was.
      const seconds = Math.max(0, Math.min(0.25, (now - then) / 1000));
      if (this.#isPlaying)
        this.#seek(this.#tick + seconds * this.replay.rate * Number(this.#speed.value), this.#sought);
      this.#animate(now);
    });
  }

  #show() {
    const replay = this.#isPlaying ? this.replay : this.closeUps.having(Math.round(this.#tick));
    if (replay !== this.#drawn.replay) this.#drawn = { replay, view: this.viewOf(replay) };
    const [index, { result = "", ticks }] = [this.#index, byId("viewer").dataset];
    const [tick, score] = replay.frames[index];
    // The last frame is how things stood as the last tick began.
    const time = clock((tick === this.end ? Number(ticks) : tick) / replay.rate);
    byId("score").textContent = tick === this.end ? result : score.join("–");
    byId("clock").textContent = `${time} · tick ${tick}`;
    byId("goal").ariaDisabled = String(this.#nextGoal === undefined);
    Object.assign(this.#scrub, { value: tick, ariaValueText: time });
    find("#link", HTMLAnchorElement).hash = `tick=${tick}`;
    const drawings = find("#drawings", HTMLInputElement).checked ? drawingsAt(this.#own, tick) : [];
    this.#drawn.view.show(index, drawings, this.#isPlaying ? (this.#tick - tick) / this.stride : 0);
    for (const mind of this.#minds) mind.show(tick, this.#isPlaying);
  }
}
