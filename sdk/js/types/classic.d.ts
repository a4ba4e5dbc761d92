// The classic game. A team sees itself as East, attacking toward column 0. Row 0 is to the north.
import type { Point } from "./common";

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
  /** A world with this player and its neighbours in it. A ball that is out of sight is put five cells away. */
  world(): World;
}

/** The field as a team believes it to be. Change it at will. */
export interface World {
  /** Whose turn it is: ours are 0 to 3, and theirs 4 to 7. */
  next: number;
  /** Any whole number. It decides where a stuck ball goes, in place of the match's own luck. */
  luck: number;
  /** Whether to suppose that we are really West, who moves second, and whose missed kick steps south. */
  isWest: boolean;
  /** 1 once we have scored, and −1 once they have. Then nothing moves. */
  goal: number;
  /** A bit for each player whose cell looks empty, as it does from a push until its next turn. */
  unmarked: number;
  /** For how many turns the ball has lain beside a player. */
  stuck: number;
  /** For how many more turns a kicked ball flies. */
  flightLeft: number;
  /** Its step on each. */
  flight: Point;
  /** The ball's cell. */
  ball: Point;
  /** Our players' cells. One whose x is negative is not on the field. */
  us: Point[];
  /** Theirs. */
  them: Point[];
  /** The world as it is at the end of the plan, or at a goal, by the engine's own turn. */
  rollOut(plan: Plan): World;
}

/** What everybody does in a roll-out. Whoever has no action heads for the ball, and kicks it forward. */
export interface Plan {
  /** How long it lasts: 1,200 at most. Each player has one turn in eight. */
  turns: number;
  /** By the player's number. They are as we see the field, even for theirs. */
  actions?: Record<number, Action>;
  /** For how many turns the actions hold, if not for all. */
  actionTurns?: number;
}

/** All eight, from the north-west, by rows. */
export const HEADINGS: Heading[];
/** 79: the first and last columns are the goals. */
export const COLUMNS: number;
/** 23: the first and last rows are the boundary. */
export const ROWS: number;
