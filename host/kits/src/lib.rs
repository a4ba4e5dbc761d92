//! Teams that are written as YAML: decision trees and impulse brains.

mod attach;
mod brain;
mod header;
pub mod tree;
mod yaml;

use std::path::Path;

use touchline_kit::{Kit, Mind};
use touchline_source::{Problem, Problems};

pub use crate::attach::Legend;
use crate::brain::Brains;
pub use crate::brain::{ImpulseLabel, Training};
use crate::header::Header;
pub use crate::header::Target;
use crate::tree::Tree;

pub struct Compiled<'a> {
    pub target: &'a Target,
    pub kit: Kit,
    pub legend: Legend,
    /// How each impulse took to its drill. A tree has none.
    pub training: Vec<Training>,
    pub warnings: Vec<Problem>,
}

/// Reads a team of either kind. It is for the game that it names, or else the one `asked` for, or else the first.
pub fn compile<'a>(file: &Path, targets: &'a [Target], asked: Option<&str>) -> Result<Compiled<'a>, Problems> {
    let document = yaml::load(file)?;
    let Header { name, author, wants_advice, target, modes } = Header::of(&document, targets, asked)?;
    let (mind, legend, training, warnings) = if brain::is_brain(&document) {
        brain::check_game(&document, target, targets)?;
        let Some(instincts) = target.interpreter.vocabulary.instincts else {
            let problem =
                document.place().error(format!("it holds impulse brains, which {} does not have", target.game));
            return Err(problem.help("write a tree, under \"nodes\"").into());
        };
        let Brains { mind, labels, training, warnings } = brain::compile(&document, &instincts)?;
        (mind, Legend::Brains(labels), training, warnings)
    } else {
        let tree = Tree::of(file, &document)?;
        let (outline, warnings) = (tree.outline(), tree.fit_for(target, targets)?);
        (Mind::Tree(tree.program), Legend::Tree(outline), Vec::new(), warnings)
    };
    Ok(Compiled { target, kit: Kit { name, author, wants_advice, modes, mind }, legend, training, warnings })
}

impl Compiled<'_> {
    /// The core module of a team, made of an interpreter's.
    pub fn attach_to(&self, interpreter: &[u8]) -> Vec<u8> {
        attach::attach(interpreter, &self.kit, &self.legend)
    }
}
