//! The `gridiron` world of `sdk/wit`, and what else comes with the game.

use touchline_gridiron::impulse::{RANGE, Sense, Standard};
use touchline_gridiron::{PackedCommand, PackedView, Role, Vec2, View, keys};
use touchline_kit::{Instincts, Interpreter, Sensor, Squad, Vocabulary};
use touchline_match::{Event, Never, Setup, Side};
use touchline_sandbox::binding::{
    Api, Function, Host, PlainDescription, PlainEvent, World, add_drawing, call_packed, interface,
};
use touchline_sandbox::{Bundled, Hosted};
use wasmtime::component::{Linker, WasmList};
use wasmtime::{Result, Store};

use super::game::Gridiron;
use super::model;
use super::scene::{Camera, SCALE};
use crate::bundled::bundled;
use crate::roll_out::add_roll_out;

/// The fuel for each tick of a roll-out. Changing a price changes the sandbox's meter.
const MODEL_TICK: u64 = 3000;

const INSTINCTS: Instincts = Instincts {
    senses: || Sense::NAMED.map(|(name, sense)| Sensor { name, range: RANGE, flags: sense.flags() }).into(),
    standard: || {
        let lessons = Standard::NAMED.map(|(name, standard)| (name, standard.lesson()));
        lessons.map(|(name, (sense, drill))| (name, sense as usize, drill)).into()
    },
    squad: Squad::Roles(&[("runner", 1), ("blockers", 6), ("linemen", 4), ("linebackers", 3), ("backs", 4)]),
    is_restless: true,
};

impl Hosted for Gridiron {
    const APIS: &[Api<Gridiron>] = &[Api::of::<Imports>("1.0.0")];
    const BUNDLED: &[Bundled] = &[
        bundled!("gridiron-straight", "a tree that runs straight ahead, and straight at the runner"),
        bundled!("gridiron-brains", "the impulses of game-102, on liquid state machines"),
        bundled!("gridiron-scout", "searches for lanes, assigns its blockers, and pursues round blocks"),
    ];
    const INTERPRETER: Option<Interpreter> = Some(Interpreter {
        component: include_bytes!("../../../../sdk/gridiron/player/gridiron-player.wasm"),
        vocabulary: Vocabulary {
            state: || keys::state().into_iter().map(|(name, _)| name).collect(),
            data: || keys::DATA.into(),
            manual: "docs/gridiron.md",
            players: || {
                let sides = Role::OFFENCE.iter().enumerate().chain(Role::DEFENCE.iter().enumerate());
                sides.map(|(number, (role, _))| format!("{role:?} {number}")).collect()
            },
            instincts: Some(INSTINCTS),
        },
    });
    const PAINTER: &[&str] = &[
        include_str!("../strokes.mjs"),
        include_str!("painter/poses.mjs"),
        include_str!("painter/field.mjs"),
        include_str!("painter/players.mjs"),
        include_str!("painter/boards.mjs"),
        include_str!("painter/main.mjs"),
    ];
}

/// Only for placing a team's drawings.
#[derive(Default)]
struct Imports {
    camera: Camera,
}

impl World<Gridiron> for Imports {
    const PLAY: &str = "tick";

    type Description = PlainDescription;
    type Event = PlainEvent;
    type Question = (&'static [u8],);
    type Answer = (WasmList<u8>,);

    fn wit(_: &str) -> String {
        include_str!("../../../../sdk/wit/gridiron.wit").into()
    }

    fn add_to_linker(linker: &mut Linker<Host>, version: &str) -> Result<()> {
        let place = |host: &Host, [x, y]: [f32; 2]| host.world::<Imports>().camera.point(Vec2::new(x, y));
        let mut tools = linker.instance(&interface("gridiron-tools", version))?;
        add_roll_out(&mut tools, |_, view, plan| {
            let (end, ticks) = model::roll_out(view, plan);
            (end, MODEL_TICK * ticks)
        })?;
        add_drawing(&mut tools, place, SCALE)
    }

    fn for_match(_: &Setup<Gridiron>, _: Side) -> Imports {
        Imports::default()
    }

    fn event(&mut self, view: &PackedView, event: &Event<Never>) -> Option<PlainEvent> {
        self.follow(view);
        PlainEvent::of(event)
    }

    #[inline]
    fn play(store: &mut Store<Host>, tick: &Function<Gridiron, Imports>, view: &PackedView) -> Result<PackedCommand> {
        store.data_mut().world_mut::<Imports>().follow(view);
        call_packed(store, tick, bytemuck::bytes_of(view), "eleven directions are")
    }
}

impl Imports {
    #[inline]
    fn follow(&mut self, view: &PackedView) {
        self.camera = Camera::on(View::unpack(view).play.runner().position);
    }
}
