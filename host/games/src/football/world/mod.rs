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
use crate::bundled::bundled;

impl Hosted for Football {
    const APIS: &[Api<Football>] = &[Api::of::<Imports>("1.0.0")];
    const BUNDLED: &[Bundled] = &[
        bundled!("wanderer", "runs and kicks at random"),
        bundled!("chaser", "all four chase the ball"),
        bundled!("impulse", "runs on drilled neural networks, from YAML"),
        bundled!("tree", "a decision tree, from YAML"),
        bundled!("playbook", "picks among the thirteen strategies"),
        bundled!("lookout", "looks before it kicks, in JavaScript"),
        bundled!("planner", "searches its passes and shots"),
    ];
    const SPARRING_PARTNER: usize = 1;
    const NOT_IN_DEMO: &[&str] = &["lookout"];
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
        self.see(view);
        if let Event::Own(advice) = event {
            self.advice.push((view.tick, advice.clone()));
        }
        Some(translate::event(event, view))
    }

    #[inline]
    fn play(store: &mut Store<Host>, tick: &Function<Football, Imports>, view: &View) -> Result<Commands> {
        store.data_mut().world_mut::<Imports>().see(view);
        call_packed(store, tick, view, "four commands are")
    }
}
