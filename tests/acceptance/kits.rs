//! Teams that are written as YAML.

use std::fs;

use serde_json::{Value, json};
use touchline_kit::keys::{DataKey, Fact, STRATEGIES, StateKey, Trait};

use crate::arena::{Arena, Ran, assert_has, checkout, column};
use crate::teams;

/// What the team's players are told on the first tick.
fn first_commands(arena: &Arena, action: &str) -> Value {
    arena.write("t.yaml", format!("nodes:\n  ROOT: >\n    {action}")).ok("build t.yaml");
    arena.ok("match t.wasm wanderer -s 1 --ticks 1 --trace trace.jsonl");
    serde_json::from_str::<Value>(&arena.read("trace.jsonl")).unwrap()["teams"][0]["commands"].take()
}

#[test]
fn both_kinds_get_to_the_leaderboard_with_nothing_installed() {
    let arena = Arena::new();
    let bare = |line: &str| {
        let ran = Ran::of(arena.command(line).env("PATH", ""));
        assert_eq!((ran.code, ran.stderr.contains("warning")), (Some(0), false), "`{line}`: {ran:?}");
        ran
    };
    for kind in ["tree", "impulse"] {
        bare(&format!("new my-{kind} --lang {kind}"));
        bare(&format!("build my-{kind}"));
        bare(&format!("submit my-{kind}.wasm"));
        assert_eq!(bare(&format!("match my-{kind} wanderer -s 1 --json")).json()["result"][0], "win");

        arena.write("elsewhere.yml", arena.read(&format!("my-{kind}/team.yaml")).replace('\n', "\r\n"));
        bare("build elsewhere.yml --no-source");
        bare(&format!("build my-{kind} --no-source"));
        assert_eq!(
            fs::read(arena.path("elsewhere.wasm")).unwrap(),
            fs::read(arena.path(&format!("my-{kind}.wasm"))).unwrap()
        );
    }
    assert_has(&bare("tournament run class").stdout, &["my-tree", "my-impulse"]);
}

/// They were built on another day, and perhaps another machine. Football's two keep the bytes that they were released
/// with, so only their play is compared, in `determinism`.
#[test]
fn the_bundled_ones_are_exactly_what_their_yaml_builds() {
    let arena = Arena::new();
    for team in ["tree", "impulse", "duel-rookie", "duel-pro", "gridiron-brains", "gridiron-straight"] {
        let built = Ran::of(arena.command("build -o team.wasm --json").arg(checkout("teams").join(team))).json();
        let released = checkout(&format!("tests/frozen/{team}.wasm"));
        let file = if released.exists() { released } else { arena.path("team.wasm") };
        assert!(fs::read(file).unwrap() == teams::bytes(team), "{team} is stale: run teams/build");
        assert_eq!(built["warnings"], json!([]));
        let accuracies = column(&built["training"], "accuracy");
        assert_eq!(accuracies.as_array().unwrap().is_empty(), !["impulse", "gridiron-brains"].contains(&team));
        assert!(accuracies.as_array().unwrap().iter().all(|accuracy| accuracy.as_f64().unwrap() >= 0.85), "{built}");
    }
}

#[test]
fn an_impulse_team_moves_only_as_its_networks_were_drilled() {
    let arena = Arena::new();
    let team = |drill: &str, join: &str| {
        let players = "  - {impulses: own, ball: playbook}\n".repeat(4);
        arena.write(
            "t.yaml",
            format!("join: {join}\nimpulses:\n  own: {{senses: meeting-point, drill: {drill}}}\nplayers:\n{players}"),
        );
        arena.ok("build t.yaml");
        let compared = arena.json("compare t.wasm wanderer --pairs 5 -s 1");
        compared["goals"][0].as_u64().unwrap()
    };
    assert!(team("toward", "blend") >= 60 && team("toward", "or") >= 60);
    assert!(team("away", "blend") <= 10 && team("[0 0 0 0 0 0 0 0 -> 0 0 0 0]", "or") <= 10);
}

#[test]
fn every_state_key_can_be_read_in_a_match_and_every_key_is_documented() {
    let arena = Arena::new();
    let keys = StateKey::names();
    let copies = String::from_iter(keys.iter().map(|key| format!("data[\"_{key}\"] = state[\"{key}\"]; ")));
    arena.write(
        "t.yaml",
        format!("nodes:\n  ROOT: {copies} data[\"log\"] = state[\"tick\"] == 3; data[\"strategy\"] = BALANCED"),
    );
    arena.ok("build t.yaml");
    let logs = arena.ok("match t.wasm chaser -s 1 --ticks 200 --logs");
    let logs = logs.stdout + &logs.stderr;
    assert_has(&logs, &["player 2: ROOT; _number=2 ", "_ticksLeft=197 ", "_us0Strategy=13 "]);
    assert!(!logs.contains("NaN") && !logs.contains("forfeit"), "{logs}");

    let names = Fact::NAMED.iter().map(|key| key.0).chain(Trait::NAMED.iter().map(|key| key.0));
    let manual = fs::read_to_string(checkout("docs/trees.md")).unwrap();
    for name in names.chain(DataKey::NAMED.iter().map(|key| key.0)).chain(STRATEGIES) {
        assert_has(&manual, &[&format!("`{name}`")]);
    }
}

#[test]
fn a_tree_s_data_reaches_every_command() {
    let arena = Arena::new();
    let touches = ["kick", "lift", "stop", "pass"]
        .iter()
        .zip(0..)
        .map(|(key, number)| format!("data['{key}'] = state['number'] == {number};"));
    let rest = "data['moveY'] = 1; data['effort'] = 0.5; data['power'] = 0.25; \
                data['aimX'] = -100; data['report'] = WING_PLAY";
    let told = first_commands(&arena, &format!("{} {rest}", String::from_iter(touches)));
    assert_eq!(column(&told, "action"), json!(["kick", "lift", "stop", "kick"]));
    assert_eq!(
        [&told[0]["effort"], &told[1]["power"], &told[2]["strategy"]],
        [&json!(0.5), &json!(0.25), &json!("wing-play")]
    );
    assert_eq!(
        [&told[0]["run"], &told[0]["direction"]],
        [&json!({ "x": 0.0, "y": 1.0 }), &json!({ "x": -100.0, "y": 0.0 })]
    );
    assert!(told[3]["power"].as_f64().unwrap() > 0.5, "a pass finds its own power");

    let told = first_commands(&arena, "data['strategy'] = BALL_PRESSURE; data['goToX'] = -1000");
    assert_eq!(told[2]["strategy"], "ball-pressure");
    assert!(told[2]["run"]["x"].as_f64().unwrap() < 0.0, "the tree's own run replaces the playbook's");
}

#[test]
fn eval_prints_the_data_and_traces_the_path() {
    let arena = Arena::new();
    arena.ok("new t --lang tree");
    let ran = arena.ok(r#"tree eval t --trace --state '{"number": 3, "rank": 1, "ballPosX": 12.5}'"#);
    assert_eq!(ran.json(), json!({ "goToX": 12.5, "goToY": 150, "kick": 1 }));
    assert_eq!(ran.stderr, "ROOT: no\n  FIELD: no\n    SUPPORT\n");
    arena.refuses(
        r#"tree eval t --state '{"number": 3, "rnak": 1}'"#,
        &["team.yaml:10", "state[\"rank\"] is needed", "rnak"],
    );

    arena.write("any.yaml", "nodes:\n  ROOT: data['a'] = state['selfPosX'] / state['lives']");
    assert_eq!(
        arena.json(r#"tree eval any.yaml --state '{"playerPosX": 1, "lives": false}'"#),
        json!({ "a": "Infinity" })
    );
    arena.refuses("build any.yaml", &["any.yaml:2: there is no state key \"lives\""]);
    assert!(!arena.path("any.wasm").exists());
}

#[test]
fn plot_writes_svg_and_nothing_else() {
    let arena = Arena::new();
    arena.ok("new t --lang tree");
    arena.ok("tree plot t/team.yaml -o t.svg");
    assert_has(&arena.read("t.svg"), &["<svg", ">KEEP_GOAL<", "if keeper"]);
    arena.refuses("tree plot t -o t/team.yaml", &["must end in .svg"]);
    arena.ok("new i --lang impulse");
    arena.refuses("tree plot i", &["impulse brains, not a tree"]);
}
