// Playing a replay, on a served page or on one that stands alone. A view draws its frames.

import { Refusal, sleep, why } from "./api.js";
import { byId, clock, find, onKeys } from "./dom.js";
import { Impulses } from "./impulses.js";
import { drawingsAt, showPrivate } from "./logs.js";
import { Plot } from "./plots.js";
import { lastDue } from "./replay.js";

/**
 * @typedef {object} View
 * @property {(index: number, drawings: import("./canvas.js").Drawing[], onward: number) => void} show Draws the frame
 *   of that index. While the replay plays, `onward` is the share of the way to the next.
 * @property {(index: number, event: MouseEvent) => void} [click]
 */

const RETRY_MILLISECONDS = 3000;

/**
 * Loads the page's replay, and plays it.
 * @template {import("./replay.js").Replay} Replay
 * @param {(replay: Replay, canvas: HTMLCanvasElement, match: string | undefined) => View} makeView
 */
export function watch(makeView) {
  const [{ match }, status] = [byId("viewer").dataset, byId("status")];
  loadReplay(match).then(
    (replay) => {
      status.textContent = replay.frames.length ? "" : "The match ended before its first tick.";
      for (const part of document.querySelectorAll("#viewer :is(figure, #scrub, .controls, aside)")) {
        part.toggleAttribute("hidden", !replay.frames.length);
      }
      if (replay.frames.length) new Viewer(replay, makeView(replay, find("#pitch", HTMLCanvasElement), match), match);
      else showPrivate(match);
    },
    (error) => (status.textContent = `The match cannot be shown: ${why(error)}.`),
  );
}

/**
 * Waits for a server that is busy, or out of reach.
 * @param {string | undefined} match
 * @returns {Promise<any>}
 */
async function loadReplay(match) {
  if (!match) return JSON.parse(byId("replay").textContent ?? "");
  for (; ; await sleep(RETRY_MILLISECONDS)) {
    try {
      const response = await fetch(`/api/matches/${match}/replay`);
      if (response.ok) return await response.json();
      if (response.status !== 429) throw new Refusal(response.status, await response.json());
      byId("status").textContent = "Waiting for the server, which is busy…";
    } catch (error) {
      if (error instanceof Refusal) throw error;
      byId("status").textContent = "Waiting for the server, which does not answer…";
    }
  }
}

class Viewer {
  #canvas = find("#pitch", HTMLCanvasElement);
  #scrub = find("#scrub", HTMLInputElement);
  #speed = find("#speed", HTMLSelectElement);
  /** Between two ticks while it plays. */
  #tick = 0;
  #isPlaying = false;
  /** @type {import("./logs.js").Private[]} */
  #own = [];
  /** @type {(Plot | Impulses)[]} */
  #minds = [];

  /**
   * @param {import("./replay.js").Replay} replay
   * @param {View} view
   * @param {string | undefined} match
   */
  constructor(replay, view, match) {
    this.replay = replay;
    this.view = view;
    this.start = replay.frames[0][0];
    this.end = replay.frames[replay.frames.length - 1][0];
    this.stride = replay.frames[1]?.[0] - replay.frames[0][0] || 1;
    Object.assign(this.#scrub, { min: this.start, max: this.end, step: this.stride });
    this.#listen();
    this.#followLink();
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
    return Math.max(0, lastDue(this.replay.frames, this.#tick));
  }

  #listen() {
    const toggle = () => {
      this.#play(!this.#isPlaying);
      this.#show();
    };
    const step = (/** @type {number} */ frames) => {
      this.#play(false);
      this.#seek(this.replay.frames[this.#index][0] + frames * this.stride);
    };
    const hasten = (/** @type {number} */ notches) => {
      this.#speed.selectedIndex = Math.max(0, Math.min(this.#speed.length - 1, this.#speed.selectedIndex + notches));
    };
    const [back, on, goal] = [() => step(-1), () => step(1), () => this.#nextGoal()];
    onKeys({ " ": toggle, arrowleft: back, arrowright: on, g: goal, s: () => hasten(-1), f: () => hasten(1) });
    for (const [id, action] of Object.entries({ play: toggle, back, on, goal })) byId(id).onclick = action;

    this.#scrub.oninput = () => this.#seek(this.#scrub.valueAsNumber);
    this.#canvas.onclick = (click) => {
      this.view.click?.(this.#index, click);
      this.#show();
    };
    addEventListener("click", ({ target }) => {
      const button = target instanceof Element ? target.closest("[data-tick]") : null;
      if (!(button instanceof HTMLElement)) return;
      this.#play(button.matches(".goals *"));
      this.#seek(Number(button.dataset.tick));
      this.#canvas.scrollIntoView({ block: "nearest" });
    });
    addEventListener("hashchange", () => location.hash.startsWith("#tick=") && this.#followLink());
    for (const event of ["change", "resize"]) addEventListener(event, () => this.#show());
  }

  /** A link to a tick shows that tick, and waits. */
  #followLink() {
    const linked = /^#tick=(\d+)$/.exec(location.hash);
    this.#play(!linked && !matchMedia("(prefers-reduced-motion)").matches);
    this.#seek(Number(linked?.[1] ?? 0));
  }

  #nextGoal() {
    const lead = 3 * this.replay.rate;
    const goalsBy = (/** @type {import("./replay.js").Frame} */ [, score]) => score[0] + score[1];
    const { frames } = this.replay;
    const scored = goalsBy(frames[Math.max(0, lastDue(frames, this.#tick + lead))]);
    this.#play(true);
    this.#seek((frames.find((frame) => goalsBy(frame) > scored)?.[0] ?? this.end) - lead);
  }

  /** @param {boolean} isPlaying */
  #play(isPlaying) {
    if (isPlaying && this.#tick >= this.end) this.#tick = this.start;
    this.#isPlaying = isPlaying;
    byId("play").textContent = isPlaying ? "Pause" : "Play";
  }

  /** @param {number} tick */
  #seek(tick) {
    this.#tick = Math.max(this.start, Math.min(this.end, tick));
    if (this.#tick === this.end) this.#play(false);
    this.#show();
  }

  /** @param {number} then */
  #animate(then) {
    requestAnimationFrame((now) => {
      // A tab that was hidden carries on from where it was.
      const seconds = Math.max(0, Math.min(0.25, (now - then) / 1000));
      if (this.#isPlaying) this.#seek(this.#tick + seconds * this.replay.rate * Number(this.#speed.value));
      this.#animate(now);
    });
  }

  #show() {
    const [{ frames, rate }, index] = [this.replay, this.#index];
    const [tick, score] = frames[index];
    byId("score").textContent = tick === this.end ? (byId("viewer").dataset.result ?? "") : score.join("–");
    byId("clock").textContent = `${clock(tick / rate)} · tick ${tick}`;
    Object.assign(this.#scrub, { value: tick, ariaValueText: clock(tick / rate) });
    find("#link", HTMLAnchorElement).hash = `tick=${tick}`;
    const drawings = find("#drawings", HTMLInputElement).checked ? drawingsAt(this.#own, tick) : [];
    this.view.show(index, drawings, this.#isPlaying ? (this.#tick - tick) / this.stride : 0);
    for (const mind of this.#minds) mind.show(tick, this.#isPlaying);
  }
}
