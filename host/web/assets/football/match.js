// A football match's page: the pitch with what the teams predict, beside what each player knows and sees.

import { find, tag } from "../dom.js";
import { lastDue } from "../replay.js";
import { watch } from "../viewer.js";
import { pathAt, playersOf } from "./frames.js";
import { drawFootball, playerNear } from "./pitch.js";
import { Players } from "./players.js";

/**
 * A stored order is only what was said. It lapsed if nobody was free to obey it.
 * @param {import("./frames.js").Frame[]} frames
 */
function markLapsedOrders(frames) {
  for (const item of document.querySelectorAll("#given li[data-sector]")) {
    const [tick, ordered] = [find("button", HTMLElement, item).dataset.tick, item.getAttribute("data-sector")].map(
      Number,
    );
    const then = frames.slice(Math.max(0, lastDue(frames, tick)), lastDue(frames, tick) + 2);
    if (!then.flatMap(playersOf).some(({ sector }) => sector === ordered))
      item.append(tag("lapsed: nobody was free", "bad"));
    item.removeAttribute("data-sector");
  }
}

watch((/** @type {import("./frames.js").Replay} */ replay, canvas, match) => {
  const [{ frames }, players] = [replay, new Players(replay, match)];
  markLapsedOrders(frames);
  return {
    show(index, drawings) {
      const [{ selected }, meetings] = [players, find("#paths", HTMLInputElement).checked];
      const path = meetings ? pathAt(frames, index, selected >> 2) : [];
      drawFootball(canvas, frames[index], { selected, meetings, path, drawings });
      players.show(frames[index]);
    },
    click(index, event) {
      players.selected = playerNear(canvas, frames[index], event);
    },
  };
});
