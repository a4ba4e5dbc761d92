// Retiring a team, and bringing it back.

import { ask, segment } from "../api.js";
import { byId, make, refill, table, tag } from "../dom.js";
import { actionButton } from "../session.js";

export async function showTeams() {
  /** @type {{name: string, version: number, game: string, active: boolean}[]} */
  const all = await ask("GET", "teams");
  const rows = all.map(({ name, version, game, active }) => {
    const address = `teams/${segment(name)}`;
    const change = async () => {
      if (active && !confirm(`${name} will leave the ladder, and be left out of new tournaments.`)) return null;
      await (active ? ask("DELETE", address) : ask("PUT", `${address}/version`, version));
      await showTeams();
      return active ? `${name} is retired. Its owner can upload under a new name.` : `${name} plays again.`;
    };
    return [
      make("span", {}, make("a", { href: `/${address}` }, name), " ", !active && tag("retired")),
      game,
      `v${version}`,
      actionButton(active ? "Retire" : `Bring back v${version}`, change),
    ];
  });
  refill(byId("team-list"), table(["Team", "Game?", ">Version", ">"], rows));
  if (!rows.length) byId("team-list").textContent = "Nobody has uploaded a team yet.";
}
