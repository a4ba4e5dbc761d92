//! Whole tournaments with made-up results.

mod properties;
mod strength;
mod ties;

use touchline_match::Seed;
use touchline_store::Role;

use super::Format;
use super::bracket::Course;
use super::field::{Competitor, Field, Score, Stage};

/// The goals, and who forfeits.
type Played = ([u32; 2], [bool; 2]);

/// A tournament, as the competition would take it through its stages.
struct Trial {
    format: &'static dyn Format,
    field: Field,
    stages: Vec<Stage>,
    results: Vec<Score>,
}

/// They are seeded in the order of their names.
fn field(teams: usize, rounds: u32) -> Field {
    let entrant = |number: usize| {
        let name = format!("{number:04}");
        Competitor { key: name.clone(), name, role: Role::League, seeded: Some(number as u32), left_in: None }
    };
    Field { entrants: (0..teams).map(entrant).collect(), rounds, lap: 1, seed: Seed::default(), challenges: None }
}

impl Trial {
    fn new(format: &'static dyn Format, field: Field) -> Trial {
        Trial { format, field, stages: Vec::new(), results: Vec::new() }
    }

    /// Takes the stages that are called for now, and gives their matches as rounds and entrants. None at the end.
    fn call(&mut self) -> Option<Vec<(u32, [usize; 2])>> {
        let stages = self.format.stages(&self.field, &self.results);
        let new = stages.strip_prefix(&self.stages[..]).expect("results change no stage").to_vec();
        let is_on = |meeting: &&[usize; 2]| meeting.iter().all(|&one| self.field.entrants[one].left_in.is_none());
        let pairs = new.iter().flat_map(|stage| {
            stage.rounds.clone().flat_map(|round| stage.meetings.iter().filter(is_on).map(move |&two| (round, two)))
        });
        let matches = Vec::from_iter(pairs.flat_map(|(round, [a, b])| [(round, [a, b]), (round, [b, a])]));
        self.stages = stages;
        (!new.is_empty()).then_some(matches)
    }

    fn record(&mut self, round: u32, entrants: [usize; 2], (goals, forfeited): Played) {
        self.results.push(Score { id: self.results.len() as i64 + 1, round, entrants, goals, forfeited });
    }

    fn play(mut self, mut result: impl FnMut(u32, [usize; 2]) -> Played) -> Trial {
        while let Some(matches) = self.call() {
            matches.into_iter().for_each(|(round, entrants)| self.record(round, entrants, result(round, entrants)));
        }
        self
    }

    fn disqualify(&mut self, entrant: usize) {
        self.field.entrants[entrant].left_in = self.stages.last().map(|stage| *stage.rounds.end());
    }

    fn course(&self) -> Course {
        self.format.course(&self.field, &self.results).unwrap()
    }
}
