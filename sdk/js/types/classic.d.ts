// The classic game. A team sees itself as East, attacking toward column 0. Row 0 is to the north.
export * from "./common";

export type Heading = "NW" | "N" | "NE" | "W" | "E" | "SW" | "S" | "SE";
export type Mark = "empty" | "goal" | "ball" | "boundary" | "opponent" | "teammate";
/** A step into an empty cell or into the ball, a kick of a ball beside the player, or nothing. */
export type Action = Heading | "kick" | "stay";

/** What team.js can export. Only `play` is needed. */
export interface Team {
  /** One player's turn. */
  play(sight: Sight): Action;
  /** What the team is submitted under, unless it is given another. */
  name?: string;
  /** Shown on the roster. */
  author?: string;
  /** Called once, before anything else, with a large allowance of fuel. */
  matchStart?(): void;
  /** Called before each kick-off. */
  pointStart?(): void;
  /** Called after a point for this team. */
  pointWon?(): void;
  /** Called after a point against it, and after 3000 turns without any. */
  pointLost?(): void;
  /** Called after the final whistle. */
  matchEnd?(): void;
}

/** All that a player is given on its turn. */
export interface Sight {
  /** Whose turn it is, from 0 to 3. */
  player: number;
  /** The player's column. */
  x: number;
  /** The player's row. */
  y: number;
  /** The heading nearest to the ball. */
  ball: Heading;
  /** Which way the ball is, if it is in the next cell. */
  ballBeside: Heading | null;
  /** What is in the next cell each way, as in `sight.around.NE`. */
  around: Record<Heading, Mark>;
}

/** All eight, from the north-west, by rows. */
export const HEADINGS: Heading[];
/** 79: the first and last columns are the goals. */
export const COLUMNS: number;
/** 23: the first and last rows are the boundary. */
export const ROWS: number;
