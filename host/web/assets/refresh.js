// Keeps a page up to date, for as long as it is in view. Rows have ids, so each is changed or moved where it stands, and
// whatever is focused, selected or being clicked stays the thing that it was.

import { sleep } from "./api.js";
import { find, make } from "./dom.js";
import { localiseTimes } from "./times.js";
import { Idiomorph } from "./vendor/idiomorph.js";

const MILLISECONDS = 2000;
/** What the reader has changed, and the server cannot know. */
const THE_READERS = ["open", "tabindex"];

const notice = document.body.appendChild(make("p", { id: "stale", role: "status" }));
/** A row that moved between the press and the release would lose its click. */
let isPressed = false;
addEventListener("pointerdown", ({ button }) => (isPressed = button === 0), true);
for (const event of ["pointerup", "pointercancel", "blur"]) addEventListener(event, () => (isPressed = false));

/** Gives what puts back the focus and the selection, which a browser drops from whatever moves. */
function readersPlace() {
  const [focused, selection] = [document.activeElement, getSelection()];
  const { anchorNode, anchorOffset = 0, focusNode, focusOffset = 0 } = selection ?? {};
  const selected = selection?.toString();
  const within = (/** @type {Node} */ node, /** @type {number} */ offset) =>
    Math.min(offset, node instanceof Text ? node.length : node.childNodes.length);
  return () => {
    if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus({ preventScroll: true });
    if (selected && selected !== selection?.toString() && anchorNode?.isConnected && focusNode?.isConnected)
      selection?.setBaseAndExtent(
        anchorNode,
        within(anchorNode, anchorOffset),
        focusNode,
        within(focusNode, focusOffset),
      );
  };
}

async function refresh() {
  const response = await fetch(location.href);
  if (!response.ok) throw new Error(response.statusText);
  const fresh = find("main", HTMLElement, new DOMParser().parseFromString(await response.text(), "text/html"));
  localiseTimes(fresh);
  while (isPressed) await sleep(100);
  const putBack = readersPlace();
  Idiomorph.morph(find("main", HTMLElement), fresh, {
    callbacks: {
      beforeNodeMorphed: (old) => !(old instanceof HTMLElement && "own" in old.dataset),
      beforeAttributeUpdated: (name, old) => !THE_READERS.includes(name) || !old.matches("details, .cross a"),
    },
  });
  putBack();
}

for (;;) {
  await sleep(MILLISECONDS);
  if (document.hidden) continue;
  // A server that is restarting will be back.
  const words = await refresh().then(
    () => "",
    () => "The server does not answer, so this page is not up to date.",
  );
  if (notice.textContent !== words) notice.textContent = words;
}
