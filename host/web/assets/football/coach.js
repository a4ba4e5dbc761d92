// Coaching a live match: sending players to sectors, and setting the pace.

import { ask } from "../api.js";
import { byId, fill, find, make, tag } from "../dom.js";
import { showFriendlies } from "../friendlies.js";
import { onKeys } from "../keys.js";
import { Live } from "../live.js";
import { onSubmit, signIn, text } from "../session.js";
import { playersOf } from "./frames.js";

const slider = find("#speed", HTMLInputElement);
const sectors = [...byId("sectors").querySelectorAll("button")];
let listed = "";

const live = new Live({
  joined({ teams: [own] }) {
    fill(byId("side"), "You coach ", make("b", { className: "left" }, own), ", in blue. It attacks toward the right.");
    sectors.forEach((button) => (button.disabled = false));
    byId("pause").focus({ preventScroll: true });
  },
  heard({ frames, speed, paused, orders = [] }) {
    byId("pace").textContent = `${Number(speed.toFixed(2))}×`;
    if (document.activeElement !== slider) slider.valueAsNumber = Math.log2(speed);
    showOrders(orders, paused);
    const latest = frames.at(-1);
    if (!latest) return;
    const ordered = playersOf(latest)
      .slice(0, 4)
      .map(({ sector }) => sector);
    sectors.forEach((button, sector) => (button.ariaPressed = String(ordered.includes(sector))));
  },
  ended() {
    for (const button of sectors) Object.assign(button, { disabled: true, ariaPressed: "false", className: "" });
    // A server that is stopping cannot say.
    ask("GET", "me").then(showEarlier, () => {});
  },
  paused: () => "Paused",
});

/** @param {import("../session.js").Me} me */
const showEarlier = (me) => showFriendlies("Your earlier matches", me.friendlies);

/**
 * @param {import("../live.js").Order[]} orders
 * @param {boolean} isPaused
 */
function showOrders(orders, isPaused) {
  const now = JSON.stringify([orders, isPaused]);
  if (now === listed) return;
  listed = now;
  const meanings = {
    taken: ["good", ""],
    queued: ["warning", isPaused ? "until you play on" : "until a player is free"],
    refused: ["bad", "too many orders were waiting"],
    dropped: ["quiet", "a goal or the whistle came first"],
  };
  const item = (/** @type {import("../live.js").Order} */ { order, fate }) =>
    make("li", {}, `Sector ${order + 1} `, tag(fate, meanings[fate][0]), " ", make("small", {}, meanings[fate][1]));
  fill(byId("orders"), ...orders.toReversed().map(item));
  const isQueued = (/** @type {number} */ sector) =>
    orders.some(({ order, fate }) => order === sector && fate === "queued");
  sectors.forEach((button, sector) => button.classList.toggle("queued", isQueued(sector)));
}

onSubmit("start", async (fields) => {
  // It may be in another tab, or on another device.
  const { live: isOn } = await ask("GET", "me");
  if (isOn && !confirm("You have a match in progress. Kicking off another will end it.")) return;
  live.start((await ask("POST", "live", { team: text(fields, "team"), opponent: text(fields, "opponent") })).key);
});

const pause = () => live.togglePause();
const orders = sectors.map((button, order) => {
  // The second click of a double one would send a second player.
  button.onclick = (click) => click.detail < 2 && live.control({ order });
  return [order + 1, () => live.control({ order })];
});
onKeys({ " ": pause, escape: pause, ...Object.fromEntries(orders) });
slider.oninput = () => live.control({ speed: 2 ** slider.valueAsNumber });

showEarlier(await signIn());
live.rejoin();
