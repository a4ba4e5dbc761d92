//! The versions of the team API. A component is linked and called under the one that it was built for.

use touchline_match::{Game, Setup, Side, Stoppage};
use wasmtime::component::{Component as Compiled, Linker};
use wasmtime::{Result, format_err};

use crate::guest::GuestSetup;
use crate::host::Host;
use crate::instance::{AnyInstance, Instance, Linked};
use crate::packed::Packed;
use crate::report::Description;
use crate::world::World;

/// The part of the contract that every game shares, as version 1.0.0 has it.
pub const HOST_WIT: &str = include_str!("../../../sdk/wit/host.wit");

/// A game's world in one version of the API.
pub struct Api<G: Game> {
    pub(crate) binding: Binding,
    pub(crate) instance: NewInstance<G>,
}

type NewInstance<G> = fn(&Linked, GuestSetup, &Setup<G>, Side) -> Box<dyn AnyInstance<G>>;

/// All of an [`Api`] that is needed outside a match, whatever the game.
pub(crate) struct Binding {
    pub game: &'static str,
    pub version: &'static str,
    play: &'static str,
    wit: fn(&str) -> String,
    pub add_to_linker: fn(&mut Linker<Host>, &str) -> Result<()>,
    pub describe: fn(&Linked, GuestSetup) -> Result<Description, Stoppage>,
}

impl<G: Game> Api<G> {
    pub const fn of<W: World<G>>(version: &'static str) -> Api<G> {
        let binding = Binding {
            game: G::ABOUT.name,
            version,
            play: W::PLAY,
            wit: W::wit,
            add_to_linker: W::add_to_linker,
            describe: |linked, guest| Instance::<G, W>::new(linked, guest, W::default()).describe(),
        };
        Api {
            binding,
            instance: |linked, guest, setup, side| Box::new(Instance::new(linked, guest, W::for_match(setup, side))),
        }
    }

    /// For a game that needs no imports of its own: `tick` takes its view's bytes and returns its command's.
    pub const fn packed(version: &'static str) -> Api<G> {
        Api::of::<Packed>(version)
    }
}

impl Binding {
    /// The files of the WIT package.
    pub fn wit(&self) -> [String; 2] {
        [HOST_WIT.replace("@1.0.0", &format!("@{}", self.version)), (self.wit)(self.version)]
    }

    pub fn link(&self, linker: &Linker<Host>, compiled: &Compiled) -> Result<Linked> {
        let team = compiled.get_export_index(None, interface(&format!("{}-team", self.game), self.version));
        let export = |name| {
            compiled.get_export_index(team.as_ref(), name).ok_or_else(|| format_err!("it has no function `{name}`"))
        };
        Ok(Linked {
            instance: linker.instantiate_pre(compiled)?,
            describe: export("describe")?,
            notify: export("notify")?,
            play: export(self.play)?,
        })
    }
}

/// The full name of one of the contract's interfaces.
pub fn interface(name: &str, version: &str) -> String {
    format!("touchline:api/{name}@{version}")
}

/// The game and API version of a team, if `export` is the interface that makes it one, or a core
/// function of that interface.
pub(crate) fn team_export(export: &str) -> Option<(&str, &str)> {
    export.split('#').next()?.strip_prefix("touchline:api/")?.split_once("-team@")
}
