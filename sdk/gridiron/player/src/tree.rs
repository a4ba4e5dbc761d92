//! A decision tree, which is evaluated for each player on the field.

use touchline_kit::tree::{Machine, Program, Told};
use touchline_sdk::gridiron::keys::{self, DATA, Source, Turn};
use touchline_sdk::gridiron::prelude::*;
use touchline_sdk::host::explain;

use crate::PLAYERS;

pub struct Tree {
    machine: Machine<'static>,
    sources: Vec<Source>,
    /// For each of [`DATA`], its place in the program's data.
    places: [Option<usize>; DATA.len()],
    pub told: [Told; PLAYERS],
}

impl Tree {
    pub fn new(program: Program) -> Tree {
        let (program, known) = (&*Box::leak(Box::new(program)), keys::state());
        let source = |key| known.iter().find(|(name, _)| name == key).expect("`build` checked the keys").1;
        let (sources, places) =
            (program.state_keys.iter().map(source).collect(), DATA.map(|key| program.place_of(key)));
        Tree { machine: Machine::new(program), sources, places, told: Default::default() }
    }

    /// `player` is its number for `explain`.
    pub fn direction(&mut self, turn: &Turn<'_>, player: usize) -> Vec2 {
        self.machine.evaluate(|key| match self.sources[key] {
            Source::Fact(read) => read(turn).into(),
            Source::Player(who, read) => read(turn.player(who), turn.me).into(),
            Source::Random => random_between(0.0, 1.0).into(),
        });
        if let Some(path) = self.told[player].news(&self.machine) {
            explain(player as u8, &path);
        }
        let (direction, logs) = turn.direction(self.places.map(|place| self.machine.data()[place?]));
        if logs {
            let side = if turn.view.is_attacking { "offence" } else { "defence" };
            log!("{side} {}: {}", turn.number, self.machine.in_words());
        }
        direction
    }
}
