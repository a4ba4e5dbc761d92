//! What a team of any game can ask of the host.

use std::fmt::Display;
use std::str::FromStr;

use crate::abi::{List, Maybe, answer, imports};

imports! {
    "touchline:api/host@1.0.0":
    "log" fn host_log(text: *const u8, length: usize);
    "abort" fn host_abort(message: *const u8, length: usize, frames: *const List<u8>, count: usize);
    "parameter" fn host_parameter(name: *const u8, length: usize, value: *mut Maybe<List<u8>>);
    "random" fn host_random() -> u64;
    "fuel-left" fn host_fuel_left() -> u64;
    "repeat" fn host_repeat(ticks: u32, until_touch: bool);
    "read-file" fn host_read_file(path: *const u8, length: usize, file: *mut Maybe<List<u8>>);
    "recall" fn host_recall(bytes: *mut List<u8>);
    "remember" fn host_remember(bytes: *const u8, length: usize);
    "explain" fn host_explain(player: u32, numbers: *const f32, count: usize);
}

/// Adds a line to the team's log, formatted as by `println!`. `touchline match --logs` shows it.
#[macro_export]
macro_rules! log {
    ($($format:tt)*) => {
        $crate::host::write_log(&::std::format!("{}\n", ::std::format_args!($($format)*)))
    };
}

/// Adds text to the team's log as it is.
pub fn write_log(text: &str) {
    host_log(text.as_ptr(), text.len());
}

/// This entrant's parameter, as in `touchline match team.wasm:depth=3 chaser`.
///
/// # Panics
///
/// If the parameter is given but is not a `T`: playing on with a default would spoil an experiment.
pub fn parameter<T: FromStr<Err: Display>>(name: &str) -> Option<T> {
    let text = answer!(host_parameter(name.as_ptr(), name.len())).into_option()?.into_string();
    Some(text.parse().unwrap_or_else(|error| panic!("the parameter {name}={text} is unusable: {error}")))
}

/// Declares a struct whose [`Default`] reads each field from the [`parameter`] of that name, if it is given.
///
/// ```no_run
/// touchline_sdk::parameters! {
///     struct Style {
///         /// How near the goal to shoot from.
///         range: f32 = 150.0,
///     }
/// }
/// ```
#[macro_export]
macro_rules! parameters {
    (
        $(#[$about:meta])* $visibility:vis struct $name:ident {
            $($(#[$doc:meta])* $own:vis $field:ident: $kind:ty = $default:expr,)*
        }
    ) => {
        $(#[$about])* $visibility struct $name {
            $($(#[$doc])* $own $field: $kind,)*
        }

        impl ::std::default::Default for $name {
            fn default() -> $name {
                $name { $($field: $crate::host::parameter(::std::stringify!($field)).unwrap_or($default),)* }
            }
        }
    };
}

/// 64 random bits. They follow from the match's seed, so a replay draws the same ones.
pub fn random() -> u64 {
    host_random()
}

/// A random number from `low` up to `high`.
pub fn random_between(low: f32, high: f32) -> f32 {
    let share = (random() >> 40) as f32 / (1 << 24) as f32;
    low + (high - low) * share
}

/// The fuel that this call can still use, so that a search can stop in time. On a tick that is the whole bank, of
/// which only a tenth is earned again.
///
/// A match in which a team asks can be played again only with the same wasmtime on the same kind of processor.
pub fn fuel_left() -> u64 {
    host_fuel_left()
}

/// Makes the commands that this tick returns stand for so many more. The team is not called on those, and still earns
/// their fuel. Any hook ends it sooner.
#[inline]
pub fn repeat_for(ticks: u32) {
    host_repeat(ticks, false);
}

/// The same, but it also ends when anybody touches the ball.
#[inline]
pub fn repeat_until_touch(at_most: u32) {
    host_repeat(at_most, true);
}

/// One of the files that `touchline build` put in the team, by its path in the team's folder.
pub fn read_file(path: &str) -> Option<Vec<u8>> {
    answer!(host_read_file(path.as_ptr(), path.len())).into_option().map(List::into_vec)
}

/// What the team last gave [`remember`], in this match or in one that it learnt from. At first it is empty.
pub fn recall() -> Vec<u8> {
    answer!(host_recall()).into_vec()
}

/// Keeps up to 4 MiB, in place of what was kept before. `touchline train` and `tournament run --remember` give them
/// to the team's next match.
pub fn remember(bytes: &[u8]) {
    host_remember(bytes.as_ptr(), bytes.len());
}

/// For the interpreters of YAML teams.
#[doc(hidden)]
pub fn explain(player: u8, numbers: &[f32]) {
    host_explain(player.into(), numbers.as_ptr(), numbers.len());
}

/// Makes a panic forfeit the match with its own message, rather than as a bare trap.
pub(crate) fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        let message = panic.payload_as_str().unwrap_or("panicked");
        let message = panic.location().map_or(message.into(), |location| format!("{message} (at {location})"));
        host_abort(message.as_ptr(), message.len(), std::ptr::dangling(), 0);
    }));
}
