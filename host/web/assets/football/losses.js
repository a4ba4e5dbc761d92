// Why a team loses: maps of the pitch, and the moments that cost most.

import { ask, segment, send } from "../api.js";
import { byId, clock, fill, find, make, table } from "../dom.js";
import { actionButton, download, report, signIn } from "../session.js";

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{from: Point, is_lift: boolean, is_goal: boolean}} Shot
 * @typedef {{match: number, opponent: string, tick: number, goal_tick: number, about: string, cost: number}} Moment
 * @typedef {{matches: number, goals: number[], forfeits: number, shots: Shot[], shots_against: Shot[],
 *   losses: {at: Point, is_punished: boolean}[], causes: {about: string, goals: number}[],
 *   ball_heat: number[][], player_heat: number[][], moments: Moment[]}} Report
 * @typedef {(pen: CanvasRenderingContext2D) => void} Painting
 */

const TICKS_PER_SECOND = 60;
const form = find("#chooser", HTMLFormElement);

/**
 * @param {string} title
 * @param {string} caption
 * @param {Painting} paint in the pitch's own units
 */
function map(title, caption, paint) {
  const canvas = make("canvas", {
    width: 1060,
    height: 640,
    className: "map",
    role: "img",
    ariaLabel: `${title}. ${caption}`,
  });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.translate(530, 320);
  paint(pen);
  Object.assign(pen, { strokeStyle: "#fffc", lineWidth: 3 });
  pen.stroke(new Path2D("M-500-300H500V300H-500ZM0-300V300M-500-100a100 100 0 0 1 0 200M500-100a100 100 0 0 0 0 200"));
  pen.stroke(new Path2D("M-500-60h-18v120h18M500-60h18v120h-18"));
  return make("section", {}, make("h2", {}, title), canvas, make("p", { className: "quiet" }, caption));
}

/** @type {(rows: number[][]) => Painting} */
const heat = (rows) => (pen) => {
  const most = Math.max(1, ...rows.flat());
  rows.forEach((row, down) =>
    row.forEach((count, across) => {
      pen.fillStyle = `rgb(255 214 64 / ${Math.sqrt(count / most)})`;
      pen.fillRect(50 * across - 500, 50 * down - 300, 50, 50);
    }),
  );
};

/** @type {(points: [Point, boolean][], colour: string) => Painting} Those that matter are filled, and on top. */
const dots = (points, colour) => (pen) => {
  Object.assign(pen, { strokeStyle: "#fff9", lineWidth: 2, fillStyle: colour });
  for (const [{ x, y }, matters] of points.toSorted((a, b) => Number(a[1]) - Number(b[1]))) {
    pen.beginPath();
    pen.arc(x, y, matters ? 9 : 6, 0, 2 * Math.PI);
    if (matters) pen.fill();
    else pen.stroke();
  }
};

/**
 * @param {string} title
 * @param {Shot[]} shots
 * @param {string} colour
 */
function shotMap(title, shots, colour) {
  const goals = shots.filter((shot) => shot.is_goal);
  const lifted = goals.filter((shot) => shot.is_lift).length;
  const caption = `Shots: ${shots.length}. Goals, which are filled: ${goals.length}. Lifted goals: ${lifted}.`;
  return map(
    title,
    caption,
    dots(
      shots.map((shot) => [shot.from, shot.is_goal]),
      colour,
    ),
  );
}

/** @param {Moment} moment */
function row({ match, opponent, tick, goal_tick, about, cost }) {
  const save = async () =>
    download(await send("GET", `matches/${match}/position?tick=${tick}`), `match-${match}-tick-${tick}.json`);
  return [
    make(
      "a",
      { href: `/matches/${match}#tick=${tick}` },
      `${clock(tick / TICKS_PER_SECOND)} v `,
      make("bdi", {}, opponent),
    ),
    about,
    cost.toFixed(1),
    `${((goal_tick - tick) / TICKS_PER_SECOND).toFixed(1)} s`,
    actionButton("Position", save),
  ];
}

/** @param {Report} found */
function sections({ matches, goals, forfeits, shots, shots_against, losses, causes, ball_heat, player_heat, moments }) {
  const punished = losses.filter((loss) => loss.is_punished).length;
  const lost = `Balls lost: ${losses.length}. Those that led straight to a goal are filled: ${punished}.`;
  return [
    make(
      "p",
      {},
      `Matches: ${matches}. It scored ${goals[0]} and conceded ${goals[1]}.`,
      forfeits > 0 && ` Forfeits: ${forfeits}.`,
    ),
    moments.length > 0 &&
      make(
        "section",
        { id: "moments" },
        make("h2", {}, "The moments that cost most"),
        make("p", { className: "quiet" }, "Open one to watch it, and to play from there with any of your versions."),
        table(["Moment", "Came of", ">Cost in goals", ">Goal after?", "For --from?"], moments.map(row)),
        make("output"),
        make("h2", {}, "What the goals against came of"),
        table(
          ["Cause", ">Goals"],
          causes.map((one) => [one.about, one.goals]),
        ),
      ),
    make(
      "div",
      { className: "columns" },
      shotMap("Where it concedes from", shots_against, "#ff6b6b"),
      map(
        "Where it loses the ball",
        lost,
        dots(
          losses.map((loss) => [loss.at, loss.is_punished]),
          "#ff6b6b",
        ),
      ),
      shotMap("Where it shoots from", shots, "#ffd640"),
      map("Where the ball is", "The brighter, the longer.", heat(ball_heat)),
      map("Where its field players are", "The brighter, the longer.", heat(player_heat)),
    ),
  ];
}

/** @returns {Promise<string | null>} */
async function show() {
  const chosen = () =>
    `${new URLSearchParams([...new FormData(form)].flatMap(([name, value]) => (value ? [[name, `${value}`]] : [])))}`;
  const asked = chosen();
  fill(byId("report"), make("p", { className: "quiet" }, "Playing its matches again…"));
  try {
    const found = await ask("GET", `teams/${segment(form.dataset.team ?? "")}/report?${asked}`);
    // Another may have been chosen meanwhile.
    if (asked !== chosen()) return show();
    fill(byId("report"), ...sections(found));
    return null;
  } catch (error) {
    fill(byId("report"));
    throw error;
  }
}

await signIn();
form.onchange = () => report(form, show);
await report(form, show);
