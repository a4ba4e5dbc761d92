//! Whether skill wins the duel and gridiron: their bundled teams against each other, and against teams that use none.

use anyhow::{Result, ensure};
use serde_json::Value;
use touchline_games::duel::Duel;
use touchline_match::Game;

use crate::{BINARY, Workspace};

const PAIRS: u32 = 100;
/// The one action of each trick's tree.
const BUTTONS: [&str; 9] = [
    "horizontal'] = -2",
    "horizontal'] = 2",
    "vertical'] = 1",
    "sprint'] = 1",
    "jump'] = 1",
    "kick'] = 1",
    "lift'] = 1",
    "stop'] = 1",
    "jump'] = state['tick'] % 2",
];
const PLACES: [f32; 8] = [-7.0, -5.0, -2.0, 0.0, 2.0, 4.5, 6.5, 7.5];

pub fn duel() -> Result<()> {
    let workspace = Workspace::new()?;
    let build = |name: &str, tree: &str| {
        std::fs::write(workspace.folder.path().join(format!("{name}.yaml")), tree)?;
        workspace.seconds(&format!("build {name}.yaml --game duel"))
    };
    build("standing", include_str!("../teams/duel/standing.yaml"))?;
    build("random", include_str!("../teams/duel/random.yaml"))?;
    let stands = PLACES
        .map(|x| format!("sprint'] = 1; data['horizontal'] = 2 * ({x} - state['selfPosX']) - state['selfVelX'] / 8"));
    let tricks = Vec::from_iter(BUTTONS.iter().copied().chain(stands.iter().map(String::as_str)));
    for (number, action) in tricks.iter().enumerate() {
        build(&format!("trick{number}"), &format!("nodes:\n  ROOT: data['{action}"))?;
    }

    for mode in Duel::ABOUT.modes {
        println!("\n{mode}, {} matches a pairing", 2 * PAIRS);
        let pairings = [
            ("duel-pro standing.wasm", "  (target 90%)"),
            ("duel-pro random.wasm", "  (target 90%)"),
            ("duel-pro duel-rookie", ""),
            ("duel-oracle duel-rookie", ""),
            ("duel-oracle duel-pro", "  (target 75%)"),
        ];
        for (teams, target) in pairings {
            println!("  {:<32}{:>5.1}%{target}", teams.replace(' ', " v "), shares(&workspace, teams, mode)?.0);
        }
        let mut best = 0.0_f64;
        for trick in (0..tricks.len()).map(|number| format!("trick{number}.wasm")).chain(["standing.wasm".into()]) {
            best = best.max(shares(&workspace, &format!("{trick} duel-oracle"), mode)?.0);
        }
        println!(
            "  {:<32}{best:>5.1}%  (target: 20% at most)",
            format!("the best of {} tricks v oracle", tricks.len() + 1)
        );
        let (_, drawn) = shares(&workspace, "duel-oracle duel-oracle:name=twin", mode)?;
        println!("  {:<32}{drawn:>5.1}%  (target: 30% at most)", "duel-oracle v itself, drawn");
    }
    Ok(())
}

pub fn gridiron() -> Result<()> {
    let workspace = Workspace::new()?;
    println!("\ngridiron, {} matches a pairing", 2 * PAIRS);
    for (first, second, target) in [
        ("brains", "straight", ""),
        ("scout", "brains", "  (target 90%)"),
        ("scout", "straight", "  (target 90%)"),
        ("scout", "scout:name=twin", ""),
        ("scout", "scout:tries=2", ""),
        ("scout", "scout:tries=1", ""),
        ("scout", "scout:lead=0.4", ""),
        ("scout", "scout:berth=0", ""),
    ] {
        let (share, drawn) = compare(&workspace, &format!("gridiron-{first} gridiron-{second}"))?;
        println!("  {:<32}{share:>5.1}%, with {drawn:.1}% drawn{target}", format!("{first} v {second}"));
    }
    Ok(())
}

fn shares(workspace: &Workspace, teams: &str, mode: &str) -> Result<(f64, f64)> {
    compare(workspace, &format!("{teams} --mode {mode}"))
}

/// In percent: the first team's share of the points, and the share of the matches that were drawn.
fn compare(workspace: &Workspace, teams: &str) -> Result<(f64, f64)> {
    let printed = workspace.command(BINARY, &format!("compare {teams} --pairs {PAIRS} -s 1 --json")).output()?;
    let compared: Value = serde_json::from_slice(&printed.stdout)?;
    ensure!(compared["forfeits"] == serde_json::json!([0, 0]), "there were forfeits in {teams}");
    let [won, drawn] = ["won", "drawn"].map(|key| 50.0 * compared[key].as_f64().unwrap_or(0.0) / f64::from(PAIRS));
    Ok((won + drawn / 2.0, drawn))
}
