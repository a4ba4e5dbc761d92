//! Whether `tune` wins back what `planner` loses when its parameters are set wrong.

use std::time::Instant;

use anyhow::{Result, ensure};
use serde_json::Value;

use crate::{BINARY, Workspace};

/// Each with its range, and a value that is far from the planner's own.
const DETUNED: [(&str, &str, f64); 5] = [
    ("caution", "-10..30", 14.0),
    ("shot_caution", "-10..30", 12.0),
    ("keeper_depth", "0..100", 25.0),
    ("support_range", "50..400", 280.0),
    ("territory", "0..1.5", 0.2),
];
const MATCHES: u32 = 10_000;

pub fn run() -> Result<()> {
    let workspace = Workspace::new()?;
    let json = |arguments: String| -> Result<Value> {
        let ended = workspace.command(BINARY, &(arguments + " --json")).output()?;
        ensure!(ended.status.success(), "{}", String::from_utf8_lossy(&ended.stderr));
        Ok(serde_json::from_slice(&ended.stdout)?)
    };
    let team = |value: &dyn Fn(&str, f64) -> f64| {
        format!("planner:{}", DETUNED.map(|(name, _, wrong)| format!("{name}={}", value(name, wrong))).join(","))
    };
    let elo = |team: &str| {
        json(format!("compare {team} planner --pairs 500 -s 2")).map(|found| found["elo"].as_f64().unwrap_or(f64::NAN))
    };

    let (detuned, ranges) =
        (team(&|_, wrong| wrong), DETUNED.map(|(name, range, _)| format!("{name}={range}")).join(" "));
    let started = Instant::now();
    let tuned = json(format!("tune {detuned} --param {ranges} --matches {MATCHES} --jobs 2 -s 1"))?;
    let (minutes, found) = (
        started.elapsed().as_secs_f64() / 60.0,
        team(&|name, _| tuned["parameters"][name].as_f64().unwrap_or(f64::NAN)),
    );
    let (before, after) = (elo(&detuned)?, elo(&found)?);
    println!("tune: {minutes:.1} minutes on two cores, to {found}");
    println!(
        "tune: Elo against planner from {before:+.0} to {after:+.0}: {:.0}% won back",
        100.0 * (1.0 - after / before)
    );
    Ok(())
}
