// A team for the classic game. It always attacks westward, toward x = 0.
/** @import { Action, Sight } from "touchline/classic" */

export const name = "new-team";

/**
 * The players take turns, and each sees only the cells around it.
 * @param {Sight} sight
 * @returns {Action}
 */
export function play(sight) {
  switch (sight.ballBeside) {
    // A kick sends the ball the way that the player faces it.
    case "W":
    case "NW":
    case "SW":
      return "kick";
    // Beside the ball or in front of it, get round to its east.
    case "N":
      return "NE";
    case "S":
      return "SE";
    case "NE":
    case "SE":
      return "E";
    case "E":
      return sight.around.NE === "empty" ? "NE" : "SE";
    default:
      return sight.ball;
  }
}
