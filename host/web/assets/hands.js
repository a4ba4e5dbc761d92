// What people are pressing, on keys, controllers and the screen, as a pad for each.

import { byId, fill, make, table } from "./dom.js";

/**
 * @typedef {import("./live.js").Pad} Pad
 * @typedef {import("./live.js").Controls} Controls
 */

/** Left, right, up and down, for each half of the keyboard. */
const STICK_KEYS = [
  ["KeyA", "KeyD", "KeyW", "KeyS"],
  ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"],
];
/** The same, on a standard gamepad's cross. */
const CROSS = [14, 15, 12, 13];
const START_BUTTON = 9;
const GAMEPAD_NAMES = ["A", "B", "X", "Y", "Left bumper", "Right bumper", "Left trigger", "Right trigger"];
/** A stick has this many notches each way, so that a trembling thumb adds nothing to the match's record. */
const NOTCHES = 4;
/** @type {Record<string, string>} */
const KEY_NAMES = {
  Comma: ",",
  Period: ".",
  Slash: "/",
  Decimal: ".",
  ShiftLeft: "Left Shift",
  ShiftRight: "Right Shift",
};

export class Hands {
  /** @type {Controls} */
  #controls = { stick: "", buttons: [] };
  #people = 1;
  /** @type {Set<string>} */
  #keys = new Set();
  #touch = { x: 0, y: 0, buttons: 0 };
  #told = "";
  #wasStartDown = false;

  /**
   * @param {() => boolean} isPlaying While it is false, keys do what they usually do.
   * @param {(pads: Pad[]) => void} changed
   * @param {() => void} togglePause
   */
  constructor(isPlaying, changed, togglePause) {
    this.changed = changed;
    this.togglePause = togglePause;
    addEventListener("keydown", (event) => {
      const owners = ["Space", "Enter"].includes(event.code) ? "form, a, button" : "form";
      const isTaken = event.target instanceof Element && event.target.closest(owners);
      if (!isPlaying() || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
      const pauses = this.#pauseKeys.includes(event.code);
      if (pauses && !event.repeat) togglePause();
      if (!pauses && !this.#uses(event.code)) return;
      event.preventDefault();
      // A key that was down before a pause must be pressed again to end it.
      if (!event.repeat) this.#keys.add(event.code);
      this.#tell();
    });
    addEventListener("keyup", (event) => {
      if (this.#keys.delete(event.code)) event.preventDefault();
      this.#tell();
    });
    this.#poll();
  }

  /**
   * Shows the keys and the touch controls of a match.
   * @param {Controls} controls
   * @param {number} people
   */
  use(controls, people) {
    [this.#controls, this.#people] = [controls, people];
    this.release();
    const buttons = controls.buttons.map(({ label }, at) => this.#touchButton(label, 1 << at));
    fill(byId("touch"), this.#touchStick(), make("div", { className: "buttons" }, ...buttons));
    byId("touch").hidden = false;

    const halves = people > 1 ? ["Left", "Right"] : ["Keys", "or"];
    const rows = halves.map((name, half) => [
      name,
      half ? "Arrows" : "W A S D",
      ...controls.buttons.map(({ keys }) => keys[half].map(keyName).join(" or ")),
    ]);
    const gamepad = ["Controller", "Left stick", ...controls.buttons.map((one) => GAMEPAD_NAMES[one.gamepad])];
    const headings = [
      `${this.#pauseKeys.join(" or ")} pauses`,
      controls.stick,
      ...controls.buttons.map(({ label }) => label),
    ];
    fill(byId("keys"), table(headings, [...rows, gamepad]));
  }

  /** A page that is not in front never hears keys come up. */
  release() {
    this.#keys.clear();
    this.#touch = { x: 0, y: 0, buttons: 0 };
    this.#tell();
  }

  get #pauseKeys() {
    return ["Escape", "Space"].filter((code) => !this.#uses(code));
  }

  /** @param {string} code */
  #uses(code) {
    return [...STICK_KEYS, ...this.#controls.buttons.flatMap(({ keys }) => keys)].some((keys) => keys.includes(code));
  }

  /** Controllers send no events. */
  #poll() {
    requestAnimationFrame(() => this.#poll());
    const isStartDown = gamepads().some((one) => one.buttons[START_BUTTON]?.pressed);
    if (isStartDown && !this.#wasStartDown) this.togglePause();
    this.#wasStartDown = isStartDown;
    this.#tell();
  }

  #tell() {
    const pads = Array.from({ length: this.#people }, (_, person) => this.#padOf(person));
    if (this.#told === JSON.stringify(pads)) return;
    this.#told = JSON.stringify(pads);
    this.changed(pads);
  }

  /**
   * Somebody who is alone has all the keys and controllers.
   * @param {number} person
   */
  #padOf(person) {
    const isTheirs = (/** @type {unknown} */ _, /** @type {number} */ at) => this.#people === 1 || at === person;
    const [own, pad] = [gamepads().filter(isTheirs), person ? { x: 0, y: 0, buttons: 0 } : { ...this.#touch }];
    const isDown = (/** @type {string} */ code) => this.#keys.has(code);
    const crosses = [
      ...STICK_KEYS.filter(isTheirs).map((keys) => keys.map(isDown)),
      ...own.map((one) => CROSS.map((button) => one.buttons[button]?.pressed)),
    ];
    for (const [left, right, up, down] of crosses) {
      pad.x += Number(right ?? 0) - Number(left ?? 0);
      pad.y += Number(down ?? 0) - Number(up ?? 0);
    }
    for (const { axes } of own) [pad.x, pad.y] = [pad.x + (axes[0] ?? 0), pad.y + (axes[1] ?? 0)];
    this.#controls.buttons.forEach(({ keys, gamepad }, at) => {
      if (keys.filter(isTheirs).flat().some(isDown) || own.some((one) => one.buttons[gamepad]?.pressed))
        pad.buttons |= 1 << at;
    });
    return { x: notched(pad.x), y: notched(pad.y), buttons: pad.buttons };
  }

  #touchStick() {
    const knob = make("span");
    const stick = make("div", { className: "stick", ariaLabel: this.#controls.stick }, knob);
    follow(stick, (pointer) => {
      const { x, y, width, height } = stick.getBoundingClientRect();
      const offset = pointer ? [(pointer.clientX - x) / width - 0.5, (pointer.clientY - y) / height - 0.5] : [0, 0];
      [this.#touch.x, this.#touch.y] = offset.map((part) => Math.max(-1, Math.min(1, 3.5 * part)));
      knob.style.translate = `${60 * this.#touch.x}% ${60 * this.#touch.y}%`;
      this.#tell();
    });
    return stick;
  }

  /**
   * @param {string} label
   * @param {number} bit
   */
  #touchButton(label, bit) {
    const button = make("button", { type: "button", tabIndex: -1 }, label);
    follow(button, (pointer) => {
      this.#touch.buttons = pointer ? this.#touch.buttons | bit : this.#touch.buttons & ~bit;
      button.ariaPressed = String(Boolean(pointer));
      this.#tell();
    });
    return button;
  }
}

/** Only a secure page has any. */
const gamepads = () => (navigator.getGamepads?.() ?? []).filter((one) => one !== null);

/** @param {number} part */
const notched = (part) => (Math.trunc(Math.max(-1, Math.min(1, 1.15 * part)) * NOTCHES) * 100) / NOTCHES;

/** @param {string} code */
function keyName(code) {
  const [, where, key] = /^(Key|Numpad)?(.*)$/.exec(code) ?? [];
  return `${where === "Numpad" ? "Pad " : ""}${KEY_NAMES[key] ?? key}`;
}

/**
 * Reports a finger from when it lands on the element until it lifts, and then null.
 * @param {HTMLElement} element
 * @param {(pointer: PointerEvent | null) => void} report
 */
function follow(element, report) {
  element.onpointerdown = (pointer) => {
    pointer.preventDefault();
    element.setPointerCapture(pointer.pointerId);
    report(pointer);
  };
  element.onpointermove = (pointer) => element.hasPointerCapture(pointer.pointerId) && report(pointer);
  element.onpointerup = element.onpointercancel = () => report(null);
  element.oncontextmenu = (event) => event.preventDefault();
}
