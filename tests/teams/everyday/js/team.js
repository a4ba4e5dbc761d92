// Lines that a student might write. Each is run on a tick of its own, in the middle of a match.
import * as sdk from "touchline/football";
import weights from "./data/weights.json" with { type: "json" };
import lane, { Vector } from "./helpers/shapes.js";

const late = await import("./helpers/shapes.js");
const throws = (act, words) => {
  try {
    act();
  } catch (error) {
    return String(error).includes(words);
  }
};
let kept;

const LINES = {
  modules: () => lane(3) === 150 && late.Vector === sdk.Vec2 && new Vector(3, 4).length() === 5,
  json: () => weights.reach === 80,
  text: () => sdk.readText("data/table.csv").split("\n")[1] === "señor,3" && sdk.readBytes("data/table.csv")[0] === 110,
  missingFile: () => throws(() => sdk.readText("absent.txt"), "absent.txt"),
  keep: (view) => (kept = { view, ball: view.ball.position, copy: JSON.stringify(view), x: view.ball.position.x }),
  keptStaysAsItWas: (view) =>
    JSON.stringify(kept.view) === kept.copy && kept.ball.x === kept.x && view.ball.position.x !== kept.x,
  scribble: (view) => [(view.us[0].note = "mine"), (view.ball.position.x = "gone"), Object.freeze(view.them[0])],
  scribbleIsGone: (view) => !("note" in view.us[0]) && !Object.isFrozen(view.them[0]) && view.ball.position.x < 500,
  spread: (view) => ({ ...view.ball.position, y: 1 }).x === view.ball.position.x,
  clone: (view) => structuredClone(view).ball.position.distance(view.ball.position) === 0,
  sorting: (view) => view.them.toSorted((a, b) => b.number - a.number).at(0) === view.player(7),
  maps: (view) =>
    new Map(view.us.map((me) => [me, me.role])).get(view.us[0]) === "keeper" && new Set([1, 1]).size === 1,
  classes: () =>
    new (class {
      #count = 2;
      get twice() {
        return 2 * this.#count;
      }
    })().twice === 4,
  generators: () =>
    [
      ...(function* () {
        yield* [1, 2];
      })(),
    ].length === 2,
  numbers: () => Math.hypot(3, 4) === 5 && (1 / 3).toFixed(2) === "0.33" && 2n ** 64n > 0n && Number("1e3") === 1000,
  patterns: () => "a b".replace(/(?<one>\w) (\w)/u, "$2 $<one>") === "b a" && "é".normalize("NFD").length === 2,
  typedArrays: () => new Float32Array([1, 2]).reduce((a, b) => a + b) === 3,
  clocks: (view) => Math.abs(Date.now() - view.tick / 0.06) < 1 && new Date(0).toISOString().startsWith("1970"),
  chance: () => new Set(Array.from({ length: 9 }, Math.random)).size === 9 && sdk.randomBetween(2, 3) >= 2,
  parameters: () => sdk.parameter("absent", 4) === 4 && sdk.parameter("absent") === undefined,
  logging: (view) =>
    !console.log("%d goals", 2, [new Map([[1, { a: null }]]), view.score], `${sdk.OUR_GOAL}`, "\ud800"),
  recursion: () =>
    (function depth(left) {
      return left && 1 + depth(left - 1);
    })(1000) === 1000,
  runaway: () =>
    throws(function again() {
      again();
    }, "RangeError"),
  subtraction: (view) => throws(() => view.ball.position - sdk.OUR_GOAL, ".sub"),
  wrongThing: (view) => throws(() => view.us[0].runTo(view.ball), ".position"),
  wrongName: (view) => throws(() => view.us[0].follow("keeper"), '"goalkeeping"'),
  theirPlayer: (view) => throws(() => view.them[0].follow("balanced"), "one of ours"),
  timers: () => throws(() => setTimeout(() => {}), "count those"),
};

export default class {
  async play(view) {
    const [name, line] = Object.entries(LINES)[view.tick] ?? [];
    if (line) console.log(name, (await line(view)) ? "ok" : "WRONG");
    return view.us.map((me) => me.stand());
  }
}
