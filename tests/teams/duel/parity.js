// The twin of parity.rs.
import { ballPath, draw, forecast, parameter, repeatUntilTouch } from "touchline/duel";

export const name = "parity";
export const modes = ["volley", "basket"];

const say = (label, ...numbers) => console.log([label, ...numbers.map((one) => Math.trunc(one * 1000))].join(" "));

export function play(view) {
  const { tick, ball, score } = view;
  if (tick % 29 === 0) {
    const { position, velocity } = ball;
    const mode = ["football", "volley", "basket"].indexOf(view.mode);
    say("match", tick, view.tickLimit, score.us, score.them, view.goalLimit, mode);
    say("ball", position.x, position.y, velocity.x, velocity.y, ball.spin, ball.radius, view.ticksToWhistle);
    for (const one of [view.me, view.other]) {
      say("player", one.position.x, one.position.y, one.velocity.x, one.velocity.y, one.facing, one.aim, one.charge);
      say("flags", one.jumpsLeft, one.holdsJump, one.holdsLift, one.canPlay);
    }
    const ahead = forecast();
    for (const one of [ahead.soon, ahead.landing, ahead.meeting, ahead.end, ...ballPath(3)]) {
      say("moment", one.ticks, one.position.x, one.position.y, one.velocity.x, one.velocity.y);
    }
    say("fate", ["moving", "goal-for", "goal-against"].indexOf(ahead.fate));
    const copy = view.rollOut({ ticks: 0 });
    copy.ball.position.y = 3;
    const later = copy.rollOut({ ticks: 12, me: { horizontal: -1, jump: true }, other: {} });
    say("later", later.goal !== 0, later.ball.position.y, later.me.position.x, later.me.velocity.y);
    for (const one of [forecast(later).landing, ...ballPath(0, later)]) {
      say("moment", one.ticks, one.position.x, one.position.y, one.velocity.x, one.velocity.y);
    }
    draw.line(view.me.position, position, "red");
    draw.circle(position, 0.5, "blue");
    draw.text(position, "here", "white");
  }
  if (tick % 29 === 5) repeatUntilTouch(2);
  return {
    horizontal: view.runTo(ball.position.x).horizontal > 0 ? 1 : -1,
    vertical: 0.75,
    sprint: tick % 3 > 0,
    jump: tick % 23 < 9,
    kick: tick % 17 > 2,
    lift: tick % 5 === 0,
    stop: tick % 7 === 0,
  };
}

export const matchStart = () => console.log("start", parameter("offset", "0"));
export const pointStart = () => console.log("point");
export const pointWon = () => console.log("won");
export const pointLost = () => console.log("lost");
export const matchEnd = () => console.log("end");
