//! The `duel` world of `sdk/wit`, and what else comes with the game.

use touchline_duel::{Fate, Forecast, Mode, Moment, PackedCommand, PackedView, Vec2, View, keys};
use touchline_kit::{Interpreter, Vocabulary};
use touchline_match::{Event, Never, Setup, Side};
use touchline_sandbox::binding::{
    Api, CALL, Caller, Function, Host, ITEM, PlainEvent, World, add_drawing, call_packed, charge, interface, unpack,
};
use touchline_sandbox::{Bundled, Description, Hosted};
use wasmtime::component::{Linker, WasmList};
use wasmtime::{Result, Store};

use self::generated::exports::touchline::api::duel_team as team;
use self::generated::touchline::api::duel_tools as wit;
use super::game::Duel;
use super::path::Path;
use super::{model, scene};
use crate::bundled::bundled;
use crate::roll_out::add_roll_out;

/// Only its types are used, since generated functions can neither charge fuel nor read a reply in place.
mod generated {
    wasmtime::component::bindgen!({ path: "../../sdk/wit", world: "duel" });
}

/// The fuel for each tick that the ball is followed. Changing a price changes the sandbox's meter.
const BALL_TICK: u64 = 200;
/// For each tick of a roll-out.
const MODEL_TICK: u64 = 1200;

impl Hosted for Duel {
    const APIS: &[Api<Duel>] = &[Api::of::<Imports>("1.0.0")];
    const BUNDLED: &[Bundled] = &[
        bundled!("duel-rookie", "a small tree for each mode, which runs and jumps at the ball"),
        bundled!("duel-pro", "a tree for each mode, which reads the ball's path and kicks"),
        bundled!("duel-oracle", "tries plans out in the game's own physics"),
    ];
    const INTERPRETER: Option<Interpreter> = Some(Interpreter {
        component: include_bytes!("../../../../sdk/duel/player/duel-player.wasm"),
        vocabulary: Vocabulary {
            state: || keys::STATE.iter().map(|(name, _)| name.to_string()).collect(),
            data: || keys::DATA.into(),
            manual: "docs/duel.md",
            players: || vec!["The player".into()],
            instincts: None,
        },
    });
    const PAINTER: &[&str] = &[
        include_str!("../strokes.mjs"),
        include_str!("painter/poses.mjs"),
        include_str!("painter/figures.mjs"),
        include_str!("painter/arenas.mjs"),
        include_str!("painter/main.mjs"),
    ];
}

/// What one team's imports answer from: nothing but what the team has been shown.
#[derive(Default)]
struct Imports {
    view: PackedView,
    path: Path,
    made_up_path: Path,
    /// Only for placing its drawings.
    is_left: bool,
}

impl World<Duel> for Imports {
    const PLAY: &str = "tick";

    type Description = team::Description;
    type Event = PlainEvent;
    type Question = (&'static [u8],);
    type Answer = (WasmList<u8>,);

    fn wit(_: &str) -> String {
        include_str!("../../../../sdk/wit/duel.wit").into()
    }

    fn add_to_linker(linker: &mut Linker<Host>, version: &str) -> Result<()> {
        let mut tools = linker.instance(&interface("duel-tools", version))?;
        tools.func_wrap("ball-path", |store, (ticks,): (u32,)| ball_path(store, None, ticks))?;
        tools.func_wrap("ball-path-from", |store, (view, ticks): (WasmList<u8>, u32)| {
            let view = unpack(&store, &view, "a view")?;
            ball_path(store, Some(view), ticks)
        })?;
        tools.func_wrap("forecast", |store, ()| forecast(store, None))?;
        tools.func_wrap("forecast-from", |store, (view,): (WasmList<u8>,)| {
            let view = unpack(&store, &view, "a view")?;
            forecast(store, Some(view))
        })?;
        add_roll_out(&mut tools, |_, view, plan| {
            let (end, ticks) = model::roll_out(view, plan);
            (end, MODEL_TICK * ticks)
        })?;
        let place = |host: &Host, [x, y]: [f32; 2]| {
            scene::point(Vec2::new(if host.world::<Imports>().is_left { -x } else { x }, y))
        };
        add_drawing(&mut tools, place, scene::SCALE)
    }

    fn for_match(_: &Setup<Duel>, side: Side) -> Imports {
        Imports { is_left: side == Side::Left, ..Imports::default() }
    }

    fn event(&mut self, view: &PackedView, event: &Event<Never>) -> Option<PlainEvent> {
        self.view = *view;
        PlainEvent::of(event)
    }

    #[inline]
    fn play(store: &mut Store<Host>, tick: &Function<Duel, Imports>, view: &PackedView) -> Result<PackedCommand> {
        store.data_mut().world_mut::<Imports>().view = *view;
        call_packed(store, tick, bytemuck::bytes_of(view), "a command is")
    }
}

impl Imports {
    /// The view that was made up, or else the real one, with the path to follow its ball on.
    fn outlook(&mut self, made_up: Option<PackedView>) -> (View, &mut Path) {
        let Some(packed) = made_up else { return (View::unpack(&self.view), &mut self.path) };
        self.made_up_path = Path::default();
        (model::made_up(&packed), &mut self.made_up_path)
    }
}

fn ball_path(mut store: Caller<'_>, made_up: Option<PackedView>, ticks: u32) -> Result<(Vec<wit::Moment>,)> {
    let (view, path) = store.data_mut().world_mut::<Imports>().outlook(made_up);
    let (balls, _) = path.ahead(&view);
    let moments = Vec::from_iter((0..balls.len()).take(ticks as usize + 1).map(|at| Moment::on(balls, at).into()));
    let fuel = CALL + BALL_TICK * balls.len() as u64 + ITEM * moments.len() as u64;
    charge(store, fuel).map(|()| (moments,))
}

fn forecast(mut store: Caller<'_>, made_up: Option<PackedView>) -> Result<(wit::Outlook,)> {
    let (view, path) = store.data_mut().world_mut::<Imports>().outlook(made_up);
    let (balls, scores) = path.ahead(&view);
    let Forecast { soon, landing, meeting, end, fate } = Forecast::along(balls, scores, &view);
    let fate = match fate {
        Fate::Moving => wit::Fate::Moving,
        Fate::GoalFor => wit::Fate::GoalFor,
        Fate::GoalAgainst => wit::Fate::GoalAgainst,
    };
    charge(store, CALL + BALL_TICK * u64::from(end.ticks))?;
    let [soon, landing, meeting, end] = [soon, landing, meeting, end].map(Into::into);
    Ok((wit::Outlook { soon, landing, meeting, end, fate },))
}

impl From<Moment> for wit::Moment {
    fn from(Moment { ticks, position, velocity }: Moment) -> wit::Moment {
        let [position, velocity] = [position, velocity].map(|Vec2 { x, y }| wit::Vec2 { x, y });
        wit::Moment { ticks, position, velocity }
    }
}

impl From<team::Description> for Description {
    fn from(team::Description { name, author, modes }: team::Description) -> Description {
        let is_played = |&(at, _): &(usize, &str)| modes.iter().any(|&mode| mode as usize == at);
        let modes = Mode::NAMES.into_iter().enumerate().filter(is_played).map(|(_, name)| name).collect();
        Description { name, author, modes, wants_advice: false }
    }
}
