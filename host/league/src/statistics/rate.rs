//! Placing a team among a game's rungs: bundled teams, each a step better than the one before.

use std::ops::{ControlFlow, Range};

use serde::Serialize;
use touchline_match::{Fault, Seed, Side};
use touchline_sandbox::PlayOptions;

use super::Statistics;
use super::pairs::half_points;
use crate::choices::Choices;
use crate::error::Result;
use crate::matches::playable::Playable;
use crate::team_choice::TeamChoice;
use crate::threads::{self, Pace};

/// In Elo, by which a team takes 76% from the rung below. The first rung is rated at one step.
const STEP: f64 = 200.0;
/// Every rung is met in one pair, and those that decide the result in so many.
const CLOSE_PAIRS: u32 = 8;
/// So many rungs each side of the team's level are close.
const CLOSE: f64 = 2.0;

#[derive(Clone, Debug, Serialize)]
pub struct Placing {
    pub team: String,
    pub game: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mode: Option<String>,
    pub seed: Seed,
    pub rating: f64,
    /// From the weakest.
    pub rungs: Vec<Rung>,
    /// The first that it does not beat, if there is one.
    pub next: Option<String>,
    pub forfeits: u32,
    pub first_fault: Option<Fault>,
    /// The parameters that it was given and never asked for.
    pub unread_parameters: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Rung {
    /// As a command takes it.
    pub team: String,
    pub about: &'static str,
    pub rating: f64,
    /// The rated team's share of the points.
    pub share: f64,
    pub matches: u32,
    /// The rated team's, and then the rung's.
    pub goals: [u64; 2],
    #[serde(skip)]
    half_points: usize,
    /// A team has nothing to learn from itself.
    #[serde(skip)]
    is_the_team: bool,
}

impl Statistics<'_> {
    /// With `pairs`, it plays so many against every rung.
    pub fn rate(
        &self,
        team: &TeamChoice,
        choices: &Choices,
        seed: Seed,
        pairs: Option<u32>,
        pace: Pace,
        mut progress: impl FnMut(&Placing),
    ) -> Result<Placing> {
        let (league, team) = (self.league, self.league.roster().find(std::slice::from_ref(team), None)?.remove(0));
        let settings = choices.suiting([&team])?.new_settings(league, team.game)?;
        let (mut meetings, mut rungs) = (Vec::new(), Vec::new());
        for (place, name) in (1..).zip(team.game.rungs()) {
            let (rung, about) = league.roster().rung(name)?;
            meetings.push(league.matches().set_up([&team, &rung], &settings, seed.derive(&[name.as_bytes()]))?);
            let rating = STEP * f64::from(place);
            rungs.push(Rung {
                team: name.into(),
                about,
                rating,
                share: 0.0,
                matches: 0,
                goals: [0; 2],
                half_points: 0,
                is_the_team: rung.spec == team.spec,
            });
        }
        let mut placing = Placing {
            game: settings.rules.game,
            mode: settings.rules.mode,
            seed,
            rating: 0.0,
            rungs,
            next: None,
            forfeits: 0,
            first_fault: None,
            unread_parameters: team.spec.parameters.into_keys().collect(),
            team: team.name,
        };

        let mut due = Vec::from_iter((0..meetings.len()).map(|rung| (rung, 0..pairs.unwrap_or(1))));
        while !due.is_empty() {
            self.play_rungs(&meetings, due, pace, &mut placing, &mut progress)?;
            let is_close = |rung: &Rung| {
                (rung.rating - placing.rating).abs() <= CLOSE * STEP || placing.next.as_ref() == Some(&rung.team)
            };
            let unsure = placing.rungs.iter().enumerate().filter(|(_, rung)| pairs.is_none() && rung.matches == 2);
            due = unsure.filter(|(_, rung)| is_close(rung)).map(|(at, _)| (at, 1..CLOSE_PAIRS)).collect();
        }
        Ok(placing)
    }

    /// `due` has the places of rungs, with the numbers of the pairs to play against each.
    fn play_rungs(
        &self,
        meetings: &[Playable],
        due: Vec<(usize, Range<u32>)>,
        pace: Pace,
        placing: &mut Placing,
        mut progress: impl FnMut(&Placing),
    ) -> Result<()> {
        // The strongest take longest, and so go first.
        let pairs = due.into_iter().rev().flat_map(|(rung, pairs)| pairs.map(move |pair| (rung, pair)));
        let legs = pairs.flat_map(|(rung, pair)| Side::BOTH.map(|side| (rung, pair, side)));
        let play = |(rung, pair, side): (usize, u32, Side)| {
            self.league.check_interrupt()?;
            let options = PlayOptions { patience: pace.patience, ..PlayOptions::default() };
            self.league.matches().play(&meetings[rung].pair(pair)[side], options).map(|played| (rung, side, played))
        };
        threads::run(pace.cores(), legs, play, |done| {
            for one in done {
                let (at, side, played) = one?;
                let (rung, outcome) = (&mut placing.rungs[at], played.outcome);
                rung.matches += 1;
                rung.half_points += half_points(outcome.verdicts(), side);
                rung.share = rung.half_points as f64 / f64::from(2 * rung.matches);
                rung.goals[0] += u64::from(outcome.score[side]);
                rung.goals[1] += u64::from(outcome.score[side.other()]);
                placing.unread_parameters.retain(|name| played.reports[side].unread_parameters.contains(name));
                let fault = outcome.faults.into_iter().find(|fault| fault.team == side);
                placing.forfeits += u32::from(fault.is_some());
                // The earliest in its match, so that it does not depend on which match ends first.
                let faults = placing.first_fault.take().into_iter().chain(fault);
                placing.first_fault = faults.min_by_key(|fault| (fault.tick, fault.team as u8));
            }
            // A team that is a rung takes about all from those below, half from itself and nothing from the rest.
            placing.rating = STEP * (0.5 + placing.rungs.iter().map(|rung| rung.share).sum::<f64>());
            let next = placing.rungs.iter().find(|rung| rung.share <= 0.5 && !rung.is_the_team);
            placing.next = next.map(|rung| rung.team.clone());
            progress(placing);
            Ok(ControlFlow::Continue(()))
        })
    }
}
