//! The `touchline` command: it parses, calls the league, and presents. Data goes to stdout; progress
//! and warnings go to stderr.

mod args;
mod bracket;
mod commands;
mod context;
pub mod embedding;
mod extensions;
mod gif;
mod help;
mod output;
mod progress;
mod table;
mod trace;
mod watch;

use std::ffi::OsString;
use std::io;
use std::process::ExitCode;
use std::thread;

use clap::FromArgMatches;
use touchline_sandbox::{Registry, THREAD_STACK_BYTES};
use touchline_source::Problems;

use crate::args::Cli;
use crate::context::{INTERRUPTED, Launcher};

/// Runs the command line of a binary that has these games.
pub fn main(registry: Registry) -> ExitCode {
    run(registry, None, std::env::args_os())
}

/// The same, inside another program. The arguments start with the command's name.
pub fn run(registry: Registry, launcher: Option<Launcher>, arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let matches = args::command(registry).get_matches_from(arguments);
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let command = move || commands::run(registry, launcher, cli);
    // The main thread's stack is too small for a team on some systems.
    let spawned = thread::Builder::new().stack_size(THREAD_STACK_BYTES).spawn(command);
    let ended = spawned.map(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
    ended.map_err(Into::into).flatten().unwrap_or_else(|error| report(&error))
}

fn report(error: &anyhow::Error) -> ExitCode {
    // `touchline matches | head` has had all that it wants.
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    if help::is_interruption(error) {
        output::note("interrupted");
        return INTERRUPTED.into();
    }
    let mistakes = if let Some(touchline_author::Error::Mistakes(problems)) = error.downcast_ref() {
        Some(problems)
    } else {
        None
    };
    match mistakes.or(error.downcast_ref()) {
        Some(Problems(problems)) => problems.iter().for_each(output::problem),
        None => output::error(help::explain(error)),
    }
    ExitCode::FAILURE
}
