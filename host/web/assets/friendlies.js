// The list of somebody's own matches.

import { byId, fill, make } from "./dom.js";

/**
 * @param {string} heading
 * @param {import("./session.js").Friendly[]} all
 */
export function showFriendlies(heading, all) {
  const items = all.map(({ id, teams, score, orders, steered_ticks }) => {
    const kind = steered_ticks[0] ? "played" : orders.length ? "coached" : "friendly";
    const [left, right] = teams.map((team) => make("span", {}, make("bdi", {}, team)));
    const parts = [left, make("b", {}, score.join("–")), right, make("small", {}, kind)];
    return make("li", {}, make("a", { href: `/matches/${id}` }, ...parts));
  });
  const listed = [make("h2", {}, heading), make("ul", { className: "matches" }, ...items)];
  fill(byId("friendlies"), ...(items.length ? listed : []));
}
