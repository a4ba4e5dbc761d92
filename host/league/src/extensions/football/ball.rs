//! The physics and the predictor, as options.

use touchline_games::football::{self, Algorithm, BallModel, Football};
use touchline_match::{Game, Options};
use touchline_sandbox::Plugin;

use crate::announcement::Announcement;
use crate::error::Result;
use crate::error::difference::{Difference, Setting};
use crate::error::refusal::Refusal;
use crate::league::League;
use crate::stored::{preference, set_preference};

const PHYSICS: &str = "physics";
/// The name of the option, and of the organiser's preference.
const PREDICTOR: &str = "predictor";

pub fn ball_options(physics: Option<Algorithm>, predictor: Option<Algorithm>) -> Options {
    Options::of(&football::Options { physics, predictor })
}

/// The predictor of new football matches and tournaments that name none.
pub fn active_predictor(league: &League) -> Result<Option<Algorithm>> {
    league.store.read_if_any(|db| preference(db, PREDICTOR))
}

/// None makes predictions exact again. It takes the place of one that a server was started with, and what is
/// stored keeps the predictor that it had.
pub fn activate_predictor(league: &League, predictor: Option<&Algorithm>) -> Result<()> {
    // Looking first spares a reset from creating a database.
    if predictor.is_none() && !league.store.exists() {
        return Ok(());
    }
    league.store.write(|db| {
        Announcement::drop_option(db, Football::ABOUT.name, PREDICTOR)?;
        set_preference(db, PREDICTOR, predictor)
    })
}

pub(crate) fn without_predictor(mut options: Options) -> Options {
    options.0.shift_remove(PREDICTOR);
    options
}

pub(crate) fn is_football(game: &str) -> bool {
    game == Football::ABOUT.name
}

pub(crate) fn with_active_predictor(league: &League, asked: &Options) -> Result<Options> {
    let mut options = asked.clone();
    if !asked.0.contains_key(PREDICTOR) {
        options.0.extend(ball_options(None, active_predictor(league)?).0);
    }
    Ok(options)
}

/// Better words than the game's own, if it has refused options because they are football's.
pub(crate) fn refusal(game: &Plugin, asked: &Options) -> Option<Refusal> {
    let options = &[PHYSICS, PREDICTOR];
    (!is_football(game.name()) && options.iter().any(|name| asked.0.contains_key(*name)))
        .then(|| Refusal::AnotherGamesOptions { options, owner: Football::ABOUT.name, game: game.name() })
}

/// Algorithms are compared by what they do, whatever they are called. None unless the options are football's.
pub(crate) fn differences(game: &Plugin, asked: &Options, pinned: &Options) -> Option<Vec<Difference>> {
    if !is_football(game.name()) {
        return None;
    }
    let (asked, pinned): (football::Options, football::Options) = (asked.read().ok()?, pinned.read().ok()?);
    let differences = [
        difference(PHYSICS, asked.physics, pinned.physics.as_ref()),
        difference(PREDICTOR, asked.predictor, pinned.predictor.as_ref().or(pinned.physics.as_ref())),
    ];
    Some(differences.into_iter().flatten().collect())
}

fn difference(option: &str, asked: Option<Algorithm>, has: Option<&Algorithm>) -> Option<Difference> {
    let asked = asked.filter(|asked| asked.model != *has.map_or(&BallModel::STANDARD, |has| &has.model))?;
    let setting = Setting::Option(option.into());
    Some(match has.map_or("the default", |has| &has.name) {
        name if name == asked.name => Difference::Edited { setting, name: asked.name },
        name => Difference::Setting { setting, has: name.into(), asked: asked.name },
    })
}
