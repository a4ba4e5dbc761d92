// team.rs, in JavaScript.
import * as sdk from "touchline/football";

const { STRATEGIES, THEIR_GOAL, Vec2, draw } = sdk;
const FATES = ["stopped", "moving", "goal-for", "goal-against"];
const SUBJECTS = ["ball", "teammate", "opponent", "our-goal", "their-goal"];
const ROLES = ["keeper", "defender", "forward"];

export const name = "parity";
export const author = "the tests";
export const wantsAdvice = true;

const offset = sdk.parameter("offset", 0);

export function matchStart() {
  console.log("start", offset, sdk.parameter("absent", "9"), sdk.randomBits());
  numbers("between", sdk.randomBetween(0, 1));
  console.log("fuel", sdk.fuelLeft() > sdk.fuelLeft() ? "falls" : "stays");
}

export const pointStart = () => console.log("point");
export const pointWon = () => console.log("won");
export const pointLost = () => console.log("lost");
export const matchEnd = (score) => console.log("end", score.us, score.them);

export function advice({ player, strategy, reasoning }) {
  console.log("advice", player, STRATEGIES.indexOf(strategy), reasoning);
}

export function play(view) {
  if (view.tick % 37 === 0) {
    reportView(view);
    reportTools(view);
  }
  if (view.tick % 185 === 55) reportModel(view);
  if (view.tick % 185 === 80) sdk.repeatFor(5);
  if (view.tick % 185 === 90) sdk.repeatUntilTouch(10);
  const phase = Math.floor(view.tick / 100) + offset;
  const [keeper, defender, top, bottom] = view.us;
  const chase = bottom.runTo(bottom.meetingPoint).reporting("ball-pressure");
  const acts = [
    chase.kickAt(THEIR_GOAL),
    chase.liftAt(THEIR_GOAL),
    chase.stop(),
    chase.kick({ direction: new Vec2(2, 1), power: 0.5 }),
    chase.passTo(view.ball.position.add({ x: 512, y: 0 })),
  ];
  const idle = phase % 2 ? defender.run({ x: 1, y: -1 }, 0.25) : defender.stand();
  return [keeper.follow("goalkeeping"), idle, top.follow(STRATEGIES[phase % 14]), acts[phase % 5]];
}

function numbers(label, ...values) {
  console.log([label, ...values.map((value) => Math.trunc(value * 1000))].join(" "));
}

function reportView(view) {
  const { ball } = view;
  numbers("match", view.tick, view.tickLimit, view.score.us, view.score.them, view.goalLimit);
  numbers("ball", ball.position.x, ball.position.y, ball.velocity.x, ball.velocity.y, ball.height, ball.climb);
  numbers("more", ball.spin, ball.radius, ball.lastTouch ?? -1, ball.ticksToNudge);
  reportFlight(ball.flight);
  for (const p of [...view.us, ...view.them]) {
    numbers("player", p.number, ROLES.indexOf(p.role), p.position.x, p.position.y, p.velocity.x, p.velocity.y);
    const confidence = p.interception?.confidence ?? -1;
    numbers("chance", p.wait, p.canPlay, p.meetingPoint.x, p.meetingPoint.y, p.ticksToBall, confidence);
    numbers("plan", p.ticksToEnd, STRATEGIES.indexOf(p.strategy), p.order?.sector ?? -1, p.order?.ticksLeft ?? 0);
  }
}

function reportTools(view) {
  const kicks = [
    { direction: new Vec2(1, 0.25), power: 0.75 },
    { direction: new Vec2(-1, 2), lift: true },
  ];
  const origin = new Vec2(400, -20);
  for (const sample of [...view.ball.path(), ...view.them[2].path(), ...sdk.kickPath(origin, kicks[1])]) {
    numbers("sample", sample.ticks, sample.position.x, sample.position.y, sample.height);
  }
  sdk.lookAhead(origin, kicks).forEach(reportFlight);
  for (const pass of view.us[3].evaluatePasses(kicks)) {
    reportFlight(pass.flight);
    reportMeeting(pass.ours);
    reportMeeting(pass.theirs);
    numbers("margin", pass.margin);
  }
  view.race().forEach(reportMeeting);

  if (view.tick % 370 === 0) {
    for (const { tick, sightings } of view.us[1].snapshots()) {
      for (const { subject, player, centre, size, distance } of sightings) {
        numbers("saw", tick, SUBJECTS.indexOf(subject), player ?? -1, centre.x, centre.y, size.x, size.y, distance);
      }
    }
    for (const { tick, player, strategy, reasoning } of view.adviceLog()) {
      console.log("thought", tick, player, STRATEGIES.indexOf(strategy), reasoning);
    }
  }

  draw.line(view.ball.position, THEIR_GOAL, "red");
  draw.circle(origin, 30, "blue");
  draw.text(origin, "hé", "magenta");
}

function reportModel(view) {
  const world = view.world().copy();
  reportWorld(world);
  world.luck = 7;
  world.ball.position = new Vec2(300, 40);
  world.us[2].position = { x: 290, y: 30 };
  const shot = world.runTo(2, THEIR_GOAL).liftAt(THEIR_GOAL);
  reportWorld(world.rollOut({ ticks: 30, commands: { 2: shot }, commandTicks: 2, strategies: { 5: "ball-pressure" } }));
  reportWorld(world.rollOut({ ticks: 200, untilInReach: true }));
  const ours = world.imagine((seen) => seen.us.map((me) => me.runTo(seen.ball.position).kickAt(THEIR_GOAL)));
  const theirs = world.imagineAsThem((seen) => {
    seen.race().forEach(reportMeeting);
    return seen.us.map((me) => me.follow("balanced").mirrored());
  });
  reportWorld(world.step(ours, theirs));
  view.race().forEach(reportMeeting);
}

function reportWorld({ ball, ...world }) {
  numbers("world", world.tick, world.score.us, world.lastTouch ?? -1, world.ticksToNudge, world.luck, world.goal);
  numbers("its ball", ball.position.x, ball.velocity.y, ball.height, ball.climb, ball.spin);
  for (const body of [...world.us, ...world.them]) numbers("body", body.position.x, body.velocity.y, body.wait);
}

function reportFlight(flight) {
  numbers("flight", flight.end.x, flight.end.y, flight.ticks, FATES.indexOf(flight.fate));
}

function reportMeeting(meeting) {
  if (meeting) numbers("meeting", meeting.player, meeting.ticks, meeting.position.x, meeting.position.y);
  else console.log("nobody");
}
