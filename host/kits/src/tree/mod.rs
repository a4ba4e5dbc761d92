//! Decision trees, in the format of the game HeadToHead.

mod eval;
mod expression;
mod keys;
mod link;
mod nesting;
mod outline;
mod plot;
mod source;
#[cfg(test)]
mod tests;
mod token;

use std::path::Path;

use touchline_source::{Problem, Problems};

pub use self::eval::{Evaluation, Visit};
pub use self::link::Tree;
pub use self::outline::Outline;
use self::source::Source;
use crate::yaml::{self, Yaml};

impl Tree {
    /// A tree about anything: its keys need not be any game's.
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
