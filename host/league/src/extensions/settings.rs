//! Options, where football asks for more than its game's types can say.

use serde_json::Value;
use touchline_match::Options;
use touchline_sandbox::Plugin;

pub(crate) use super::football::advisor::{
    AdvisorPermission, AdvisorSettings, check_team_advisor, has_own_advisor, pin_advisor,
};
use super::football::ball::{self, is_football};
pub(crate) use super::football::team_options::{OptionFile, take_team_options, team_option_words, template};
use crate::error::Result;
use crate::error::difference::{Difference, Setting};
use crate::league::League;

/// The options as they are to be stored, if the game has them all.
pub(crate) fn check_options(game: &Plugin, asked: &Options) -> Result<Options> {
    game.options(asked).map_err(|error| ball::refusal(game, asked).map_or_else(|| error.into(), Into::into))
}

/// Adds what the organiser has chosen for the game's new matches.
pub(crate) fn with_standing_options(league: &League, game: &Plugin, asked: &Options) -> Result<Options> {
    if is_football(game.name()) { ball::with_active_predictor(league, asked) } else { Ok(asked.clone()) }
}

/// Leaves out what [`with_standing_options`] can add.
pub(crate) fn without_standing_options(game: &str, options: Options) -> Options {
    if is_football(game) { ball::without_predictor(options) } else { options }
}

/// Each option that is asked for, and would change what is pinned.
pub(crate) fn option_differences(game: &Plugin, asked: &Options, pinned: &Options) -> Vec<Difference> {
    if let Some(differences) = ball::differences(game, asked, pinned) {
        return differences;
    }
    let differs = |(name, value): (&String, &Value)| {
        let mut changed = pinned.clone();
        changed.0.insert(name.clone(), value.clone());
        if game.options(&changed).is_ok_and(|tidied| tidied == *pinned) {
            return None;
        }
        let has = pinned.0.get(name).map_or("the default".into(), shown);
        Some(Difference::Setting { setting: Setting::Option(name.clone()), has, asked: shown(value) })
    };
    asked.0.iter().filter_map(differs).collect()
}

/// A value that has a name goes by it.
fn shown(value: &Value) -> String {
    value.as_str().or(value["name"].as_str()).map_or_else(|| value.to_string(), Into::into)
}
