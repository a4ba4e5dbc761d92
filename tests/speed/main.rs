//! `cargo bench`: each figure beside its yardstick, measured in one run. `docs/performance.md` has the
//! method. Arguments choose among the benchmarks: `cargo bench -- tick`.

mod advice;
#[path = "../daemon.rs"]
mod daemon;
mod deadline;
mod editor;
mod floor;
mod keys;
mod rungs;
mod scale;
mod skill;
mod slow;
mod start;
mod tick;
mod tuning;
mod web;
#[path = "../webdriver.rs"]
mod webdriver;

use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};
use touchline_games::REGISTRY;
use touchline_league::League;
use touchline_sandbox::{Compiler, Config, Sandbox};
use touchline_store::Store;

const BINARY: &str = env!("CARGO_BIN_EXE_touchline");

/// A scratch folder, with a league in it.
struct Workspace {
    league: League,
    folder: tempfile::TempDir,
}

fn main() -> Result<()> {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let benchmarks: [(&str, fn() -> _); 22] = [
        ("tick", tick::football),
        ("ball", tick::algorithms),
        ("turn", tick::classic),
        ("duel", tick::duel),
        ("gridiron", tick::gridiron),
        ("rungs", rungs::steps),
        ("thinking", rungs::thinking),
        ("tricks", rungs::tricks),
        ("tune", tuning::run),
        ("skill-duel", skill::duel),
        ("skill-gridiron", skill::gridiron),
        ("keys", keys::run),
        ("pictures", advice::pictures),
        ("advice", advice::waiting),
        ("start", start::run),
        ("editor", editor::run),
        ("web", web::run),
        ("deadline", deadline::run),
        ("slow", slow::run),
        ("cores", scale::cores),
        ("growth", scale::growth),
        ("million", scale::million),
    ];
    for (name, run) in benchmarks {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            run()?;
        }
    }
    Ok(())
}

impl Workspace {
    fn new() -> Result<Workspace> {
        let folder = tempfile::tempdir()?;
        let sandbox = Sandbox::new(REGISTRY, Config::new(folder.path().join("cache"), Compiler::InProcess))
            .map_err(anyhow::Error::msg)?;
        Ok(Workspace { league: League::new(Store::new(folder.path().join("touchline.db"))?, sandbox), folder })
    }

    /// `program` is the binary, or what is to run it.
    fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split(' ')).current_dir(&self.folder);
        command.env("TOUCHLINE_CACHE", "cache").env_remove("TOUCHLINE_DB");
        command.envs(std::env::var_os("GUEST_PATH").map(|path| ("PATH", path)));
        command
    }

    /// How long the binary takes over these arguments.
    fn seconds(&self, arguments: &str) -> Result<f64> {
        let mut command = self.command(BINARY, arguments);
        let started = Instant::now();
        let ended = command.output()?;
        let said = String::from_utf8_lossy(&ended.stderr);
        ensure!(
            ended.status.success(),
            "`touchline {arguments}` failed; `tests/run bench` installs what it needs\n{said}"
        );
        Ok(started.elapsed().as_secs_f64())
    }
}

/// A bundled team of football, in other bytes for each number.
fn variant(team: &str, number: u32) -> Vec<u8> {
    let bundled = REGISTRY.first().bundled.iter().find(|one| one.name == team).expect("it is bundled");
    // A custom section, of six bytes and named "n".
    [bundled.bytes, &[0, 6, 1, b'n'], &number.to_le_bytes()].concat()
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
