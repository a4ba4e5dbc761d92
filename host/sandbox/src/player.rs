//! What every game's world has in common: three exports, and an instance made on first use.

use touchline_match::{Game, Stoppage};
use wasmtime::component::{
    Component as Compiled, ComponentExportIndex, ComponentNamedList, InstancePre, Lift, Linker, Lower, TypedFunc,
};
use wasmtime::{Engine, Result, format_err};

use crate::guest::{Guest, Purse, Seat};
use crate::host::{self, Host};
use crate::offence::cut;
use crate::worlds::interface;
use crate::{Description, wasi};

const DESCRIPTION_BYTES: usize = 200;

/// A game's WIT world. The type that implements it is what the world's own imports answer from.
pub(crate) trait World: Default + Send + Sized + 'static {
    const GAME: Game;
    /// The export that is called on every tick, beside `describe` and `notify`.
    const PLAY: &str;
    type Description: Lift + Into<Description> + 'static;
    type Event: Lower + 'static;
    type Question: ComponentNamedList + Lower;
    type Answer: ComponentNamedList + Lift;

    /// Adds the imports that are the game's own.
    fn add_to_linker(_: &mut Linker<Host<Self>>) -> Result<()> {
        Ok(())
    }
}

/// A compiled component whose imports are resolved, ready to instantiate.
pub(crate) struct Linked<W: World> {
    instance: InstancePre<Host<W>>,
    describe: ComponentExportIndex,
    notify: ComponentExportIndex,
    play: ComponentExportIndex,
}

/// A team in one match.
pub(crate) struct Player<'a, W: World> {
    linked: &'a Linked<W>,
    pub guest: Guest<W>,
    /// None until the first call, since instantiating runs the team's code and so can be a fault.
    exports: Option<Exports<W>>,
}

struct Exports<W: World> {
    describe: TypedFunc<(), (W::Description,)>,
    notify: TypedFunc<(W::Event,), ()>,
    play: Play<W>,
}

type Play<W> = TypedFunc<<W as World>::Question, <W as World>::Answer>;

pub(crate) fn linker<W: World>(engine: &Engine) -> Result<Linker<Host<W>>> {
    let mut linker = Linker::new(engine);
    host::add_to_linker(&mut linker)?;
    W::add_to_linker(&mut linker)?;
    wasi::add_to_linker(&mut linker)?;
    Ok(linker)
}

impl<W: World> Linked<W> {
    pub fn new(linker: &Linker<Host<W>>, compiled: &Compiled) -> Result<Linked<W>> {
        let team = compiled.get_export_index(None, interface(&format!("{}-team", W::GAME)));
        let export = |name| {
            compiled.get_export_index(team.as_ref(), name).ok_or_else(|| format_err!("it has no function `{name}`"))
        };
        Ok(Linked {
            instance: linker.instantiate_pre(compiled)?,
            describe: export("describe")?,
            notify: export("notify")?,
            play: export(W::PLAY)?,
        })
    }

    pub fn describe(&self, seat: Seat) -> Result<Description, Stoppage> {
        let mut player = Player::new(self, seat);
        let describe = player.exports()?.describe;
        let said: Description = player.guest.call(0, Purse::StartUp, |store| describe.call(store, ()))?.0.into();
        Ok(Description {
            name: cut(&said.name, DESCRIPTION_BYTES),
            author: cut(&said.author, DESCRIPTION_BYTES),
            ..said
        })
    }
}

impl<'a, W: World> Player<'a, W> {
    pub fn new(linked: &'a Linked<W>, seat: Seat) -> Player<'a, W> {
        Player { linked, guest: Guest::new(linked.instance.engine(), seat, W::default()), exports: None }
    }

    /// A team's first event is the start of the match, which has the allowance for starting up.
    pub fn tell(&mut self, tick: u32, event: W::Event) -> Result<(), Stoppage> {
        let purse = if self.exports.is_none() { Purse::StartUp } else { Purse::Hook };
        let notify = self.exports()?.notify;
        self.guest.call(tick, purse, |store| notify.call(store, (event,)))
    }

    /// What is needed to ask the team for a tick.
    #[inline]
    pub fn at_play(&mut self) -> (&mut Guest<W>, &Play<W>) {
        let exports = self.exports.as_ref().expect("a team is told that the match has started before any tick");
        (&mut self.guest, &exports.play)
    }

    fn exports(&mut self) -> Result<&Exports<W>, Stoppage> {
        let exports = match self.exports.take() {
            Some(exports) => exports,
            None => self.guest.call(0, Purse::StartUp, |store| {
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
