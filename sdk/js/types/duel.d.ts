// The duel. A team is one player, seen from the side. It sees itself on the right, defending +x, and +y is up.
// Speeds are units a second, and there are 50 ticks to a second.
import type { Vec2 } from "./common";

export * from "./common";
export * from "./drawing";

export type Mode = "football" | "volley" | "basket";

/** What team.js can export. Only `play` is needed. */
export interface Team {
  /** This tick's command. */
  play(view: View): Command;
  /** Those that it plays. It joins the ladder of each. */
  modes?: Mode[];
  /** What the team is submitted under, unless it is given another. */
  name?: string;
  /** Shown on the roster. */
  author?: string;
  /** Called once, before anything else, with a large allowance of fuel. */
  matchStart?(): void;
  /** Called whenever the players and the ball have been put in their places. */
  pointStart?(): void;
  /** Called after a point for this team. */
  pointWon?(): void;
  /** Called after a point against it. */
  pointLost?(): void;
  /** Called after the final whistle. */
  matchEnd?(): void;
}

/** All that a team knows on one tick. */
export interface View {
  /** How many ticks have been played. */
  tick: number;
  /** The match ends after this many ticks at the latest. */
  tickLimit: number;
  /** The points so far. */
  score: Score;
  /** The first team to score this many wins. */
  goalLimit: number;
  /** Which of the three is being played. */
  mode: Mode;
  /** In volley, until whoever has the ball in their half concedes. Otherwise, until a stuck ball starts again. */
  ticksToWhistle: number;
  /** The ball. */
  ball: Ball;
  /** Our player. */
  me: Player;
  /** Their player. */
  other: Player;
  /** Sprints to an x, easing off so as to stop there. */
  runTo(x: number): Command;
  /** After a roll-out: 1 if we have scored, and −1 if they have. Then nothing moves. */
  goal: number;
  /** The view as it is at the end of the plan, or at a goal, by the engine's own tick. There is no whistle. */
  rollOut(plan: Plan): View;
}

/** What the two do in a roll-out. Whoever has no command runs to the ball. */
export interface Plan {
  /** How long it lasts: 1,200 at most. */
  ticks: number;
  /** Our command. */
  me?: Command;
  /** Theirs, as we see the arena. */
  other?: Command;
  /** For how many ticks the commands hold, if not for all. */
  commandTicks?: number;
}

export interface Score {
  /** Our points. */
  us: number;
  /** Their points. */
  them: number;
}

export interface Ball {
  /** Where its middle is. */
  position: Vec2;
  /** In units a second. */
  velocity: Vec2;
  /** The speed of its rim, anticlockwise. */
  spin: number;
  /** It depends on the mode. */
  radius: number;
}

export interface Player {
  /** Where its middle is. */
  position: Vec2;
  /** In units a second. */
  velocity: Vec2;
  /** 1 toward +x, or -1. */
  facing: number;
  /** How far up a kick would go, from -1 to 1. */
  aim: number;
  /** How hard a kick would be, up to 1. It is 0 unless the button is held. */
  charge: number;
  /** How many more times it can jump before it lands. */
  jumpsLeft: number;
  /** Whether `jump` must be let go before it jumps again. */
  holdsJump: boolean;
  /** Whether `lift` must be let go before it lifts again. */
  holdsLift: boolean;
  /** Whether the ball is in its reach. */
  canPlay: boolean;
}

/** What the player does on one tick. `{}` stands still. */
export interface Command {
  /** Runs toward +x or -x: up to 1 either way, or 2 in volley. Unless it is 0, the player turns that way. */
  horizontal?: number;
  /** Aims kicks, from -1 for down to 1 for up. */
  vertical?: number;
  /** Runs twice as fast. */
  sprint?: boolean;
  /** A new press jumps, and a second jumps again in the air. */
  jump?: boolean;
  /** Holding it charges a kick, and letting go kicks a ball in reach. */
  kick?: boolean;
  /** A new press knocks a ball in reach upward. */
  lift?: boolean;
  /** Holding it slows a ball in reach. */
  stop?: boolean;
}

/** A point of the ball's path. */
export interface Moment {
  /** From now. */
  ticks: number;
  /** Where the ball is then. */
  position: Vec2;
  /** How it is moving then. */
  velocity: Vec2;
}

/** Any of the first three that would come after the end is the end. */
export interface Forecast {
  /** Ten ticks from now, which is about how long a jump takes to rise. */
  soon: Moment;
  /** When it is next coming down at a standing player's head, or lower. */
  landing: Moment;
  /** When we can first be there, by sprinting and jumping once. */
  meeting: Moment;
  /** In a goal, or 150 ticks from now. */
  end: Moment;
  /** How its path ends. */
  fate: "moving" | "goal-for" | "goal-against";
}

/** What the ball will do if nobody touches it: in this tick's view, or in one that the team has made up. */
export function forecast(from?: View): Forecast;
/** The ball now and after each of the next ticks: 150 at most, and fewer if it goes in. */
export function ballPath(ticks?: number, from?: View): Moment[];

/** −4.06: the y of the floor. */
export const FLOOR: number;
/** 5: the y of the ceiling. */
export const CEILING: number;
/** 8.89: the walls are at this x, and at minus this. */
export const WALL: number;
/** −3.45: the y of a player on the floor. */
export const STANDING: number;
/** 50. */
export const TICKS_PER_SECOND: number;
