//! Teams that are written as YAML: decision trees and impulse brains.

mod attach;
mod brain;
mod header;
pub mod tree;
mod yaml;

use std::path::Path;

use touchline_kit::{Kit, Mind};
use touchline_source::{Problem, Problems};

pub use crate::attach::attach;
pub use crate::brain::Training;
use crate::header::Header;
use crate::tree::Tree;

/// The interpreter, as a core module. `teams/build` makes it from `sdk/kit-player`.
pub const PLAYER: &[u8] = include_bytes!("../../../sdk/kit-player/kit-player.wasm");

pub struct Compiled {
    pub kit: Kit,
    /// How each impulse took to its drill. A tree has none.
    pub training: Vec<Training>,
    pub warnings: Vec<Problem>,
}

/// Reads a team of either kind.
pub fn compile(file: &Path) -> Result<Compiled, Problems> {
    let document = yaml::load(file)?;
    let Header { name, author, wants_advice } = Header::of(&document)?;
    let (mind, training, warnings) = if brain::is_brain(&document) {
        brain::compile(&document)?
    } else {
        let tree = Tree::of(file, &document)?;
        let warnings = tree.fit_for_football()?;
        (Mind::Tree(tree.program), Vec::new(), warnings)
    };
    Ok(Compiled { kit: Kit { name, author, wants_advice, mind }, training, warnings })
}
