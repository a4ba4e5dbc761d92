// What lies over the field: the rounds, the gain, a map, and how the last play ended. The pen is in the scene's units.

import { KITS, disc, placed, shape, stroke, write } from "../../strokes.mjs";
import { END_ZONE, LENGTH, SPOT, TO_BEAT, WIDTH } from "./field.mjs";

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {import("./poses.mjs").State} State */

export const PICTURE = [1120, 672];
const [PLATE, FAINT] = ["#0a1510c8", "#ffffff90"];
const ENDINGS = ["TOUCHDOWN!", "Tackled", "Out of bounds", "Out of time"];
const [PLAY_TICKS, RATE] = [1200, 60];
/** For how many ticks of a play the one before is announced. */
const ANNOUNCED = 50;
/** So many rounds fit, each this wide. */
const [COLUMNS, COLUMN] = [10, 62];

/** @type {(yards: number, places: number) => string} */
const signed = (yards, places) => `${yards < 0 ? "−" : "+"}${Math.abs(yards).toFixed(places)}`;

/** @type {(pen: Pen, state: State) => void} */
export function drawRounds(pen, { results, finished, length, toBeat, attacker, yards, isOver }) {
  const columns = Math.min(COLUMNS, length);
  const first = Math.max(0, finished + (isOver ? 0 : 1) - columns);
  placed(pen, 10 - PICTURE[0] / 2, PICTURE[1] / 2 - 90, () => {
    shape(pen, PLATE, () => pen.roundRect(0, 0, COLUMN * (columns + 1) + 16, 80, 8));
    for (let column = 0; column < columns; column++) {
      const [round, x] = [first + column, 8 + COLUMN * (column + 0.5)];
      const result = round < finished ? results.at(round - finished) : undefined;
      write(pen, String(round + 1), x, 14, 14, round === finished ? "#fff" : FAINT);
      KITS.forEach((kit, side) => {
        const y = 37 + 26 * side;
        const hasWon = result && (result.winners >> side) & 1;
        if (result) shape(pen, hasWon ? kit : `${kit}30`, () => pen.roundRect(x - 29, y - 12, 58, 23, 5));
        if (result) write(pen, signed(result.gains[side], 1), x, y, 15, hasWon ? "#fff" : FAINT);
        else if (round === finished && side === attacker) disc(pen, x, y, 6, kit);
        else if (round === finished && toBeat !== null) write(pen, signed(toBeat, 1), x, y, 15, TO_BEAT);
      });
    }
    const x = 8 + COLUMN * (columns + 0.5);
    write(pen, "Yards", x, 14, 14, FAINT);
    yards.forEach((total, side) => write(pen, signed(total, 0), x, 37 + 26 * side, 18, KITS[side]));
  });
}

/** @type {(pen: Pen, state: State) => void} */
export function drawGain(pen, { players: [runner], attacker, toBeat, tick, isOver }) {
  if (isOver) return;
  const gain = SPOT - runner.at[1];
  placed(pen, PICTURE[0] / 2 - 220, PICTURE[1] / 2 - 90, () => {
    shape(pen, PLATE, () => pen.roundRect(0, 0, 210, 80, 8));
    write(pen, `${signed(gain, 1)} yd`, 105, 28, 34, KITS[attacker]);
    write(
      pen,
      toBeat === null ? "runs first" : `to beat ${signed(toBeat, 2)}`,
      80,
      62,
      18,
      toBeat === null ? FAINT : TO_BEAT,
    );
    write(pen, `${Math.ceil((PLAY_TICKS - tick) / RATE)} s`, 180, 62, 18, FAINT);
  });
}

/** @type {(pen: Pen, state: State) => void} */
export function drawMap(pen, { players, toBeat }) {
  placed(pen, PICTURE[0] / 2 - 96, 26 - PICTURE[1] / 2, () => {
    pen.scale(1.6, 1.6);
    shape(pen, PLATE, () => pen.roundRect(0, -END_ZONE, WIDTH, LENGTH + 2 * END_ZONE, 3));
    for (const y of [0, SPOT, LENGTH]) stroke(pen, FAINT, 0.6, [0, y, WIDTH, y]);
    if (toBeat !== null) stroke(pen, TO_BEAT, 0.8, [0, SPOT - toBeat, WIDTH, SPOT - toBeat]);
    for (const { at, side, isHeld } of players) disc(pen, at[0], at[1], isHeld ? 0.8 : 1.4, KITS[side]);
    disc(pen, players[0].at[0], players[0].at[1], 1.7, "#fff");
  });
}

/** @type {(pen: Pen, state: State) => void} */
export function drawEnding(pen, { last, tick }) {
  if (!last || tick >= ANNOUNCED) return;
  pen.globalAlpha = 1 - (Math.max(0, tick) / ANNOUNCED) ** 4;
  shape(pen, PLATE, () => pen.roundRect(-270, -310, 540, 70, 12));
  write(pen, `${ENDINGS[last.end]}  ${signed(last.gain, 2)}`, 0, -274, 36, KITS[last.side]);
  pen.globalAlpha = 1;
}
