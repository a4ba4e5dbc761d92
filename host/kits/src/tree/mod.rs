//! Decision trees, in the format of the game HeadToHead.

mod eval;
mod expression;
mod football;
mod link;
mod plot;
mod source;
#[cfg(test)]
mod tests;
mod token;

use std::path::Path;

use touchline_kit::tree::Program;
use touchline_source::{Problem, Problems};

pub use self::eval::{Evaluation, Visit};
use self::source::{NodeSource, Source};
use crate::yaml::{self, Place, Yaml};

/// Of nodes under nodes, and of aliases or parentheses inside each other.
const DEPTH: usize = 64;

pub struct Tree {
    pub(crate) program: Program,
    /// What was written for each of the program's nodes.
    written: Vec<NodeSource>,
    /// Where each of the program's keys is first named.
    state_places: Vec<Place>,
    data_places: Vec<Place>,
    pub warnings: Vec<Problem>,
}

impl Tree {
    /// A tree about anything: its keys need not be football's.
    pub fn load(file: &Path) -> Result<Tree, Problems> {
        let document = yaml::load(file)?;
        if crate::brain::is_brain(&document) {
            return Err(Problem::error(file.display().to_string(), None, "it holds impulse brains, not a tree").into());
        }
        Tree::of(file, &document)
    }

    pub(crate) fn of(file: &Path, document: &Yaml) -> Result<Tree, Problems> {
        link::link(&Source::gather(file, document)?)
    }
}

/// The names from the one that comes again, and that one again.
fn cycle(path: &[&str], again: &str) -> Option<String> {
    let start = path.iter().position(|name| *name == again)?;
    Some(format!("{} > {again}", path[start..].join(" > ")))
}
