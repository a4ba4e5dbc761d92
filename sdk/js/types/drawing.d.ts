import type { Point } from "./common";

export type Colour = "white" | "red" | "yellow" | "green" | "blue" | "magenta";

export interface Drawing {
  /** Draws a straight line. */
  line(start: Point, end: Point, colour?: Colour): void;
  /** Draws the outline of a circle. */
  circle(centre: Point, radius: number, colour?: Colour): void;
  /** Writes up to 80 characters. */
  text(at: Point, text: unknown, colour?: Colour): void;
}

/** Drawings for debugging, which last one tick. Only the team's owner sees them. */
export const draw: Drawing;
