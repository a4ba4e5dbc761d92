//! A new team's folder, with its own copy of the SDK.

use std::fs;
use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
use crate::files::{folder_name, write_all};
use crate::language::Language;
use crate::network::{self, NETWORK_FILE};
use crate::templates::Template;

/// What the templates call their team.
const PLACEHOLDER: &str = "new-team";
const LONGEST_NAME: usize = 40;

pub struct NewTeam {
    pub name: String,
    /// The file to edit.
    pub source: PathBuf,
    pub game: &'static str,
}

pub fn scaffold(folder: &Path, game: Option<&str>, language: Language) -> Result<NewTeam> {
    let Template { game, own, sdk, .. } = Template::find(game, language)?;
    if folder.exists() && !fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_none()) {
        return Err(Error::Occupied(folder.into()));
    }
    write_all(folder, [(".gitignore", "/target\n__pycache__\n*.wasm\ntouchline.db*\n")])?;
    let name = team_name(&folder_name(folder)?);
    write_all(folder, own.iter().map(|(path, text)| (*path, text.replace(PLACEHOLDER, &name))))?;
    if language == Language::Onnx {
        write_all(folder, network::starter(game).map(|bytes| (NETWORK_FILE, bytes)))?;
    }
    write_all(folder, sdk.concat())?;
    Ok(NewTeam { name, game, source: folder.join(own[0].0) })
}

/// The path and the text of the file that a new team starts from.
pub fn starter(game: &str, language: Language) -> Result<(&'static str, &'static str)> {
    Ok(Template::find(Some(game), language)?.own[0])
}

/// Keeps what needs no quoting in a string literal of any of the languages.
fn team_name(folder: &str) -> String {
    let kept = folder.chars().filter(|&character| character.is_alphanumeric() || " -_".contains(character));
    let name: String = kept.take(LONGEST_NAME).collect();
    if name.trim().is_empty() { PLACEHOLDER.into() } else { name.trim().into() }
}
