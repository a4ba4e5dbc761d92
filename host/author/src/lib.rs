//! An author's tools: starting a team, and building it. Rust and C need their own toolchains. The other languages are
//! attached to an interpreter that the binary holds.

mod blame;
mod build;
mod built;
mod c;
mod clang;
mod classic;
mod error;
mod files;
mod folder;
mod held;
mod language;
mod network;
mod old_code;
mod open;
mod packages;
mod python;
mod reference;
mod rust;
mod scaffold;
mod scripts;
mod sdks;
mod templates;
mod tool;
mod yaml;

pub use blame::blame;
pub use build::{Options, build, build_to, default_output};
pub use built::Built;
pub use error::{Error, Result};
pub use folder::{files_of, is_left_out};
pub use held::{build_held, language_of};
pub use language::Language;
pub use open::{Opened, open};
pub use reference::{Entry, reference};
pub use scaffold::{NewTeam, scaffold, starter};
pub use templates::languages;
pub use yaml::{yaml_file, yaml_targets};
