//! Is one team stronger than another?

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use serde::Serialize;
use touchline_match::{Fault, Outcome, Seed, Side, Verdict};
use touchline_sandbox::{PlayOptions, Played};

use super::Statistics;
use super::by_position::PositionTally;
use super::margins::GoalDifference;
use super::pairs::{Bound, Pentanomial, Z_95, half_points};
use super::sprt::{Decision, Evidence, Sprt};
use crate::error::Result;
use crate::error::refusal::Refusal;
use crate::extensions::inputs::Advising;
use crate::extensions::records::ComparisonExtras;
use crate::matches::playable::Playable;
use crate::threads::{self, Pace};

const DEFEATS_KEPT: usize = 3;

#[derive(Clone, Copy, Debug)]
pub enum Stopping {
    /// As soon as the test decides, or undecided after this many pairs.
    WhenKnown { max_pairs: u32 },
    /// After exactly this many pairs. Stopping early biases the Elo estimate; this does not.
    After { pairs: u32 },
    /// As soon as the test decides, or undecided after this many pairs or this long. Somebody is waiting for it.
    InTime { max_pairs: u32, time: Duration },
}

/// Everything is from the point of view of the first team, A. Arrays of two are A's, then B's.
#[derive(Clone, Debug, Serialize)]
pub struct Comparison {
    pub teams: [String; 2],
    pub game: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mode: Option<String>,
    /// The version of the game's rules.
    pub rules: u32,
    pub seed: Seed,
    pub verdict: Decision,
    pub pairs: u32,
    pub pentanomial: Pentanomial,
    pub elo: f64,
    pub elo_low: f64,
    pub elo_high: f64,
    /// If every point went one way, only this end of the interval is known, and the other is ±9999.
    pub elo_bound: Option<Bound>,
    /// Its 95% interval is worked out only at the end.
    #[serde(flatten)]
    pub goal_difference: GoalDifference,
    pub llr: f64,
    pub test: Sprt,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    pub goals: [u64; 2],
    pub forfeits: [u32; 2],
    /// The totals of what the game counts, by name.
    pub statistics: BTreeMap<String, [i64; 2]>,
    #[serde(flatten)]
    pub extras: ComparisonExtras,
    /// If the pairs started from positions, which they take in turn.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub positions: Vec<PositionTally>,
    /// Each team's first fault.
    pub first_faults: [Option<Defeat>; 2],
    /// A's, heaviest first.
    pub worst_defeats: Vec<Defeat>,
    /// The parameters that each team was given and never asked for.
    pub unread_parameters: [Vec<String>; 2],
}

/// A match worth watching.
#[derive(Clone, Debug, Serialize)]
pub struct Defeat {
    pub seed: Seed,
    /// The end that A played at.
    pub side: Side,
    /// A's goals, then B's.
    pub score: [u32; 2],
    pub ticks: u32,
    pub fault: Option<Fault>,
    /// The name of the position that it started from, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<String>,
}

impl Statistics<'_> {
    /// `teams` has A at the left, and the seed from which all the pairs' seeds follow. Pairs are
    /// counted in their own order, not as they end, so the result is the same on any number of cores.
    pub fn compare(
        &self,
        teams: &Playable,
        test: Sprt,
        stopping: Stopping,
        pace: Pace,
        advising: &Advising,
        mut progress: impl FnMut(&Comparison),
    ) -> Result<Comparison> {
        test.check()?;
        let (most, deadline) = match stopping {
            Stopping::WhenKnown { max_pairs: most } | Stopping::After { pairs: most } => (most, None),
            Stopping::InTime { max_pairs, time } => (max_pairs, Some(Instant::now() + time)),
        };
        let (matches, positions) = (self.league.matches(), teams.positions.len());
        if (most as usize) < positions {
            return Err(Refusal::TooFewPairs { pairs: most, positions }.into());
        }
        let play_pair = |number: u32| {
            self.league.check_interrupt()?;
            let [first, second] = teams.pair(number);
            let options = || PlayOptions { patience: pace.patience, ..PlayOptions::default() };
            let play = |mut leg| matches.play_new(&mut leg, advising, false, options()).map(Leg::from);
            Ok((first.spec.seed, [play(first)?, play(second)?]))
        };

        let (mut comparison, mut evidence) = (Comparison::new(teams, test), Evidence::default());
        let mut early: BTreeMap<u32, Result<(Seed, [Leg; 2])>> = BTreeMap::new();
        threads::run(
            advising.threads(pace),
            (0..most).take_while(|&number| number == 0 || deadline.is_none_or(|deadline| Instant::now() < deadline)),
            |number| (number, play_pair(number)),
            |done| {
                early.extend(done);
                while let Some(pair) = early.remove(&comparison.pairs) {
                    let (seed, legs) = pair?;
                    comparison.add(seed, &legs, &mut evidence);
                    // So that each position counts as much as any other.
                    let may_stop = (comparison.pairs as usize).is_multiple_of(positions.max(1));
                    if may_stop
                        && comparison.verdict != Decision::Undecided
                        && !matches!(stopping, Stopping::After { .. })
                    {
                        return Ok(ControlFlow::Break(()));
                    }
                }
                progress(&comparison);
                Ok(ControlFlow::Continue(()))
            },
        )?;
        if let Stopping::After { .. } = stopping {
            comparison.verdict = test.decide_fixed(&evidence);
        }
        comparison.goal_difference = evidence.goals.within(Z_95);
        Ok(comparison)
    }
}

/// One match of a pair, without its logs.
struct Leg {
    outcome: Outcome,
    unread_parameters: [BTreeSet<String>; 2],
}

impl From<Played> for Leg {
    fn from(played: Played) -> Leg {
        Leg { outcome: played.outcome, unread_parameters: played.reports.map(|report| report.unread_parameters) }
    }
}

impl Comparison {
    fn new(teams: &Playable, test: Sprt) -> Comparison {
        Comparison {
            teams: teams.names.clone(),
            game: teams.spec.rules.game.clone(),
            mode: teams.spec.rules.mode.clone(),
            rules: teams.spec.rules.version,
            seed: teams.spec.seed,
            verdict: Decision::Undecided,
            pairs: 0,
            pentanomial: Pentanomial::default(),
            elo: 0.0,
            elo_low: 0.0,
            elo_high: 0.0,
            elo_bound: None,
            goal_difference: GoalDifference::default(),
            llr: 0.0,
            test,
            won: 0,
            drawn: 0,
            lost: 0,
            goals: [0; 2],
            forfeits: [0; 2],
            statistics: BTreeMap::new(),
            extras: ComparisonExtras::new(&teams.spec),
            positions: teams.positions.iter().map(PositionTally::new).collect(),
            first_faults: [None, None],
            worst_defeats: Vec::new(),
            unread_parameters: teams.spec.teams.each_ref().map(|team| team.parameters.keys().cloned().collect()),
        }
    }

    /// A is at the left in the first leg and at the right in the second.
    fn add(&mut self, seed: Seed, legs: &[Leg; 2], evidence: &mut Evidence) {
        let turn = (self.pairs as usize).checked_rem(self.positions.len());
        let from = turn.map(|turn| self.positions[turn].name.clone());
        let halves = Side::BOTH.map(|side| self.add_match(seed, from.as_deref(), side, &legs[side]));
        if let Some(turn) = turn {
            self.positions[turn].add(halves[0] + halves[1], legs.each_ref().map(|leg| leg.outcome.verdicts()));
        }
        self.pairs += 1;
        evidence.add(halves, Side::BOTH.map(|side| [side, side.other()].map(|end| legs[side].outcome.score[end])));
        (self.pentanomial, self.goal_difference.estimate) = (evidence.points, evidence.goals.mean());
        let elo = self.pentanomial.elo();
        (self.elo, self.elo_low, self.elo_high) = (elo.estimate, elo.low, elo.high);
        self.elo_bound = self.pentanomial.bound();
        self.llr = self.test.llr(evidence);
        self.verdict = self.test.decide(evidence);
    }

    /// Gives A's half-points.
    fn add_match(&mut self, seed: Seed, from: Option<&str>, side: Side, leg: &Leg) -> usize {
        let (outcome, ends) = (&leg.outcome, [side, side.other()]);
        let fault_at = |end| outcome.faults.iter().find(|fault| fault.team == end).cloned();
        let defeat = |fault| Defeat {
            seed,
            side,
            score: ends.map(|end| outcome.score[end]),
            ticks: outcome.ticks,
            fault,
            from: from.map(Into::into),
        };

        for (team, end) in ends.into_iter().enumerate() {
            self.goals[team] += u64::from(outcome.score[end]);
            for (name, count) in &outcome.stats[end].counts {
                self.statistics.entry(name.to_string()).or_default()[team] += count;
            }
            self.extras.add(team, &outcome.stats[end]);
            self.unread_parameters[team].retain(|name| leg.unread_parameters[end].contains(name));
            if let Some(fault) = fault_at(end) {
                self.forfeits[team] += 1;
                self.first_faults[team].get_or_insert_with(|| defeat(Some(fault)));
            }
        }
        match outcome.verdicts()[side] {
            Verdict::Win => self.won += 1,
            Verdict::Draw => self.drawn += 1,
            Verdict::Loss => {
                self.lost += 1;
                self.worst_defeats.push(defeat(fault_at(side)));
                self.worst_defeats.sort_by_key(|one| (i64::from(one.score[0]) - i64::from(one.score[1]), one.ticks));
                self.worst_defeats.truncate(DEFEATS_KEPT);
            }
        }
        half_points(outcome.verdicts(), side)
    }
}
