//! The game is worth playing: skill wins, passing pays and tricks do not. `docs/football.md` has the
//! figures that these print with `--nocapture`.

use touchline_games::REGISTRY;

use crate::arena::Arena;

const MATCHES: f64 = 200.0;

/// A's results, for each match.
#[derive(Debug)]
struct Results {
    share: f64,
    draws: f64,
    goals: [f64; 2],
    passes: f64,
}

impl Results {
    fn wins(&self) -> f64 {
        self.share - self.draws / 2.0
    }
}

/// The seed is one that no team or rule was tuned on.
fn play(arena: &Arena, a: &str, b: &str) -> Results {
    let compared = arena.json(&format!("compare {a} {b} --pairs 100 -s 1995"));
    assert_eq!(compared["forfeits"], serde_json::json!([0, 0]));
    let each = |path: &str| compared.pointer(path).unwrap().as_f64().unwrap() / MATCHES;
    let (draws, goals) = (each("/drawn"), [each("/goals/0"), each("/goals/1")]);
    let results = Results { share: each("/won") + draws / 2.0, draws, goals, passes: each("/passes/0") };
    println!("{a} v {b}: {results:.2?}");
    results
}

#[test]
fn each_bundled_team_beats_the_one_below() {
    let arena = Arena::new();
    assert!(play(&arena, "chaser", "wanderer").share >= 0.65);
    assert!(play(&arena, "playbook", "chaser").share >= 0.65);
    let top = play(&arena, "planner", "playbook");
    assert!(top.share >= 0.65 && top.passes >= 10.0);
}

/// Over too few matches to hold them to their bounds, which `tests/run bench rungs` does.
#[test]
fn each_rung_is_a_step_above_the_last_and_the_top_is_far_above_the_planner() {
    let arena = Arena::new();
    let compare = |a: &str, b: &str, pairs: u32| arena.json(&format!("compare {a} {b} --pairs {pairs} -s 1995"));
    for pair in REGISTRY.first().rungs().windows(2).filter(|pair| !pair[1].starts_with("maestro")) {
        let compared = compare(pair[1], pair[0], 25);
        let share = (compared["won"].as_f64().unwrap() + compared["drawn"].as_f64().unwrap() / 2.0) / 50.0;
        assert!((0.55..0.99).contains(&share), "{pair:?}: {share}");
    }
    let top = compare("maestro", "planner", 5);
    assert!(top["won"] == 10 && top["goals"][1].as_u64() < Some(6), "{top}");
}

#[test]
fn tree_beats_chaser_and_impulse_beats_wanderer() {
    let arena = Arena::new();
    assert!(play(&arena, "tree", "chaser").wins() >= 0.65);
    assert!(play(&arena, "impulse", "wanderer").wins() >= 0.8);
}

/// Two copies of one team play the same match twice in a pair, so this takes a match from each seed.
#[test]
fn the_best_team_against_itself_scores_and_seldom_draws() {
    let compared = Arena::new().json("compare planner planner --pairs 200 -s 1995");
    let each = |path: &str| compared.pointer(path).unwrap().as_f64().unwrap() / (2.0 * MATCHES);
    let (goals, draws) = (each("/goals/0") + each("/goals/1"), each("/drawn"));
    println!("planner v planner: {goals:.2} goals, {draws:.3} drawn, {:.1} passes each", each("/passes/0"));
    assert!((2.0..=12.0).contains(&goals) && draws <= 0.3);
}

#[test]
fn cheap_tricks_lose() {
    let arena = Arena::new().with(&["wall", "lifter", "hoarder"]);
    for trick in ["wall.wasm", "lifter.wasm", "hoarder.wasm"] {
        let results = play(&arena, "planner", trick);
        assert!(results.wins() >= 0.8 && results.goals[0] > results.goals[1]);
    }
}
