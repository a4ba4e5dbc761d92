// A Touchline team. It attacks toward +x; the centre spot is (0, 0).
import { THEIR_GOAL } from "touchline/football";
/** @import { Player, View } from "touchline/football" */

export const name = "new-team";

/**
 * Called 60 times a second, for a command for each of our 4 players.
 * @param {View} view
 */
export function play(view) {
  // The field player who can get to the ball soonest goes for it.
  let runner = view.us[1];
  for (const player of view.us.slice(2)) {
    if (player.ticksToBall < runner.ticksToBall) runner = player;
  }
  return view.us.map((me) => {
    // A kick only happens if the ball is in reach, so always ask.
    return me.runTo(target(view, me, runner)).kickAt(THEIR_GOAL);
  });
}

/** @param {View} view @param {Player} me @param {Player} runner */
function target(view, me, runner) {
  const ball = view.ball.position;
  if (me.role === "keeper") return { x: -480, y: ball.y / 8 };
  if (me === runner) return me.meetingPoint;
  // The others keep level with the ball, each in a lane of its own.
  return { x: ball.x, y: 150 * (me.number - 2) };
}

export function pointLost() {
  console.log("conceded");
}
