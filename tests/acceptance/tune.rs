//! `tune`. The benchmark of that name has it win back `planner`'s strength.

use serde_json::{Value, json};

use crate::arena::{Arena, assert_has};
use crate::cluster::{runner, worker};
use crate::daemon::Daemon;
use crate::relay::Relay;
use crate::site::eventually;

/// At first it shoots well wide, and hardly runs.
const SEARCH: &str = "tune team.wasm:wide=220,effort=0.3,kept=x --param wide=-300..300 effort=0..1 --ticks 1500 -s 1";

/// A chaser in C, with `code` to read its parameters.
fn with_team(code: &str) -> Arena {
    let arena = Arena::new();
    arena.ok("new team --lang c");
    let source = format!(
        r#"#include <stdlib.h>
        #include <string.h>
        #include "touchline.h"
        tl_description tl_describe(void) {{ return (tl_description){{.name = "knobs"}}; }}
        static float wide, effort = 1;
        void tl_on_match_start(void) {{ {code} }}
        void tl_play(const tl_view *view, tl_command commands[4]) {{
            for (int at = 0; at < 4; at++) {{
                tl_command running = tl_run_to(&view->us[at], view->ball.position);
                running.effort = effort;
                commands[at] = tl_kick_at(running, (tl_vec2){{500, wide}});
            }}
        }}"#
    );
    arena.write("team/team.c", source).ok("build team");
    arena
}

fn with_knobs() -> Arena {
    with_team(r#"wide = tl_number_parameter("wide", 0), effort = tl_number_parameter("effort", 1);"#)
}

#[test]
fn it_finds_better_values_and_confirms_them_on_other_seeds() {
    let arena = with_knobs();
    for against in ["", "--against cutter chaser"] {
        let tuned = arena.json(&format!("{SEARCH} --matches 1500 {against}"));
        let [wide, effort] = ["wide", "effort"].map(|name| tuned["parameters"][name].as_f64().unwrap());
        assert!(wide.abs() < 110.0 && effort > 0.8, "{tuned}");
        let confirmation = &tuned["confirmation"];
        assert_eq!((&tuned["is_better"], &confirmation["verdict"]), (&json!(true), &json!("better")));
        assert_ne!(confirmation["seed"], tuned["seed"]);

        let found = format!("team.wasm:kept=x,effort={effort},wide={wide}");
        assert_has(&arena.ok(&format!("{SEARCH} --matches 1500 {against}")).stdout, &["are better", &found]);
        let (seed, pairs) = (&confirmation["seed"], &confirmation["pairs"]);
        let line = format!(
            "compare {found},name=tuned team.wasm:wide=220,effort=0.3,kept=x --ticks 1500 -s {seed} --pairs {pairs}"
        );
        assert_eq!(&arena.json(&line), confirmation);
    }
}

#[test]
fn it_says_when_there_is_no_gain() {
    let arena = with_team(r#"tl_number_parameter("idle", 0);"#);
    let line = "tune team.wasm --param idle=0..1 --matches 100 --ticks 600";
    assert_has(&arena.ok(line).stdout.to_lowercase(), &["no gain", "keep the starting values"]);
    assert_eq!(arena.json(line)["is_better"], false);
}

#[test]
fn a_team_that_refuses_fractions_gets_whole_numbers() {
    let arena =
        with_team(r#"if (strchr(tl_parameter("depth"), '.')) tl_abort("no"); wide = tl_number_parameter("wide", 0);"#);
    let tuned = arena.json("tune team.wasm:depth=3 --param depth=1..9 --param wide=0..9 --matches 100 --ticks 100");
    assert_eq!([&tuned["ranges"][0]["is_whole"], &tuned["ranges"][1]["is_whole"]], [true, false]);
    assert_eq!(tuned["confirmation"]["forfeits"], json!([0, 0]));
}

#[test]
fn a_search_is_the_same_in_parts_on_one_core_and_on_workers() {
    let line = format!("{SEARCH} --matches 1280");
    let whole: Value = with_knobs().json(&format!("{line} --jobs 1"));
    let arena = with_knobs();
    arena.ok(&format!("{SEARCH} --matches 640"));

    let (_server, address) = Daemon::nats(&arena.path("nats"), "-1", &[]);
    let relay = Relay::to(&address);
    let _worker = worker(&arena, &relay.address);
    relay.allow(100);
    let killed = runner(&arena, &line, &address);
    killed.says("Resuming the search from seed 1: 640 of 1,280 matches played");
    eventually(|| relay.is_holding());
    drop(killed);
    relay.allow(u64::MAX);
    let resumed = arena.ok(&format!("{line} --json --nats nats://{address}"));
    assert!(resumed.stderr.contains("Resuming") && !resumed.stderr.contains("640 of"), "{}", resumed.stderr);
    assert_eq!(resumed.json(), whole);
}

#[test]
fn a_search_goes_back_to_before_a_worker_that_is_caught() {
    let (arena, line) = (with_knobs(), format!("{SEARCH} --matches 640"));
    let (_server, address) = Daemon::nats(&arena.path("nats"), "-1", &[]);
    let relay = Relay::to(&address);
    let _liar = worker(&arena, &format!("{} --name lab-7", relay.address));
    relay.allow(100);
    let mut runner = runner(&arena, &format!("{line} --audit 0.2"), &address);
    eventually(|| relay.is_holding());
    relay.falsify();
    relay.allow(u64::MAX);
    runner.says("The worker lab-7 was wrong");
    assert!(runner.child.wait().unwrap().success());
    assert_eq!(arena.json(&line), with_knobs().json(&line));
}

#[test]
fn a_mistake_is_refused_before_the_search() {
    let arena = Arena::new();
    arena.refuses("tune planner --param cuation=0..5", &["never asked for a parameter called cuation", "spelling"]);
    arena.refuses("tune planner --param caution=0..5 caution=1..2", &["caution has two ranges"]);
    arena.refuses("tune planner:caution=high --param caution=0..5", &["caution=high is not a number"]);
    arena.refuses("tune planner:doubt=x --param caution=0..5", &["forfeits", "doubt=x"]);
    arena.refuses("tune planner --param caution=0..5 --matches 7", &["at least 8"]);
    arena.refuses("tune planner --param caution=0..5 --against ruck", &["ruck", "classic"]);
    assert_has(&arena.run("tune planner --param caution=5..0").stderr, &["from a lower number to a higher"]);
    assert!(!arena.path("touchline.db").exists());
}
