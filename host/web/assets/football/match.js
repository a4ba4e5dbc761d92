// A football match's page: the pitch with what the teams predict, beside what each player knows and sees.

import { find } from "../dom.js";
import { watch } from "../viewer.js";
import { pathAt } from "./frames.js";
import { drawFootball, playerNear } from "./pitch.js";
import { Players } from "./players.js";

watch((/** @type {import("./frames.js").Replay} */ replay, canvas, match) => {
  const [{ frames }, players] = [replay, new Players(replay, match)];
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
