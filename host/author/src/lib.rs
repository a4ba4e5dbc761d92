//! An author's tools: starting a team's folder, and building it with its language's own toolchain.

mod build;
mod error;
mod scaffold;
mod toolchains;

pub use build::{build, default_output};
pub use error::Error;
pub use scaffold::{NewTeam, scaffold};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Language {
    Rust,
    C,
    Python,
}
