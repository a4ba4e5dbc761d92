//! WebAssembly components as teams: what they may use, how they are compiled, and a match of two.
//!
//! [`Sandbox::play`] is the one way in which a match is ever played. A tournament, a replay and a
//! verification differ only in what they do with the result.

mod cache;
mod charges;
pub mod classic;
mod compiler;
mod component;
mod error;
pub mod football;
mod guest;
mod host;
mod limits;
mod log;
mod offence;
mod player;
mod sandbox;
mod spec;
mod wasi;
mod watchdog;
mod worlds;

pub use charges::meter;
pub use compiler::{CompileLimits, Compiler, compile_for_parent};
pub use component::{Component, ComponentHash};
pub use error::Error;
pub use limits::{COMPONENT_BYTES, LOG_BYTES, Limits};
pub use log::{Log, LogEntry};
pub use sandbox::{Config, Loaded, Sandbox, engine};
pub use spec::{
    Algorithms, Description, Entrant, Frame, MatchSpec, Parameters, Played, Spectator, TeamReport, Viewing,
};
pub use worlds::{API_VERSION, WIT};

/// Threads that play matches need this much stack: one with less than a team may use would abort
/// the process where it should forfeit a match.
pub const THREAD_STACK_BYTES: usize = 8 << 20;
