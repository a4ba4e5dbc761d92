//! Impulse files by role, and what the viewer shows of any game's impulses.

use serde_json::{Value, json};

use crate::arena::Arena;
use crate::webdriver::Browser;

const ROLES: &str = "game: gridiron
impulses:
  east:
    senses: bounds
    drill:
      - 0 0 0 -> 0 1 0 0
      - 1 0 0 -> 0 0 0 1
players:
  runner: {impulses: [east]}
  blockers: {impulses: [block]}
  linemen: {impulses: []}
  linebackers: [{impulses: []}, {impulses: [east]}, {impulses: {east: 0.5}}]
  backs: {impulses: []}
";

#[test]
fn a_role_has_one_brain_or_one_for_each_player_and_flags_are_sensed() {
    let arena = Arena::new();
    arena.write("roles.yaml", ROLES).ok("build roles.yaml");
    arena.ok("match roles.wasm roles.wasm --ticks 600 --trace roles.jsonl");
    let teams = |line| serde_json::from_str::<Value>(line).unwrap()["teams"].take();
    let ticks = Vec::from_iter(arena.read("roles.jsonl").lines().map(teams));
    let defence = usize::from(ticks[0][0]["view"]["is_attacking"] == true);
    let eastward =
        |tick: usize, team: usize, player: usize| ticks[tick][team]["directions"][player]["x"].as_f64().unwrap();
    assert_eq!([3, 4, 5, 6, 7].map(|player| eastward(0, defence, player)), [0.0, 0.0, 1.0, 0.5, 0.0]);
    let is_past_52 = |tick: &Value| tick[0]["view"]["play"]["offence"][0]["position"]["x"].as_f64() > Some(52.0);
    let turn = ticks.iter().position(is_past_52).unwrap();
    assert!(eastward(turn - 1, 1 - defence, 0) == 1.0 && eastward(turn + 6, 1 - defence, 0) < -0.5);
}

#[test]
fn mistakes_in_roles_and_flags_have_a_line_and_a_suggestion() {
    let arena = Arena::new();
    for (right, wrong, wanted) in [
        ("  backs: {impulses: []}\n", "", ["the role backs has no brain", "backs: {impulses:"]),
        ("linemen:", "lineman:", [":11:", "did you mean \"linemen\""]),
        ("{impulses: [block]}", "[block]", [":10:", "blockers: {impulses:"]),
        ("{impulses: [block]}", "{impulses: [block], ball: pass}", [":10:", "\"ball\""]),
        ("[{impulses: []}, ", "[", ["linebackers has 2 brains", "who number 3"]),
        ("1 0 0 ->", "1 0 0 0 0 0 0 0 ->", [":7:", "the flags (x > 52, x < 1, y > 100)"]),
        ("bounds\n", "bounds\n    range: 5\n", [":5:", "range is for octants"]),
        ("\n      - 0 0 0 -> 0 1 0 0\n      - 1 0 0 -> 0 0 0 1", " toward", [":5:", "must be a table"]),
        ("game: gridiron\n", "", ["its players are those of gridiron", "game: gridiron"]),
    ] {
        assert!(ROLES.contains(right));
        arena.write("odd.yaml", ROLES.replace(right, wrong)).refuses("build odd.yaml", &wanted);
    }
}

#[test]
fn an_owner_picks_a_player_and_sees_what_each_impulse_senses_and_presses() {
    let arena = Arena::new();
    arena.ok("new urges --game gridiron --lang impulse");
    arena.write("urges/team.yaml", arena.read("urges/team.yaml").replace("hunt", "<b class=injected>hunt"));
    arena.ok("new kickers --lang impulse");
    let ([ada, bo], site, browser) =
        (["Ada", "Bo"].map(|name| arena.token(name)), arena.serve("--teams-each 2"), Browser::chromium());
    arena.friendly(&site, &ada, "urges", "gridiron-straight");
    arena.friendly(&site, &ada, "kickers", "chaser");
    assert_eq!(site.get(&bo, "matches/f1/private"), json!([]));
    browser.sign_in(&format!("{}/submit", site.url), &ada);
    let gauges = |selector: &str| {
        browser.value(&format!("[...document.querySelectorAll('{selector}')].map((one) => one.ariaLabel)"))
    };

    // In the trace, a deep back's direction is the keys that came up, and it sees the runner in one octant.
    arena.ok("replay f1 --trace f1.jsonl");
    let trace = arena.read("f1.jsonl");
    let mut ours = trace.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["teams"][0].take());
    let ours = ours.find(|ours| ours["view"]["is_attacking"] == false && ours["view"]["play"]["tick"] == 20).unwrap();
    browser.open(&format!("{}/matches/f1#tick={}", site.url, ours["view"]["tick"]));
    browser.shows(".impulses", "off the field");
    browser.types("#plots select", "Back 8");
    browser.shows(".impulse h3", "<b class=injected>hunt senses runner");
    let offset = |part| {
        ["offence", "defence"].map(|side| {
            ours["view"]["play"][side][if side == "offence" { 0 } else { 8 }]["position"][part].as_f64().unwrap()
        })
    };
    let square: f64 = ["x", "y"].map(offset).iter().map(|[runner, back]| (runner - back).powi(2)).sum();
    let near = format!("SSE {:.0}%", 100.0 * (1.0 - square / 3600.0));
    assert_eq!(gauges(".octant"), json!(["NNW 0%", "WNW 0%", "WSW 0%", "SSW 0%", near, "ESE 0%", "ENE 0%", "NNE 0%"]));
    let lit = |key| f64::from(u8::from(gauges(".key.on").to_string().contains(key)));
    assert_eq!(ours["directions"][8], json!({ "x": lit("Right") - lit("Left"), "y": lit("Down") - lit("Up") }));
    browser.is_clean();

    browser.open(&format!("{}/matches/f2#tick=30", site.url));
    browser.shows(".impulse h3", "guard senses goal-mouth");
    browser.types("#plots select", "Player 3");
    browser.shows(".impulses", "gain-ground senses their-goal, × 0.3");
    assert_eq!(gauges(".octant").as_array().unwrap().len(), 3 * 8);
    browser.is_clean();
}
