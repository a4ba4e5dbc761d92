//! An author's tools: starting a team's folder, and building it with its language's own toolchain.

mod build;
mod classic;
mod error;
mod files;
mod scaffold;
mod sdks;
mod templates;
mod toolchains;

pub use build::{Built, build, default_output, yaml_file, yaml_targets};
pub use error::{Error, Result};
pub use scaffold::{NewTeam, scaffold};
pub use templates::Language;
