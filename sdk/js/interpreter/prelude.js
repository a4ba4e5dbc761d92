// What a team has besides the language itself. The interpreter calls this function before it loads team.js.
/**
 * @param {(text: string) => void} write
 * @param {{ prototype: object }} Vec2
 */
(write, Vec2) => {
  const DEPTH = 4;
  const ITEMS = 100;

  /** @type {(value: any, around?: unknown[]) => string} */
  function inspect(value, around = []) {
    if (typeof value === "string") return JSON.stringify(value);
    if (typeof value === "function") return `[function ${value.name}]`;
    if (typeof value !== "object" || value === null || value instanceof Error || value instanceof RegExp) {
      return String(value);
    }
    if (around.includes(value)) return "[circular]";
    if (around.length > DEPTH) return "…";
    /** @param {unknown} part */
    const show = (part) => inspect(part, [...around, value]);
    /** @param {string[]} parts */
    const listed = (parts) => (parts.length > ITEMS ? [...parts.slice(0, ITEMS), "…"] : parts).join(", ");
    if (value.toJSON) return show(value.toJSON());
    if (value instanceof Map) return `Map {${listed([...value].map((pair) => pair.map(show).join(" => ")))}}`;
    if (Array.isArray(value) || value instanceof Set || (ArrayBuffer.isView(value) && Symbol.iterator in value)) {
      const items = /** @type {Iterable<unknown>} */ (value);
      return `[${listed([...items].slice(0, ITEMS + 1).map(show))}]`;
    }
    return `{${listed(Object.entries(value).map(([key, part]) => `${key}: ${show(part)}`))}}`;
  }

  /** @param {unknown} value */
  const plain = (value) => (typeof value === "string" ? value : inspect(value));

  /** @param {unknown[]} values */
  function log(...values) {
    let first = values.length ? plain(values.shift()) : "";
    if (first.includes("%"))
      first = first.replace(/%[sdifoO]/g, (mark) => (values.length ? plain(values.shift()) : mark));
    write(`${[first, ...values.map(plain)].join(" ")}\n`);
  }

  /** @type {(value: any, copies: Map<unknown, unknown>) => any} */
  function copy(value, copies) {
    if (typeof value !== "object" || value === null) return value;
    if (copies.has(value)) return copies.get(value);
    if (value instanceof Map) return new Map(copy([...value], copies));
    if (value instanceof Set) return new Set(copy([...value], copies));
    if (ArrayBuffer.isView(value)) return /** @type {Uint8Array} */ (value).slice();
    const twin = Array.isArray(value) ? [] : Object.create(Object.getPrototypeOf(value));
    copies.set(value, twin);
    for (const key of Object.keys(value)) twin[key] = copy(value[key], copies);
    return twin;
  }

  /** @type {(name: string, instead: string) => () => never} */
  const absent = (name, instead) => () => {
    throw new ReferenceError(`a team has no ${name}: ${instead}`);
  };

  const globals = {
    console: {
      ...Object.fromEntries(["log", "info", "warn", "error", "debug", "dir", "table"].map((name) => [name, log])),
      /** @type {(holds: unknown, ...values: unknown[]) => void} */
      assert: (holds, ...values) => void (holds || log("Assertion failed:", ...values)),
    },
    /** @param {unknown} value */
    structuredClone: (value) => copy(value, new Map()),
    require: absent("require", 'write `import { name } from "./file.js"`'),
    fetch: absent("network", "readText gives a file in its own folder"),
    setTimeout: absent("timers", "it is called on every tick, so count those"),
    setInterval: absent("timers", "it is called on every tick, so count those"),
    __inspect: inspect,
    // While an object of a shape lives, others of it are made at half the cost.
    __shapes: [
      { x: 0 },
      { x: 0, y: 0 },
      { direction: 0 },
      { direction: 0, power: 0 },
      { direction: 0, power: 0, lift: 0 },
    ],
    /** @param {unknown} thrown */
    __describeError: (thrown) =>
      (thrown instanceof Error ? String(thrown) : `it threw ${inspect(thrown)}`).toWellFormed(),
  };
  for (const [name, value] of Object.entries(globals)) {
    Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
  }

  Object.defineProperty(Vec2.prototype, Symbol.toPrimitive, {
    /** @this {{ x: number, y: number }} @param {string} hint */
    value(hint) {
      // Or `a - b` would be NaN, and the player would stand still without a word.
      if (hint === "number")
        throw new TypeError("a vector is not a number: use its .add, .sub, .scale, or its .x and .y");
      return `(${this.x}, ${this.y})`;
    },
  });
};
