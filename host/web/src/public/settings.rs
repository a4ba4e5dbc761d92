use serde::Serialize;
use touchline_league::{Announced, Settings};
use touchline_match::{Options, Rules};
use touchline_sandbox::Limits;
use utoipa::ToSchema;

/// What a game's checks, friendlies and new tournaments are played under. Its own options are further fields.
#[derive(Serialize, ToSchema)]
pub struct GameSettings {
    #[serde(flatten)]
    settings: PublicSettings,
    /// The name that its ladder has, or will have.
    ladder: String,
    /// The ladder's.
    rounds: u32,
    /// Null unless the ladder began under other settings, which it keeps.
    #[schema(required)]
    ladder_settings: Option<PublicSettings>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Settings)]
struct PublicSettings {
    rules: Rules,
    limits: Limits,
    #[serde(flatten)]
    #[schema(ignore)]
    options: Options,
}

impl From<Announced> for GameSettings {
    fn from(Announced { settings, ladder, rounds, ladder_settings }: Announced) -> GameSettings {
        let public = |Settings { rules, limits, options, .. }| PublicSettings { rules, limits, options };
        GameSettings { settings: public(settings), ladder, rounds, ladder_settings: ladder_settings.map(public) }
    }
}
