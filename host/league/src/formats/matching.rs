//! Pairing teams in their order, so that as few as possible meet again.
//!
//! The library is only ever asked how many pairs can be made, which has one right answer. So no upgrade of it can
//! change a pairing.

use petgraph::algo::maximum_matching;
use petgraph::graph::{NodeIndex, UnGraph};

/// Who has met whom.
pub(super) struct Matching<'a> {
    /// Each team's opponents, once for each meeting.
    opponents: &'a [Vec<usize>],
    most_meetings: usize,
    /// Two teams may be paired if they have met no more often than this.
    allowed: usize,
}

impl<'a> Matching<'a> {
    pub fn new(opponents: &'a [Vec<usize>]) -> Matching<'a> {
        Matching { opponents, most_meetings: opponents.iter().map(Vec::len).max().unwrap_or(0), allowed: 0 }
    }

    /// Of an even number of teams, each in turn takes the first opponent that costs the rest no new pairing.
    pub fn pair(mut self, mut teams: Vec<usize>) -> Vec<[usize; 2]> {
        let mut pairs = Vec::new();
        while teams.len() > 1 {
            teams = self.pair_some(teams, &mut pairs);
            self.allowed += 1;
        }
        pairs
    }

    /// How many pairs these teams can make, but for the one at the place `without`.
    pub fn most_pairs(&self, teams: &[usize], without: Option<usize>) -> usize {
        let count = teams.len() - usize::from(without.is_some());
        // Dirac's theorem: if each may meet half of them, there is a circuit through them all.
        if count >= 2 * (self.most_meetings + 1) {
            return count / 2;
        }
        let teams = Vec::from_iter((0..teams.len()).filter(|&at| Some(at) != without).map(|at| teams[at]));
        let all = (0..count).flat_map(|a| (0..a).map(move |b| (a, b)));
        let possible = all.filter(|&(a, b)| self.may_meet(teams[a], teams[b]));
        let graph = UnGraph::<(), ()>::from_edges(possible.map(|(a, b)| (NodeIndex::new(a), NodeIndex::new(b))));
        maximum_matching(&graph).len()
    }

    /// Gives the teams that are left over.
    fn pair_some(&self, mut waiting: Vec<usize>, pairs: &mut Vec<[usize; 2]>) -> Vec<usize> {
        let (mut wanted, mut left_over) = (self.most_pairs(&waiting, None), Vec::new());
        while wanted > 0 {
            let first = waiting.remove(0);
            let will_do =
                |&at: &usize| self.may_meet(first, waiting[at]) && self.most_pairs(&waiting, Some(at)) + 1 == wanted;
            match (0..waiting.len()).find(will_do) {
                Some(at) => {
                    pairs.push([first, waiting.remove(at)]);
                    wanted -= 1;
                }
                None => left_over.push(first),
            }
        }
        [left_over, waiting].concat()
    }

    fn may_meet(&self, a: usize, b: usize) -> bool {
        self.opponents[a].iter().filter(|&&opponent| opponent == b).count() <= self.allowed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(teams: usize, met: &[[usize; 2]], expected: &[[usize; 2]]) {
        let mut opponents = vec![Vec::new(); teams];
        met.iter().flat_map(|&[a, b]| [[a, b], [b, a]]).for_each(|[a, b]| opponents[a].push(b));
        assert_eq!(Matching::new(&opponents).pair((0..teams).collect()), expected);
    }

    #[test]
    fn neighbours_meet_unless_they_have() {
        check(4, &[], &[[0, 1], [2, 3]]);
        check(4, &[[0, 1]], &[[0, 2], [1, 3]]);
    }

    #[test]
    fn the_leaders_give_way_so_that_the_last_two_need_not_meet_again() {
        check(6, &[[4, 5]], &[[0, 1], [2, 4], [3, 5]]);
    }

    #[test]
    fn two_triangles_need_one_repeat_and_have_no_more() {
        let across = Vec::from_iter((0..3).flat_map(|a| (3..6).map(move |b| [a, b])));
        check(6, &across, &[[0, 1], [3, 4], [2, 5]]);
    }
}
