//! The interpreter inside every tree that plays the duel. It is not a team until `touchline build` has attached a
//! kit to it.

use touchline_duel::keys::{self, DATA, Source};
use touchline_kit::tree::{Machine, Told};
use touchline_kit::{Kit, Mind};
use touchline_sdk::duel::Description;
use touchline_sdk::duel::prelude::*;
use touchline_sdk::host::{explain, read_file};

struct Tree {
    machine: Machine<'static>,
    sources: Vec<Source>,
    /// For each of [`DATA`], its place in the program's data.
    places: [Option<usize>; DATA.len()],
    told: Told,
}

impl Default for Tree {
    fn default() -> Tree {
        let Mind::Tree(program) = Kit::attached(read_file).mind else {
            unreachable!("`build` gives the duel only trees")
        };
        let program = Box::leak(Box::new(program));
        let sources = program.state_keys.iter().map(|key| keys::source(key).expect("`build` checked the keys"));
        let (sources, places) = (sources.collect(), DATA.map(|key| program.place_of(key)));
        Tree { machine: Machine::new(program), sources, places, told: Told::default() }
    }
}

impl Team for Tree {
    fn describe() -> Description {
        let Kit { name, author, modes, .. } = Kit::attached(read_file);
        Description { name, author, modes: modes.iter().filter_map(|mode| Mode::named(mode)).collect() }
    }

    fn play(&mut self, view: &View) -> Command {
        let mut ahead = None;
        self.machine.evaluate(|key| match self.sources[key] {
            Source::View(read) => read(view).into(),
            Source::Forecast(read) => read(ahead.get_or_insert_with(forecast)).into(),
            Source::Random => random_between(0.0, 1.0).into(),
        });
        if let Some(path) = self.told.news(&self.machine) {
            explain(0, &path);
        }
        let data = self.places.map(|place| place.and_then(|place| self.machine.data()[place]).unwrap_or(0.0));
        let (command, logs) = keys::command(data);
        if logs {
            log!("{}", self.machine.in_words());
        }
        command
    }
}

export_duel_team!(Tree);
