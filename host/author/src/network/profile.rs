//! `policy.json`: what a network cannot say of itself.

use std::path::Path;

use serde::Deserialize;
use touchline_match::Flaw;
use touchline_policy::{LAYOUTS, Layout, MOST_FRAME_SKIP};
use touchline_sandbox::{Files, Registry};
use touchline_source::json::Located;
use touchline_source::{Problem, suggest};

use crate::error::Result;
use crate::files::folder_name;

const FILE: &str = "policy.json";
const FILE_BYTES: usize = 64 << 10;

pub struct Profile {
    fields: Fields,
    located: Located,
}

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Fields {
    pub name: String,
    pub author: String,
    game: Option<String>,
    pub modes: Vec<String>,
    pub frame_skip: u32,
}

impl Default for Fields {
    fn default() -> Fields {
        Fields { name: String::new(), author: String::new(), game: None, modes: Vec::new(), frame_skip: 1 }
    }
}

impl Profile {
    /// The one beside a network, which is added to the files. Everything in it may be left out, and so may it.
    pub fn beside(network: &Path, files: &mut Files) -> Result<Profile> {
        let file = network.with_file_name(FILE);
        let text = if file.exists() { touchline_source::read(&file, FILE_BYTES)? } else { "{}".into() };
        let located = Located::read(&file.display().to_string(), &text)?;
        let read = Flaw::read(&located.value);
        let mut fields: Fields = read.map_err(|flaw| located.problem(&flaw.path, flaw.to_string()))?;
        let games = || LAYOUTS.iter().map(|layout| layout.game);
        if let Some(game) = fields.game.as_deref().filter(|game| games().all(|known| known != *game)) {
            let help = suggest(game, games(), format!("it can be {}", Vec::from_iter(games()).join(", ")));
            return Err(located.problem("game", format!("game: there is no game {game:?}")).help(help).into());
        }
        if fields.name.is_empty() {
            fields.name = match network.file_stem().unwrap_or_default().to_string_lossy() {
                stem if stem == "policy" => folder_name(&network.with_file_name("."))?,
                stem => stem.into(),
            };
        }
        files.extend(file.exists().then(|| (FILE.into(), text.into())));
        Ok(Profile { fields, located })
    }

    pub fn game(&self) -> Option<&str> {
        self.fields.game.as_deref()
    }

    pub fn checked(self, registry: Registry, layout: &Layout) -> Result<Fields, Problem> {
        let (Profile { fields, located }, game) = (self, layout.game);
        let refuse = |field: &str, reason: String| located.problem(field, format!("{field}: {reason}"));
        let known = registry.game(game).map_err(|error| refuse("game", error.to_string()))?.about.modes;
        if let Some(mode) = fields.modes.iter().find(|mode| !known.contains(&mode.as_str())) {
            let help = suggest(mode, known.iter().copied(), "`touchline games` lists each game's modes");
            return Err(refuse("modes", format!("{game} has no mode {mode:?}")).help(help));
        }
        match fields.frame_skip {
            2.. if !layout.can_skip => Err(refuse("frame_skip", format!("it must be 1, since {game} goes by turns"))),
            skip => match Flaw::outside(1..=MOST_FRAME_SKIP, "frame_skip", skip) {
                Ok(()) => Ok(fields),
                Err(flaw) => Err(refuse(&flaw.path, flaw.reason)),
            },
        }
    }
}
