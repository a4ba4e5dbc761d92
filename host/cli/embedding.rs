//! For a program that holds the command line, as the Python package does: teams and settings as it reads them.

use std::sync::Arc;

use anyhow::{Result, anyhow};
use clap::Parser;
use touchline_league::{Choices, League};
use touchline_sandbox::Registry;
use touchline_source::Problems;

pub use crate::args::team;
use crate::args::{FromArgs, Global, SettingsArgs};
use crate::context::Context;
pub use crate::context::Launcher;
use crate::help;

#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
struct Flags {
    #[command(flatten)]
    from: FromArgs,
    #[command(flatten)]
    settings: SettingsArgs,
}

#[derive(Parser)]
struct GlobalFlags {
    #[command(flatten)]
    global: Global,
}

/// That of a command with no flags, in this environment.
pub fn league(registry: Registry, launcher: Launcher) -> Result<Arc<League>> {
    Ok(Context::new(registry, Some(launcher), GlobalFlags::try_parse_from(["touchline"])?.global)?.league)
}

/// `flags` are those of `match` that say what it is played under.
pub fn choices(registry: Registry, flags: &[String]) -> Result<Choices> {
    let Flags { from, settings } = Flags::try_parse_from(flags).map_err(|error| {
        let text = error.to_string();
        anyhow!("{}", text.lines().next().unwrap_or_default().trim_start_matches("error: "))
    })?;
    settings.choices_from(&from.positions(registry)?)
}

/// An error in the command line's words.
pub fn explain(error: &anyhow::Error) -> String {
    error.downcast_ref::<Problems>().map_or_else(|| help::explain(error), ToString::to_string)
}
