//! Teams that are written as YAML: decision trees and impulse brains.

mod brain;
mod files;
mod header;
mod legend;
pub mod tree;
mod yaml;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use touchline_kit::{Kit, Mind};
use touchline_source::{Problem, Problems};

use crate::brain::Brains;
pub use crate::brain::{ImpulseLabel, Training};
use crate::files::Reader;
pub use crate::files::{Disk, Storage};
use crate::header::Header;
pub use crate::header::Target;
pub use crate::legend::Legend;
use crate::tree::Tree;

pub struct Compiled<'a> {
    pub target: &'a Target,
    pub kit: Kit,
    pub legend: Legend,
    /// How each impulse took to its drill. A tree has none.
    pub training: Vec<Training>,
    pub warnings: Vec<Problem>,
    /// Each file that was read, by its identity.
    pub sources: BTreeMap<PathBuf, String>,
}

/// Reads a team of either kind. It is for the game that it names, or else the one `asked` for, or else the first.
pub fn compile<'a>(
    storage: &dyn Storage,
    file: &Path,
    targets: &'a [Target],
    asked: Option<&str>,
) -> Result<Compiled<'a>, Problems> {
    let reader = Reader::new(storage);
    let compiled = read(&reader, file, targets, asked).map_err(|problems| reader.explain_failure(problems))?;
    Ok(Compiled { warnings: reader.explain(compiled.warnings), sources: reader.into_texts(), ..compiled })
}

fn read<'a>(
    reader: &Reader<'_>,
    file: &Path,
    targets: &'a [Target],
    asked: Option<&str>,
) -> Result<Compiled<'a>, Problems> {
    let document = reader.load(file)?;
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
        let tree = Tree::of(reader, file, &document)?;
        let (outline, warnings) = (tree.outline(), tree.fit_for(target, targets)?);
        (Mind::Tree(tree.program), Legend::Tree(outline), Vec::new(), warnings)
    };
    Ok(Compiled {
        target,
        kit: Kit { name, author, wants_advice, modes, mind },
        legend,
        training,
        warnings,
        sources: BTreeMap::new(),
    })
}
