//! The tournaments that a server is to play, and those that are put away.

use touchline_store::Db;

use super::Competition;
use super::tournament::Tournament;
use crate::error::Result;
use crate::stored::{preference, set_preference};

const RUNNING: &str = "running";

impl Competition<'_> {
    /// Their names, in the order of their turns.
    pub fn running(&self) -> Result<Vec<String>> {
        Ok(self.league.store.read(|db| preference(db, RUNNING))?.unwrap_or_default())
    }

    pub fn set_running(&self, tournament: &Tournament, is_running: bool) -> Result<()> {
        if is_running {
            tournament.check_not_archived()?;
        }
        self.league.store.write(|db| set_running(db, tournament, is_running))
    }

    /// Puts a tournament away, or brings it back. Another ladder takes an archived one's place.
    pub fn set_archived(&self, name: &str, is_archived: bool) -> Result<Tournament> {
        let tournament = self.tournament(Some(name))?;
        self.league.store.write(|db| {
            db.set_archived(tournament.id, is_archived)?;
            if is_archived {
                set_running(db, &tournament, false)?;
            }
            Tournament::with_id(db, tournament.id)
        })
    }
}

fn set_running(db: &mut Db<'_>, tournament: &Tournament, is_running: bool) -> Result<()> {
    let mut names: Vec<String> = preference(db, RUNNING)?.unwrap_or_default();
    if names.contains(&tournament.name) != is_running {
        names.retain(|name| *name != tournament.name);
        names.extend(is_running.then(|| tournament.name.clone()));
    }
    set_preference(db, RUNNING, Some(&names))
}
