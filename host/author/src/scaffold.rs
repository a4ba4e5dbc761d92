//! A new team's folder, with its own copy of the SDK.

use std::fs;
use std::path::{Path, PathBuf};

use crate::error::{At, Error, Result};
use crate::files::folder_name;
use crate::templates::{Language, Template};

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
    let Template { game, own, sdk, .. } = Template::find(game, language).ok_or_else(|| {
        let game = game.unwrap_or_default();
        let known = Vec::from_iter(Template::languages(game).map(|known| known.to_string()));
        Error::NoTemplate { game: game.into(), language: language.to_string(), known }
    })?;
    if folder.exists() && !fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_none()) {
        return Err(Error::Occupied(folder.into()));
    }
    let write = |path: &str, text: &str| {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap_or(folder)).and_then(|()| fs::write(&path, text)).at(&path)
    };
    write(".gitignore", "/target\n__pycache__\n*.wasm\ntouchline.db*\n")?;

    let name = team_name(&folder_name(folder)?);
    own.iter().try_for_each(|(path, text)| write(path, &text.replace(PLACEHOLDER, &name)))?;
    sdk.concat().iter().try_for_each(|(path, text)| write(path, text))?;
    Ok(NewTeam { name, game, source: folder.join(own[0].0) })
}

/// Keeps what needs no quoting in a string literal of any of the languages.
fn team_name(folder: &str) -> String {
    let kept = folder.chars().filter(|&character| character.is_alphanumeric() || " -_".contains(character));
    let name: String = kept.take(LONGEST_NAME).collect();
    if name.trim().is_empty() { PLACEHOLDER.into() } else { name.trim().into() }
}
