use std::io;
use std::path::PathBuf;

use crate::limits::COMPONENT_BYTES;

/// Why a component cannot be used. Each reads as the rest of a sentence about it: "team.wasm …".
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("is larger than the limit of {} MiB for a component", COMPONENT_BYTES >> 20)]
    TooLarge,
    #[error("is not a WebAssembly component")]
    NotWasm,
    #[error("is not valid WebAssembly: {0}")]
    Invalid(String),
    #[error("has attachments that cannot be used: {0}")]
    Attachments(String),
    #[error("is WebAssembly, but not a Touchline team: {0}")]
    WrongWorld(String),
    #[error("plays {0:?}, and this Touchline has no such game")]
    UnknownGame(String),
    #[error("is built for version {version} of the team API, and this Touchline has {}", known.join(" and "))]
    UnknownApi { version: String, known: Vec<&'static str> },
    #[error("does not keep to the team API: {0}")]
    Unlinkable(String),
    #[error("takes more than the limit of {0} s of processor time to compile")]
    SlowToCompile(u64),
    #[error("takes more than the limit of {0} MiB of memory to compile")]
    HeavyToCompile(u64),
    #[error("could not be compiled or loaded, through no fault of its own: {0}")]
    Host(String),
    #[error("could not be compiled, because the cache {} is unusable: {cause}", folder.display())]
    Cache { folder: PathBuf, cause: io::Error },
}
