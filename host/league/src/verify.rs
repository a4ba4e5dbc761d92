//! Checking a stored tournament against what its teams really do.

use std::collections::{BTreeSet, HashMap};
use std::fmt::Display;
use std::ops::ControlFlow;

use serde::Serialize;
use touchline_match::{Outcome, Stats};
use touchline_sandbox::Viewing;
use touchline_store::{Fixture, MatchRow, ResultRow};

use crate::{Error, League, Pace, Result, Status, Tournament, record, workers};

#[derive(Debug, Default, Serialize)]
pub struct Verification {
    /// How many matches were played again.
    pub checked: u32,
    /// How many that count have no result.
    pub unplayed: u32,
    pub differences: Vec<Finding>,
    /// Forfeits that were recorded under another meter: the play up to them is right, but whether
    /// the team really failed there cannot be told on this machine.
    pub unconfirmed: Vec<Finding>,
}

#[derive(Debug, Serialize)]
pub struct Finding {
    /// None if it is about the tournament as a whole.
    pub id: Option<i64>,
    pub teams: Vec<String>,
    pub message: String,
}

/// What one match's replay showed.
#[derive(Default)]
struct Replay {
    differences: Vec<Finding>,
    unconfirmed: Vec<Finding>,
}

impl League {
    /// `progress` is told how many matches have been checked so far.
    pub fn verify(&self, tournament: &Tournament, pace: Pace, mut progress: impl FnMut(u32)) -> Result<Verification> {
        let mut found =
            Verification { unplayed: tournament.matches.saturating_sub(tournament.played), ..Verification::default() };
        let unsound = self.check_entrants(tournament, &mut found.differences)?;
        self.check_fixtures(tournament, &mut found.differences)?;

        let replay = |rows: Result<(MatchRow, ResultRow)>| {
            self.check_interrupt()?;
            let (row, result) = rows?;
            self.replay(tournament, &row, &result, &unsound, pace)
        };
        workers::run(pace.cores(), self.played_rows(tournament), replay, |replays| {
            for replay in replays {
                let replay = replay?;
                found.checked += 1;
                found.differences.extend(replay.differences);
                found.unconfirmed.extend(replay.unconfirmed);
            }
            progress(found.checked);
            Ok(ControlFlow::Continue(()))
        })?;
        // Any other difference would show here again.
        if found.differences.is_empty() && !self.totals_are_true(tournament)? {
            let message = "the totals behind its table are not what its results add up to".into();
            found.differences.push(Finding { id: None, teams: Vec::new(), message });
        }
        found.differences.sort_by_key(|finding| finding.id);
        found.unconfirmed.sort_by_key(|finding| finding.id);
        Ok(found)
    }

    /// Reads every component from the database, since the compile cache would hide a swap. Gives the
    /// entrants that cannot be played.
    fn check_entrants(&self, tournament: &Tournament, findings: &mut Vec<Finding>) -> Result<BTreeSet<i64>> {
        let mut unsound = BTreeSet::new();
        for entry in &tournament.entrants {
            let mut report = |message| findings.push(Finding { id: None, teams: vec![entry.name.clone()], message });
            let hash = entry.entrant.component;
            match self.stored_component(hash).and_then(|component| self.compile(&entry.name, &component)) {
                Ok(_) => {}
                Err(Error::Damaged(message) | Error::Refused(message)) => {
                    report(message);
                    unsound.insert(entry.id);
                }
                Err(error) => return Err(error),
            }
            if let Some(version) = entry.version {
                let versions = self.store.read(|db| db.versions_with(&hash.to_string()))?;
                if !versions.iter().any(|row| Some(row.team_id) == entry.team_id && row.number == version) {
                    report(format!("component {} is not what was submitted as version {version}", hash.short()));
                }
            }
        }
        Ok(unsound)
    }

    /// The matches that count must be exactly those that the seed and the entrants give.
    fn check_fixtures(&self, tournament: &Tournament, findings: &mut Vec<Finding>) -> Result<()> {
        let active: BTreeSet<i64> = tournament.active().map(|entry| entry.id).collect();
        let mut surplus: HashMap<Fixture, i32> = tournament.fixtures().map(|fixture| (fixture, -1)).collect();
        self.store.read(|db| {
            db.for_each_fixture(tournament.id, |fixture| {
                if active.contains(&fixture.left_id) && active.contains(&fixture.right_id) {
                    *surplus.entry(fixture).or_default() += 1;
                }
            })
        })?;
        let mut wrong: Vec<_> = surplus.into_iter().filter(|&(_, surplus)| surplus != 0).collect();
        wrong.sort_by_key(|(fixture, _)| (fixture.round, fixture.left_id, fixture.right_id, fixture.seed));
        for (fixture, surplus) in wrong {
            let problem = if surplus < 0 { "is missing" } else { "is not on the schedule" };
            findings.push(Finding {
                id: None,
                teams: tournament.sides(&fixture)?.map(|entry| entry.name.clone()).into(),
                message: format!("a match in round {} with seed {} {problem}", fixture.round, fixture.seed),
            });
        }
        for entry in tournament.entrants.iter().filter(|entry| entry.status != Status::Active) {
            if !tournament.amendments.iter().any(|amendment| amendment.summary.starts_with(&entry.name)) {
                let message = "its matches do not count, and no amendment says why".into();
                findings.push(Finding { id: None, teams: vec![entry.name.clone()], message });
            }
        }
        Ok(())
    }

    fn replay(
        &self,
        tournament: &Tournament,
        row: &MatchRow,
        result: &ResultRow,
        unsound: &BTreeSet<i64>,
        pace: Pace,
    ) -> Result<Replay> {
        let names = tournament.sides(&row.fixture).map(|sides| sides.map(|entry| entry.name.clone()).to_vec());
        let teams = names.unwrap_or_default();
        let finding = |message: String| Finding { id: Some(row.id), teams: teams.clone(), message };
        let replay = || {
            if unsound.contains(&row.fixture.left_id) || unsound.contains(&row.fixture.right_id) {
                return Err(Error::Damaged("it cannot be played again without its components".into()));
            }
            // Or claiming another meter would be a way to have any forfeit believed.
            if !tournament.has_had_meter(&result.meter) {
                return Err(Error::Damaged(format!("its meter ({}) was never the tournament's", result.meter)));
            }
            let playable = self.fixture(tournament, row)?.expecting(record::outcome(result)?, &result.meter);
            let played = self.play_unchecked(&playable, Viewing { patience: pace.patience, ..Viewing::default() })?;
            let unconfirmed = playable.unconfirmed_faults().iter().map(|fault| {
                let (team, kind) = (&playable.names[fault.team], fault.offence.kind);
                finding(format!("{team}'s {kind} fault on tick {} was metered by ({})", fault.tick, result.meter))
            });
            let differences = playable.differences(&played.outcome).into_iter().map(finding).collect();
            Ok(Replay { differences, unconfirmed: unconfirmed.collect() })
        };
        match replay() {
            Err(Error::Damaged(message)) => Ok(Replay { differences: vec![finding(message)], ..Replay::default() }),
            other => other,
        }
    }
}

/// Each way in which a replay is not what was stored. Under another meter, fuel may differ.
pub(crate) fn differences(stored: &Outcome, replayed: &Outcome, same_meter: bool) -> Vec<String> {
    let aspects = |outcome: &Outcome| {
        let faults = outcome.faults.iter().map(|fault| {
            format!("{} team, tick {}, {}: {}", fault.team, fault.tick, fault.offence.kind, fault.offence.message)
        });
        let stats =
            outcome.stats.map(|stats| if same_meter { stats } else { Stats { peak_fuel: 0, peak_memory: 0, ..stats } });
        [
            ("score", format!("{}-{}", outcome.score[0], outcome.score[1])),
            ("length", format!("{} ticks", outcome.ticks)),
            ("digest", outcome.digest.to_string()),
            ("faults", listed(faults)),
            ("goals", listed(outcome.goals.iter().map(|goal| format!("{} on tick {}", goal.team, goal.tick)))),
            ("statistics", record::json(&stats)),
        ]
    };
    let both = aspects(stored).into_iter().zip(aspects(replayed));
    both.filter(|(stored, replayed)| stored != replayed)
        .map(|((aspect, stored), (_, replayed))| format!("{aspect}: stored {stored}, replayed {replayed}"))
        .collect()
}

fn listed(items: impl Iterator<Item = impl Display>) -> String {
    let items: Vec<_> = items.map(|item| item.to_string()).collect();
    if items.is_empty() { "none".into() } else { format!("({})", items.join("; ")) }
}
