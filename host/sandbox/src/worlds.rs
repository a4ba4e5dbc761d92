//! The WIT worlds, one for each game. Nothing else in this crate tells games apart.

use touchline_game::{Game, Luck, Stoppage, Trouble};
use wasmtime::component::Component as Compiled;
use wasmtime::{Engine, Result};

use crate::guest::Seat;
use crate::{Description, MatchSpec, Played, Spectator, football};

pub const API_VERSION: &str = "1.0.0";

/// The contract's files, by name. The first has the package's documentation.
pub const WIT: [(&str, &str); 2] = [
    ("host.wit", include_str!("../../../sdk/wit/host.wit")),
    ("football.wit", include_str!("../../../sdk/wit/football.wit")),
];

pub(crate) struct Linkers {
    football: football::Linker,
}

/// A compiled component whose imports are resolved, ready to instantiate.
pub(crate) enum Linked {
    Football(football::Linked),
}

/// The full name of one of the contract's interfaces.
pub(crate) fn interface(name: &str) -> String {
    format!("touchline:api/{name}@{API_VERSION}")
}

/// The game and API version of a team, if `export` is the interface that makes it one, or a core
/// function of that interface.
pub(crate) fn team_export(export: &str) -> Option<(Game, &str)> {
    let interface = export.split('#').next()?;
    let (game, version) = interface.strip_prefix("touchline:api/")?.split_once("-team@")?;
    Some((Game::named(game)?, version))
}

impl Linkers {
    pub fn new(engine: &Engine) -> Result<Linkers> {
        Ok(Linkers { football: football::linker(engine)? })
    }

    pub fn link(&self, game: Game, compiled: &Compiled) -> Result<Linked> {
        match game {
            Game::Football => football::Linked::new(&self.football, compiled).map(Linked::Football),
        }
    }
}

impl Linked {
    pub fn describe(&self, seat: Seat) -> Result<Description, Stoppage> {
        match self {
            Linked::Football(team) => team.describe(seat),
        }
    }
}

pub(crate) fn play(
    spec: &MatchSpec,
    luck: Luck,
    teams: [(&Linked, Seat); 2],
    spectator: Option<Spectator<'_>>,
) -> Result<Played, Trouble> {
    match teams {
        [(Linked::Football(left), left_seat), (Linked::Football(right), right_seat)] => {
            football::play(spec, luck, [(left, left_seat), (right, right_seat)], spectator)
        }
    }
}
