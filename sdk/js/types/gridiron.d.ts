// Gridiron. Lengths are yards, and velocities yards a tick. +y is down the screen, and the offence runs toward y = 0.
import type { Point, Vec2 } from "./common";

export * from "./common";
export * from "./drawing";

/** What team.js can export. It needs `attack` and `defend`. */
export interface Team {
  /** This tick's directions for the runner and the six blockers. Each is shortened to length 1. */
  attack(view: View): Point[];
  /** The same for the eleven defenders, while the offence is theirs. */
  defend(view: View): Point[];
  /** What the team is submitted under, unless it is given another. */
  name?: string;
  /** Shown on the roster. */
  author?: string;
  /** Called once, before anything else, with a large allowance of fuel. */
  matchStart?(): void;
  /** Called before each play, ours or theirs. */
  pointStart?(): void;
  /** Called after a round in which we gained at least as much as they did. */
  pointWon?(): void;
  /** Called after any other round. */
  pointLost?(): void;
  /** Called after the final whistle. */
  matchEnd?(): void;
}

/** All that a team knows on one tick. Both teams see the field the same way round. */
export interface View {
  /** Of the match, from 0. */
  tick: number;
  /** Of this play, from 0. */
  playTick: number;
  /** From 0. */
  round: number;
  /** How many the match has. */
  rounds: number;
  /** Whether the offence is ours. */
  isAttacking: boolean;
  /** In the second play of a round, the gain of the first. */
  gainToBeat: number | null;
  /** What this play would gain if it ended now. */
  gain: number;
  /** Our points and yards, from the rounds that are over. */
  us: Tally;
  /** Their points and yards. */
  them: Tally;
  /** The runner, and then the blockers. */
  offence: Player[];
  /** Four linemen, three linebackers and four backs. */
  defence: Player[];
  /** The player with the ball. */
  runner: Player;
  /** The other six of the offence. */
  blockers: Player[];
  /** Of those who are not held; or of all, if they all are. */
  nearestFreeDefender(to: Point): Player;
  /** Held or not, since either holds whoever touches it. */
  nearestBlocker(to: Point): Player;
  /** After a roll-out, why the play is over. Then nothing moves. */
  end: "touchdown" | "tackle" | "out-of-bounds" | "clock" | null;
  /** The view as it is at the end of the plan or of the play, by the engine's own tick. */
  rollOut(plan: Plan): View;
}

/** With no direction, the runner goes north, a blocker at the nearest free defender, and a defender at the runner. */
export interface Plan {
  /** How long it lasts: 1,200 at most. */
  ticks: number;
  /** Directions by the player's number, as in `{ 0: way }` for the runner alone. */
  offence?: Record<number, Point>;
  /** The same, for the defenders. */
  defence?: Record<number, Point>;
  /** For how many ticks the directions hold, if not for all. */
  commandTicks?: number;
}

export interface Tally {
  /** The rounds won. */
  points: number;
  /** All the gains, added up. */
  yards: number;
}

export interface Player {
  /** In yards. */
  position: Vec2;
  /** In yards a tick. */
  velocity: Vec2;
  /** Its top speed is a fifth of this. */
  pace: number;
  /** Whether it is in a block, where it stays for the rest of the play. */
  isHeld: boolean;
}

/** (26, 75): every play starts around it, and gains are measured from it. */
export const SPOT: Vec2;
/** 53.33: the sidelines are at x = 0 and at this. */
export const WIDTH: number;
/** 1200: no play lasts longer. */
export const PLAY_TICKS: number;
/** 7. */
export const ATTACKERS: number;
/** 11. */
export const DEFENDERS: number;
