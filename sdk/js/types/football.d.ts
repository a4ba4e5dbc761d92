// Football. A team sees the pitch from its own end: the origin is the centre spot, it attacks toward +x, and +y is
// down the screen. Lengths are pixels and times are ticks, 60 to a second.
import type { Point, Vec2 } from "./common";

export * from "./common";
export * from "./drawing";

/** What team.js can export. Only `play` is needed. */
export interface Team {
  /** This tick's command for each of the four players, the keeper first. */
  play(view: View): Command[];
  /** Whether to be sent advice, where the organiser allows it. */
  wantsAdvice?: boolean;
  /** Called with a suggestion for one player, which the team is free to ignore. */
  advice?(advice: Advice): void;
  /** What the team is submitted under, unless it is given another. */
  name?: string;
  /** Shown on the roster. */
  author?: string;
  /** Called once, before anything else, with a large allowance of fuel. */
  matchStart?(): void;
  /** Called before each kick-off. */
  pointStart?(): void;
  /** Called after a goal for this team. */
  pointWon?(): void;
  /** Called after a goal against it. */
  pointLost?(): void;
  /** Called after the final whistle. */
  matchEnd?(score: Score): void;
}

/** All that a team knows on one tick. */
export interface View {
  /** How many ticks have been played. */
  tick: number;
  /** The match ends after this many ticks at the latest. */
  tickLimit: number;
  /** The goals so far. */
  score: Score;
  /** The first team to score this many wins. */
  goalLimit: number;
  /** The ball, and where it is going. */
  ball: Ball;
  /** Our four players, the keeper first. */
  us: Player[];
  /** Their four players, the keeper first. */
  them: Player[];
  /** The player with this number: 0 to 3 for ours, 4 to 7 for theirs. */
  player(number: number): Player;
  /** When each of the eight players can first play the ball. It is finer than `ticksToBall`. */
  race(): (Meeting | null)[];
  /** All the advice that the team has had in this match, oldest first. */
  adviceLog(): Thought[];
  /** A copy of all that moves, to change at will and to play on. */
  world(): World;
}

export interface Score {
  /** Our goals. */
  us: number;
  /** Their goals. */
  them: number;
}

export interface Ball {
  /** Where its middle is. */
  position: Vec2;
  /** In pixels a tick. */
  velocity: Vec2;
  /** Above the ground. */
  height: number;
  /** Upward speed. */
  climb: number;
  /** The standard ball has none. */
  spin: number;
  /** 8 for the standard ball. */
  radius: number;
  /** How its path ends if nobody plays it. */
  flight: Flight;
  /** The number of the player who played it last; null after a kick-off, a nudge or a contest. */
  lastTouch: number | null;
  /** How long it can linger where it is before the referee nudges it. */
  ticksToNudge: number;
  /** Its path from now to its end: as a rule, every 6 ticks for up to 3 seconds. */
  path(): Sample[];
}

/** One of the eight players. */
export interface Player {
  /** 0 to 3 for ours, 4 to 7 for theirs. */
  number: number;
  /** Where it starts. Only the keeper may go near its own goal. */
  role: "keeper" | "defender" | "forward";
  /** Where its middle is. */
  position: Vec2;
  /** In pixels a tick. */
  velocity: Vec2;
  /** Ticks until it may play the ball again. */
  wait: number;
  /** Whether a kick, lift or stop would play the ball on this tick. */
  canPlay: boolean;
  /** Its first chance of getting to the ball while that moves. */
  interception: Interception | null;
  /** Where it can first get to the ball, or else where the ball's path ends. */
  meetingPoint: Vec2;
  /** How soon it can be at its meeting point. */
  ticksToBall: number;
  /** Ticks at top speed to where the ball's path ends. */
  ticksToEnd: number;
  /** What we reported for it on the last tick. Theirs are secret. */
  strategy: Strategy | null;
  /** The coach's order that it is under. */
  order: Order | null;
  /** Runs flat out to a point, easing off so as to come to rest there. */
  runTo(target: Point): Command;
  /** Runs in a direction of any length, at a share of top speed. */
  run(direction: Point, effort?: number): Command;
  /** Brakes. */
  stand(): Command;
  /** The playbook's command for this strategy, for one of our own players. */
  follow(strategy: Strategy): Command;
  /** Its path for two seconds if it keeps its velocity. */
  path(): Sample[];
  /** What this player of ours saw in its last five snapshots, newest first. */
  snapshots(): Snapshot[];
  /** Who would get to each of these kicks, if this player of ours made it from where the ball is. */
  evaluatePasses(kicks: Kick[]): Pass[];
}

/** What one player does on one tick: a run, and perhaps something to do if the ball is in reach. */
export interface Command {
  /** Shoots at a point as hard as possible, if the ball is in reach. */
  kickAt(target: Point): Command;
  /** Kicks so that the ball rolls a little way past a point, or as far toward it as it can. */
  passTo(target: Point): Command;
  /** Chips toward a point as hard as possible. */
  liftAt(target: Point): Command;
  /** Makes exactly this kick or lift. */
  kick(kick: Kick): Command;
  /** Traps the ball, which then has the player's velocity. */
  stop(): Command;
  /** Leaves the ball alone. */
  leaveBall(): Command;
  /** Reports the player's strategy, for teammates and spectators. It changes nothing else. */
  reporting(strategy: Strategy): Command;
  /** The same run and kick, as the other team sees the pitch. */
  mirrored(): Command;
}

/** All that moves. Its methods give a new world, and leave this one as it is. */
export interface World {
  /** How many ticks have been played. */
  tick: number;
  /** The goals so far. */
  score: Score;
  /** The number of the player who played the ball last. */
  lastTouch: number | null;
  /** How long the ball can linger where it is before the referee nudges it. */
  ticksToNudge: number;
  /** Any whole number. It decides where a contested or stuck ball goes, in place of the match's own luck. */
  luck: number;
  /** The ball. */
  ball: BallState;
  /** 1 once we have scored, and −1 once they have. Then nothing moves. */
  goal: number;
  /** Our four players, the keeper first. */
  us: Body[];
  /** Their four players, the keeper first. */
  them: Body[];
  /** The world as it is at the end of the plan, or at a goal, by the engine's own tick. */
  rollOut(plan: Plan): World;
  /** The world after one tick. Both teams' commands are as we see the pitch. */
  step(ours: Command[], theirs: Command[]): World;
  /** Another to change. */
  copy(): World;
  /** As a player's `runTo`, for the one with this number, 0 to 7. */
  runTo(player: number, target: Point): Command;
  /** Calls `think` with our view of this world. Meanwhile the look-ahead and the playbook answer about that view. */
  imagine<T>(think: (view: View) => T): T;
  /** The same, with the view that they would have, in which they are `us` and attack toward +x. */
  imagineAsThem<T>(think: (view: View) => T): T;
}

/** The ball of a world. */
export interface BallState {
  /** Where its middle is. */
  position: Vec2;
  /** In pixels a tick. */
  velocity: Vec2;
  /** Above the ground. */
  height: number;
  /** Upward speed. */
  climb: number;
  /** The standard ball has none. */
  spin: number;
}

/** A player of a world. */
export interface Body {
  /** Where its middle is. */
  position: Vec2;
  /** In pixels a tick. */
  velocity: Vec2;
  /** Ticks until it may play the ball again. */
  wait: number;
}

/** What everybody does in a roll-out. The playbook steers whoever has no command. */
export interface Plan {
  /** How long it lasts: 1,200 at most. */
  ticks: number;
  /** By the player's number, as in `{ [me.number]: command }`. They are as we see the pitch, even for theirs. */
  commands?: Record<number, Command>;
  /** For how many ticks the commands hold, if not for all. */
  commandTicks?: number;
  /** What a player follows when it has no command, if not "goalkeeping" for a keeper and "balanced" for the rest. */
  strategies?: Record<number, Strategy>;
  /** Ends it after any tick that leaves somebody able to play the ball. */
  untilInReach?: boolean;
}

/** A kick along the ground, or a lift. */
export interface Kick {
  /** Of any length but zero. */
  direction: Point;
  /** From 0 to 1. It is 1 if left out. */
  power?: number;
  /** Whether the ball goes into the air. */
  lift?: boolean;
}

/** Where, when and how a ball's path ends if nobody plays it. */
export interface Flight {
  /** Where its path ends. */
  end: Vec2;
  /** In how many ticks. */
  ticks: number;
  /** How it ends. "moving" means that it is still going where the prediction stops. */
  fate: "stopped" | "moving" | "goal-for" | "goal-against";
}

/** What would come of a kick if everybody ran for it as soon as they saw it. */
export interface Pass {
  /** How it would end if nobody played it. */
  flight: Flight;
  /** The first of ours to the ball, unless it goes in before any can be there. */
  ours: Meeting | null;
  /** The first of theirs to the ball. */
  theirs: Meeting | null;
  /** By how many pixels the opponents fall short of the ball. It is negative if they get there. */
  margin: number;
}

/** Where and when a player can first play the ball, allowing for inertia, reach and waiting. */
export interface Meeting {
  /** The player's number. */
  player: number;
  /** In how many ticks. */
  ticks: number;
  /** Where. */
  position: Vec2;
}

export interface Interception {
  /** The first sample of the ball's path that the player can get to. */
  point: Vec2;
  /** In how many ticks. */
  ticks: number;
  /** 1 − needed speed / top speed. */
  confidence: number;
}

/** A point of a predicted path. */
export interface Sample {
  /** From now. */
  ticks: number;
  /** Where. */
  position: Vec2;
  /** Above the ground. */
  height: number;
}

/** While a player is under an order, the host does its running. */
export interface Order {
  /** 0 to 8, by rows: 0 is our own top corner. */
  sector: number;
  /** How much longer it lasts. */
  ticksLeft: number;
}

/** What a player saw on one tick, facing the ball. */
export interface Snapshot {
  /** When. */
  tick: number;
  /** Nearest first. */
  sightings: Sighting[];
}

/** One thing in a first-person picture of 320 by 180, measured in its pixels from the top left. */
export interface Sighting {
  /** What it is. */
  subject: "ball" | "teammate" | "opponent" | "our-goal" | "their-goal";
  /** The number of a teammate or an opponent. */
  player: number | null;
  /** Its middle, in the picture. */
  centre: Vec2;
  /** Its width and height, in the picture. */
  size: Vec2;
  /** On the pitch, from the player who saw it. */
  distance: number;
}

export interface Advice {
  /** Whom it is for. */
  player: number;
  /** What the advisor suggests. */
  strategy: Strategy;
  /** Why. */
  reasoning: string;
}

export interface Thought extends Advice {
  /** When it arrived. */
  tick: number;
}

export type Strategy =
  | "goalkeeping"
  | "ball-pressure"
  | "press-forward"
  | "forward-support"
  | "playmaker"
  | "counter-attack"
  | "wing-play"
  | "defensive-cover"
  | "mark-player"
  | "hold-position"
  | "zone-lock"
  | "box-to-box"
  | "balanced"
  | "possession";

/** How each of these kicks from `origin` would end, if nobody played the ball. */
export function lookAhead(origin: Point, kicks: Kick[]): Flight[];
/** The path that the ball would take if it were kicked from `origin`. */
export function kickPath(origin: Point, kick: Kick): Sample[];

/** The middle of the goal that we attack: (500, 0). */
export const THEIR_GOAL: Vec2;
/** The middle of the goal that we defend: (−500, 0). */
export const OUR_GOAL: Vec2;
/** Goalkeeping, and the thirteen ways of playing. */
export const STRATEGIES: Strategy[];
/** 500: the ends are at this x, and at minus this. */
export const HALF_LENGTH: number;
/** 300: the side walls are at this y, and at minus this. */
export const HALF_WIDTH: number;
/** 60: the posts are at this y, and at minus this. */
export const GOAL_HALF_WIDTH: number;
/** 100: of the defending team, only the keeper may come this near the goal. */
export const AREA_RADIUS: number;
/** 3 pixels a tick. */
export const TOP_SPEED: number;
/** 0.4: the most that a player's velocity changes in a tick. */
export const ACCELERATION: number;
/** 20: how near the ball must be for a player to play it. */
export const REACH: number;
/** 16: a higher ball cannot be played. */
export const REACH_HEIGHT: number;
/** 211: how far the hardest kick rolls the standard ball. */
export const KICK_RANGE: number;
/** 60. */
export const TICKS_PER_SECOND: number;
