// What a team of any game has. Each game's module exports all of this too.

/** Anything with an x and a y, such as `{ x: 100, y: 0 }`. */
export interface Point {
  x: number;
  y: number;
}

/** A position, a velocity or a direction. Its methods give a new one, and leave it as it is. */
export class Vec2 {
  constructor(x: number, y: number);
  /** The vector of length 1 at this angle from +x, toward +y. */
  static fromAngle(radians: number): Vec2;
  /** The first coordinate, which runs across the screen. */
  x: number;
  /** The second coordinate. */
  y: number;
  /** The sum of the two. */
  add(other: Point): Vec2;
  /** This one minus the other: the way from the other to this one. */
  sub(other: Point): Vec2;
  /** The same direction, so many times as long. */
  scale(factor: number): Vec2;
  /** The dot product. */
  dot(other: Point): number;
  /** How long it is. */
  length(): number;
  /** How far it is from another point. */
  distance(other: Point): number;
  /** The angle from +x, toward +y, in radians. */
  angle(): number;
  /** The same direction at length 1, or zero for zero. */
  unit(): Vec2;
  /** The point `distance` from this one on the way to `target`. */
  toward(target: Point, distance: number): Vec2;
}

/** A parameter, as in `team.wasm:reach=80`. With a number to fall back on, it is read as a number. */
export function parameter(name: string, otherwise: number): number;
export function parameter(name: string, otherwise: string): string;
export function parameter(name: string): string | undefined;
/** A random number from `low` up to `high`. Like Math.random, it follows from the match's seed. */
export function randomBetween(low: number, high: number): number;
/** 64 random bits, which follow from the match's seed. */
export function randomBits(): bigint;
/** The fuel that this call can still use. On a tick that is the whole bank, of which only a tenth is earned again. */
export function fuelLeft(): number;
/** Makes this tick's commands stand for so many more, on which the team is not called and still earns fuel. */
export function repeatFor(ticks: number): void;
/** The same, but it also ends when anybody touches the ball. Any hook ends either. */
export function repeatUntilTouch(atMost: number): void;
/** Keeps up to 4 MiB of text or numbers for the team's next match, in `touchline train` and under `--remember`. */
export function remember(contents: string | ArrayBufferView): void;
/** The bytes that the team last gave `remember`. At first there are none. */
export function recall(): Uint8Array;
/** The same as text, which at first is empty. */
export function recallText(): string;
/** The text of a file in the team's folder. */
export function readText(path: string): string;
/** The bytes of a file in the team's folder. */
export function readBytes(path: string): Uint8Array;

declare global {
  /** Writes to the team's log. */
  var console: Console;
  interface Console {
    /** Adds a line to the team's log. */
    log(...values: unknown[]): void;
    warn(...values: unknown[]): void;
    error(...values: unknown[]): void;
  }
  /** A copy of a value, and of all that is in it. */
  function structuredClone<T>(value: T): T;
}
