//! A folder that is about to be edited.

use std::fs;
use std::path::Path;

use touchline_sandbox::{Component, Sandbox};

use crate::build::{Options, build, game_by_sdk};
use crate::error::{Error, Result};
use crate::files::folder_name;
use crate::folder::files_of;
use crate::held::language_of;
use crate::language::Language;
use crate::scaffold::scaffold;
use crate::templates::{Template, game_of};

pub struct Opened {
    pub name: String,
    pub game: &'static str,
    pub language: Language,
    /// What it builds to now, if it has no mistakes.
    pub component: Option<Component>,
}

/// Starts a team in `language` there, if the folder is missing or empty.
pub fn open(sandbox: &Sandbox, folder: &Path, game: Option<&str>, language: Language) -> Result<Opened> {
    if language.needs_no_toolchain()
        && fs::read_dir(folder).map_or(!folder.exists(), |mut entries| entries.next().is_none())
    {
        scaffold(folder, game, language)?;
    }
    let (_, language) =
        language_of(|name| folder.join(name).is_file()).ok_or_else(|| Error::NotForEditing(folder.into()))?;
    let component = match build(sandbox, folder, Options { game, ..Options::default() }) {
        Ok(built) => Some(built.component),
        Err(Error::Mistakes(_)) => None,
        Err(error) => return Err(error),
    };
    let shown = game_of(language, &files_of(folder, language, &mut Vec::new())?);
    let built_for = component.as_ref().map(|component| component.game().name());
    let game = Template::find(built_for.or(game_by_sdk(sandbox.registry(), folder)).or(game).or(shown), language)?.game;
    Ok(Opened { name: folder_name(folder)?, game, language, component })
}
