// Moving about a cross table with the arrow keys. Its hundreds of links are one stop for Tab.

/** @type {Record<string, number[] | undefined>} */
const WAYS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

addEventListener("keydown", (event) => {
  const [from, way] = [event.target, WAYS[event.key]];
  if (!way || event.altKey || !(from instanceof HTMLElement && from.matches(".cross a"))) return;
  event.preventDefault();
  const rows = from.closest("table")?.rows;
  let [row, column] = [from.closest("tr")?.rowIndex ?? 0, from.closest("td")?.cellIndex ?? 0];
  for (let cell; (cell = rows?.[(row += way[0])]?.cells[(column += way[1])]);) {
    const link = cell.querySelector("a");
    if (!link) continue;
    [from.tabIndex, link.tabIndex] = [-1, 0];
    return link.focus();
  }
});
