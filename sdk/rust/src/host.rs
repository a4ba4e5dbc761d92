//! What a team of any game can ask of the host.

use std::fmt::Display;
use std::str::FromStr;

use crate::bindings::touchline::api::host;

/// Adds a line to the team's log, formatted as by `println!`. `touchline match --logs` shows it.
#[macro_export]
macro_rules! log {
    ($($format:tt)*) => {
        $crate::host::write_log(&::std::format!("{}\n", ::std::format_args!($($format)*)))
    };
}

/// Adds text to the team's log as it is.
pub fn write_log(text: &str) {
    host::log(text);
}

/// This entrant's parameter, as in `touchline match team.wasm:depth=3 chaser`.
///
/// # Panics
///
/// If the parameter is given but is not a `T`: playing on with a default would spoil an experiment.
pub fn parameter<T: FromStr<Err: Display>>(name: &str) -> Option<T> {
    let text = host::parameter(name)?;
    Some(text.parse().unwrap_or_else(|error| panic!("the parameter {name}={text} is unusable: {error}")))
}

/// 64 random bits. They follow from the match's seed, so a replay draws the same ones.
pub fn random() -> u64 {
    host::random()
}

/// A random number from `low` up to `high`.
pub fn random_between(low: f32, high: f32) -> f32 {
    let share = (random() >> 40) as f32 / (1 << 24) as f32;
    low + (high - low) * share
}

/// For the interpreters of YAML teams.
#[doc(hidden)]
pub fn explain(player: u8, numbers: &[f32]) {
    host::explain(player, numbers);
}

/// Makes a panic forfeit the match with its own message, rather than as a bare trap.
pub(crate) fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        let message = panic.payload_as_str().unwrap_or("panicked");
        match panic.location() {
            Some(location) => host::abort(&format!("{message} (at {location})"), &[]),
            None => host::abort(message, &[]),
        }
    }));
}
