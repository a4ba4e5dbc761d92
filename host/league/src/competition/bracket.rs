//! The rounds of a Swiss or a knockout, and revealing a knockout's ties one by one.

use serde::Serialize;
use touchline_store::{Db, Status};
use utoipa::ToSchema;

use super::Competition;
use super::schedule::Question;
use super::tournament::Tournament;
use crate::error::Result;
use crate::error::refusal::Refusal;
use crate::formats::bracket::{Course, Feed, Part, Round, Slot, Tie};

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Bracket {
    /// False for a Swiss.
    pub knockout: bool,
    /// In the order in which they are played.
    pub rounds: Vec<Round>,
}

impl Competition<'_> {
    pub fn bracket(&self, tournament: &Tournament) -> Result<Bracket> {
        let (name, format) = (tournament.name.clone(), tournament.format_in_words());
        let course = self.league.store.read(|db| self.course(db, tournament))?;
        let rounds = course.ok_or(Refusal::NoBracket { tournament: name, format })?.rounds;
        Ok(Bracket { knockout: self.is_knockout(tournament), rounds })
    }

    pub fn is_knockout(&self, tournament: &Tournament) -> bool {
        self.league.format(&tournament.format).is_ok_and(|format| format.is_knockout())
    }

    /// Shows the public a finished knockout's ties up to the one of this number, and with the last all of its results.
    /// What has been shown stays so.
    pub fn reveal(&self, name: &str, ties: u32) -> Result<Tournament> {
        self.league.store.write(|db| {
            let tournament = Tournament::named(db, Some(name))?;
            let (name, format) = (tournament.name.clone(), tournament.format_in_words());
            let Some(course) = self.course(db, &tournament)?.filter(|_| self.is_knockout(&tournament)) else {
                return Err(Refusal::NotAKnockout { tournament: name, format }.into());
            };
            if !tournament.is_finished() {
                return Err(Refusal::NothingToReveal { tournament: name }.into());
            }
            let all = course.rounds.iter().map(|round| round.ties.len() as u32).sum();
            let revealed = tournament.revealed.map(|before| before.max(ties)).filter(|&shown| shown < all);
            db.set_revealed(tournament.id, revealed)?;
            Ok(Tournament { revealed, ..tournament })
        })
    }

    /// Its places number the entrants that count. None for a format that has only a table, or that this binary lacks.
    pub(crate) fn course(&self, db: &mut Db<'_>, tournament: &Tournament) -> Result<Option<Course>> {
        let Some(format) = self.league.format(&tournament.format).ok().filter(|format| format.reads_results()) else {
            return Ok(None);
        };
        let Question { entrants, field, results } = Question::of(db, tournament, format)?;
        let Some(mut course) = format.course(&field, &results) else { return Ok(None) };
        let active = Vec::from_iter((0..entrants.len()).filter(|&at| entrants[at].status == Status::Active));
        course.places.retain_mut(|place| active.binary_search(&place.entrant).map(|at| place.entrant = at).is_ok());
        Ok(Some(course))
    }
}

impl Bracket {
    pub fn ties(&self) -> impl DoubleEndedIterator<Item = &Tie> {
        self.rounds.iter().flat_map(|round| &round.ties)
    }

    pub fn champion(&self) -> Option<&str> {
        let last = self.ties().next_back().filter(|_| self.knockout)?;
        last.sides[last.result.as_ref()?.winner?].team.as_deref()
    }

    /// A knockout as it stood when only the ties up to this number were decided.
    pub fn up_to(mut self, shown: u32) -> Bracket {
        let is_secret =
            |slot: &Slot| matches!(slot.from, Some(Feed::WinnerOf(tie) | Feed::LoserOf(tie)) if tie > shown);
        // That there is a second final tells who won the first.
        if let [.., first, second] = &self.rounds[..]
            && first.part == Part::Final
            && second.ties.iter().flat_map(|tie| &tie.sides).any(is_secret)
        {
            self.rounds.pop();
        }
        for tie in self.rounds.iter_mut().flat_map(|round| &mut round.ties).filter(|tie| tie.number > shown) {
            tie.result = None;
            tie.sides.iter_mut().filter(|slot| is_secret(slot)).for_each(|slot| (slot.team, slot.seed) = (None, None));
        }
        self
    }
}
