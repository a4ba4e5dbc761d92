//! Who plays whom, and with which seed.

use touchline_match::Seed;
use touchline_store::{Db, Fixture};

use super::{Entry, Tournament};
use crate::{Error, Result, Role};

/// Enough for 1,000 teams over ten rounds.
const MOST_MATCHES: u64 = 10_000_000;

impl Tournament {
    /// Every fixture that counts. In each round, each two entrants that meet play a pair of matches:
    /// one seed, ends swapped.
    pub(crate) fn fixtures(&self) -> impl Iterator<Item = Fixture> {
        self.fixtures_where(|_, _, _| true)
    }

    /// Writes the fixtures of those two entrants and rounds that are new, and gives the tournament as it then is.
    pub(super) fn schedule(
        db: &mut Db<'_>,
        id: i64,
        is_new: impl Fn(&Entry, &Entry, u32) -> bool,
    ) -> Result<Tournament> {
        let tournament = Tournament::with_id(db, id)?;
        check_size(tournament.meetings().count(), tournament.rounds)?;
        db.add_fixtures(id, tournament.fixtures_where(is_new))?;
        Tournament::with_id(db, id)
    }

    fn fixtures_where(&self, is_wanted: impl Fn(&Entry, &Entry, u32) -> bool) -> impl Iterator<Item = Fixture> {
        let pairs = (1..=self.rounds).flat_map(|round| self.meetings().map(move |(a, b)| (a, b, round)));
        pairs.filter(move |&(a, b, round)| is_wanted(a, b, round)).flat_map(|(a, b, round)| {
            let seed = u64::from(self.pair_seed(round, a, b)).cast_signed();
            [(a, b), (b, a)].map(|(left, right)| Fixture { round, left_id: left.id, right_id: right.id, seed })
        })
    }

    /// It depends on nobody else, so a late entrant changes no other match. On a ladder it depends on the
    /// versions too, so that no version can be fitted to the matches that the one before it played.
    fn pair_seed(&self, round: u32, a: &Entry, b: &Entry) -> Seed {
        let seed = self.seed.derive(&[b"pair", &round.to_le_bytes(), a.key.as_bytes(), b.key.as_bytes()]);
        if self.ladder { seed.derive(&[&a.id.to_le_bytes(), &b.id.to_le_bytes()]) } else { seed }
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
