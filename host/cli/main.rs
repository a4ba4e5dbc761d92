//! The `touchline` command: it parses, calls the league, and presents. Data goes to stdout; progress
//! and warnings go to stderr.

mod args;
mod commands;
mod context;
mod output;
mod progress;
mod table;
mod trace;
mod watch;

use std::io;
use std::process::ExitCode;
use std::thread;

use clap::Parser;
use touchline_sandbox::THREAD_STACK_BYTES;
use touchline_source::Problems;

use crate::args::Cli;

/// What a shell reports for a command that Ctrl-C ended.
const INTERRUPTED: u8 = 130;

fn main() -> ExitCode {
    let cli = Cli::parse();
    // The main thread's stack is too small for a team on some systems.
    let spawned = thread::Builder::new().stack_size(THREAD_STACK_BYTES).spawn(|| commands::run(cli));
    let ended = spawned.map(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
    ended.map_err(Into::into).flatten().unwrap_or_else(|error| report(&error))
}

fn report(error: &anyhow::Error) -> ExitCode {
    // `touchline matches | head` has had all that it wants.
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    if let Some(touchline_league::Error::Interrupted) = error.downcast_ref() {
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
        None => output::error(format_args!("{error:#}")),
    }
    ExitCode::FAILURE
}
