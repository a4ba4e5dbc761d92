//! An author's tools: starting a team's folder, and building it with its language's own toolchain.

mod build;
mod classic;
mod error;
mod scaffold;
mod toolchains;

pub use build::{Built, build, default_output, yaml_file};
pub use error::Error;
pub use scaffold::{NewTeam, scaffold};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Language {
    Rust,
    C,
    Python,
    /// A decision tree in YAML, which needs no compiler
    Tree,
    /// Impulse brains in YAML, which need no compiler
    Impulse,
    /// For the classic game, as teams were written for the original ASCII Soccer
    ClassicC,
    /// For the classic game
    ClassicRust,
}
