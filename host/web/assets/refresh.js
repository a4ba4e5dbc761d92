// Keeps a page of tables up to date, for as long as it is in view.

import { sleep } from "./api.js";
import { find } from "./dom.js";
import { localiseTimes } from "./times.js";

const MILLISECONDS = 2000;

/** @param {Element} main */
const places = (main) => [...main.querySelectorAll("a, .scrolls")];

async function refresh() {
  const response = await fetch(location.href);
  if (!response.ok) return;
  const shown = find("main", HTMLElement);
  const fresh = find("main", HTMLElement, new DOMParser().parseFromString(await response.text(), "text/html"));
  localiseTimes(fresh);
  if (fresh.isEqualNode(shown) || !getSelection()?.isCollapsed) return;

  // Whoever is using the page keeps their place in it.
  const before = places(shown).map((one) => ({ scrolled: one.scrollLeft, isFocused: one === document.activeElement }));
  shown.replaceWith(fresh);
  places(fresh).forEach((one, at) => {
    if (before[at]?.scrolled) one.scrollLeft = before[at].scrolled;
    if (before[at]?.isFocused && one instanceof HTMLElement) one.focus({ preventScroll: true });
  });
}

for (;;) {
  await sleep(MILLISECONDS);
  // A server that is restarting will be back.
  if (!document.hidden) await refresh().catch(() => {});
}
