//! What every runner does, wherever its matches are played.

use std::borrow::Cow;

use serde::Serialize;

use super::Competition;
use super::tournament::Tournament;
use crate::error::{Error, Result};

#[derive(Debug, Default, Serialize)]
pub struct Run {
    pub played: u32,
    pub unplayed: Vec<Unplayed>,
}

/// A team during whose turn the host ran into trouble. Its remaining matches were left for a later
/// run, since each might take as long to fail.
#[derive(Debug, Serialize)]
pub struct Unplayed {
    pub team: String,
    pub match_id: i64,
    pub reason: String,
}

impl Competition<'_> {
    /// Has `play` play the matches that can be played now, and again for as long as their results lead the
    /// format to call for more. It adds what it does to the run.
    pub fn run_stages<E: From<Error>>(
        &self,
        tournament: &Tournament,
        mut play: impl FnMut(&Tournament, &mut Run) -> Result<(), E>,
    ) -> Result<Run, E> {
        let (mut tournament, mut run) = (Cow::Borrowed(tournament), Run::default());
        while tournament.played < tournament.matches {
            self.check_playable(&tournament)?;
            play(&tournament, &mut run)?;
            match self.next_stage(&tournament)? {
                Some(next) if run.unplayed.is_empty() => tournament = Cow::Owned(next),
                _ => break,
            }
        }
        Ok(run)
    }

    /// Refuses one that is archived, and a game, a mode, a version of the rules, a format or a meter that is not
    /// this release's.
    pub(super) fn check_playable(&self, tournament: &Tournament) -> Result<()> {
        tournament.check_not_archived()?;
        self.league.registry().game_for(&tournament.settings.rules)?;
        self.league.format(&tournament.format)?;
        tournament.check_meter()
    }

    /// The tournament as it now is, if results have added to it. What an amendment has added is left to
    /// whoever made that.
    fn next_stage(&self, before: &Tournament) -> Result<Option<Tournament>> {
        if !self.league.format(&before.format)?.reads_results() {
            return Ok(None);
        }
        let now = self.league.store.read(|db| Tournament::with_id(db, before.id))?;
        Ok((now.matches > before.matches && now.amendments.len() == before.amendments.len()).then_some(now))
    }
}
