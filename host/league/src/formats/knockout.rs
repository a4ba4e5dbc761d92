//! Teams meet in ties, and leave when they have lost one, or two.

use std::ops::RangeInclusive;

use super::Format;
use super::bracket::{Course, Decider, Feed, Part, Place, Round, Slot, Tie, TieResult};
use super::field::{Field, Score, Seeds, Stage};
use super::meetings::{Results, walkover};
use super::tree::{Column, Source, columns};
use crate::ranks::rank_by;

/// A tie that is level after so many more goes to the better seed.
const FURTHER_PAIRS: u32 = 5;

pub(crate) struct Knockout {
    pub name: &'static str,
    /// How many ties a team must lose to leave.
    pub lives: u32,
}

/// A knockout, followed as far as its results go.
struct Walk<'a> {
    field: &'a Field,
    results: Results<'a>,
    seeding: Vec<usize>,
    /// Of each tie so far, the winner's and the loser's places in the seeding.
    outcomes: Vec<Option<[usize; 2]>>,
    /// The round after which the stage in hand begins. None if the one before it is unfinished.
    before: Option<u32>,
    stages: Vec<Stage>,
    rounds: Vec<Round>,
    /// By place in the seeding: the stage and the round of each tie that it has lost.
    defeats: Vec<Vec<(u32, String)>>,
}

/// How far a tie has come. Its first step is its usual rounds, and each later one a further pair.
struct Progress {
    entrants: [usize; 2],
    /// How many it has called for. Unless it has a result, the last of them is unfinished.
    steps: u32,
    result: Option<TieResult>,
}

impl Format for Knockout {
    fn name(&self) -> &'static str {
        self.name
    }

    fn stages(&self, field: &Field, results: &[Score]) -> Vec<Stage> {
        self.walk(field, results).stages
    }

    fn reads_results(&self) -> bool {
        true
    }

    fn course(&self, field: &Field, results: &[Score]) -> Option<Course> {
        let Walk { seeding, rounds, defeats, .. } = self.walk(field, results);
        let exit = |seed: usize| defeats[seed].get(self.lives as usize - 1);
        let staying = (0..seeding.len()).filter(|&seed| !field.has_left_by(seeding[seed], u32::MAX));
        let merits = staying.map(|seed| (seed, exit(seed).map_or(u32::MAX, |(stage, _)| *stage)));
        let place = |(seed, rank): (usize, usize)| Place {
            entrant: seeding[seed],
            rank,
            swiss: None,
            out_in: exit(seed).map(|(_, round)| round.clone()),
        };
        Some(Course { rounds, places: rank_by(merits.collect()).into_iter().map(place).collect() })
    }

    fn is_knockout(&self) -> bool {
        true
    }

    fn planned_matches(&self, field: &Field) -> u64 {
        2 * u64::from(field.rounds) * u64::from(self.lives) * (field.entrants.len() as u64).saturating_sub(1)
    }
}

impl Knockout {
    fn walk<'a>(&self, field: &'a Field, results: &'a [Score]) -> Walk<'a> {
        let mut walk = Walk {
            field,
            results: Results::new(results),
            seeding: field.seeding(),
            outcomes: Vec::new(),
            before: Some(0),
            stages: Vec::new(),
            rounds: Vec::new(),
            defeats: vec![Vec::new(); field.entrants.len()],
        };
        for stage in columns(field.entrants.len(), self.lives > 1).chunk_by(|a, b| a.stage == b.stage) {
            // There is a second final only when the first has left both teams in.
            let is_after_final = walk.rounds.last().is_some_and(|round| round.part == Part::Final);
            let is_still_in = |[_, loser]: [usize; 2]| walk.defeats[loser].len() < self.lives as usize;
            if !is_after_final || walk.outcomes.last().copied().flatten().is_some_and(is_still_in) {
                let ties = Vec::from_iter(stage.iter().flat_map(|column| walk.add_round(column)));
                walk.call_for(&ties);
            }
        }
        walk
    }
}

impl Walk<'_> {
    /// Gives its ties, if their stage has begun.
    fn add_round(&mut self, column: &Column) -> Vec<Progress> {
        let (mut ties, mut begun) = (Vec::new(), Vec::new());
        for &(place, sources) in &column.ties {
            let seeds = sources.map(|source| self.seed_from(source));
            let both = seeds[0].zip(seeds[1]).map(<[usize; 2]>::from);
            let progress = self.before.zip(both).map(|(before, both)| self.follow(before, both));
            let result = progress.as_ref().and_then(|progress| progress.result.clone());
            let winner = result.as_ref().and_then(|result| result.winner);
            let outcome = both.zip(winner).map(|(both, winner)| [both[winner], both[1 - winner]]);
            if let Some([_, loser]) = outcome {
                self.defeats[loser].push((column.stage, column.name.clone()));
            }
            self.outcomes.push(outcome);
            let sides = [0, 1].map(|side| Slot {
                team: seeds[side].map(|seed| self.name(seed)),
                seed: seeds[side].map(|seed| seed + 1),
                from: if let Source::Tie(feed) = sources[side] { Some(feed) } else { None },
            });
            ties.push(Tie { number: self.outcomes.len() as u32, place, sides, result });
            begun.extend(progress);
        }
        let byes = column.byes.iter().map(|&seed| self.name(seed)).collect();
        self.rounds.push(Round { name: column.name.clone(), part: column.part, places: column.places, ties, byes });
        begun
    }

    /// A step waits for every tie's step before it, so that fixtures are always written in the same order.
    fn call_for(&mut self, ties: &[Progress]) {
        let Some(before) = self.before else { return };
        let unfinished = ties.iter().filter(|tie| tie.result.is_none()).map(|tie| tie.steps).min();
        let steps = unfinished.or(ties.iter().map(|tie| tie.steps).max()).unwrap_or(0);
        for step in 0..steps {
            let meetings = ties.iter().filter(|tie| tie.steps > step).map(|tie| tie.entrants).collect();
            self.stages.push(Stage { rounds: self.rounds_of(before, step), meetings, seeds: Seeds::ByName });
        }
        let last = self.stages.last().map_or(0, |stage| *stage.rounds.end());
        self.before = unfinished.is_none().then_some(last);
    }

    fn follow(&self, before: u32, seeds: [usize; 2]) -> Progress {
        let (entrants, better_seed) = (seeds.map(|seed| self.seeding[seed]), usize::from(seeds[1] < seeds[0]));
        let have_left_by = |round| entrants.map(|entrant| self.field.has_left_by(entrant, round));
        let mut steps = 0;
        let result = loop {
            // Its first step is not called for if a team had gone already.
            let last = if steps == 0 { before } else { *self.rounds_of(before, steps - 1).end() };
            match have_left_by(last) {
                [false, false] => {}
                [true, true] => break Some(walkover(better_seed)),
                [has_first_left, _] => break Some(walkover(has_first_left.into())),
            }
            let meeting = self.results.between(entrants, before + 1..=last);
            let verdict = match meeting.leader() {
                _ if !meeting.is_complete => break None,
                Some((side, _)) if steps > 1 => Some((side, Decider::FurtherPairs)),
                None if steps > FURTHER_PAIRS => Some((better_seed, Decider::Seeding)),
                leader => leader,
            };
            if verdict.is_some() {
                break Some(meeting.result(verdict));
            }
            steps += 1;
        };
        Progress { entrants, steps, result }
    }

    fn rounds_of(&self, before: u32, step: u32) -> RangeInclusive<u32> {
        let last = before + self.field.rounds + step * self.field.lap;
        if step == 0 { before + 1..=last } else { last + 1 - self.field.lap..=last }
    }

    fn seed_from(&self, source: Source) -> Option<usize> {
        match source {
            Source::Seed(seed) => Some(seed),
            Source::Tie(Feed::WinnerOf(tie)) => self.outcomes[tie as usize - 1].map(|[winner, _]| winner),
            Source::Tie(Feed::LoserOf(tie)) => self.outcomes[tie as usize - 1].map(|[_, loser]| loser),
        }
    }

    fn name(&self, seed: usize) -> String {
        self.field.entrants[self.seeding[seed]].name.clone()
    }
}
