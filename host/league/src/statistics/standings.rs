//! From results to a table.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::iter::Sum;

use serde::Serialize;
use touchline_match::{Side, Verdict};
use touchline_store::PairingRow;
use utoipa::ToSchema;

use super::pairs::{Pentanomial, half_points};
use super::ratings::Evidence;

/// A team's results, against one opponent or all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
pub struct Tally {
    pub played: u32,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    pub goals_for: u64,
    pub goals_against: u64,
    /// 3 for a win and 1 for a draw.
    pub points: u32,
    pub forfeits: u32,
}

/// The results among some teams, which are numbered from 0.
#[derive(Debug, Default)]
pub(crate) struct Standings {
    /// The first team's results against the second.
    tallies: BTreeMap<(usize, usize), Tally>,
    pub evidence: Evidence,
    /// The lower-numbered team's half-points from matches whose other half has not come yet.
    unpaired: HashMap<(usize, usize, i64), usize>,
}

impl Standings {
    pub fn add(&mut self, teams: [usize; 2], seed: i64, score: [u32; 2], forfeited: [bool; 2]) {
        let verdicts = Verdict::of(score, forfeited);
        for side in Side::BOTH {
            let (won, drawn) = (verdicts[side] == Verdict::Win, verdicts[side] == Verdict::Draw);
            let one = Tally {
                played: 1,
                won: won.into(),
                drawn: drawn.into(),
                lost: (!won && !drawn).into(),
                goals_for: score[side].into(),
                goals_against: score[side.other()].into(),
                points: 3 * u32::from(won) + u32::from(drawn),
                forfeits: forfeited[side].into(),
            };
            let tally = self.tallies.entry((teams[side], teams[side.other()])).or_default();
            *tally = tally.plus(one);
        }

        let side = if teams[0] < teams[1] { Side::Left } else { Side::Right };
        let (first, second, halves) = (teams[side], teams[side.other()], half_points(verdicts, side));
        match self.unpaired.remove(&(first, second, seed)) {
            Some(earlier) => self.evidence.entry((first, second)).or_default().0[earlier + halves] += 1,
            None => drop(self.unpaired.insert((first, second, seed), halves)),
        }
    }

    /// Takes all the matches between two teams at once. `teams` are in the order of the row's ids.
    pub fn add_pairing(&mut self, teams: [usize; 2], row: &PairingRow) {
        for (own, other) in [(0, 1), (1, 0)].into_iter().filter(|_| row.played > 0) {
            let (played, won, drawn) = (row.played, row.won[own], row.drawn);
            let (goals_for, goals_against, forfeits) = (row.goals[own], row.goals[other], row.forfeits[own]);
            let (lost, points) = (played.saturating_sub(won + drawn), 3 * won + drawn);
            self.tallies.insert(
                (teams[own], teams[other]),
                Tally { played, won, drawn, lost, goals_for, goals_against, points, forfeits },
            );
        }
        let mut pairs = row.pairs;
        if teams[0] > teams[1] {
            pairs.reverse();
        }
        if pairs != [0; 5] {
            self.evidence.insert((teams[0].min(teams[1]), teams[0].max(teams[1])), Pentanomial(pairs));
        }
    }

    pub fn agrees_with(&self, other: &Standings) -> bool {
        self.tallies == other.tallies && self.evidence == other.evidence
    }

    pub fn between(&self, team: usize, opponent: usize) -> Option<Tally> {
        self.tallies.get(&(team, opponent)).copied()
    }

    pub fn total(&self, team: usize) -> Tally {
        self.tallies.range((team, 0)..(team + 1, 0)).map(|(_, tally)| *tally).sum()
    }

    /// Each of `teams` with its rank, best first: by points, then points among the teams that are
    /// level on those, then goal difference, then goals scored. Teams level on all share a rank.
    pub fn ranked(&self, teams: &[usize]) -> Vec<(usize, usize)> {
        let totals: Vec<(usize, Tally)> = teams.iter().map(|&team| (team, self.total(team))).collect();
        let merit = |&(team, total): &(usize, Tally)| {
            let level = totals.iter().filter(|(_, other)| other.points == total.points);
            let among_level: u32 = level.filter_map(|&(other, _)| Some(self.between(team, other)?.points)).sum();
            let difference = i128::from(total.goals_for) - i128::from(total.goals_against);
            (team, (total.points, among_level, difference, total.goals_for))
        };
        rank_by(totals.iter().map(merit).collect())
    }
}

/// Ranks teams by merit, greatest first. Equals share a rank and keep their order.
pub(crate) fn rank_by<Merit: Ord + Copy>(mut merits: Vec<(usize, Merit)>) -> Vec<(usize, usize)> {
    merits.sort_by_key(|&(_, merit)| Reverse(merit));
    merits.iter().map(|&(team, merit)| (team, 1 + merits.partition_point(|other| other.1 > merit))).collect()
}

impl Tally {
    fn plus(self, other: Tally) -> Tally {
        Tally {
            played: self.played + other.played,
            won: self.won + other.won,
            drawn: self.drawn + other.drawn,
            lost: self.lost + other.lost,
            goals_for: self.goals_for + other.goals_for,
            goals_against: self.goals_against + other.goals_against,
            points: self.points + other.points,
            forfeits: self.forfeits + other.forfeits,
        }
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Tally>>(tallies: I) -> Tally {
        tallies.fold(Tally::default(), Tally::plus)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Results are (team, team, goals, goals); `expected` is (team, rank), best first.
    #[track_caller]
    fn check(results: &[(usize, usize, u32, u32)], expected: &[(usize, usize)]) {
        let mut standings = Standings::default();
        for &(left, right, scored, conceded) in results {
            standings.add([left, right], 0, [scored, conceded], [false; 2]);
        }
        assert_eq!(standings.ranked(&Vec::from_iter(0..expected.len())), expected);
    }

    #[test]
    fn a_win_is_worth_more_than_two_draws() {
        check(&[(0, 2, 0, 0), (0, 2, 0, 0), (1, 3, 1, 0), (1, 3, 0, 5)], &[(3, 1), (1, 2), (0, 3), (2, 3)]);
    }

    #[test]
    fn points_among_the_level_teams_come_before_goal_difference() {
        check(&[(1, 0, 1, 0), (0, 2, 7, 0), (3, 1, 1, 0), (3, 2, 1, 0)], &[(3, 1), (1, 2), (0, 3), (2, 4)]);
    }

    #[test]
    fn then_goal_difference_then_goals_scored() {
        check(&[(0, 3, 4, 3), (1, 3, 2, 0), (2, 3, 3, 1)], &[(2, 1), (1, 2), (0, 3), (3, 4)]);
    }

    #[test]
    fn teams_level_on_everything_share_a_rank() {
        check(&[(0, 1, 1, 0), (1, 2, 1, 0), (2, 0, 1, 0)], &[(0, 1), (1, 1), (2, 1), (3, 4)]);
    }

    #[test]
    fn a_double_forfeit_is_two_losses_in_the_table_and_a_draw_for_ratings() {
        let mut standings = Standings::default();
        standings.add([0, 1], 5, [0, 0], [true; 2]);
        assert!(standings.evidence.is_empty(), "half a pair is no evidence yet");
        standings.add([1, 0], 5, [0, 0], [true; 2]);
        assert_eq!(standings.total(0), Tally { played: 2, lost: 2, forfeits: 2, ..Tally::default() });
        assert_eq!(standings.evidence[&(0, 1)].0, [0, 0, 1, 0, 0]);
    }
}
