//! Teams written for the original ASCII Soccer, and the second game through every command.

use std::fs;

use serde_json::{Value, json};

use crate::arena::{Arena, assert_has, checkout, column};

fn source(team: &str) -> String {
    shlex::try_quote(checkout("tests/teams/classic").join(team).to_str().unwrap()).unwrap().into()
}

fn log(played: &Value) -> Value {
    column(&played["logs"], "text")
}

/// The reference is the original engine, version 2.0, playing the same sources to 5000 points.
#[test]
fn original_teams_get_the_results_that_they_get_in_the_original() {
    let arena = Arena::new().with(&["booter", "drifter", "lanes"]);
    let reference = [
        ("booter", "lanes", 5000.0, 177.0, 374.0),
        ("booter", "drifter", 4369.0, 5000.0, 648.0),
        ("lanes", "booter", 351.0, 5000.0, 425.0),
        ("lanes", "drifter", 338.0, 5000.0, 415.0),
        ("drifter", "booter", 5000.0, 4766.0, 636.0),
        ("drifter", "lanes", 5000.0, 249.0, 395.0),
    ];
    for (west, east, west_points, east_points, turns) in reference {
        let played = arena.json(&format!("match {west}.wasm {east}.wasm -s 1 -p 5000 -d"));
        let [left, right, ticks] =
            [&played["score"][0], &played["score"][1], &played["ticks"]].map(|n| n.as_f64().unwrap());
        let (share, expected) = (left / (left + right), west_points / (west_points + east_points));
        let length = ticks / (left + right);
        println!(
            "{west} v {east}: West's share {share:.3} against {expected:.3}, turns a point {length:.0} against {turns}"
        );
        assert!((share - expected).abs() <= 0.03 && (length / turns - 1.0).abs() <= 0.1);
    }
}

#[test]
fn old_code_builds_as_it_is_whatever_else_is_in_its_folder() {
    let arena = Arena::new();
    fs::create_dir(arena.path("old")).unwrap();
    for file in ["main.c", "common.c", "helper.cpp"] {
        fs::copy(checkout("tests/teams/classic/quirks").join(file), arena.path("old").join(file)).unwrap();
    }
    arena.write("old/Makefile", "all:\n\tfalse\n").write("old/players.h", "#error not ours\n").write("old/empty.c", "");
    arena.write("old/._main.c", [0, 5, 22, 7]).write("old/main.o", "stale");
    assert_eq!(arena.ok("build old").stderr, "");
    assert_eq!(fs::read_dir(arena.path("old")).unwrap().count(), 8, "nothing is added");

    let played = |seed: u32| arena.json(&format!("match old.wasm ruck -s {seed} --logs"));
    let first = played(1);
    assert_eq!((&first["teams"][0], &first["faults"]), (&json!("Quirks"), &json!([])));
    assert_eq!(log(&first)[0], "shared 42, root 7, best 9, file opened, east");
    assert!(first == played(1) && log(&first)[1] != log(&played(2))[1], "rand follows the seed");
    let drawn: u32 = log(&first)[1].as_str().unwrap()["rand ".len()..].parse().unwrap();
    assert!((1 << 15..1 << 23).contains(&drawn), "rand has 31 bits");
}

#[test]
fn a_team_that_reads_the_engines_variables_fails_to_build_and_is_told_why() {
    let arena = Arena::new();
    let built = arena.run(&format!("build {} -o cheat.wasm", source("cheat")));
    assert_eq!((built.code, arena.path("cheat.wasm").exists()), (Some(1), false));
    assert_has(&built.stderr, &["undefined symbol: ball_x", "`ball_x`, `field`", "do not exist here", "cheating"]);

    arena.ok("new other --lang classic-c");
    let undeclared = arena.write("other/common.c", "int peek(void) { return ball_y; }").run("build other");
    assert_has(&undeclared.stderr, &["common.c:1:", "`ball_y`", "do not exist here"]);
}

#[test]
fn a_team_meets_itself_with_separate_globals_and_two_that_never_move_draw_at_the_cap() {
    let arena = Arena::new().with(&["statue"]);
    for (goals, turns) in [(7, 140_000), (2, 40_000)] {
        let played = arena.json(&format!("match statue.wasm statue.wasm -p {goals} --logs"));
        assert_eq!((&played["result"], &played["ticks"]), (&json!(["draw", "draw"]), &json!(turns)));
        assert_eq!(log(&played), json!(vec![format!("{} turns", turns / 8 * 3); 2]));
    }
}

#[test]
fn new_classic_teams_go_through_the_same_league_as_football() {
    let (arena, _cargo) = (Arena::new(), crate::authoring::CARGO.lock());
    for language in ["classic-c", "classic-rust"] {
        assert_has(&arena.ok(&format!("new {language} --lang {language}")).stdout, &["ruck --watch"]);
        assert_eq!(arena.json(&format!("build {language}"))["game"], "classic");
        assert_has(&arena.ok(&format!("check {language}.wasm")).stdout, &["classic, version 1.0.0", "against ruck"]);
        arena.ok(&format!("submit {language}.wasm"));
    }
    let table = arena.json("tournament run cup classic-c classic-rust ruck brigade --rounds 5 -s 1");
    assert_eq!(table[0]["team"], "brigade");
    assert!(table.as_array().unwrap().iter().all(|row| row["won"] != 0 && row["forfeits"] == 0));
    assert_has(&arena.ok("verify cup").stdout, &["60 matches played again, all as stored"]);

    let replayed = arena.json("replay 1 --trace trace.jsonl");
    assert_eq!((&replayed["game"], &replayed["digest"]), (&json!("classic"), &arena.json("matches cup")[0]["digest"]));
    let trace = arena.read("trace.jsonl");
    let first: Value = serde_json::from_str(trace.lines().next().unwrap()).unwrap();
    assert_eq!(replayed["ticks"], trace.lines().count());
    assert_eq!([&first["team"], &first["player"], &first["view"]["x"], &first["view"]["y"]], [1, 1, 46, 2]);
    assert_eq!(arena.json("compare brigade ruck -s 1")["verdict"], "better");
}

#[test]
fn the_games_are_kept_apart() {
    let arena = Arena::new().with(&["booter", "lanes", "wall", "lifter"]);
    for team in ["booter", "lanes", "wall", "lifter"] {
        arena.ok(&format!("submit {team}.wasm"));
    }
    for command in ["match", "compare", "tournament run cup"] {
        arena.refuses(&format!("{command} booter chaser"), &["Booter plays classic, but chaser plays football"]);
    }
    arena.refuses("submit wall.wasm --name booter", &["plays classic, and this component plays football"]);
    arena.refuses("tournament run cup", &["teams of both classic and football", "--game"]);
    arena
        .refuses("tournament run cup chaser planner --game classic", &["--game is classic, but chaser plays football"]);
    assert_eq!(column(&arena.json("teams --game classic"), "name"), json!(["Booter", "Lanes"]));

    let teams = |line: &str| column(&arena.json(line), "team");
    assert_eq!(teams("tournament run grid --game classic --rounds 1 -s 1"), json!(["Booter", "Lanes"]));
    assert_eq!(teams("tournament run pitch --against wanderer --rounds 1 -s 1"), json!(["lifter", "wall"]));
    assert_eq!(teams("leaderboard grid --all"), json!(["Booter", "Lanes"]));
    arena.refuses("tournament add grid wall", &["grid is classic, but wall plays football"]);
    assert_eq!(teams("demo --game classic -s 1"), json!(["brigade", "ruck"]));
}

#[test]
fn a_classic_team_is_held_to_the_same_limits() {
    let arena = Arena::new();
    arena.ok("new spinner --lang classic-c");
    let source = arena.read("spinner/main.c").replace("UN(won_point)() {}", "UN(won_point)() { for (;;) rand(); }");
    arena.write("spinner/main.c", source).ok("build spinner");
    let played = arena.json("match spinner.wasm spinner.wasm -s 1");
    let (fault, goal) = (&played["faults"][0], &played["goals"][0]);
    assert_eq!((&fault["kind"], &fault["team"], &fault["tick"]), (&json!("fuel"), &goal["team"], &goal["tick"]));
    assert_eq!(played["score"][usize::from(fault["team"] == 0)], 7);
}
