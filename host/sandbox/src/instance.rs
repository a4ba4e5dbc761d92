//! A component as the [`Controller`] of a team, in whichever world it was built for.

use bytemuck::Zeroable;
use touchline_match::{Controller, Event, Game, Repeat, Stoppage};
use wasmtime::component::{ComponentExportIndex, InstancePre, TypedFunc};

use crate::frame::Shown;
use crate::guest::{Allowance, Guest, GuestSetup};
use crate::host::Host;
use crate::offence::cut;
use crate::report::{Description, TeamReport};
use crate::world::{Function, World};

const DESCRIPTION_BYTES: usize = 200;

/// A compiled component whose imports are resolved, ready to instantiate.
#[derive(Clone)]
pub(crate) struct Linked {
    pub instance: InstancePre<Host>,
    pub describe: ComponentExportIndex,
    pub notify: ComponentExportIndex,
    pub play: ComponentExportIndex,
}

/// A team in one match.
pub(crate) struct Instance<G: Game, W: World<G>> {
    linked: Linked,
    guest: Guest,
    /// None until the first call, since instantiating runs the team's code and so can be a fault.
    exports: Option<Exports<G, W>>,
}

/// A team in one match, in any of its game's worlds: two teams of different API versions can meet.
pub trait AnyInstance<G: Game>: Controller<G> + Send {
    /// What its last tick used.
    fn fuel(&self) -> u64;
    fn shown(&self) -> &Shown;
    fn into_report(self: Box<Self>) -> TeamReport;
}

struct Exports<G: Game, W: World<G>> {
    describe: TypedFunc<(), (W::Description,)>,
    notify: TypedFunc<(W::Event,), ()>,
    play: Function<G, W>,
}

impl<G: Game, W: World<G>> Instance<G, W> {
    pub fn new(linked: &Linked, setup: GuestSetup, world: W) -> Instance<G, W> {
        let guest = Guest::new(linked.instance.engine(), setup, Box::new(world));
        Instance { linked: linked.clone(), guest, exports: None }
    }

    pub fn describe(mut self) -> Result<Description, Stoppage> {
        let describe = self.exports()?.describe;
        let said: Description = self.guest.call(0, Allowance::StartUp, |store| describe.call(store, ()))?.0.into();
        Ok(Description {
            name: cut(&said.name, DESCRIPTION_BYTES),
            author: cut(&said.author, DESCRIPTION_BYTES),
            ..said
        })
    }

    fn exports(&mut self) -> Result<&Exports<G, W>, Stoppage> {
        let exports = match self.exports.take() {
            Some(exports) => exports,
            None => self.guest.call(0, Allowance::StartUp, |store| {
                let instance = self.linked.instance.instantiate(&mut *store)?;
                Ok(Exports {
                    describe: instance.get_typed_func(&mut *store, self.linked.describe)?,
                    notify: instance.get_typed_func(&mut *store, self.linked.notify)?,
                    play: instance.get_typed_func(&mut *store, self.linked.play)?,
                })
            })?,
        };
        Ok(self.exports.insert(exports))
    }
}

impl<G: Game, W: World<G>> Controller<G> for Instance<G, W> {
    /// A team's first event is the start of the match, which has the allowance for starting up.
    fn notify(&mut self, tick: u32, view: &G::View, event: &Event<G::Event>) -> Result<(), Stoppage> {
        let allowance = match event {
            _ if self.exports.is_none() => Allowance::StartUp,
            Event::MatchEnd => Allowance::End,
            _ => Allowance::Hook,
        };
        let event = self.guest.host_mut().world_mut::<W>().event(view, event);
        let notify = self.exports()?.notify;
        event.map_or(Ok(()), |event| self.guest.call(tick, allowance, |store| notify.call(store, (event,))))
    }

    fn play(&mut self, tick: u32, view: &G::View) -> Result<G::Command, Stoppage> {
        let exports = self.exports.as_ref().expect("a team is told that the match has started before any tick");
        let host = self.guest.host_mut();
        host.shown.drawings.clear();
        host.repeat = Repeat::default();
        // Not returned through the metering, where copying it between results costs as much as the metering does.
        let mut command = Zeroable::zeroed();
        self.guest.call(tick, Allowance::Tick, |store| W::play(store, &exports.play, view).map(|one| command = one))?;
        Ok(command)
    }

    fn repeat(&self) -> Repeat {
        self.guest.host().repeat
    }

    fn rest(&mut self, view: Option<&G::View>) {
        self.guest.rest();
        if let Some(view) = view {
            self.guest.host_mut().world_mut::<W>().see(view);
        }
    }
}

impl<G: Game, W: World<G>> AnyInstance<G> for Instance<G, W> {
    fn fuel(&self) -> u64 {
        self.guest.spent
    }

    fn shown(&self) -> &Shown {
        &self.guest.host().shown
    }

    fn into_report(self: Box<Self>) -> TeamReport {
        self.guest.into_report()
    }
}
