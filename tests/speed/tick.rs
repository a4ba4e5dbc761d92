//! A whole tick of each game beside its floor.

use std::path::Path;
use std::time::Instant;

use anyhow::Result;
use touchline_games::duel::Duel;
use touchline_lab::TEMPLATES;
use touchline_league::extensions::ball_options;
use touchline_league::{Choices, League};
use touchline_match::{Game, Options, Seed};
use touchline_sandbox::PlayOptions;

use crate::floor::Floor;
use crate::{Workspace, median};

const ROUNDS: u64 = 41;
/// `chaser`, answering on every fourth tick.
const PACER: &str = "use touchline_sdk::prelude::*;
    #[derive(Default)]
    struct Pacer;
    impl Team for Pacer {
        fn play(&mut self, view: &View) -> [Command; 4] {
            repeat_for(3);
            view.us.map(|me| me.run_to(view.ball.position).kick_at(THEIR_GOAL))
        }
    }
    export_team!(Pacer);";

/// The floor is two calls that pass 320 bytes.
pub fn football() -> Result<()> {
    let mut floor = Floor::<(&[u8],), ()>::new("tick", (&[0; 320],))?;
    let workspace = Workspace::new()?;
    let pacer = build(&workspace, "football", "pacer", PACER)?;
    let teams = [("chaser", "  (target 2.2)"), (pacer.as_str(), "  (target 1.2)"), ("playbook", ""), ("planner", "")];
    report("a tick of football", &teams, Choices::default(), || Ok(2.0 * floor.nanoseconds()?))
}

/// The floor is one call of the same signature.
pub fn classic() -> Result<()> {
    let mut floor = Floor::<(u8, u32, u8, u8, u8), (i32,)>::new("turn", (0, 0, 0, 0, 0))?;
    let choices = Choices { goals: Some(50), ..Choices::default() };
    report("a turn of classic", &[("ruck", "  (target 1.4)"), ("brigade", "")], choices, || floor.nanoseconds())
}

/// The floor is two calls that pass 128 bytes, as a view has.
pub fn duel() -> Result<()> {
    let mut floor = Floor::<(&[u8],), ()>::new("tick", (&[0; 128],))?;
    let workspace = Workspace::new()?;
    let pusher = build(&workspace, "duel", "pusher", include_str!("../teams/duel/pusher.rs"))?;
    for mode in Duel::ABOUT.modes {
        let choices = Choices { mode: Some(mode.to_string()), goals: Some(1000), ..Choices::default() };
        let teams = [(pusher.as_str(), "  (target 2.5)"), ("duel-rookie", ""), ("duel-pro", "")];
        report(&format!("a tick of duel, {mode}"), &teams, choices, || Ok(2.0 * floor.nanoseconds()?))?;
    }
    Ok(())
}

/// The floor is two calls that pass 480 bytes, as a view has.
pub fn gridiron() -> Result<()> {
    let mut floor = Floor::<(&[u8],), ()>::new("tick", (&[0; 480],))?;
    let workspace = Workspace::new()?;
    let rusher = build(&workspace, "gridiron", "rusher", include_str!("../teams/gridiron/rusher.rs"))?;
    let teams = [(rusher.as_str(), "  (target 3)"), ("gridiron-straight", ""), ("gridiron-brains", "")];
    report("a tick of gridiron", &teams, Choices::default(), || Ok(2.0 * floor.nanoseconds()?))
}

/// Gives the path of the component.
pub fn build(workspace: &Workspace, game: &str, name: &str, source: &str) -> Result<String> {
    workspace.seconds(&format!("new {name} --game {game} --lang rust"))?;
    std::fs::write(workspace.folder.path().join(name).join("src/lib.rs"), source)?;
    workspace.seconds(&format!("build {name}"))?;
    Ok(workspace.folder.path().join(format!("{name}.wasm")).display().to_string())
}

/// A tick under each template, beside one with the standard ball. A predictor that is wrong must start
/// again on every tick.
pub fn algorithms() -> Result<()> {
    let workspace = Workspace::new()?;
    println!("\na tick of chaser v chaser, to the standard ball's  (target 2)");
    println!("{:<16}{:>12}{:>14}", "", "as physics", "as predictor");
    for template in &TEMPLATES[1..] {
        let algorithm = Some(template.load().algorithm);
        let ratio = |options: Options| {
            let choices = [Choices { options, ..Choices::default() }, Choices::default()];
            let time = |at: usize, seed| nanoseconds(&workspace.league, "chaser", &choices[at], Seed::from_bits(seed));
            (0..ROUNDS).map(|seed| Ok(time(0, seed)? / time(1, seed)?)).collect::<Result<_>>().map(median)
        };
        let physics = ratio(ball_options(algorithm.clone(), None))?;
        let predictor = ratio(ball_options(None, algorithm))?;
        println!("  {:<14}{physics:>10.2} ×{predictor:>12.2} ×", template.name);
    }
    Ok(())
}

fn report(title: &str, teams: &[(&str, &str)], choices: Choices, mut floor: impl FnMut() -> Result<f64>) -> Result<()> {
    let workspace = Workspace::new()?;

    println!("\n{title:<40}{:>10}{:>10}{:>9}", "whole", "floor", "ratio");
    for (team, target) in teams {
        // The two alternate, so that whatever else the machine is doing weighs on both.
        let (mut ticks, mut floors) = (Vec::new(), Vec::new());
        for seed in 0..ROUNDS {
            floors.push(floor()?);
            ticks.push(nanoseconds(&workspace.league, team, &choices, Seed::from_bits(seed))?);
        }
        let ratio = median(ticks.iter().zip(&floors).map(|(tick, floor)| tick / floor).collect());
        let name = Path::new(team).file_stem().unwrap_or_default().display();
        let pairing = format!("  {name} v {name}");
        println!("{pairing:<40}{:>7.0} ns{:>7.0} ns{ratio:>7.2} ×{target}", median(ticks), median(floors));
    }
    Ok(())
}

/// A whole match, instantiation and hooks included, divided by its ticks.
fn nanoseconds(league: &League, team: &str, choices: &Choices, seed: Seed) -> Result<f64> {
    let playable = league.matches().between(&[team.parse()?, team.parse()?], choices, seed)?;
    let started = Instant::now();
    let outcome = league.matches().play(&playable, PlayOptions::default())?.outcome;
    anyhow::ensure!(outcome.faults.is_empty(), "{team} forfeited");
    Ok(started.elapsed().as_nanos() as f64 / f64::from(outcome.ticks))
}
