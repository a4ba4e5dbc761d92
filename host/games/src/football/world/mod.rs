//! The `football` world of `sdk/wit`, and the teams that come with the game.

mod imports;
mod records;
mod tools;
mod translate;

use touchline_kit::Interpreter;
use touchline_kit::keys::VOCABULARY;
use touchline_match::{Event, Setup, Side};
use touchline_sandbox::binding::{Api, Function, Host, World, call_packed};
use touchline_sandbox::{Bundled, Hosted};
use wasmtime::component::{Linker, WasmList};
use wasmtime::{Result, Store};

use self::imports::Imports;
use self::translate::team;
use super::command::Commands;
use super::game::Football;
use super::instruction::Advice;
use super::options::Models;
use super::view::View;
use crate::bundled::{bundled, drills};

impl Hosted for Football {
    const APIS: &[Api<Football>] = &[Api::of::<Imports>("1.0.0")];
    const BUNDLED: &[Bundled] = &[
        bundled!("wanderer", "runs and kicks at random"),
        bundled!("stroller", "sends one player to the ball, in no hurry"),
        bundled!("zonal", "gives each player a strip of the pitch"),
        bundled!("cutter", "runs to where the ball is going"),
        bundled!("carrier", "carries the ball, away from whoever is near"),
        bundled!("chaser", "all four chase the ball"),
        bundled!("impulse", "runs on drilled neural networks, from YAML"),
        bundled!("bunker", "sits deep, in the way of the goal"),
        bundled!("learned", "a neural network, trained against chaser"),
        bundled!("lobber", "lifts the ball to a waiting forward"),
        bundled!("tree", "a decision tree, from YAML"),
        bundled!("presser", "gets in the way of the next kick"),
        bundled!("passer", "asks who would get to a kick before it makes it"),
        bundled!("marker", "marks in defence, and offers passes in attack"),
        bundled!("playbook", "picks among the thirteen strategies"),
        bundled!("rehearser", "tries its kicks out in the forward model"),
        bundled!("lookout", "looks before it kicks, in JavaScript"),
        bundled!("planner", "searches its passes and shots"),
        bundled!("maestro", "plans several touches ahead, and searches its runs"),
    ];
    const SPARRING_PARTNER: usize = 5;
    const NOT_IN_DEMO: &[&str] =
        &["stroller", "zonal", "cutter", "carrier", "learned", "rehearser", "lookout", "maestro"];
    const FREE_NAMES: &[&str] = &[
        "stroller",
        "zonal",
        "cutter",
        "bunker",
        "carrier",
        "lobber",
        "presser",
        "passer",
        "marker",
        "rehearser",
        "maestro",
        "learned",
    ];
    const RUNGS: &[&str] = &[
        "wanderer",
        "stroller",
        "zonal",
        "cutter",
        "carrier",
        "chaser",
        "bunker",
        "carrier:slowest=1,fastest=1",
        "lobber",
        "presser",
        "passer",
        "marker",
        "marker:slowest=0.66",
        "playbook",
        "rehearser",
        "rehearser:slowest=0.89",
        "rehearser:slowest=0.97",
        "planner",
        "maestro:think=0.1",
        "maestro:think=0.16",
        "maestro:think=0.25",
        "maestro:think=0.5",
        "maestro",
    ];
    const DRILLS: &[(&str, &str)] = drills![
        "empty-goal",
        "moving-ball",
        "one-on-one",
        "chip-the-keeper",
        "tight-angle",
        "two-against-one",
        "three-against-two",
        "break-the-wall",
        "save-the-shot",
        "defend-the-break",
        "play-out-of-the-corner",
        "last-ten-seconds"
    ];
    const INTERPRETER: Option<Interpreter> = Some(Interpreter {
        component: include_bytes!("../../../../../sdk/kit-player/kit-player.wasm"),
        vocabulary: VOCABULARY,
    });
}

impl World<Football> for Imports {
    const PLAY: &str = "tick";

    type Description = team::Description;
    type Event = team::Event;
    type Question = (&'static [u8],);
    type Answer = (WasmList<u8>,);

    fn wit(_: &str) -> String {
        include_str!("../../../../../sdk/wit/football.wit").into()
    }

    fn add_to_linker(linker: &mut Linker<Host>, version: &str) -> Result<()> {
        tools::add_to_linker(linker, version)
    }

    fn for_match(setup: &Setup<Football>, side: Side) -> Imports {
        Imports::new(&Models::new(&setup.options, &setup.teams).predictors[side], setup.luck, side)
    }

    fn event(&mut self, view: &View, event: &Event<Advice>) -> Option<team::Event> {
        self.show(view);
        if let Event::Own(advice) = event {
            self.advice.push((view.tick, advice.clone()));
        }
        Some(translate::event(event, view))
    }

    fn see(&mut self, view: &View) {
        self.snapshots.see(view);
    }

    #[inline]
    fn play(store: &mut Store<Host>, tick: &Function<Football, Imports>, view: &View) -> Result<Commands> {
        store.data_mut().world_mut::<Imports>().show(view);
        call_packed(store, tick, view.packed(), "four commands are")
    }
}
