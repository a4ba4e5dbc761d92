//! The `classic` world of `sdk/wit`, and the teams that come with the game.

use touchline_match::{Event, Never};
use touchline_sandbox::binding::{Api, Function, Host, PlainDescription, PlainEvent, World};
use touchline_sandbox::{Bundled, Hosted};
use wasmtime::{Result, Store};

use super::game::Classic;
use super::state::Sight;
use crate::bundled::bundled;

impl Hosted for Classic {
    const APIS: &[Api<Classic>] = &[Api::of::<ClassicWorld>("1.0.0")];
    const BUNDLED: &[Bundled] = &[
        bundled!("ruck", "all four get behind the ball and kick, in the original's C"),
        bundled!("brigade", "pools what its players see, and keeps one back"),
    ];
}

/// It has no imports of its own, and so nothing for them to answer from.
#[derive(Default)]
struct ClassicWorld;

impl World<Classic> for ClassicWorld {
    const PLAY: &str = "turn";

    type Description = PlainDescription;
    type Event = PlainEvent;
    type Question = (u8, u32, u8, u8, u8);
    type Answer = (i32,);

    fn wit(_: &str) -> String {
        include_str!("../../../../sdk/wit/classic.wit").into()
    }

    fn event(&mut self, _: &Sight, event: &Event<Never>) -> Option<PlainEvent> {
        PlainEvent::of(event)
    }

    #[inline]
    fn play(store: &mut Store<Host>, turn: &Function<Classic, Self>, sight: &Sight) -> Result<i32> {
        let &Sight { player, area, ball, position } = sight;
        Ok(turn.call(store, (player, area, ball, position.x as u8, position.y as u8))?.0)
    }
}
