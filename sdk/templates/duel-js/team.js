// A team of Touchline's duel. It is on the right and attacks toward
// -x, and +y is up.
import { forecast } from "touchline/duel";
/** @import { Command, View } from "touchline/duel" */

export const name = "new-team";
export const modes = ["football", "volley", "basket"];

/**
 * Called 50 times a second.
 * @param {View} view
 * @returns {Command}
 */
export function play(view) {
  const toBall = view.ball.position.sub(view.me.position);
  // Get just behind where the ball will land, so it bounces their way.
  const behind = view.me.position.x - forecast().landing.position.x;
  return {
    horizontal: behind < 0.25 ? 1 : -1,
    vertical: 0.5,
    sprint: true,
    jump: Math.abs(toBall.x) < 1 && toBall.y > 1 && toBall.y < 2.5,
    // Holding the button charges a kick, and letting go kicks.
    kick: !(view.me.canPlay && view.me.facing < 0),
  };
}

export function pointLost() {
  console.log("conceded");
}
