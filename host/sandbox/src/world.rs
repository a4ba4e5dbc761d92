use touchline_match::{Event, Game, Setup, Side};
use wasmtime::component::{ComponentNamedList, Lift, Linker, Lower, TypedFunc};
use wasmtime::{Result, Store};

use crate::host::Host;
use crate::report::Description;

/// One version of a game's WIT world. Its team interface exports `describe`, `notify`, and one function
/// for a tick. Each team has a value of this type, which is what the world's own imports answer from.
pub trait World<G: Game>: Default + Send + 'static {
    /// The export that is called for a tick.
    const PLAY: &str;

    type Description: Lift + Into<Description> + Send + 'static;
    type Event: Lower + Send + 'static;
    /// The parameters and results of [`World::PLAY`].
    type Question: ComponentNamedList + Lower + Send;
    type Answer: ComponentNamedList + Lift + Send;

    /// The world's WIT file, for a core module that has none inside.
    fn wit(version: &str) -> String;

    /// Adds the imports that are the game's own.
    fn add_to_linker(_: &mut Linker<Host>, _version: &str) -> Result<()> {
        Ok(())
    }

    /// For a team in a match. The default is for one that is only asked about itself.
    fn for_match(_: &Setup<G>, _: Side) -> Self {
        Self::default()
    }

    /// None for what this version cannot say.
    fn event(&mut self, view: &G::View, event: &Event<G::Event>) -> Option<Self::Event>;

    /// On some of the ticks for which the team's commands stand, and on [these](Game::SEEN_EVERY) without fail.
    fn see(&mut self, _: &G::View) {}

    fn play(store: &mut Store<Host>, function: &Function<G, Self>, view: &G::View) -> Result<G::Command>;
}

pub type Function<G, W> = TypedFunc<<W as World<G>>::Question, <W as World<G>>::Answer>;
