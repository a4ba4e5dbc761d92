//! Whether a tournament has the entrants and the matches that it should.

use std::collections::{BTreeSet, HashMap};

use touchline_store::{Db, Fixture};

use super::Disputes;
use super::findings::Finding;
use crate::competition::schedule::Schedule;
use crate::competition::tournament::Tournament;
use crate::error::{Error, Result};

impl Disputes<'_> {
    /// Reads every component from the database, since the compile cache would hide a swap. Gives the
    /// entrants that cannot be played.
    pub(super) fn check_entrants(&self, tournament: &Tournament, findings: &mut Vec<Finding>) -> Result<BTreeSet<i64>> {
        let (league, mut unsound) = (self.league, BTreeSet::new());
        for entrant in &tournament.entrants {
            let mut report = |message: String| findings.push(Finding::general(&[&entrant.name], message));
            let hash = entrant.spec.component;
            let flaw = match league.stored_component(hash).and_then(|one| league.compile(&entrant.name, &one)) {
                Ok(_) => None,
                Err(Error::Damaged(damage)) => Some(damage.to_string()),
                Err(Error::Refused(refusal)) => Some(refusal.to_string()),
                Err(error) => return Err(error),
            };
            if let Some(flaw) = flaw {
                report(flaw);
                unsound.insert(entrant.id);
            }
            if let Some(version) = entrant.version {
                let versions = league.store.read(|db| db.versions_with(&hash.to_string()))?;
                if !versions.iter().any(|row| Some(row.team_id) == entrant.team_id && row.number == version) {
                    report(format!("component {} is not what was submitted as version {version}", hash.short()));
                }
            }
        }
        Ok(unsound)
    }

    /// The matches that count must be exactly those that the format calls for.
    pub(super) fn check_fixtures(&self, id: i64, findings: &mut Vec<Finding>) -> Result<()> {
        // Afresh, since it may have been amended meanwhile.
        let (surplus, tournament) = self.league.store.read(|db| -> Result<_> {
            let tournament = Tournament::with_id(db, id)?;
            Ok((self.surplus(db, &tournament)?, tournament))
        })?;
        let mut wrong = Vec::from_iter(surplus.into_iter().filter(|&(_, surplus)| surplus != 0));
        wrong.sort_by_key(|(fixture, _)| (fixture.round, fixture.left_id, fixture.right_id, fixture.seed));
        for (fixture, surplus) in wrong {
            let problem = if surplus < 0 { "is missing" } else { "is not on the schedule" };
            let message = format!("a match in round {} with seed {} {problem}", fixture.round, fixture.seed);
            findings.push(Finding::general(&tournament.sides(&fixture)?.map(|entrant| entrant.name.as_str()), message));
        }
        Ok(())
    }

    /// How many more times each fixture is stored than it is called for.
    fn surplus(&self, db: &mut Db<'_>, tournament: &Tournament) -> Result<HashMap<Fixture, i32>> {
        let schedule = Schedule::of(db, tournament, self.league.format(&tournament.format)?)?;
        let mut surplus: HashMap<Fixture, i32> = schedule.fixtures().map(|fixture| (fixture, -1)).collect();
        let active: BTreeSet<i64> = tournament.active().map(|entrant| entrant.id).collect();
        db.for_each_fixture(tournament.id, |fixture| {
            if active.contains(&fixture.left_id) && active.contains(&fixture.right_id) {
                *surplus.entry(fixture).or_default() += 1;
            }
        })?;
        Ok(surplus)
    }
}
