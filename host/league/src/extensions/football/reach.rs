//! Which matches the predictor reaches.

use serde::Serialize;
use touchline_games::football::Football;
use touchline_match::{Division, Game, Options};
use utoipa::ToSchema;

use crate::error::Result;
use crate::league::League;

/// The names of the predictors that a served league plays with. With none, teams are told the truth.
#[derive(Debug, Serialize, ToSchema)]
pub struct Reach {
    /// Of checks, friendlies and new tournaments.
    #[schema(required)]
    pub announced: Option<String>,
    /// The ladder, if it keeps another.
    #[schema(required)]
    pub missed: Option<MissedLadder>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct MissedLadder {
    pub name: String,
    #[schema(required)]
    pub predictor: Option<String>,
}

pub fn predictor_reach(league: &League) -> Result<Reach> {
    let announced = league.competition().announced(Division { game: Football::ABOUT.name, mode: None })?;
    let name = |options: &Options| Some(options.0.get("predictor")?["name"].as_str()?.to_owned());
    let missed =
        announced.ladder_settings.map(|own| MissedLadder { name: announced.ladder, predictor: name(&own.options) });
    Ok(Reach { announced: name(&announced.settings.options), missed })
}
