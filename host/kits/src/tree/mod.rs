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
use crate::files::{Disk, Reader};
use crate::yaml::Yaml;

impl Tree {
    /// A tree about anything: its keys need not be any game's.
    pub fn load(file: &Path) -> Result<Tree, Problems> {
        let reader = Reader::new(&Disk);
        let read = |document| {
            if crate::brain::is_brain(&document) {
                return Err(
                    Problem::error(file.display().to_string(), None, "it holds impulse brains, not a tree").into()
                );
            }
            Tree::of(&reader, file, &document)
        };
        let tree = reader.load(file).map_err(Problems::from).and_then(read);
        let mut tree = tree.map_err(|problems| reader.explain_failure(problems))?;
        tree.warnings = reader.explain(tree.warnings);
        Ok(tree)
    }

    pub(crate) fn of(reader: &Reader<'_>, file: &Path, document: &Yaml) -> Result<Tree, Problems> {
        link::link(&Source::gather(reader, file, document)?)
    }
}
