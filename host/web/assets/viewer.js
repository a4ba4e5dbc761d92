// Playing a match's reel, on a served page or on one that stands alone.

import { Refusal, sleep, why } from "./api.js";
import { byId, clock, find, onKeys } from "./dom.js";
import { drawClassic } from "./grid.js";
import { Players, drawingsAt, showPrivate } from "./panels.js";
import { drawFootball, playerNear } from "./pitch.js";
import { lastDue, pathAt } from "./reel.js";

/** @typedef {import("./reel.js").Reel} Film */

class Viewer {
  #canvas = find("#pitch", HTMLCanvasElement);
  #scrub = find("#scrub", HTMLInputElement);
  #speed = find("#speed", HTMLSelectElement);
  /** Between two ticks while it plays. */
  #tick = 0;
  #isPlaying = false;
  /** @type {import("./panels.js").Private[]} */
  #own = [];

  /**
   * @param {Film} reel
   * @param {string | undefined} match
   */
  constructor(reel, match) {
    this.reel = reel;
    this.end = reel.frames[reel.frames.length - 1][0];
    this.stride = reel.frames[1]?.[0] - reel.frames[0][0] || 1;
    this.players = reel.game === "football" ? new Players(reel, match) : null;
    Object.assign(this.#scrub, { max: this.end, step: this.stride });
    this.#listen();
    this.#followLink();
    this.#animate(performance.now());
    showPrivate(match).then((own) => {
      this.#own = own;
      document.querySelector("#drawings-label")?.toggleAttribute("hidden", !own.some((team) => team.drawings.length));
      this.#show();
    });
  }

  get #index() {
    return Math.max(0, lastDue(this.reel.frames, this.#tick));
  }

  #listen() {
    const toggle = () => this.#play(!this.#isPlaying);
    const step = (/** @type {number} */ frames) => {
      this.#play(false);
      this.#seek(this.reel.frames[this.#index][0] + frames * this.stride);
    };
    const hasten = (/** @type {number} */ notches) => {
      this.#speed.selectedIndex = Math.max(0, Math.min(this.#speed.length - 1, this.#speed.selectedIndex + notches));
    };
    const [back, on, goal] = [() => step(-1), () => step(1), () => this.#nextGoal()];
    onKeys({ " ": toggle, arrowleft: back, arrowright: on, g: goal, s: () => hasten(-1), f: () => hasten(1) });
    for (const [id, action] of Object.entries({ play: toggle, back, on, goal })) byId(id).onclick = action;

    this.#scrub.oninput = () => this.#seek(this.#scrub.valueAsNumber);
    this.#canvas.onclick = (click) => {
      if (this.players) this.players.selected = playerNear(this.#canvas, this.reel.frames[this.#index], click);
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
    const lead = 3 * this.reel.rate;
    const goalsBy = (/** @type {import("./reel.js").Still} */ [, score]) => score[0] + score[1];
    const { frames } = this.reel;
    const scored = goalsBy(frames[Math.max(0, lastDue(frames, this.#tick + lead))]);
    this.#play(true);
    this.#seek((frames.find((still) => goalsBy(still) > scored)?.[0] ?? this.end) - lead);
  }

  /** @param {boolean} isPlaying */
  #play(isPlaying) {
    if (isPlaying && this.#tick >= this.end) this.#tick = 0;
    this.#isPlaying = isPlaying;
    byId("play").textContent = isPlaying ? "Pause" : "Play";
  }

  /** @param {number} tick */
  #seek(tick) {
    this.#tick = Math.max(0, Math.min(this.end, tick));
    if (this.#tick === this.end) this.#play(false);
    this.#show();
  }

  /** @param {number} then */
  #animate(then) {
    requestAnimationFrame((now) => {
      // A tab that was hidden carries on from where it was.
      const seconds = Math.max(0, Math.min(0.25, (now - then) / 1000));
      if (this.#isPlaying) this.#seek(this.#tick + seconds * this.reel.rate * Number(this.#speed.value));
      this.#animate(now);
    });
  }

  #show() {
    const [{ frames, rate }, index] = [this.reel, this.#index];
    const [tick, score] = frames[index];
    byId("score").textContent = tick === this.end ? (byId("viewer").dataset.result ?? "") : score.join("–");
    byId("clock").textContent = `${clock(tick / rate)} · tick ${tick}`;
    Object.assign(this.#scrub, { value: tick, ariaValueText: clock(tick / rate) });
    find("#link", HTMLAnchorElement).hash = `tick=${tick}`;
    if (!this.players) return drawClassic(this.#canvas, frames[index]);

    const [meetings, drawn] = ["#paths", "#drawings"].map((box) => find(box, HTMLInputElement).checked);
    const { selected } = this.players;
    const [path, drawings] = [
      meetings ? pathAt(frames, index, selected >> 2) : [],
      drawn ? drawingsAt(this.#own, tick) : [],
    ];
    drawFootball(this.#canvas, frames[index], { selected, meetings, path, drawings });
    this.players.show(frames[index]);
  }
}

/**
 * @param {string | undefined} match
 * @returns {Promise<Film>}
 */
async function loadReel(match) {
  if (!match) return JSON.parse(byId("reel").textContent ?? "");
  for (;;) {
    const response = await fetch(`/api/matches/${match}/replay`);
    if (response.ok) return response.json();
    if (response.status !== 429) throw new Refusal(response.status, await response.json());
    byId("status").textContent = "Waiting for the server, which is busy…";
    await sleep(3000);
  }
}

const watched = byId("viewer").dataset.match;
loadReel(watched).then(
  (reel) => {
    byId("status").textContent = reel.frames.length ? "" : "The match ended before its first tick.";
    if (reel.frames.length) new Viewer(reel, watched);
    else showPrivate(watched);
  },
  (error) => (byId("status").textContent = `The match cannot be shown: ${why(error)}.`),
);
