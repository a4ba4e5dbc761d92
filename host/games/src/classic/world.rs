//! The `classic` world of `sdk/wit`, and the teams that come with the game.

use touchline_match::{Event, Never};
use touchline_sandbox::binding::{Api, Function, Host, PlainDescription, PlainEvent, World, interface};
use touchline_sandbox::{Bundled, Hosted};
use wasmtime::component::Linker;
use wasmtime::{Result, Store};

use super::game::Classic;
use super::grid::Cell;
use super::model;
use super::state::Sight;
use crate::bundled::bundled;
use crate::roll_out::{add_roll_out, hand_back};

/// The fuel for laying a world's grid out, and for each turn played on it. Changing a price changes the sandbox's meter.
const MODEL_GRID: u64 = 2000;
const MODEL_TURN: u64 = 150;

impl Hosted for Classic {
    const APIS: &[Api<Classic>] = &[Api::of::<ClassicWorld>("1.0.0")];
    const BUNDLED: &[Bundled] = &[
        bundled!("apprentice", "learns what to do beside the ball, in the original's C++"),
        bundled!("ruck", "all four get behind the ball and kick, in the original's C"),
        bundled!("brigade", "pools what its players see, and keeps one back"),
    ];
    const SPARRING_PARTNER: usize = 1;
    const NOT_IN_DEMO: &[&str] = &["apprentice"];
    const FREE_NAMES: &[&str] = &["apprentice"];
    const RUNGS: &[&str] = &["ruck", "brigade"];
}

/// Its imports answer from their arguments alone.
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

    fn add_to_linker(linker: &mut Linker<Host>, version: &str) -> Result<()> {
        let mut tools = linker.instance(&interface("classic-tools", version))?;
        tools.func_wrap("copy-world", |store, (player, area, ball, x, y): (u8, u32, u8, u8, u8)| {
            let world = model::World::seen(&Sight { player, area, ball, position: Cell::new(x as i8, y as i8) });
            hand_back(store, bytemuck::bytes_of(&world), 0)
        })?;
        add_roll_out(&mut tools, |_, world: &model::World, plan| {
            let (end, turns) = world.roll_out(plan);
            (end, MODEL_GRID + MODEL_TURN * turns)
        })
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
