//! In each round, a team meets one that has done about as well, and that it has not met.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::Format;
use super::bracket::{Course, Decider, Part, Place, Round, Slot, SwissScore, Tie};
use super::field::{Field, Score, Seeds, Stage};
use super::matching::Matching;
use super::meetings::{Meeting, Results, walkover};
use crate::ranks::rank_by;

/// Every round is paired afresh from the first, and with many more that would begin to take minutes.
const MOST_ROUNDS: u32 = 100;

pub(crate) struct Swiss;

/// One round of the Swiss, which has a round of fixtures for each position.
struct Lap {
    rounds: RangeInclusive<u32>,
    meetings: Vec<Meeting>,
    bye: Option<usize>,
}

#[derive(Clone, Default)]
struct Record {
    points: u32,
    /// A meeting with a team that has been disqualified is one too.
    byes: u32,
    opponents_points: u32,
    goals: [u64; 2],
}

impl Format for Swiss {
    fn name(&self) -> &'static str {
        "swiss"
    }

    fn stages(&self, field: &Field, results: &[Score]) -> Vec<Stage> {
        let stage = |Lap { rounds, meetings, .. }| Stage {
            rounds,
            meetings: meetings.iter().map(|meeting| meeting.entrants).collect(),
            seeds: Seeds::ByName,
        };
        laps(field, results).into_iter().map(stage).collect()
    }

    fn reads_results(&self) -> bool {
        true
    }

    fn course(&self, field: &Field, results: &[Score]) -> Option<Course> {
        let (laps, seeding) = (laps(field, results), field.seeding());
        let (records, _) = records(field, &laps, u32::MAX);
        let merit = |entrant: usize| {
            let Record { points, opponents_points, goals: [scored, conceded], .. } = records[entrant];
            (entrant, (points, opponents_points, i128::from(scored) - i128::from(conceded), scored))
        };
        let place = |(entrant, rank): (usize, usize)| {
            let Record { points, byes, opponents_points, .. } = records[entrant];
            Place { entrant, rank, swiss: Some(SwissScore { points, byes, opponents_points }), out_in: None }
        };
        let staying = seeding.iter().copied().filter(|&entrant| !field.has_left_by(entrant, u32::MAX));
        let places = rank_by(staying.map(merit).collect()).into_iter().map(place).collect();
        Some(Course { rounds: rounds(field, &seeding, &laps), places })
    }

    /// About three times as many as it takes to leave one team unbeaten, which sorts the middle of the table too.
    fn usual_rounds(&self, teams: usize) -> u32 {
        (3 * teams.next_power_of_two().ilog2()).saturating_sub(1).min(teams.div_ceil(2) as u32).max(1)
    }

    fn most_rounds(&self) -> u32 {
        MOST_ROUNDS
    }

    fn planned_matches(&self, field: &Field) -> u64 {
        2 * (field.entrants.len() / 2) as u64 * u64::from(field.rounds)
    }
}

/// Up to the first that is not wholly played.
fn laps(field: &Field, results: &[Score]) -> Vec<Lap> {
    let (results, seeding, mut laps) = (Results::new(results), field.seeding(), Vec::new());
    for before in (0..field.rounds).step_by(field.lap as usize) {
        let (pairs, bye) = pair(field, &seeding, &laps, before);
        let rounds = before + 1..=before + field.lap;
        let meetings = Vec::from_iter(pairs.into_iter().map(|pair| results.between(pair, rounds.clone())));
        let is_off = |meeting: &Meeting| meeting.entrants.iter().any(|&one| field.has_left_by(one, *rounds.end()));
        let is_over = meetings.iter().all(|meeting| meeting.is_complete || is_off(meeting));
        laps.push(Lap { rounds, meetings, bye });
        if !is_over {
            break;
        }
    }
    laps
}

/// The meetings and the bye that follow the round `before`.
fn pair(field: &Field, seeding: &[usize], laps: &[Lap], before: u32) -> (Vec<[usize; 2]>, Option<usize>) {
    let (records, opponents) = records(field, laps, before);
    let mut order = Vec::from_iter(seeding.iter().copied().filter(|&entrant| !field.has_left_by(entrant, before)));
    order.sort_by_key(|&entrant| Reverse((records[entrant].points, records[entrant].opponents_points)));
    let matching = Matching::new(&opponents);

    let fewest = order.iter().map(|&entrant| records[entrant].byes).min().filter(|_| order.len() % 2 == 1);
    let due = (0..order.len()).filter(|&at| Some(records[order[at]].byes) == fewest);
    // Of equals, this gives the last.
    let bye = due.max_by_key(|&at| matching.most_pairs(&order, Some(at))).map(|at| order.remove(at));
    (matching.pair(folded(&order, |entrant| records[entrant].points)), bye)
}

/// Puts each team beside the one that it had best meet: among those with its points, the best meets the worst. Pairing
/// neighbours instead would keep strong teams that started badly to themselves, and they would never rise.
fn folded(mut order: &[usize], points: impl Fn(usize) -> u32) -> Vec<usize> {
    let mut folded = Vec::with_capacity(order.len());
    while let Some(&first) = order.first() {
        let level = order.partition_point(|&entrant| points(entrant) == points(first));
        // An odd group takes in the best of the next.
        let (group, rest) = order.split_at(level.next_multiple_of(2));
        folded.extend(group.iter().zip(group.iter().rev()).take(group.len() / 2).flat_map(|(&a, &b)| [a, b]));
        order = rest;
    }
    folded
}

/// With each entrant's opponents. Only the disqualifications up to the round `as_of` are known.
fn records(field: &Field, laps: &[Lap], as_of: u32) -> (Vec<Record>, Vec<Vec<usize>>) {
    let mut records = vec![Record::default(); field.entrants.len()];
    let mut opponents = vec![Vec::new(); records.len()];
    laps.iter().filter_map(|lap| lap.bye).for_each(|entrant| records[entrant].byes += 1);
    for meeting in laps.iter().flat_map(|lap| &lap.meetings) {
        for (own, other) in [(0, 1), (1, 0)] {
            let (entrant, opponent) = (meeting.entrants[own], meeting.entrants[other]);
            let record = &mut records[entrant];
            if field.has_left_by(opponent, as_of) {
                record.byes += 1;
                continue;
            }
            record.points += 3 * meeting.won[own] + meeting.drawn;
            record.goals = [record.goals[0] + meeting.goals[own], record.goals[1] + meeting.goals[other]];
            opponents[entrant].push(opponent);
        }
    }
    // A bye is worth every match of its round, won against a team as good as oneself.
    records.iter_mut().for_each(|record| record.points += record.byes * 3 * 2 * field.lap);
    for (entrant, met) in opponents.iter().enumerate() {
        let theirs: u32 = met.iter().map(|&opponent| records[opponent].points).sum();
        records[entrant].opponents_points = theirs + records[entrant].byes * records[entrant].points;
    }
    (records, opponents)
}

fn rounds(field: &Field, seeding: &[usize], laps: &[Lap]) -> Vec<Round> {
    let (mut seeds, mut numbers) = (vec![0; seeding.len()], 1..);
    (1..).zip(seeding).for_each(|(seed, &entrant)| seeds[entrant] = seed);
    let name = |entrant: usize| field.entrants[entrant].name.clone();
    let tie = |((place, meeting), number): ((usize, &Meeting), u32)| Tie {
        number,
        place,
        sides: meeting.entrants.map(|one| Slot { team: Some(name(one)), seed: Some(seeds[one]), from: None }),
        result: match meeting.entrants.iter().position(|&one| field.has_left_by(one, u32::MAX)) {
            Some(gone) => Some(walkover(1 - gone)),
            None => meeting.is_complete.then(|| meeting.result(meeting.leader().filter(|by| by.1 == Decider::Wins))),
        },
    };
    let round = |(number, lap): (u32, &Lap)| Round {
        name: format!("Round {number}"),
        part: Part::Main,
        places: lap.meetings.len(),
        ties: lap.meetings.iter().enumerate().zip(&mut numbers).map(tie).collect(),
        byes: lap.bye.map(name).into_iter().collect(),
    };
    (1..).zip(laps).map(round).collect()
}
