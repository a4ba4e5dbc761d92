// A team of Touchline's gridiron. Lengths are yards, +y is down the
// screen, and the offence runs toward y = 0.
import { Vec2 } from "touchline/gridiron";
/** @import { View } from "touchline/gridiron" */

export const name = "new-team";

/**
 * A direction for the runner and for each blocker, 60 times a second.
 * @param {View} view
 */
export function attack(view) {
  const runner = view.runner.position;
  const threat = view.nearestFreeDefender(runner).position;
  const aside = threat.x < runner.x ? 1 : -1;
  const run = new Vec2(threat.distance(runner) < 2 ? aside : 0, -1);
  // A blocker holds whoever it touches, for the rest of the play.
  const blocks = view.blockers.map(({ position }) =>
    view.nearestFreeDefender(position).position.sub(position),
  );
  return [run, ...blocks];
}

/**
 * A direction for each defender.
 * @param {View} view
 */
export function defend(view) {
  const { x, y } = view.runner.position;
  // Going across more than down gets a defender in front.
  return view.defence.map(
    (me) => new Vec2(2 * (x - me.position.x), y - me.position.y),
  );
}

export function pointLost() {
  console.log("lost the round");
}
