use std::io;
use std::path::PathBuf;

use crate::{API_VERSION, COMPONENT_BYTES};

/// Why a component cannot be used. Each reads as the rest of a sentence about it: "team.wasm …".
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("is larger than the limit of {} MiB for a component", COMPONENT_BYTES >> 20)]
    TooLarge,
    #[error("is not a WebAssembly component\n  help: `touchline build DIR -o FILE` makes one from a team's source")]
    NotWasm,
    #[error("is not valid WebAssembly: {0}")]
    Invalid(String),
    #[error(
        "is WebAssembly, but not a Touchline team: {0}\n  \
         help: a team is built with an SDK, and in Rust ends with `export_team!`"
    )]
    WrongWorld(String),
    #[error(
        "is built for version {0} of the team API, and this Touchline has {API_VERSION}\n  help: upgrade Touchline"
    )]
    UnknownApi(String),
    #[error("does not keep to the team API: {0}\n  help: a team may import only Touchline's interfaces and WASI")]
    Unlinkable(String),
    #[error("takes more than the limit of {0} s of processor time to compile")]
    SlowToCompile(u64),
    #[error("takes more than the limit of {0} MiB of memory to compile")]
    HeavyToCompile(u64),
    #[error("could not be compiled or loaded, through no fault of its own: {0}")]
    Host(String),
    #[error(
        "could not be compiled, because the cache {} is unusable: {cause}\n  \
         help: set TOUCHLINE_CACHE to a folder of your own",
        folder.display()
    )]
    Cache { folder: PathBuf, cause: io::Error },
}
