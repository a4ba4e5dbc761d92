//! The formats that every league has.

use touchline_store::Role;

use super::{Field, Format, Score, Seeds, Stage};

pub(crate) static FORMATS: &[&dyn Format] = &[&ROUND_ROBIN, &GAUNTLET, &LADDER];

/// Everybody meets everybody else.
pub(crate) static ROUND_ROBIN: Fixed = Fixed { name: "round-robin", meet: |_, _| true, seeds: Seeds::ByName };
/// Each challenger meets each of the pool.
pub(crate) static GAUNTLET: Fixed = Fixed { name: "gauntlet", meet: |a, b| a != b, seeds: Seeds::ByName };
/// A round robin whose entrants come and go.
pub(crate) static LADDER: Fixed = Fixed { name: "ladder", meet: |_, _| true, seeds: Seeds::ByVersion };

/// A format whose matches are all known from the start.
pub(crate) struct Fixed {
    pub name: &'static str,
    meet: fn(Role, Role) -> bool,
    seeds: Seeds,
}

impl Format for Fixed {
    fn name(&self) -> &'static str {
        self.name
    }

    fn stages(&self, Field { roles, rounds, .. }: &Field, _: &[Score]) -> Vec<Stage> {
        let all = (0..roles.len()).flat_map(|a| (a + 1..roles.len()).map(move |b| [a, b]));
        let meetings = all.filter(|&[a, b]| (self.meet)(roles[a], roles[b])).collect();
        vec![Stage { rounds: 1..=*rounds, meetings, seeds: self.seeds }]
    }

    fn reads_results(&self) -> bool {
        false
    }
}
