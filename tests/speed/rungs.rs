//! Whether football's rungs hold, whether thinking pays at the top, and whether any cheap trick gets there.

use anyhow::{Result, ensure};
use serde_json::{Value, json};
use touchline_games::REGISTRY;
use touchline_match::{Seed, Stream};

use crate::tick::build;
use crate::{BINARY, Workspace};

/// No team was tuned on it.
const SEED: u32 = 20_260;
const KNOBS: [&str; 10] = ["ground", "safety", "lifts", "asks", "carries", "deep", "gap", "marks", "spread", "sweep"];

/// The first team's share of the points in percent, and each team's goals a match.
struct Results {
    share: f64,
    goals: [f64; 2],
}

pub fn steps() -> Result<()> {
    let workspace = Workspace::new()?;
    println!("\neach rung v the one below, over 400 matches  (target 65% to 90%)");
    for pair in REGISTRY.first().rungs().windows(2) {
        show(&workspace, &format!("{} {}", pair[1], pair[0]), 200, "")?;
    }
    show(&workspace, "maestro planner", 200, "  (target 98%, and under 0.3 against)")
}

pub fn thinking() -> Result<()> {
    let (workspace, teams) = (Workspace::new()?, "maestro:think=10 maestro --fuel 30000000");
    println!("\nten times the thought, over 60 matches");
    show(&workspace, teams, 30, "  (target 60%)")?;
    workspace.seconds(&format!("match {teams} -s 1 --trace fuel.jsonl"))?;
    let mut fuel = [0; 2];
    for line in std::fs::read_to_string(workspace.folder.path().join("fuel.jsonl"))?.lines() {
        let line: Value = serde_json::from_str(line)?;
        (0..2).for_each(|team| fuel[team] += line["teams"][team]["fuel"].as_u64().unwrap_or(0));
    }
    println!("  in one match it used {:.1} × the fuel", fuel[0] as f64 / fuel[1] as f64);
    Ok(())
}

/// A random search of `trickster`'s knobs, and then a climb from the best. Against a team that it seldom beats, it goes
/// by the goals.
pub fn tricks() -> Result<()> {
    let (workspace, mut chance) = (Workspace::new()?, Stream::new(Seed::default(), &[]));
    build(&workspace, "football", "trickster", include_str!("../teams/tricks/trickster.rs"))?;
    let team = |knobs: &[f32; 10]| {
        let options = KNOBS.iter().zip(knobs).map(|(name, value)| format!("{name}={value:.2}"));
        format!("trickster.wasm:{}", Vec::from_iter(options).join(","))
    };
    println!("\nthe best of 160 teams of under 80 lines, over 100 fresh matches  (target: 35% at most from maestro)");
    for (opponent, pairs) in [("planner", 6), ("maestro", 2)] {
        let mut best = (f64::MIN, [0.5; 10]);
        for trial in 0..160 {
            let step = if trial < 60 { 1.0 } else { 0.2 };
            let knobs = best
                .1
                .map(|value| if trial < 60 { 0.5 } else { value })
                .map(|value| (value + chance.between(-step, step) / 2.0).clamp(0.0, 1.0));
            let Results { share, goals } = compare(&workspace, &format!("{} {opponent}", team(&knobs)), pairs, trial)?;
            let merit = share / 20.0 + goals[0] - goals[1];
            // A lucky result must not stand for ever.
            best = if merit > best.0 { (merit, knobs) } else { (best.0 - 0.01, best.1) };
        }
        show(&workspace, &format!("{} {opponent}", team(&best.1)), 50, "")?;
    }
    Ok(())
}

fn show(workspace: &Workspace, teams: &str, pairs: u32, target: &str) -> Result<()> {
    let Results { share, goals: [scored, conceded] } = compare(workspace, teams, pairs, SEED)?;
    println!("  {:<56}{share:>6.1}%  {scored:.2} to {conceded:.2}{target}", teams.replacen(' ', " v ", 1));
    Ok(())
}

fn compare(workspace: &Workspace, teams: &str, pairs: u32, seed: u32) -> Result<Results> {
    let printed = workspace.command(BINARY, &format!("compare {teams} --pairs {pairs} -s {seed} --json")).output()?;
    let compared: Value = serde_json::from_slice(&printed.stdout)?;
    ensure!(compared["forfeits"] == json!([0, 0]), "there were forfeits in {teams}");
    let each = |count: &Value| count.as_f64().unwrap_or(0.0) / f64::from(2 * pairs);
    let share = 100.0 * (each(&compared["won"]) + each(&compared["drawn"]) / 2.0);
    Ok(Results { share, goals: [0, 1].map(|team| each(&compared["goals"][team])) })
}
