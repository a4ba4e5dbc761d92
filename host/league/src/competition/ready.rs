use std::collections::VecDeque;

use touchline_store::MatchRow;

use super::Competition;
use super::tournament::Tournament;
use crate::error::Result;

/// The matches of a tournament that can be played now. In one that remembers, each result makes another ready, so
/// this can give more after it has given none.
pub(super) struct Ready<'a> {
    unplayed: Option<Box<dyn Iterator<Item = Result<MatchRow>> + Send + 'a>>,
    heads: VecDeque<MatchRow>,
    left: usize,
}

impl<'a> Ready<'a> {
    /// The database is read `page` at a time.
    pub fn of(competition: Competition<'a>, tournament: &Tournament, page: u32) -> Result<Ready<'a>> {
        if tournament.settings.remember {
            return Ok(Ready { unplayed: None, heads: competition.heads(tournament)?.into(), left: 0 });
        }
        let left = tournament.matches.saturating_sub(tournament.played) as usize;
        Ok(Ready { unplayed: Some(Box::new(competition.unplayed(tournament.id, page))), heads: VecDeque::new(), left })
    }

    /// About how many there are.
    pub fn left(&self) -> usize {
        self.left + self.heads.len()
    }

    pub fn extend(&mut self, next: Option<MatchRow>) {
        self.heads.extend(next);
    }
}

impl Iterator for Ready<'_> {
    type Item = Result<MatchRow>;

    fn next(&mut self) -> Option<Result<MatchRow>> {
        self.left = self.left.saturating_sub(1);
        self.heads.pop_front().map(Ok).or_else(|| self.unplayed.as_mut()?.next())
    }
}
