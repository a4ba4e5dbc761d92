use std::borrow::Borrow;

use bytemuck::Zeroable;
use serde::{Deserialize, Serialize};

use crate::game::{Acting, Game, Setup};
use crate::input::Input;
use crate::outcome::{Fault, Outcome};
use crate::pad::Pad;
use crate::position::{Flaw, Position};
use crate::referee::Referee;
use crate::side::Side;
use crate::stats::Stats;

/// A match between two ticks. It knows nothing of its teams: [`play`](crate::play) asks them for its commands.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Match<G: Game> {
    pub(crate) game: G,
    pub(crate) referee: Referee<G::Event>,
    /// Of the people who are steering.
    #[serde(default)]
    pads: [Option<Pad>; 2],
    /// What the next step will play.
    #[serde(skip, default = "Zeroable::zeroed")]
    pub commands: [G::Command; 2],
}

impl<G: Game> Match<G> {
    pub fn start(setup: &Setup<G>) -> Match<G> {
        let mut referee = Referee::new(setup.rules.clone());
        Match { game: G::start(setup, &mut referee), referee, pads: [None; 2], commands: Zeroable::zeroed() }
    }

    /// The whole state, as JSON.
    pub fn save(&self) -> String {
        serde_json::to_string(self).expect("a game's state can be written as JSON")
    }

    /// Takes what [`Match::save`] wrote.
    pub fn load(saved: &str) -> serde_json::Result<Match<G>> {
        let mut loaded: Match<G> = serde_json::from_str(saved)?;
        G::ABOUT.check(&loaded.referee.rules).map_err(serde::de::Error::custom)?;
        loaded.game.refresh(&loaded.referee);
        Ok(loaded)
    }

    pub fn position(&self) -> Position {
        let Referee { ref rules, tick, score, .. } = self.referee;
        Position {
            game: rules.game.clone(),
            mode: rules.mode.clone(),
            rules: Some(rules.version),
            goal_limit: Some(rules.goals),
            tick_limit: Some(rules.ticks),
            tick,
            score,
            state: self.game.position(&self.referee),
            draws: self.game.clone().streams().into_iter().map(|stream| stream.drawn()).collect(),
            ..Position::default()
        }
    }

    /// Makes a match that has just started go on from a position instead.
    pub fn place(&mut self, position: &Position) -> Result<(), Flaw> {
        let (Position { game, mode, tick, score, success, .. }, referee) = (position, &mut self.referee);
        let rules = &mut referee.rules;
        Flaw::unless(*game == rules.game, "game", format_args!("it is {game}, but the match is {}", rules.game))?;
        if let Some((mode, played)) = mode.as_ref().zip(rules.mode.as_ref()) {
            Flaw::unless(mode == played, "mode", format_args!("it is {mode}, but the match is {played}"))?;
        }
        Flaw::unless(
            *tick < rules.ticks,
            "tick",
            format_args!("it is {tick}, but the match is over after {}", rules.ticks),
        )?;
        let is_open = score.iter().all(|&goals| goals < rules.goals);
        Flaw::unless(is_open, "score", format_args!("the match is over when a team has {}", rules.goals))?;
        if let Some(within) = success.and_then(|success| success.within) {
            Flaw::outside(1..=rules.ticks - tick, "success.within", within)?;
            rules.ticks = tick + within;
        }
        (referee.tick, referee.score, referee.success) = (*tick, *score, *success);
        self.game.place(&position.state, referee).map_err(|flaw| flaw.under("state"))?;
        self.game.streams().into_iter().zip(&position.draws).for_each(|(stream, &drawn)| stream.skip_to(drawn));
        self.game.refresh(referee);
        Ok(())
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn referee(&self) -> &Referee<G::Event> {
        &self.referee
    }

    #[inline]
    pub fn acting(&self) -> Acting {
        self.game.acting(&self.referee)
    }

    #[inline]
    pub fn observe(&self, side: Side) -> impl Borrow<G::View> {
        self.game.observe(side, &self.referee)
    }

    pub fn receive(&mut self, input: &Input) -> serde_json::Result<()> {
        match input.pad() {
            Some(pad) => self.pads[input.team] = pad?,
            None => self.game.receive(input.team, input.read()?, &mut self.referee),
        }
        Ok(())
    }

    /// Lets any people overrule the commands that their teams gave.
    #[inline]
    pub fn steer(&mut self) {
        for side in Side::BOTH.into_iter().filter(|_| G::CONTROLS.is_some()) {
            if let Some(pad) = self.pads[side] {
                self.game.steer(side, pad, &mut self.commands[side]);
            }
        }
    }

    #[inline]
    pub fn step(&mut self) {
        self.advance();
        self.game.update_views();
    }

    /// A step after which the views may be out of date.
    #[inline]
    pub(crate) fn advance(&mut self) {
        self.referee.tick += 1;
        self.referee.was_touched = false;
        self.game.step(&self.commands, &mut self.referee);
    }

    /// The result so far, with no faults.
    pub fn outcome(&self) -> Outcome {
        let Referee { tick, score, digest, ref goals, .. } = self.referee;
        let counts = |side| self.game.statistics(side).into_iter().map(|(key, count)| (key.into(), count));
        let stats = Side::BOTH.map(|side| Stats { counts: counts(side).collect(), ..Stats::default() });
        Outcome { score, ticks: tick, digest, goals: goals.clone(), faults: Vec::new(), stats }
    }

    /// Any faults award the match by the goal limit to nil, so that failing is never better than losing.
    /// A drill is awarded 1-0.
    pub(crate) fn end(&mut self, faults: Vec<Fault>) -> Outcome {
        let mut outcome = Outcome { faults, ..self.outcome() };
        if !outcome.faults.is_empty() {
            outcome.score = outcome.forfeited().map(|forfeited| if forfeited { 0 } else { self.referee.rules.goals });
            self.referee.score = outcome.score;
            self.game.refresh(&self.referee);
        } else if let Some(success) = self.referee.success {
            let is_met = success.is_met(outcome.score, &outcome.goals);
            outcome.score = Side::BOTH.map(|side| u32::from((side == success.side()) == is_met));
        }
        outcome
    }
}
