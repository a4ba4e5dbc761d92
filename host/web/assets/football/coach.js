// Coaching a live match: sending players to sectors, and setting the pace.

import { ask } from "../api.js";
import { byId, find, onKeys } from "../dom.js";
import { Live } from "../live.js";
import { onSubmit, signIn, text } from "../session.js";
import { playersOf } from "./frames.js";

const slider = find("#speed", HTMLInputElement);
const sectors = [...byId("sectors").querySelectorAll("button")];

const live = new Live({
  joined: () => byId("pause").focus({ preventScroll: true }),
  heard({ frames, speed }) {
    byId("pace").textContent = `${Number(speed.toFixed(2))}×`;
    if (document.activeElement !== slider) slider.valueAsNumber = Math.log2(speed);
    const latest = frames.at(-1);
    if (!latest) return;
    const ordered = playersOf(latest)
      .slice(0, 4)
      .map(({ sector }) => sector);
    sectors.forEach((button, sector) => (button.ariaPressed = String(ordered.includes(sector))));
  },
  paused: () => "Paused",
});

onSubmit("start", async (fields) => {
  live.start((await ask("POST", "live", { team: text(fields, "team"), opponent: text(fields, "opponent") })).key);
});

const pause = () => live.togglePause();
const orders = sectors.map((button, order) => [order + 1, (button.onclick = () => live.control({ order }))]);
onKeys({ " ": pause, escape: pause, ...Object.fromEntries(orders) });
// A click must not take the space bar away from pausing.
byId("sectors").onmousedown = (event) => event.preventDefault();
slider.oninput = () => live.control({ speed: 2 ** slider.valueAsNumber });

await signIn();
live.rejoin();
