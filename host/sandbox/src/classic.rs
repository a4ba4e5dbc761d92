//! The `classic` world: a component as a [`Team`] of the grid game.

use touchline_match::classic::{self as game, Event, Moment, Sight, Team};
use touchline_match::{Game, Luck, Stoppage, Trouble};

use self::wit::exports::touchline::api::classic_team as team;
use crate::guest::Purse;
use crate::player::{Player, World};
use crate::{Description, MatchSpec, Spectator};

/// Only its types are used.
mod wit {
    wasmtime::component::bindgen!({ path: "../../sdk/wit", world: "classic" });
}

/// One turn, as a spectator gets it.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub moment: &'a Moment,
    pub fuel: u64,
}

/// The world has no imports of its own, and so nothing for them to answer from.
#[derive(Default)]
pub(crate) struct Scene;

impl World for Scene {
    const GAME: Game = Game::Classic;
    const PLAY: &str = "turn";
    type Description = team::Description;
    type Event = team::Event;
    type Question = (u8, u32, u8, u8, u8);
    type Answer = (i32,);
}

pub(crate) fn play(
    spec: &MatchSpec,
    luck: Luck,
    players: &mut [Player<'_, Scene>; 2],
    mut spectator: Option<Spectator<'_>>,
) -> Result<touchline_match::Outcome, Trouble> {
    game::play(&spec.rules, luck, players, |moment, players| {
        if let Some(spectator) = &mut spectator {
            spectator(crate::Frame::Classic(Frame { moment, fuel: players[moment.side].guest.spent }));
        }
    })
}

impl Team for Player<'_, Scene> {
    fn notify(&mut self, tick: u32, event: Event) -> Result<(), Stoppage> {
        let event = match event {
            Event::MatchStart => team::Event::MatchStart,
            Event::PointStart => team::Event::PointStart,
            Event::PointWon => team::Event::PointWon,
            Event::PointLost => team::Event::PointLost,
            Event::MatchEnd => team::Event::MatchEnd,
        };
        self.tell(tick, event)
    }

    #[inline]
    fn play(&mut self, tick: u32, Sight { player, area, ball, position }: Sight) -> Result<i32, Stoppage> {
        let (guest, turn) = self.at_play();
        guest.call(tick, Purse::Tick, |store| {
            Ok(turn.call(store, (player, area, ball, position.x as u8, position.y as u8))?.0)
        })
    }
}

impl From<team::Description> for Description {
    fn from(said: team::Description) -> Description {
        Description { name: said.name, author: said.author, wants_advice: false }
    }
}
