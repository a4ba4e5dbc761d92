// Looks before it kicks: it asks the host who would get to each of a fan of kicks, and makes the best.
import { OUR_GOAL, THEIR_GOAL, Vec2, draw } from "touchline/football";
/** @import { Kick, Meeting, Pass, Player, View } from "touchline/football" */

export const name = "lookout";
export const author = "Touchline";

const DIRECTIONS = 24;
/** @type {Kick[]} */
const FAN = Array.from({ length: DIRECTIONS }, (_, step) => Vec2.fromAngle((2 * Math.PI * step) / DIRECTIONS)).flatMap(
  (direction) => [
    { direction, power: 0.5 },
    { direction, power: 1 },
    { direction, power: 1, lift: true },
  ],
);

/** @param {View} view */
export function play(view) {
  const race = view.race();
  const ours = soonest(view, race.slice(1, 4), 1);
  const theirs = soonest(view, race.slice(4), 4);
  const [front, back] = view.us
    .filter((me) => me.role !== "keeper" && me.number !== ours.player)
    .sort((a, b) => b.position.x - a.position.x);

  const commands = [view.us[0].follow("goalkeeping")];
  if (ours.ticks <= theirs.ticks + 2) {
    commands[ours.player] = view.us[ours.player].runTo(ours.position);
    // One offers itself on each side of the next touch.
    const side = front.position.y < back.position.y ? -1 : 1;
    commands[front.number] = front.runTo(onPitch(ours.position.add({ x: 140, y: 80 * side })));
    commands[back.number] = back.runTo(onPitch(ours.position.add({ x: 20, y: -130 * side })));
  } else {
    commands[ours.player] = view.us[ours.player].runTo(theirs.position.toward(OUR_GOAL, 25));
    commands[front.number] = front.follow("mark-player");
    commands[back.number] = back.runTo(theirs.position.toward(OUR_GOAL, 170));
  }
  return view.us.map((me) => (me.canPlay ? commands[me.number].kick(bestKick(view, me)) : commands[me.number]));
}

/**
 * The first of some players to the ball. If none can get there, the first of them goes to where it ends.
 * @param {View} view @param {(Meeting | null)[]} meetings @param {number} first
 */
function soonest(view, meetings, first) {
  let best = { player: first, ticks: Infinity, position: view.ball.flight.end };
  for (const meeting of meetings) {
    if (meeting && meeting.ticks < best.ticks) best = meeting;
  }
  return best;
}

/** @param {Vec2} point */
function onPitch({ x, y }) {
  return new Vec2(Math.max(-400, Math.min(440, x)), Math.max(-260, Math.min(260, y)));
}

/** @param {View} view @param {Player} me */
function bestKick(view, me) {
  const shots = [-52, 52].map((y) => ({ direction: THEIR_GOAL.add({ x: -8, y }).sub(view.ball.position) }));
  const kicks = [...FAN, ...shots];
  const passes = me.evaluatePasses(kicks);
  const values = passes.map(value);
  const best = values.indexOf(Math.max(...values));
  draw.line(view.ball.position, passes[best].flight.end);
  return kicks[best];
}

/**
 * What a kick is likely to be worth, if a goal is worth 1.
 * @param {Pass} pass
 */
function value({ flight, ours, theirs, margin }) {
  if (flight.fate === "goal-against") return -1;
  // The margin is how many pixels the opponents fall short by.
  const odds = 1 / (1 + Math.exp((2 - margin) / 3));
  const kept = ours ? worth(ours.position) : flight.fate === "goal-for" ? 1 : 0;
  return odds * kept - (1 - odds) * worth((theirs?.position ?? flight.end).scale(-1));
}

/**
 * What it is worth to have the ball at a point.
 * @param {Vec2} point
 */
function worth(point) {
  return 0.75 - (0.6 * point.distance(THEIR_GOAL)) / 1000;
}
