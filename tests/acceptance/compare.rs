use serde_json::json;

use crate::arena::{Arena, assert_has};

#[test]
fn a_much_stronger_team_is_soon_found_better() {
    let compared = Arena::new().json("compare planner chaser");
    assert_eq!((&compared["verdict"], &compared["pentanomial"][4]), (&json!("better"), &compared["pairs"]));
    assert!(compared["pairs"].as_u64() < Some(60) && compared["llr"].as_f64() > Some(2.9));
    assert!(compared["elo_low"].as_f64() > Some(300.0) && compared["elo_high"].as_f64() > compared["elo"].as_f64());
}

#[test]
fn a_team_is_never_better_than_itself() {
    for team in ["chaser", "wanderer", "playbook"] {
        let compared = Arena::new().json(&format!("compare {team} {team} --ticks 600"));
        assert_eq!((&compared["verdict"], &compared["pentanomial"]), (&json!("not-better"), &json!([0, 0, 200, 0, 0])));
    }
}

#[test]
fn the_result_does_not_depend_on_jobs() {
    let arena = Arena::new().with(&["angles"]);
    let compare = |rest: &str| arena.json(&format!("compare angles.wasm chaser --ticks 500 -s 3 {rest}"));
    let alone = compare("--jobs 1");
    assert_eq!(alone, compare("--jobs 8"));
    assert_ne!(alone["verdict"], "undecided");

    let capped = compare("--max-pairs 10");
    assert_eq!((&capped["verdict"], &capped["pairs"]), (&json!("undecided"), &json!(10)));
    let more = alone["pairs"].as_u64().unwrap() + 20;
    assert_eq!(compare(&format!("--pairs {more}"))["pairs"], more);
}

#[test]
fn each_defeat_comes_with_the_command_that_shows_it() {
    let arena = Arena::new();
    let shown = arena.ok("compare 'chaser:name=my team' playbook --pairs 5 -p 3 -s 1").stdout;
    let (_, defeats) = shown.split_once("The worst defeats of my team:\n").unwrap();
    assert_eq!(defeats.lines().count(), 3);
    for defeat in defeats.lines() {
        let (score, command) = defeat.trim().split_once("  touchline ").unwrap();
        let played = arena.json(command.strip_suffix(" --watch").unwrap());
        let side = usize::from(played["teams"][1] == "my team");
        assert_eq!(score, format!("{}-{}", played["score"][side], played["score"][1 - side]));
    }
}

#[test]
fn faults_and_misspelt_parameters_are_reported() {
    let arena = Arena::new().with(&["panic"]);
    let ran = arena.ok("compare planner:cation=2,doubt=3 panic.wasm --pairs 3");
    assert_has(&ran.stdout, &["panic forfeited 6 matches, first on tick 7", "no tactics", "--logs"]);
    assert_has(&ran.stderr, &["never asked for its parameter \"cation\""]);
    assert!(!ran.stderr.contains("\"doubt\""));
    arena.refuses("compare chaser planner --elo0 5 --elo1 5", &["must rise"]);
}

#[test]
fn goals_tell_teams_apart_that_win_every_match() {
    let arena = Arena::new();
    let against = |team: &str, rest: &str| format!("compare {team} chaser -p 99 --ticks 2400 -s 1 {rest}");
    let [good, best] = ["playbook", "planner"].map(|team| arena.json(&against(team, "--pairs 60")));
    let number = |found: &serde_json::Value, key: &str| found[key].as_f64().unwrap();
    assert!(number(&good, "goal_difference_high") < number(&best, "goal_difference_low"), "{good} {best}");
    let goals = |team: usize| good["goals"][team].as_f64().unwrap();
    assert_eq!(
        (number(&good, "goal_difference"), &good["test"]["margins"]),
        ((goals(0) - goals(1)) / 120.0, &json!(null))
    );

    let bar = format!("--margin0 {}", number(&good, "goal_difference_high").ceil());
    let verdict = |team: &str, rest: &str| arena.json(&against(team, rest))["verdict"].clone();
    for rest in [bar.clone(), format!("{bar} --pairs 60")] {
        assert_eq!([verdict("playbook", &rest), verdict("planner", &rest)], ["not-better", "better"]);
    }
    let shown = arena.ok("compare chaser chaser --by goals --ticks 600").stdout;
    assert_has(&shown, &["not better than", "(by 0.25 goals a match or more)", "Goals    +0.00 a match (95%: -0."]);

    arena
        .refuses("compare chaser planner --margin0 2 --margin1 1", &["--margin0 is 2 and --margin1 is 1", "must rise"]);
    arena.refuses("compare chaser planner --margin0 nan", &["must rise"]);
    arena.refuses("compare chaser planner --by points --margin0 1", &["are for --by goals"]);
    arena.refuses("compare chaser planner --by goals --elo1 50", &["are for --by points"]);
}
