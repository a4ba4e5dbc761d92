//! Adding up what two entrants did against each other in some rounds.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use touchline_match::Verdict;

use super::bracket::{Decider, TieResult};
use super::field::Score;

/// By round, and by the two entrants with the lower first.
pub(super) struct Results<'a>(HashMap<(u32, [usize; 2]), Vec<&'a Score>>);

/// Arrays are in the order of `entrants`.
#[derive(Clone, Debug, Default)]
pub(super) struct Meeting {
    pub entrants: [usize; 2],
    pub is_complete: bool,
    pub won: [u32; 2],
    pub drawn: u32,
    pub goals: [u64; 2],
    matches: Vec<i64>,
    /// Of those that were played to their end.
    last_win: [Option<i64>; 2],
}

impl<'a> Results<'a> {
    pub fn new(scores: &'a [Score]) -> Results<'a> {
        let mut all = HashMap::<_, Vec<_>>::with_capacity(scores.len() / 2);
        scores.iter().for_each(|score| all.entry((score.round, in_order(score.entrants))).or_default().push(score));
        all.values_mut().for_each(|pair| pair.sort_by_key(|score| score.id));
        Results(all)
    }

    pub fn between(&self, entrants: [usize; 2], rounds: RangeInclusive<u32>) -> Meeting {
        let mut meeting = Meeting { entrants, is_complete: true, ..Meeting::default() };
        for round in rounds {
            let pair = self.0.get(&(round, in_order(entrants))).map_or(&[][..], Vec::as_slice);
            meeting.is_complete &= pair.len() >= 2;
            pair.iter().for_each(|score| meeting.add(score));
        }
        meeting
    }
}

impl Meeting {
    /// By wins, and then by goals.
    pub fn leader(&self) -> Option<(usize, Decider)> {
        let ahead = |[first, second]: [u64; 2]| (first != second).then_some(usize::from(second > first));
        let by_wins = ahead(self.won.map(u64::from)).map(|side| (side, Decider::Wins));
        by_wins.or(ahead(self.goals).map(|side| (side, Decider::Goals)))
    }

    pub fn result(&self, verdict: Option<(usize, Decider)>) -> TieResult {
        let (Meeting { won, drawn, goals, matches, .. }, (winner, decided_by)) = (self.clone(), verdict.unzip());
        let deciding_match = winner.and_then(|side| self.last_win[side]).or(matches.last().copied());
        TieResult { winner, decided_by, won, drawn, goals, matches, deciding_match }
    }

    fn add(&mut self, score: &Score) {
        let verdicts = Verdict::of(score.goals, score.forfeited);
        for (end, entrant) in score.entrants.into_iter().enumerate() {
            let side = usize::from(entrant == self.entrants[1]);
            self.goals[side] += u64::from(score.goals[end]);
            self.won[side] += u32::from(verdicts[end] == Verdict::Win);
            if verdicts[end] == Verdict::Win && score.forfeited == [false; 2] {
                self.last_win[side] = Some(score.id);
            }
        }
        self.drawn += u32::from(verdicts[0] == Verdict::Draw);
        self.matches.push(score.id);
    }
}

/// No match of it counts, whichever were played before the disqualification.
pub(super) fn walkover(winner: usize) -> TieResult {
    Meeting::default().result(Some((winner, Decider::Walkover)))
}

fn in_order([a, b]: [usize; 2]) -> [usize; 2] {
    [a.min(b), a.max(b)]
}
