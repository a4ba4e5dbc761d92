//! A format answers one question: given the results so far, which matches can be played now?
//!
//! It knows nothing of databases or sandboxes. The competition writes the fixtures that it calls for,
//! the runners play what is written, and `verify` asks it again. So what a released format answers can never change.

pub(crate) mod bracket;
pub(crate) mod field;
mod knockout;
mod matching;
mod meetings;
pub(crate) mod placing;
pub(crate) mod standard;
pub(crate) mod swiss;
#[cfg(test)]
mod tests;
mod tree;

use self::bracket::Course;
use self::field::{Field, Score, Stage};

pub(crate) const USUAL_ROUNDS: u32 = 10;

pub trait Format: Sync {
    /// What a tournament stores, and so never changes.
    fn name(&self) -> &'static str;

    /// Every stage that can be played now, after all those that have been. More results may add stages and
    /// must change none, and may add one only when the earlier ones are wholly played.
    fn stages(&self, field: &Field, results: &[Score]) -> Vec<Stage>;

    /// One that says no is given none, which spares reading a million of them. One that says yes takes no late
    /// entrant and no replacement, and is told who has been disqualified.
    fn reads_results(&self) -> bool;

    /// Its rounds and its own ranking, if it has more to show than a table of points.
    fn course(&self, _: &Field, _: &[Score]) -> Option<Course> {
        None
    }

    /// Whether teams are put out. Its ties then cannot be made longer, and its results can be revealed one by one.
    fn is_knockout(&self) -> bool {
        false
    }

    /// For when nobody says.
    fn usual_rounds(&self, _teams: usize) -> u32 {
        USUAL_ROUNDS
    }

    fn most_rounds(&self) -> u32 {
        u32::MAX
    }

    /// How many matches it will have in all, unless results add some.
    fn planned_matches(&self, field: &Field) -> u64 {
        self.stages(field, &[]).iter().map(Stage::matches).sum()
    }
}
