//! The WIT worlds, one for each game. Nothing else in this crate tells games apart.

use touchline_match::{Game, Luck, Outcome, Side, Stoppage, Trouble};
use wasmtime::component::{Component as Compiled, Linker};
use wasmtime::{Engine, Result};

use crate::guest::Seat;
use crate::host::Host;
use crate::player::{self, Player, World};
use crate::{Description, MatchSpec, Played, Viewing, classic, football};

pub const API_VERSION: &str = "1.0.0";

/// The contract's files, by name. The first has the package's documentation.
pub const WIT: [(&str, &str); 3] = [
    ("host.wit", include_str!("../../../sdk/wit/host.wit")),
    ("football.wit", include_str!("../../../sdk/wit/football.wit")),
    ("classic.wit", include_str!("../../../sdk/wit/classic.wit")),
];

pub(crate) struct Linkers {
    football: Linker<Host<football::Scene>>,
    classic: Linker<Host<classic::Scene>>,
}

/// A compiled component whose imports are resolved, ready to instantiate.
pub(crate) enum Linked {
    Football(player::Linked<football::Scene>),
    Classic(player::Linked<classic::Scene>),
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
        Ok(Linkers { football: player::linker(engine)?, classic: player::linker(engine)? })
    }

    pub fn link(&self, game: Game, compiled: &Compiled) -> Result<Linked> {
        match game {
            Game::Football => player::Linked::new(&self.football, compiled).map(Linked::Football),
            Game::Classic => player::Linked::new(&self.classic, compiled).map(Linked::Classic),
        }
    }
}

impl Linked {
    pub fn describe(&self, seat: Seat) -> Result<Description, Stoppage> {
        match self {
            Linked::Football(team) => team.describe(seat),
            Linked::Classic(team) => team.describe(seat),
        }
    }
}

pub(crate) fn play(
    spec: &MatchSpec,
    luck: Luck,
    teams: [(&Linked, Seat); 2],
    viewing: Viewing<'_>,
) -> Result<Played, Trouble> {
    let [(left, left_seat), (right, right_seat)] = teams;
    let seats = [left_seat, right_seat];
    match (spec.rules.game, left, right) {
        (Game::Football, Linked::Football(left), Linked::Football(right)) => {
            seated([left, right], seats, |players| football::play(spec, luck, players, viewing))
        }
        (Game::Classic, Linked::Classic(left), Linked::Classic(right)) => {
            seated([left, right], seats, |players| classic::play(spec, luck, players, viewing.spectator))
        }
        (game, ..) => {
            let side = if seats[0].game == game { Side::Right } else { Side::Left };
            Err(Trouble { side, reason: format!("it does not play {game}") })
        }
    }
}

fn seated<W: World>(
    [left, right]: [&player::Linked<W>; 2],
    [left_seat, right_seat]: [Seat; 2],
    play: impl FnOnce(&mut [Player<'_, W>; 2]) -> Result<Outcome, Trouble>,
) -> Result<Played, Trouble> {
    let mut players = [Player::new(left, left_seat), Player::new(right, right_seat)];
    let outcome = play(&mut players)?;
    Ok(Played { outcome, reports: players.map(|player| player.guest.into_report()) })
}
