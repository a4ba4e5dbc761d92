//! Who plays whom, and with which seed.

use touchline_game::Seed;
use touchline_store::{Db, Fixture};

use super::{Entry, Tournament};
use crate::{Error, Result, Role};

/// Enough for 1,000 teams over ten rounds.
const MOST_MATCHES: u64 = 10_000_000;

impl Tournament {
    /// Every fixture that counts. In each round, each two entrants that meet play a pair of matches:
    /// one seed, ends swapped.
    pub(crate) fn fixtures(&self) -> impl Iterator<Item = Fixture> {
        (1..=self.rounds).flat_map(move |round| {
            self.meetings().flat_map(move |(a, b)| {
                let seed = u64::from(pair_seed(self.seed, round, &a.key, &b.key)).cast_signed();
                [(a, b), (b, a)].map(|(left, right)| Fixture { round, left_id: left.id, right_id: right.id, seed })
            })
        })
    }

    /// Writes the fixtures that are new, and gives the tournament as it then is.
    pub(super) fn schedule(db: &mut Db<'_>, id: i64, is_new: impl FnMut(&Fixture) -> bool) -> Result<Tournament> {
        let tournament = Tournament::with_id(db, id)?;
        check_size(tournament.meetings().count(), tournament.rounds)?;
        db.add_fixtures(id, tournament.fixtures().filter(is_new))?;
        Tournament::with_id(db, id)
    }

    fn meetings(&self) -> impl Iterator<Item = (&Entry, &Entry)> {
        let all = self.active().flat_map(|a| self.active().map(move |b| (a, b)));
        all.filter(|(a, b)| a.key < b.key && meet(a.role, b.role))
    }
}

pub(super) fn meet(a: Role, b: Role) -> bool {
    a == Role::League || a != b
}

pub(super) fn check_size(meetings: usize, rounds: u32) -> Result<()> {
    let matches = 2 * meetings as u64 * u64::from(rounds);
    if matches > MOST_MATCHES {
        return Err(Error::Refused(format!(
            "that would be {matches} matches, and a tournament's limit is {MOST_MATCHES}"
        )));
    }
    Ok(())
}

/// It depends on nobody else, so a late entrant changes no other match.
fn pair_seed(tournament: Seed, round: u32, first_key: &str, second_key: &str) -> Seed {
    tournament.derive(&[b"pair", &round.to_le_bytes(), first_key.as_bytes(), second_key.as_bytes()])
}
