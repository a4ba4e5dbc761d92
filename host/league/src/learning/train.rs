//! A series of matches through which one team keeps its memory.

use serde::Serialize;
use touchline_match::{Fault, Offence, Outcome, Seed, Side, Stoppage};
use touchline_sandbox::{Component, Memories, Memory, PlayOptions};

use super::{Learning, Practice};
use crate::error::{Error, Result};
use crate::extensions::inputs::Advising;
use crate::random::random_seed;
use crate::statistics::pairs::half_points;
use crate::threads::Pace;

const STRETCHES: u32 = 10;

#[derive(Clone, Debug, Serialize)]
pub struct Training {
    pub team: String,
    pub against: Vec<String>,
    pub seed: Seed,
    /// Those that were played, which are fewer than were asked for if it was interrupted.
    pub matches: u32,
    pub curve: Vec<Stretch>,
    /// In how many matches the team changed its memory.
    pub changes: u32,
    pub memory_bytes: usize,
    pub forfeits: u32,
    pub first_fault: Option<Fault>,
    /// What first stopped it after a final whistle. It then forgets that match.
    pub failure_to_save: Option<Offence>,
}

/// Some matches in a row.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Stretch {
    /// The numbers of the first and the last, from 1.
    pub matches: [u32; 2],
    /// Of the points, from 0 to 1.
    pub share: f64,
    /// The team's, then its opponents'.
    pub goals: [u64; 2],
    #[serde(skip)]
    half_points: usize,
}

impl Learning<'_> {
    /// Each opponent in turn plays a pair, and starts every match afresh. It also gives the team with what it has
    /// learnt, even if it is interrupted.
    pub fn train(
        &self,
        practice: &Practice,
        pace: Pace,
        mut progress: impl FnMut(&Training),
    ) -> Result<(Training, Component)> {
        let (league, seed) = (self.league, practice.seed.map_or_else(random_seed, Ok)?);
        let (teams, opponents) = self.set_up(practice, seed)?;
        let component = teams[0].component(league)?;
        let mut training =
            Training::new(teams[0].name.clone(), opponents.iter().map(|one| one.names[1].clone()).collect(), seed);
        // So that each stretch has every opponent as often, from both ends.
        let stretch = practice.matches.div_ceil(STRETCHES).next_multiple_of(2 * opponents.len() as u32);
        let mut memory: Option<Memory> = None;
        for number in 0..practice.matches {
            let (pair, side) = (number / 2, Side::BOTH[number as usize % 2]);
            let mut memories = Memories::default();
            memories[side] = memory.clone();
            let legs = opponents[pair as usize % opponents.len()].pair(pair / opponents.len() as u32);
            let mut playable = legs[side].clone().remembering(memories);
            let options = PlayOptions { patience: pace.patience, ..PlayOptions::default() };
            let played = league.check_interrupt().and_then(|()| {
                let advising = Advising::between(&playable, None, None)?;
                let played = league.matches().play_new(&mut playable, &advising, false, options)?;
                Ok((played.learnt().map_err(|trouble| league.matches().unplayed(&playable, trouble))?, played))
            });
            let (mut learnt, played) = match played {
                Err(Error::Interrupted) if number > 0 => break,
                played => played?,
            };
            training.changes += u32::from(learnt[side].is_some());
            memory = learnt[side].take().or(memory);
            training.add(&played.outcome, side, played.reports[side].stoppage.as_ref(), stretch);
            progress(&training);
        }
        let memory = memory.unwrap_or_else(|| component.attachments().memory.clone());
        training.memory_bytes = memory.size();
        Ok((training, league.component(format!("{} with its memory", teams[0].name), component.with_memory(&memory))?))
    }
}

impl Training {
    fn new(team: String, against: Vec<String>, seed: Seed) -> Training {
        let (curve, first_fault, failure_to_save) = Default::default();
        Training {
            team,
            against,
            seed,
            matches: 0,
            curve,
            changes: 0,
            memory_bytes: 0,
            forfeits: 0,
            first_fault,
            failure_to_save,
        }
    }

    fn add(&mut self, outcome: &Outcome, side: Side, stoppage: Option<&Stoppage>, stretch: u32) {
        match (outcome.faults.iter().find(|fault| fault.team == side), stoppage) {
            (Some(fault), _) => {
                self.forfeits += 1;
                self.first_fault.get_or_insert_with(|| fault.clone());
            }
            (None, Some(Stoppage::Offence(offence))) => {
                _ = self.failure_to_save.get_or_insert_with(|| (**offence).clone())
            }
            (None, _) => {}
        }
        if self.matches.is_multiple_of(stretch) {
            self.curve.push(Stretch { matches: [self.matches + 1; 2], ..Stretch::default() });
        }
        self.matches += 1;
        if let Some(last) = self.curve.last_mut() {
            last.add(self.matches, outcome, side);
        }
    }
}

impl Stretch {
    pub fn count(&self) -> u32 {
        self.matches[1] - self.matches[0] + 1
    }

    fn add(&mut self, number: u32, outcome: &Outcome, side: Side) {
        self.matches[1] = number;
        self.half_points += half_points(outcome.verdicts(), side);
        self.share = self.half_points as f64 / f64::from(2 * self.count());
        self.goals[0] += u64::from(outcome.score[side]);
        self.goals[1] += u64::from(outcome.score[side.other()]);
    }
}
