// A page's own keys, which give way to a control only for somebody who reached it with the keyboard.

/** @type {EventTarget | null} What has the focus because it was clicked or tapped. */
let pointedAt = null;
let isPointing = false;

addEventListener("pointerdown", () => (isPointing = true), true);
addEventListener("keydown", () => (isPointing = false), true);
addEventListener("focusin", ({ target }) => (pointedAt = isPointing ? target : null));
// One that had the focus already is not given it again.
addEventListener("pointerup", () => (pointedAt = document.activeElement), true);

/** @param {KeyboardEvent} event */
function isTaken({ key, target }) {
  if (!(target instanceof Element)) return false;
  if (target.matches("textarea, input:not([type=range], [type=radio], [type=checkbox])")) return true;
  const owners = key === " " ? "button, select, summary, input:not([type=range])" : "select, input";
  return target !== pointedAt && !/^\S$/.test(key) && target.matches(owners);
}

/**
 * Calls the action of a key, unless the key means something where it was pressed. Only those that are `repeated` act
 * again while they are held.
 * @param {Record<string, () => void>} actions
 * @param {string[]} repeated
 */
export function onKeys(actions, repeated = []) {
  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!actions[key] || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || isTaken(event))
      return;
    event.preventDefault();
    // Or a button would still be pressed as the space bar came up.
    if (event.target === pointedAt && pointedAt instanceof HTMLElement) pointedAt.blur();
    if (!event.repeat || repeated.includes(key)) actions[key]();
  });
}
