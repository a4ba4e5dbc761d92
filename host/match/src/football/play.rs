//! The match loop.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::advice::{ADVICE_DELAY, ADVICE_TICKS, Rota};
use super::forecast::Forecasts;
use super::pitch::SQUAD;
use super::snapshot::{Album, SNAPSHOT_TICKS, Sittings};
use super::state::{Chance, State};
use super::statistics::Statistics;
use super::{Advice, Advisor, BallModel, Briefing, Commands, Fate, Sector, Snapshot, Strategy, View, knowledge};
use crate::{Fault, Goal, Luck, Outcome, Rules, Side, Stoppage, Trouble};

/// Whatever controls four players.
pub trait Team {
    /// Keeps a snapshot of one of its players, in case the team asks for it.
    fn remember(&mut self, snapshot: &Snapshot);
    fn notify(&mut self, view: &View, event: &Event) -> Result<(), Stoppage>;
    fn play(&mut self, view: &View) -> Result<Commands, Stoppage>;
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    MatchStart,
    PointStart,
    PointWon,
    PointLost,
    Advice(Advice),
    MatchEnd,
}

/// Something that reached a match from outside, and so belongs to its spec.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Input {
    pub tick: u32,
    pub team: Side,
    #[serde(flatten)]
    pub instruction: Instruction,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Instruction {
    Order(Sector),
    Advice(Advice),
    /// A request that failed. The team is not told.
    NoAdvice {
        player: u8,
        reason: String,
    },
}

/// What reaches a match from beyond its teams and its luck.
#[derive(Default)]
pub struct Outside<'a> {
    /// In order of tick.
    pub inputs: &'a [Input],
    pub advisor: Option<&'a mut dyn Advisor>,
    pub coach: Option<Coach<'a>>,
    /// Only for measuring what snapshots cost.
    pub without_snapshots: bool,
}

/// Is asked before each tick of a live match for an order, which a replay has among its inputs instead.
pub type Coach<'a> = &'a mut dyn FnMut(u32) -> Option<Input>;

/// What the ball does, and what each team is told that it will do. All are in the left team's frame.
#[derive(Clone, Copy, Debug)]
pub struct Models<'a> {
    pub physics: &'a BallModel,
    pub predictors: [&'a BallModel; 2],
}

impl<'a> Models<'a> {
    pub fn exact(physics: &'a BallModel) -> Models<'a> {
        Models { physics, predictors: [physics; 2] }
    }
}

/// One tick as a spectator gets it: what the teams saw, and what they answered.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub views: &'a [View; 2],
    pub commands: &'a [Commands; 2],
}

/// Plays a whole match, showing `spectator` every tick.
pub fn play<T: Team>(
    rules: &Rules,
    models: Models<'_>,
    luck: Luck,
    mut outside: Outside<'_>,
    teams: &mut [T; 2],
    mut spectator: impl FnMut(Moment<'_>, &mut [T; 2]),
) -> Result<Outcome, Trouble> {
    let mut game = Match::new(rules, models, luck);
    let mut inputs = outside.inputs.iter().peekable();
    let mut commands = [Commands::default(); 2];
    let mut faults = Vec::new();

    while !game.is_over() {
        while let Some(input) = inputs.next_if(|input| input.tick <= game.state.tick) {
            game.receive(input);
        }
        if let Some(input) = outside.coach.as_mut().and_then(|coach| coach(game.state.tick)) {
            game.receive(&input);
        }
        game.refresh_views();
        if game.state.tick.is_multiple_of(SNAPSHOT_TICKS) && !outside.without_snapshots {
            game.take_snapshot(teams);
        }
        if let Some(advisor) = &mut outside.advisor {
            game.hear_advisor(*advisor)?;
        }
        // Both teams get their turn even if the first fails, so that going first decides nothing.
        for side in Side::BOTH {
            match game.consult(side, &mut teams[side]) {
                Ok(answer) => commands[side] = answer,
                Err(stoppage) => faults.push(Fault::new(side, game.state.tick, stoppage)?),
            }
        }
        if !faults.is_empty() {
            break;
        }
        spectator(Moment { views: &game.views, commands: &commands }, teams);
        game.step(&commands);
    }
    Ok(game.finish(teams, faults))
}

struct Match<'a> {
    rules: &'a Rules,
    physics: &'a BallModel,
    chance: Chance,
    state: State,
    forecasts: Forecasts<'a>,
    views: [View; 2],
    /// What each team is yet to be told.
    news: [Vec<Event>; 2],
    sittings: Sittings,
    albums: [Album; 2],
    rota: Rota,
    /// The ticks on which the answers to open questions are due.
    answers_due: VecDeque<u32>,
    /// Advice that arrived on this tick, to see whether it is followed.
    just_advised: Vec<(Side, Advice)>,
    statistics: Statistics,
    outcome: Outcome,
}

impl<'a> Match<'a> {
    fn new(rules: &'a Rules, Models { physics, predictors }: Models<'a>, luck: Luck) -> Match<'a> {
        let state = State::default();
        let mut game = Match {
            rules,
            chance: Chance::new(luck),
            forecasts: Forecasts::new(state.ball, physics, predictors),
            views: [View::new(rules, physics); 2],
            news: Side::BOTH.map(|_| vec![Event::MatchStart]),
            sittings: Sittings::new(luck),
            albums: Default::default(),
            rota: Rota::new(luck),
            answers_due: VecDeque::new(),
            just_advised: Vec::new(),
            statistics: Statistics::default(),
            outcome: Outcome::default(),
            physics,
            state,
        };
        game.start_point();
        game.outcome.digest.absorb(bytemuck::bytes_of(&game.state));
        game
    }

    fn is_over(&self) -> bool {
        self.rules.is_over(self.state.tick, self.state.score)
    }

    fn start_point(&mut self) {
        self.state.kick_off(&mut self.chance);
        self.forecasts.advance(self.state.ball);
        for news in &mut self.news {
            news.push(Event::PointStart);
        }
    }

    fn receive(&mut self, input: &Input) {
        let (side, state) = (input.team, &mut self.state);
        match &input.instruction {
            Instruction::Order(sector) => {
                state.orders[side].give(*sector, &state.squads[side], state.ball.position.seen_from(side));
            }
            Instruction::Advice(advice) if usize::from(advice.player) < SQUAD => {
                self.news[side].push(Event::Advice(advice.clone()));
                self.just_advised.push((side, advice.clone()));
            }
            Instruction::Advice(_) | Instruction::NoAdvice { .. } => self.statistics.stats[side].advice_failed += 1,
        }
    }

    fn take_snapshot(&mut self, teams: &mut [impl Team; 2]) {
        let (side, player) = self.sittings.at(self.state.tick);
        let snapshot = Snapshot::new(&self.views[side], side, player);
        self.albums[side].add(&snapshot);
        teams[side].remember(&snapshot);
    }

    fn hear_advisor(&mut self, advisor: &mut dyn Advisor) -> Result<(), Trouble> {
        let tick = self.state.tick;
        while self.answers_due.front().is_some_and(|&due| due <= tick)
            && let Some(input) = advisor.collect(tick)?
        {
            self.answers_due.pop_front();
            self.receive(&input);
        }
        if tick == 0 || !tick.is_multiple_of(ADVICE_TICKS) {
            return Ok(());
        }
        let (side, player) = self.rota.draw(tick);
        let (snapshots, due) = (self.albums[side].of(player), tick.saturating_add(ADVICE_DELAY));
        if advisor.advises(side) && !snapshots.is_empty() && due < self.rules.ticks {
            advisor.ask(Briefing { side, player, view: self.views[side], snapshots: snapshots.to_vec() });
            self.answers_due.push_back(due);
        }
        Ok(())
    }

    fn refresh_views(&mut self) {
        knowledge::refresh(&mut self.views, &self.state, &self.forecasts);
    }

    #[inline]
    fn consult(&mut self, side: Side, team: &mut impl Team) -> Result<Commands, Stoppage> {
        if !self.news[side].is_empty() {
            self.tell(side, team)?;
        }
        team.play(&self.views[side])
    }

    fn tell(&mut self, side: Side, team: &mut impl Team) -> Result<(), Stoppage> {
        self.news[side].drain(..).try_for_each(|event| team.notify(&self.views[side], &event))
    }

    fn step(&mut self, commands: &[Commands; 2]) {
        for (view, commands) in self.views.iter_mut().zip(commands) {
            view.strategies = commands.each_ref().map(|command| command.strategy().map_or(0, Strategy::code));
        }
        while let Some((side, advice)) = self.just_advised.pop() {
            advice.count(&commands[side], &mut self.statistics.stats[side]);
        }
        let incidents = self.state.step(commands, self.physics, &mut self.chance);
        self.outcome.digest.absorb(bytemuck::bytes_of(&self.state));

        let Some(scorer) = incidents.scorer else {
            self.forecasts.advance(self.state.ball);
            self.statistics.count(&self.state, &incidents, self.forecasts.truth().flight().fate);
            return;
        };
        self.statistics.count(&self.state, &incidents, Fate::GoalFor.seen_from(scorer));
        self.outcome.goals.push(Goal { tick: self.state.tick, team: scorer });
        self.news[scorer].push(Event::PointWon);
        self.news[scorer.other()].push(Event::PointLost);
        if !self.is_over() {
            self.start_point();
        }
    }

    fn finish(mut self, teams: &mut [impl Team; 2], faults: Vec<Fault>) -> Outcome {
        self.outcome.score = self.state.score;
        self.outcome.ticks = self.state.tick;
        self.outcome.stats = self.statistics.stats;
        self.outcome.award(faults, self.rules);

        self.state.score = self.outcome.score;
        self.refresh_views();
        for side in Side::BOTH {
            if !self.outcome.forfeited()[side] {
                self.news[side].push(Event::MatchEnd);
                // The whistle has gone: nothing that a team does now changes the result.
                let _ = self.tell(side, &mut teams[side]);
            }
        }
        self.outcome
    }
}
