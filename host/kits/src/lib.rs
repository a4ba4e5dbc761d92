//! Teams that are written as YAML: decision trees and impulse brains.

mod attach;
mod brain;
mod header;
pub mod tree;
mod yaml;

use std::path::Path;

use touchline_kit::{Kit, Mind};
use touchline_source::{Problem, Problems};

pub use crate::attach::outline_in;
pub use crate::brain::Training;
use crate::header::Header;
pub use crate::header::Target;
use crate::tree::{Outline, Tree};

pub struct Compiled<'a> {
    pub target: &'a Target,
    pub kit: Kit,
    /// Only a tree has one.
    pub outline: Option<Outline>,
    /// How each impulse took to its drill. A tree has none.
    pub training: Vec<Training>,
    pub warnings: Vec<Problem>,
}

/// Reads a team of either kind. It is for the game that it names, or else the one `asked` for, or else the first.
pub fn compile<'a>(file: &Path, targets: &'a [Target], asked: Option<&str>) -> Result<Compiled<'a>, Problems> {
    let document = yaml::load(file)?;
    let Header { name, author, wants_advice, target, modes } = Header::of(&document, targets, asked)?;
    let (mind, outline, training, warnings) = if brain::is_brain(&document) {
        if !target.interpreter.vocabulary.has_impulses {
            let problem =
                document.place().error(format!("it holds impulse brains, which {} does not have", target.game));
            return Err(problem.help("write a tree, under \"nodes\"").into());
        }
        let (mind, training, warnings) = brain::compile(&document)?;
        (mind, None, training, warnings)
    } else {
        let tree = Tree::of(file, &document)?;
        let (outline, warnings) = (tree.outline(), tree.fit_for(target, targets)?);
        (Mind::Tree(tree.program), Some(outline), Vec::new(), warnings)
    };
    Ok(Compiled { target, kit: Kit { name, author, wants_advice, modes, mind }, outline, training, warnings })
}

impl Compiled<'_> {
    /// The core module of a team, made of an interpreter's.
    pub fn attach_to(&self, interpreter: &[u8]) -> Vec<u8> {
        attach::attach(interpreter, &self.kit, self.outline.as_ref())
    }
}
