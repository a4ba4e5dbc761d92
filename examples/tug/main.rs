//! Touchline with a third game. Try `cargo run --example tug -- match heaver heaver --watch`.

mod tug;

use std::process::ExitCode;

use touchline_games::{classic, football};
use touchline_sandbox::{Plugin, Registry};

static REGISTRY: Registry = Registry::new(&[
    Plugin::of::<football::Football>(),
    Plugin::of::<classic::Classic>(),
    // The one line that a new game needs outside its own folder.
    Plugin::of::<tug::Tug>(),
]);

fn main() -> ExitCode {
    touchline::main(REGISTRY)
}
