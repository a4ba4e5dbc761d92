//! From what a format calls for to fixtures in the database.

use touchline_store::{Among, Db, MatchRow, ResultRow};

use super::Competition;
use super::challenges::add_challenges;
use super::schedule::{Question, Schedule};
use super::tournament::{Tournament, in_words};
use crate::error::Result;
use crate::error::refusal::Refusal;
use crate::formats::Format;
use crate::formats::field::Stage;
use crate::memories::Hashes;
use crate::stored::{json, paged};

/// Enough for 1,000 teams over ten rounds.
const MOST_MATCHES: u64 = 10_000_000;

impl<'a> Competition<'a> {
    /// How many matches it will have in all, unless results add some.
    pub fn planned_matches(&self, tournament: &Tournament) -> Result<u32> {
        let format = self.league.format(&tournament.format).ok();
        let Some(format) = format.filter(|format| format.reads_results() && !tournament.is_finished()) else {
            return Ok(tournament.matches);
        };
        let field = self.league.store.read(|db| Question::of(db, tournament, format))?.field;
        Ok(tournament.matches.max(format.planned_matches(&field).min(MOST_MATCHES) as u32))
    }

    /// Writes the fixtures that the format calls for and that are not yet written, and gives the tournament
    /// as it then is. Nothing else writes a fixture.
    pub(super) fn schedule(&self, db: &mut Db<'_>, id: i64) -> Result<Tournament> {
        let tournament = Tournament::with_id(db, id)?;
        add_challenges(db, &tournament)?;
        let schedule = Schedule::of(db, &tournament, self.league.format(&tournament.format)?)?;
        // Results that call for further pairs must be stored whatever that comes to.
        if !self.league.format(&tournament.format)?.reads_results() {
            check_size(schedule.stages.iter().map(Stage::matches).sum())?;
        }
        let written = db.fixture_counts(id, Among::Active)?;
        let memories = tournament.settings.remember.then(|| json(&Hashes::default()));
        db.add_fixtures(id, schedule.beyond(written), memories.as_deref())?;
        Tournament::with_id(db, id)
    }

    /// Stores results, and with the last of a stage the fixtures of the next. That is one transaction, so a
    /// tournament never looks over when it is not.
    pub(super) fn add_results(&self, db: &mut Db<'_>, tournament: &Tournament, results: &[ResultRow]) -> Result<()> {
        db.add_results(results)?;
        let Some(last) = results.last() else { return Ok(()) };
        // Looking beyond these results first is quick, and nearly always finds a match.
        if (tournament.places_above.is_some() || self.league.format(&tournament.format)?.reads_results())
            && db.unplayed(tournament.id, last.match_id, 1)?.is_empty()
            && db.progress(tournament.id).map(|progress| progress.played >= progress.total)?
        {
            self.schedule(db, tournament.id)?;
        }
        Ok(())
    }

    /// The matches that can be played now, read `page` at a time.
    pub(crate) fn unplayed(&self, id: i64, page: u32) -> impl Iterator<Item = Result<MatchRow>> + Send + use<'a> {
        let store = &self.league.store;
        paged(|row: &MatchRow| row.id, move |after| Ok(store.read(|db| db.unplayed(id, after, page))?))
    }
}

pub(super) fn check_size(matches: u64) -> Result<()> {
    if matches > MOST_MATCHES {
        return Err(Refusal::TooManyMatches { matches, limit: MOST_MATCHES }.into());
    }
    Ok(())
}

/// `rounds` are those for each position.
pub(super) fn check_rounds(format: &dyn Format, rounds: u32) -> Result<()> {
    let (format, limit) = (in_words(format.name()), format.most_rounds());
    if rounds > limit { Err(Refusal::TooManyRounds { format, rounds, limit }.into()) } else { Ok(()) }
}
