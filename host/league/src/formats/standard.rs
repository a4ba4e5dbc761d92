//! The formats that every league has.

use touchline_store::Role;

use super::Format;
use super::field::{Field, Score, Seeds, Stage};
use super::knockout::Knockout;
use super::swiss::Swiss;

pub(crate) static FORMATS: &[&dyn Format] = &[&ROUND_ROBIN, &Swiss, &KNOCKOUT, &DOUBLE_KNOCKOUT, &GAUNTLET, &LADDER];

/// The names of those that are asked for by name. A gauntlet comes of a pool, and a ladder of serving.
pub const CHOOSABLE_FORMATS: [&str; 4] = ["round-robin", "swiss", "knockout", "double-knockout"];

pub(crate) static KNOCKOUT: Knockout = Knockout { name: "knockout", lives: 1 };
pub(crate) static DOUBLE_KNOCKOUT: Knockout = Knockout { name: "double-knockout", lives: 2 };

/// Everybody meets everybody else.
pub(crate) static ROUND_ROBIN: Fixed =
    Fixed { name: "round-robin", meet: |_, _| true, seeds: Seeds::ByName, most_rounds: u32::MAX };
/// Each challenger meets each of the pool.
pub(crate) static GAUNTLET: Fixed = Fixed { name: "gauntlet", meet: |a, b| a != b, ..ROUND_ROBIN };
/// Its entrants come and go. Unless it has chosen their opponents, it is a round robin. At its most rounds, two
/// teams have 20,000 matches, which are written in a moment.
pub(crate) static LADDER: Fixed = Fixed { name: "ladder", seeds: Seeds::ByVersion, most_rounds: 10_000, ..ROUND_ROBIN };

/// A format whose matches are all known from the start.
pub(crate) struct Fixed {
    pub name: &'static str,
    meet: fn(Role, Role) -> bool,
    seeds: Seeds,
    most_rounds: u32,
}

impl Format for Fixed {
    fn name(&self) -> &'static str {
        self.name
    }

    fn stages(&self, Field { entrants, rounds, challenges, .. }: &Field, _: &[Score]) -> Vec<Stage> {
        let all = (0..entrants.len()).flat_map(|a| (a + 1..entrants.len()).map(move |b| [a, b]));
        let all = all.filter(|&[a, b]| (self.meet)(entrants[a].role, entrants[b].role));
        let meetings = challenges.clone().unwrap_or_else(|| all.collect());
        vec![Stage { rounds: 1..=*rounds, meetings, seeds: self.seeds }]
    }

    fn reads_results(&self) -> bool {
        false
    }

    fn most_rounds(&self) -> u32 {
        self.most_rounds
    }
}
