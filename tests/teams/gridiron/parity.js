// The twin of parity.rs.
import { ATTACKERS, SPOT, draw, parameter, repeatFor } from "touchline/gridiron";

const say = (label, ...numbers) => console.log([label, ...numbers.map((one) => Math.trunc(one * 1000))].join(" "));

function report(view) {
  if (view.tick % 97 === 5) repeatFor(2);
  if (view.tick % 97) return;
  const runner = view.runner.position;
  say("match", view.tick, view.playTick, view.round, view.rounds, view.us.points, view.them.points);
  say("yards", view.isAttacking, view.gainToBeat ?? 99, view.gain, view.us.yards, view.them.yards);
  const near = [view.nearestFreeDefender(runner), view.nearestBlocker(runner)];
  for (const one of [view.offence[0], view.blockers[5], view.defence[0], view.defence[10], ...near]) {
    say("player", one.position.x, one.position.y, one.velocity.x, one.velocity.y, one.pace, one.isHeld);
  }
  const later = view.rollOut({ ticks: 40, offence: [{ x: 0.5, y: -1 }] });
  const end = [null, "touchdown", "tackle", "out-of-bounds", "clock"].indexOf(later.end);
  say("later", end, later.gain, later.defence[5].position.x, later.nearestBlocker(SPOT).position.y);
  draw.line(runner, SPOT, "red");
  draw.circle(runner, 0.5, "blue");
  draw.text(runner, "here", "white");
}

export function attack(view) {
  report(view);
  return Array.from({ length: ATTACKERS }, (_, number) => ({ x: number / 8 - 0.5, y: -1 }));
}

export function defend(view) {
  report(view);
  return view.defence.map((me) => view.runner.position.sub(me.position));
}

export const matchStart = () => console.log("start", parameter("offset", "0"));
export const pointStart = () => console.log("play");
export const pointWon = () => console.log("won");
export const pointLost = () => console.log("lost");
export const matchEnd = () => console.log("end");
