//! The `football` world: a component as a [`Team`] of the football engine.

mod drawing;
mod tools;
mod translate;

use touchline_match::football::{self as game, Commands, Event, Moment, Outside, Snapshot, Team, View};
use touchline_match::{FaultKind, Game, Luck, Outcome, Side, Stoppage, Trouble};
use wasmtime::Result;
use wasmtime::component::WasmList;

pub use self::drawing::{Colour, Drawing, Shape};
pub(crate) use self::tools::Scene;
use self::wit::exports::touchline::api::football_team as team;
use crate::guest::Purse;
use crate::host::Host;
use crate::offence::offend;
use crate::player::{Player, World};
use crate::{MatchSpec, Viewing};

/// Only its types are used. The functions are linked by hand, since generated ones can neither
/// charge fuel nor read a reply in place.
mod wit {
    wasmtime::component::bindgen!({ path: "../../sdk/wit", world: "football" });
}

/// One tick, as a spectator gets it.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub moment: Moment<'a>,
    /// Each team's, in its own frame.
    pub drawings: [&'a [Drawing]; 2],
    pub fuel: [u64; 2],
}

type Linker = wasmtime::component::Linker<Host<Scene>>;

impl World for Scene {
    const GAME: Game = Game::Football;
    const PLAY: &str = "tick";
    type Description = team::Description;
    type Event = team::Event;
    type Question = (&'static [u8],);
    type Answer = (WasmList<u8>,);

    fn add_to_linker(linker: &mut Linker) -> Result<()> {
        tools::add_to_linker(linker)
    }
}

pub(crate) fn play(
    spec: &MatchSpec,
    luck: Luck,
    players: &mut [Player<'_, Scene>; 2],
    Viewing { mut spectator, advisor, coach, without_snapshots, .. }: Viewing<'_>,
) -> Result<Outcome, Trouble> {
    let outside = Outside {
        inputs: &spec.inputs,
        advisor: advisor.map(|advisor| advisor as _),
        coach: coach.map(|coach| coach as _),
        without_snapshots,
    };
    let models = spec.models();
    for side in Side::BOTH {
        players[side].guest.scene_mut().model = models.predictors[side].seen_from(side);
    }
    game::play(&spec.rules, models, luck, outside, players, |moment, players| {
        let Some(spectator) = &mut spectator else { return };
        let drawings = players.each_ref().map(|player| player.guest.scene().drawings.as_slice());
        let fuel = players.each_ref().map(|player| player.guest.spent);
        spectator(crate::Frame::Football(Frame { moment, drawings, fuel }));
    })
}

impl Team for Player<'_, Scene> {
    fn remember(&mut self, snapshot: &Snapshot) {
        self.guest.scene_mut().album.add(snapshot);
    }

    fn notify(&mut self, view: &View, event: &Event) -> Result<(), Stoppage> {
        let scene = self.guest.scene_mut();
        scene.view = *view;
        if let Event::Advice(advice) = event {
            scene.thoughts.push(translate::thought(view.tick, advice));
        }
        self.tell(view.tick, translate::event(event, view))
    }

    #[inline]
    fn play(&mut self, view: &View) -> Result<Commands, Stoppage> {
        let (guest, tick) = self.at_play();
        let scene = guest.scene_mut();
        scene.view = *view;
        scene.drawings.clear();
        guest.call(view.tick, Purse::Tick, |store| {
            let (reply,) = tick.call(&mut *store, (bytemuck::bytes_of(view),))?;
            bytemuck::try_pod_read_unaligned(reply.as_le_slice(&*store)).or_else(|_| {
                let (got, wanted) = (reply.len(), size_of::<Commands>());
                offend(FaultKind::Contract, format!("`tick` returned {got} bytes, but four commands are {wanted}"))
            })
        })
    }
}
