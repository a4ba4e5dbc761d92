//! Small tournaments, worked out by hand.

use super::{Played, Trial, field};
use crate::formats::bracket::{Decider, SwissScore};
use crate::formats::standard::{DOUBLE_KNOCKOUT, KNOCKOUT};
use crate::formats::swiss::Swiss;

fn better_seed_wins(_: u32, [left, right]: [usize; 2]) -> Played {
    ([left < right, right < left].map(u32::from), [false; 2])
}

/// Each round, with the seeds of its ties.
fn rounds(trial: &Trial) -> Vec<String> {
    let round = |round: &crate::Round| {
        let ties =
            round.ties.iter().map(|tie| tie.sides.each_ref().map(|slot| slot.seed.unwrap().to_string()).join("v"));
        format!("{}: {}", round.name, Vec::from_iter(ties).join(" "))
    };
    trial.course().rounds.iter().map(round).collect()
}

/// The scores have the first seed's goals first, and any further matches are goalless.
#[track_caller]
fn check_tie(scores: &[[u32; 2]], (winner, decided_by): (usize, Decider), matches: usize, deciding: i64) {
    let mut scores = scores.iter().copied();
    let trial = Trial::new(&KNOCKOUT, field(2, 2)).play(|_, entrants| {
        let score = scores.next().unwrap_or_default();
        (entrants.map(|entrant| score[entrant]), [false; 2])
    });
    let result = trial.course().rounds[0].ties[0].result.clone().unwrap();
    assert_eq!((result.winner, result.decided_by), (Some(winner), Some(decided_by)));
    assert_eq!((trial.results.len(), result.deciding_match), (matches, Some(deciding)));
}

#[test]
fn a_tie_goes_by_wins_then_goals_then_further_pairs_then_the_seeding() {
    check_tie(&[[0, 1], [0, 1], [9, 0]], (1, Decider::Wins), 4, 2);
    check_tie(&[[0, 2], [1, 0]], (1, Decider::Goals), 4, 1);
    check_tie(&[[0, 0], [0, 0], [0, 0], [0, 0], [1, 0], [0, 1], [0, 2], [1, 0]], (1, Decider::FurtherPairs), 8, 7);
    check_tie(&[], (0, Decider::Seeding), 14, 14);
}

#[test]
fn the_best_seeds_have_the_byes_and_meet_last() {
    let trial = Trial::new(&KNOCKOUT, field(6, 1)).play(better_seed_wins);
    assert_eq!(rounds(&trial), ["Quarter-finals: 4v5 3v6", "Semi-finals: 1v4 2v3", "Final: 1v2"]);
    assert_eq!(trial.course().rounds[0].byes, ["0000", "0001"]);
    assert_eq!(Vec::from_iter(trial.course().places.iter().map(|place| place.rank)), [1, 2, 3, 3, 5, 5]);
}

#[test]
fn those_who_drop_meet_new_opponents() {
    let trial = Trial::new(&DOUBLE_KNOCKOUT, field(8, 1)).play(better_seed_wins);
    let expected = [
        "Winners' round 1: 1v8 4v5 2v7 3v6",
        "Winners' round 2: 1v4 2v3",
        "Losers' round 1: 8v5 7v6",
        "Winners' final: 1v2",
        "Losers' round 2: 3v5 4v6",
        "Losers' round 3: 3v4",
        "Losers' final: 2v3",
        "Final: 1v2",
    ];
    assert_eq!(rounds(&trial), expected);
    assert_eq!(Vec::from_iter(trial.course().places.iter().map(|place| place.rank)), [1, 2, 3, 4, 5, 5, 7, 7]);
}

#[test]
fn a_team_that_has_not_lost_must_be_beaten_twice() {
    let trial = Trial::new(&DOUBLE_KNOCKOUT, field(2, 1))
        .play(|round, [a, b]| better_seed_wins(round, if round == 1 { [a, b] } else { [b, a] }));
    assert_eq!(rounds(&trial), ["Winners' final: 1v2", "Final: 1v2", "Second final: 2v1"]);
    assert_eq!(trial.course().places[0].entrant, 1);
}

#[test]
fn a_swiss_parts_level_teams_by_their_opponents_points() {
    let trial = Trial::new(&Swiss, field(5, 2)).play(better_seed_wins);
    assert_eq!(rounds(&trial), ["Round 1: 1v4 2v3", "Round 2: 5v3 1v2"]);
    let line = |place: &crate::Place| {
        let SwissScore { points, byes, opponents_points } = place.swiss.unwrap();
        [place.entrant as u32 + 1, points, byes, opponents_points]
    };
    let expected = [[1, 12, 0, 12], [2, 6, 0, 18], [3, 6, 0, 12], [4, 6, 1, 18], [5, 6, 1, 12]];
    let mut table = Vec::from_iter(trial.course().places.iter().map(line));
    assert!(table.is_sorted_by_key(|line| std::cmp::Reverse((line[1], line[3]))));
    table.sort();
    assert_eq!(table, expected);
}

#[test]
fn whoever_met_a_disqualified_team_has_a_bye_for_it() {
    let mut trial = Trial::new(&Swiss, field(4, 2)).play(better_seed_wins);
    trial.disqualify(0);
    let points = Vec::from_iter(trial.course().places.iter().map(|place| (place.entrant, place.swiss.unwrap().points)));
    assert_eq!(points, [(1, 12), (2, 6), (3, 6)]);
}
