//! The `football` world: a component as a [`Team`] of the football engine.

mod drawing;
mod tools;
mod translate;

use touchline_game::football::{self as game, Commands, Event, Moment, Team, View};
use touchline_game::{FaultKind, Luck, Stoppage, Trouble};
use wasmtime::component::{Component as Compiled, ComponentExportIndex, InstancePre, TypedFunc, WasmList};
use wasmtime::{Engine, Result, format_err};

pub use self::drawing::{Colour, Drawing, Shape};
use self::tools::Scene;
use self::wit::exports::touchline::api::football_team as team;
use crate::guest::{Guest, Purse, Seat};
use crate::host::{self, Host};
use crate::offence::{cut, offend};
use crate::worlds::interface;
use crate::{Description, MatchSpec, Played, Spectator, wasi};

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

pub(crate) type Linker = wasmtime::component::Linker<Host<Scene>>;

pub(crate) struct Linked {
    instance: InstancePre<Host<Scene>>,
    describe: ComponentExportIndex,
    notify: ComponentExportIndex,
    tick: ComponentExportIndex,
}

struct Player<'a> {
    linked: &'a Linked,
    guest: Guest<Scene>,
    /// None until the first call, since instantiating runs the team's code and so can be a fault.
    exports: Option<Exports>,
}

#[derive(Clone, Copy)]
struct Exports {
    describe: TypedFunc<(), (team::Description,)>,
    notify: TypedFunc<(team::Event,), ()>,
    tick: TypedFunc<(&'static [u8],), (WasmList<u8>,)>,
}

pub(crate) fn linker(engine: &Engine) -> Result<Linker> {
    let mut linker = Linker::new(engine);
    host::add_to_linker(&mut linker)?;
    tools::add_to_linker(&mut linker)?;
    wasi::add_to_linker(&mut linker)?;
    Ok(linker)
}

pub(crate) fn play(
    spec: &MatchSpec,
    luck: Luck,
    teams: [(&Linked, Seat); 2],
    mut spectator: Option<Spectator<'_>>,
) -> Result<Played, Trouble> {
    let mut players = teams.map(|(linked, seat)| Player::new(linked, seat));
    let outcome = game::play(&spec.rules, luck, &spec.inputs, &mut players, |moment, players| {
        let Some(spectator) = &mut spectator else { return };
        let drawings = players.each_ref().map(|player| player.guest.scene().drawings.as_slice());
        let fuel = players.each_ref().map(|player| player.guest.spent);
        spectator(crate::Frame::Football(Frame { moment, drawings, fuel }));
    })?;
    Ok(Played { outcome, reports: players.map(|player| player.guest.into_report()) })
}

impl Linked {
    pub fn new(linker: &Linker, compiled: &Compiled) -> Result<Linked> {
        let team = compiled.get_export_index(None, interface("football-team"));
        let export = |name| {
            compiled.get_export_index(team.as_ref(), name).ok_or_else(|| format_err!("it has no function `{name}`"))
        };
        Ok(Linked {
            instance: linker.instantiate_pre(compiled)?,
            describe: export("describe")?,
            notify: export("notify")?,
            tick: export("tick")?,
        })
    }

    pub fn describe(&self, seat: Seat) -> Result<Description, Stoppage> {
        let mut player = Player::new(self, seat);
        let describe = player.exports()?.describe;
        let (said,) = player.guest.call(0, Purse::StartUp, |store| describe.call(store, ()))?;
        Ok(Description { name: cut(&said.name, 200), author: cut(&said.author, 200), wants_advice: said.wants_advice })
    }
}

impl<'a> Player<'a> {
    fn new(linked: &'a Linked, seat: Seat) -> Player<'a> {
        Player { linked, guest: Guest::new(linked.instance.engine(), seat, Scene::default()), exports: None }
    }

    fn exports(&mut self) -> Result<Exports, Stoppage> {
        if let Some(exports) = self.exports {
            return Ok(exports);
        }
        let exports = self.guest.call(0, Purse::StartUp, |store| {
            let instance = self.linked.instance.instantiate(&mut *store)?;
            Ok(Exports {
                describe: instance.get_typed_func(&mut *store, self.linked.describe)?,
                notify: instance.get_typed_func(&mut *store, self.linked.notify)?,
                tick: instance.get_typed_func(&mut *store, self.linked.tick)?,
            })
        })?;
        Ok(*self.exports.insert(exports))
    }
}

impl Team for Player<'_> {
    fn notify(&mut self, view: &View, event: &Event) -> Result<(), Stoppage> {
        self.guest.scene_mut().view = *view;
        let notify = self.exports()?.notify;
        let purse = if *event == Event::MatchStart { Purse::StartUp } else { Purse::Hook };
        self.guest.call(view.tick, purse, |store| notify.call(store, (translate::event(event, view),)))
    }

    #[inline]
    fn play(&mut self, view: &View) -> Result<Commands, Stoppage> {
        let scene = self.guest.scene_mut();
        scene.view = *view;
        scene.drawings.clear();
        let tick = &self.exports.as_ref().expect("a team is told that the match has started before any tick").tick;
        self.guest.call(view.tick, Purse::Tick, |store| {
            let (reply,) = tick.call(&mut *store, (bytemuck::bytes_of(view),))?;
            bytemuck::try_pod_read_unaligned(reply.as_le_slice(&*store)).or_else(|_| {
                let (got, wanted) = (reply.len(), size_of::<Commands>());
                offend(FaultKind::Contract, format!("`tick` returned {got} bytes, but four commands are {wanted}"))
            })
        })
    }
}
