//! WebAssembly components as teams: what they may use, how they are compiled, and a match of two.
//!
//! [`Sandbox::play`] is the one way in which a match is ever played. A tournament, a replay and a
//! verification differ only in what they do with the result. The games come from a [`Registry`].

mod api;
mod attachments;
mod bulk;
mod cache;
mod charges;
mod compiler;
mod component;
mod disk;
mod drawing;
mod engine;
mod error;
mod files;
mod filesystem;
mod frame;
mod guest;
mod hash;
mod host;
mod instance;
mod limits;
mod lock;
mod log;
mod memory;
mod offence;
mod packed;
mod plugin;
mod registry;
mod report;
mod sandbox;
mod spec;
mod wasi;
mod watchdog;
mod world;

pub use attachments::{Attachments, Files, MOST_FILES, Manifest, append as append_section, check_path};
pub use charges::meter;
pub use compiler::{CompileLimits, Compiler, compile_for_parent};
pub use component::Component;
pub use engine::engine;
pub use error::Error;
pub use files::open_files;
pub use frame::{Frame, Shown, Spectator};
pub use hash::ComponentHash;
pub use instance::AnyInstance;
pub use limits::{COMPONENT_BYTES, Limits};
pub use log::{LOG_BYTES, Log, LogEntry};
pub use memory::{ENCODED_MEMORY_BYTES, MEMORY_BYTES, Memories, Memory, MemoryHash};
pub use plugin::{Bundled, Hosted, Listing, PlayOptions, Plugin};
pub use registry::Registry;
pub use report::{Description, Played, TeamReport};
pub use sandbox::{Config, Loaded, Sandbox};
pub use spec::{MatchSpec, Parameters, TeamSpec};
pub use watchdog::{BEAT, Pulse, TOO_SLOW};

/// What a game needs to bind its WIT world.
pub mod binding {
    pub use crate::api::{Api, HOST_WIT, interface};
    pub use crate::bulk::{InBulk, Record};
    pub use crate::charges::{BYTE, CALL, ITEM, charge, charge_text};
    pub use crate::drawing::add_drawing;
    pub use crate::host::{Caller, Host};
    pub use crate::offence::offend;
    pub use crate::packed::{PlainDescription, PlainEvent, call_packed, unpack};
    pub use crate::world::{Function, World};
}

/// Threads that play matches need this much stack: one with less than a team may use would abort
/// the process where it should forfeit a match.
pub const THREAD_STACK_BYTES: usize = 8 << 20;
