//! From results to a table.

use std::collections::HashMap;

use serde::Serialize;
use touchline_match::{Side, Verdict};
use touchline_store::PairingRow;
use utoipa::ToSchema;

use super::pairs::{Elo, Pentanomial, half_points};
use super::ratings::Evidence;
use crate::ranks::rank_by;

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
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Standings {
    /// Of those that have played, in order of their teams.
    pairings: Vec<Pairing>,
    totals: Vec<Tally>,
}

/// All the matches between two teams. Arrays of two are in the order of `teams`, which has the lower first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pairing {
    teams: [u32; 2],
    played: u32,
    drawn: u32,
    won: [u32; 2],
    goals: [u64; 2],
    forfeits: [u32; 2],
    /// The first team's.
    pairs: Pentanomial,
}

/// Pairings that are being added up, a match at a time.
#[derive(Default)]
pub(crate) struct Counting {
    pairings: HashMap<[usize; 2], Pairing>,
    /// The lower-numbered team's half-points from matches whose other half has not come yet.
    unpaired: HashMap<([usize; 2], i64), usize>,
}

impl Counting {
    pub fn add(&mut self, teams: [usize; 2], seed: i64, score: [u32; 2], forfeited: [bool; 2]) {
        let sides = if teams[0] < teams[1] { Side::BOTH } else { [Side::Right, Side::Left] };
        let (teams, verdicts) = (sides.map(|side| teams[side]), Verdict::of(score, forfeited));
        let pairing = self.pairings.entry(teams).or_default();
        pairing.teams = teams.map(|team| team as u32);
        pairing.played += 1;
        pairing.drawn += u32::from(verdicts[0] == Verdict::Draw);
        for (at, side) in sides.into_iter().enumerate() {
            pairing.won[at] += u32::from(verdicts[side] == Verdict::Win);
            pairing.goals[at] += u64::from(score[side]);
            pairing.forfeits[at] += u32::from(forfeited[side]);
        }
        let halves = half_points(verdicts, sides[0]);
        match self.unpaired.remove(&(teams, seed)) {
            Some(earlier) => pairing.pairs.0[earlier + halves] += 1,
            None => drop(self.unpaired.insert((teams, seed), halves)),
        }
    }

    pub fn among(self, teams: usize) -> Standings {
        Standings::new(teams, self.pairings.into_values().collect())
    }
}

impl Pairing {
    /// `teams` are in the order of the row's ids.
    pub fn stored(teams: [usize; 2], row: &PairingRow) -> Pairing {
        let PairingRow { played, drawn, mut won, mut goals, mut forfeits, mut pairs, .. } = *row;
        let mut teams = teams.map(|team| team as u32);
        if teams[0] > teams[1] {
            [&mut teams[..], &mut won, &mut forfeits, &mut pairs].into_iter().for_each(<[u32]>::reverse);
            goals.reverse();
        }
        Pairing { teams, played, drawn, won, goals, forfeits, pairs: Pentanomial(pairs) }
    }

    fn team(&self, at: usize) -> usize {
        self.teams[at] as usize
    }

    fn tally(&self, at: usize) -> Tally {
        let (played, won, drawn) = (self.played, self.won[at], self.drawn);
        let (goals_for, goals_against, forfeits) = (self.goals[at], self.goals[1 - at], self.forfeits[at]);
        let (lost, points) = (played.saturating_sub(won + drawn), 3 * won + drawn);
        Tally { played, won, drawn, lost, goals_for, goals_against, points, forfeits }
    }
}

impl Standings {
    pub fn new(teams: usize, mut pairings: Vec<Pairing>) -> Standings {
        pairings.retain(|pairing| pairing.played > 0);
        pairings.sort_unstable_by_key(|pairing| pairing.teams);
        let mut totals = vec![Tally::default(); teams];
        for (pairing, at) in pairings.iter().flat_map(|pairing| [(pairing, 0), (pairing, 1)]) {
            totals[pairing.team(at)] = totals[pairing.team(at)].plus(pairing.tally(at));
        }
        Standings { pairings, totals }
    }

    pub fn evidence(&self) -> Evidence {
        let complete = self.pairings.iter().filter(|pairing| pairing.pairs.pairs() > 0);
        complete.map(|pairing| ((pairing.team(0), pairing.team(1)), pairing.pairs)).collect()
    }

    pub fn between(&self, team: usize, opponent: usize) -> Option<Tally> {
        let teams = [team.min(opponent), team.max(opponent)].map(|one| one as u32);
        let found = self.pairings.binary_search_by_key(&teams, |pairing| pairing.teams).ok()?;
        Some(self.pairings[found].tally(usize::from(team > opponent)))
    }

    pub fn total(&self, team: usize) -> Tally {
        self.totals[team]
    }

    /// Each of `teams` with its rank, best first: by points, then points among the teams that are
    /// level on those, then goal difference, then goals scored. Teams level on all share a rank.
    pub fn ranked(&self, teams: &[usize]) -> Vec<(usize, usize)> {
        let (mut points, mut among_level) = (vec![None; self.totals.len()], vec![0; self.totals.len()]);
        teams.iter().for_each(|&team| points[team] = Some(self.totals[team].points));
        for pairing in self.pairings.iter().filter(|pairing| points[pairing.team(0)] == points[pairing.team(1)]) {
            (0..2).for_each(|at| among_level[pairing.team(at)] += pairing.tally(at).points);
        }
        let merit = |&team: &usize| {
            let Tally { points, goals_for, goals_against, .. } = self.totals[team];
            (team, (points, among_level[team], i128::from(goals_for) - i128::from(goals_against), goals_for))
        };
        rank_by(teams.iter().map(merit).collect())
    }

    /// The same, for teams that have met different opponents. Those that have not played come last.
    pub fn ranked_by_rating(&self, teams: &[usize], ratings: &[Elo]) -> Vec<(usize, usize)> {
        let merit = |team: usize| (self.totals[team].played > 0, (ratings[team].estimate * 10.0).round() as i64);
        rank_by(teams.iter().map(|&team| (team, merit(team))).collect())
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    /// Results are (team, team, goals, goals); `expected` is (team, rank), best first.
    #[track_caller]
    fn check(results: &[(usize, usize, u32, u32)], expected: &[(usize, usize)]) {
        let mut counting = Counting::default();
        for &(left, right, scored, conceded) in results {
            counting.add([left, right], 0, [scored, conceded], [false; 2]);
        }
        assert_eq!(counting.among(expected.len()).ranked(&Vec::from_iter(0..expected.len())), expected);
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
        let after = |legs: &[[usize; 2]]| {
            let mut counting = Counting::default();
            legs.iter().for_each(|&teams| counting.add(teams, 5, [0, 0], [true; 2]));
            counting.among(2)
        };
        assert!(after(&[[0, 1]]).evidence().is_empty(), "half a pair is no evidence yet");
        let standings = after(&[[0, 1], [1, 0]]);
        assert_eq!(standings.total(0), Tally { played: 2, lost: 2, forfeits: 2, ..Tally::default() });
        assert_eq!(standings.evidence(), [((0, 1), Pentanomial([0, 0, 1, 0, 0]))]);
    }
}
