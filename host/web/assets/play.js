// The Play page: choosing a match, and steering in it.

import { Refusal, send } from "./api.js";
import { byId, fill, find } from "./dom.js";
import { Hands } from "./hands.js";
import { Live } from "./live.js";
import { onSubmit, text } from "./session.js";

const form = find("#start", HTMLFormElement);
const [offers, opponents, teammates] = ["offer", "opponent", "teammates"].map((name) =>
  find(`[name=${name}]`, HTMLSelectElement),
);

/** @type {Live} */
const live = new Live({
  joined({ controls, people }) {
    hands.use(controls, people.filter(Boolean).length);
    byId("about").hidden = true;
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  },
  paused: (isAtStart) => (isAtStart ? "Move, and the match begins." : "Paused. Move to play on."),
});

const hands = new Hands(
  () => live.isOn,
  (pads) => {
    const isPressed = pads.some(({ x, y, buttons }) => x || y || buttons);
    live.control({ pads: [pads[0], pads[1] ?? null], ...(isPressed && live.isPaused && { paused: false }) });
  },
  () => {
    if (!live.isPaused) hands.release();
    live.togglePause();
  },
);

addEventListener("blur", () => {
  hands.release();
  if (!live.isPaused) live.control({ paused: true });
});

/** Whoever was chosen stays chosen, if they play this game too. */
function offerTeams() {
  for (const select of [opponents, teammates]) {
    const before = select.selectedIndex < 0 ? null : select.value;
    fill(select, find(`#${select.name}-${offers.value}`, HTMLTemplateElement).content.cloneNode(true));
    select.selectedIndex = Math.max(
      0,
      [...select.options].findIndex((one) => one.defaultSelected),
    );
    if (before !== null && has(select, before)) select.value = before;
  }
  byId("teammates").hidden = teammates.length === 0;
}

/** @type {(within: ParentNode, team: string) => boolean} */
const has = (within, team) => [...within.querySelectorAll("option")].some(({ value }) => value === team);

/** A team's page links here with its name, and the front page with a game's. */
function followLink() {
  const [team, game] = ["team", "game"].map((name) => new URLSearchParams(location.search).get(name));
  const plays = (/** @type {HTMLOptionElement} */ { value }) =>
    has(find(`#opponent-${value}`, HTMLTemplateElement).content, team ?? "");
  const offer = team ? [...offers.options].find(plays) : [...offers.options].find((one) => one.dataset.game === game);
  if (offer) offers.value = offer.value;
  offerTeams();
  if (offer && team) opponents.value = team;
}

onSubmit("start", async (fields) => {
  if (live.isUnderWay && !confirm("The match that you are playing will be given up.")) return;
  const { game, mode } = offers.selectedOptions[0].dataset;
  const teams = { opponent: text(fields, "opponent") || null, teammates: text(fields, "teammates") || null };
  const wanted = { game, mode, ...teams, replaces: live.key };
  const started = await send("POST", "play", wanted).catch((error) => {
    // A token that has stopped working is no reason not to play as a guest.
    if (error instanceof Refusal && error.status === 401) return send("POST", "play", wanted, { Authorization: "" });
    throw error;
  });
  live.start((await started.json()).key);
});

offers.onchange = offerTeams;
// A browser that comes back to the page puts back the game that was chosen, and reports no change.
addEventListener("pageshow", offerTeams);
followLink();
if (live.key) live.rejoin();
else if ("atOnce" in form.dataset) form.requestSubmit();
