// Each mode's scenery, its ball, and its goal, net or hoop as that stands on the right.

import { KITS, TURN, disc, ring, scatter, shape, stroke, wash } from "../../strokes.mjs";

/** @typedef {CanvasRenderingContext2D} Pen */
/**
 * @typedef {{sky: string[], ground: string[], radius: number, scenery: (pen: Pen) => void,
 *   fixtures: (pen: Pen, kit: string) => void, ball: (pen: Pen) => void}} Arena
 */

export const [WALL, FLOOR] = [889, 453];
export const PICTURE = [1820, 990];

/** @type {Record<string, Arena>} */
export const ARENAS = {
  football: {
    sky: ["#0d1b3d", "#27477f", "#5c7fb0"],
    ground: ["#2c9a56", "#1b6e3c"],
    radius: 19,
    scenery: stadium,
    fixtures: goal,
    ball: football,
  },
  volley: {
    sky: ["#2f86d6", "#7cc3ee", "#d8f0f7"],
    ground: ["#ecd39a", "#d3b271"],
    radius: 40,
    scenery: beach,
    fixtures: net,
    ball: volleyball,
  },
  basket: {
    sky: ["#171a24", "#2a3042", "#3a4157"],
    ground: ["#d49a56", "#a86f35"],
    radius: 19,
    scenery: hall,
    fixtures: hoop,
    ball: basketball,
  },
};

/** What never moves is painted once. */
const backdrop = { canvas: document.createElement("canvas"), of: "" };

/** @param {Pen} pen */
function football(pen) {
  disc(pen, 0, 0, 20, "#fff");
  disc(pen, 0, 0, 7, "#1b1d24");
  for (let patch = 0; patch < 5; patch++) {
    pen.rotate(TURN / 5);
    stroke(pen, "#1b1d24", 1.2, [0, 0, 0, 16]);
    disc(pen, 0, 20, 6.5, "#1b1d24");
  }
}

/** @param {Pen} pen */
function volleyball(pen) {
  disc(pen, 0, 0, 20, "#fff");
  for (const ink of ["#ffd23e", "#2e62c9", "#f2584f"]) {
    pen.rotate(TURN / 3);
    const panel = () => {
      pen.moveTo(0, 0);
      pen.quadraticCurveTo(12, -6, 10, -20);
      pen.lineTo(24, -8);
      pen.quadraticCurveTo(14, 6, 0, 0);
    };
    shape(pen, ink, panel);
  }
}

/** @param {Pen} pen */
function basketball(pen) {
  disc(pen, 0, 0, 20, "#f08327");
  stroke(pen, "#4a2208", 1.8, [-20, 0, 20, 0]);
  stroke(pen, "#4a2208", 1.8, [0, -20, 0, 20]);
  for (const x of [-26, 26]) ring(pen, x, 0, 18, "#4a2208", 1.8);
}

/** @type {(pen: Pen, kit: string) => void} */
function goal(pen, kit) {
  for (let x = 690; x < 860; x += 22) stroke(pen, "#fff6", 2, [x, 202, x, FLOOR]);
  for (let y = 222; y < FLOOR; y += 22) stroke(pen, "#fff6", 2, [680, y, 852, y]);
  shape(pen, kit, () => pen.rect(852, 200, WALL - 852, FLOOR - 200));
  stroke(pen, "#fff", 7, [679, 200, 679, FLOOR]);
  shape(pen, "#f4f6fa", () => pen.roundRect(672, 166, WALL - 672, 36, [8, 0, 0, 8]), "#0004");
  shape(pen, kit, () => pen.rect(700, 178, WALL - 700, 12));
}

/** @type {(pen: Pen, kit: string) => void} */
function net(pen, kit) {
  shape(pen, "#4c5563", () => pen.rect(0, 248, 13, FLOOR - 248));
  for (let y = 268; y < 370; y += 14) stroke(pen, "#fffc", 2, [0, y, 12, y + 7, 0, y + 14]);
  shape(pen, "#fff", () => pen.roundRect(0, 248, 13, 16, [0, 5, 0, 0]));
  shape(pen, kit, () => pen.rect(13, FLOOR, WALL - 13, 7));
}

/** @type {(pen: Pen, kit: string) => void} */
function hoop(pen, kit) {
  shape(pen, "#8b93a5", () => pen.rect(831, 0, WALL - 831, 12));
  for (let x = 591; x < 800; x += 30) {
    stroke(pen, "#fffa", 2.5, [x, -6, x + 30, 41]);
    stroke(pen, "#fffa", 2.5, [x + 30, -6, x, 41]);
  }
  shape(pen, "#f4f6fa", () => pen.roundRect(591, 39, 210, 8, 4));
  stroke(pen, kit, 7, [576, -7, 816, -7]);
  for (const x of [561, 801]) shape(pen, kit, () => pen.roundRect(x, -13, 30, 44, 7), "#fff9");
}

/** @type {(pen: Pen, mode: string) => void} */
export function drawBackdrop(pen, mode) {
  const [{ width, height }, [across, down], arena] = [pen.canvas, PICTURE, ARENAS[mode]];
  if (!width) return;
  if (backdrop.of !== `${mode} ${width}`) {
    backdrop.of = `${mode} ${width}`;
    const own = /** @type {Pen} */ (Object.assign(backdrop.canvas, { width, height }).getContext("2d"));
    own.setTransform(pen.getTransform());
    wash(own, -down, FLOOR, arena.sky, -down / 2);
    arena.scenery(own);
    wash(own, FLOOR, down, arena.ground, FLOOR, down / 2);
    // What is beyond the walls and the ceiling is in shade.
    own.beginPath();
    own.rect(-across, -down, 2 * across, 2 * down);
    own.rect(-WALL, -FLOOR, 2 * WALL, down);
    Object.assign(own, { fillStyle: "#0007" }).fill("evenodd");
  }
  pen.save();
  pen.resetTransform();
  pen.drawImage(backdrop.canvas, 0, 0);
  pen.restore();
}

/** @param {Pen} pen */
function stadium(pen) {
  for (let star = 0; star < 60; star++)
    disc(pen, 1800 * scatter(star, 3) - 900, -470 + 330 * scatter(star, 4), 1.6, "#fff8");
  for (const x of [-560, 560]) {
    const glow = pen.createRadialGradient(x, -280, 10, x, -280, 330);
    ["#fff7d655", "#fff7d600"].forEach((ink, at) => glow.addColorStop(at, ink));
    disc(pen, x, -280, 330, glow);
    stroke(pen, "#1b2a4a", 12, [x, -270, x, 100]);
    for (let lamp = 0; lamp < 8; lamp++) disc(pen, x - 36 + 24 * (lamp % 4), -292 + 24 * (lamp >> 2), 8, "#fff7d6");
  }
  crowd(pen, 60, "#1a2747");
  wash(pen, 330, 385, ["#13203c", "#0f1930"]);
  wash(pen, 385, FLOOR, ["#1f7a44", "#2a9152"]);
  stroke(pen, "#fff6", 5, [0, 387, 0, FLOOR]);
}

/** @param {Pen} pen */
function beach(pen) {
  disc(pen, 590, -290, 105, "#fff6c233");
  disc(pen, 590, -290, 62, "#fff6c2aa");
  for (const [x, y] of [
    [-620, -270],
    [-140, -350],
    [240, -170],
  ]) {
    const puffs = () =>
      [
        [-70, 10, 36],
        [-15, -10, 52],
        [50, 6, 40],
      ].forEach(([right, down, radius]) => {
        pen.moveTo(x + right + radius, y + down);
        pen.arc(x + right, y + down, radius, 0, TURN);
      });
    shape(pen, "#ffffff66", puffs);
  }
  wash(pen, 190, 350, ["#1c78ad", "#45b8c9"]);
  for (let wave = 0; wave < 46; wave++) {
    const [x, y] = [1800 * scatter(wave, 5) - 900, 202 + 135 * scatter(wave, 6)];
    stroke(pen, "#fff4", 3, [x, y, x + 24 + (y - 190) / 4, y]);
  }
  wash(pen, 346, FLOOR, ["#f7f3e3", "#e5cd96", "#ecd39a", "#ecd39a"]);
}

/** @param {Pen} pen */
function hall(pen) {
  for (let x = -720; x <= 720; x += 360) {
    const beam = pen.createLinearGradient(0, -430, 0, 330);
    ["#fff2c926", "#fff2c900"].forEach((ink, at) => beam.addColorStop(at, ink));
    shape(pen, beam, () =>
      [
        [-34, -430],
        [34, -430],
        [210, 330],
        [-210, 330],
      ].forEach(([right, y]) => pen.lineTo(x + right, y)),
    );
    shape(pen, "#fff2c9", () => pen.roundRect(x - 36, -442, 72, 13, 6));
  }
  crowd(pen, 150, "#232838");
  wash(pen, 345, 385, ["#1a1e2b", "#151824"]);
  wash(pen, 385, FLOOR, ["#b47c40", "#cf9552"]);
  for (let x = -1000; x <= 1000; x += 80) stroke(pen, "#0002", 2, [0.92 * x, 386, x, FLOOR]);
  stroke(pen, "#fff8", 5, [0, 387, 0, FLOOR]);
}

/**
 * It is dim, so that the eye stays on the ball.
 * @type {(pen: Pen, top: number, stand: string) => void}
 */
function crowd(pen, top, stand) {
  wash(pen, top, 350, [stand, stand]);
  for (let row = 0, y = top + 24; y < 335; row++, y += 38) {
    for (let x = -900 + 15 * (row % 2); x < 910; x += 30) {
      const seat = 1000 * row + x;
      if (scatter(seat, 7) < 0.2) continue;
      const shirt = scatter(seat, 8) < 0.45 ? KITS[Number(x > 0)] : "#aab4c8";
      shape(pen, `${shirt}2b`, () => pen.roundRect(x - 10, y + 7, 20, 16, [8, 8, 0, 0]));
      disc(pen, x, y, 7, "#e8c9a826");
    }
  }
}
