//! One match, played a step at a time.

use std::borrow::Borrow;

use bytemuck::{Pod, Zeroable};
use touchline_league::Playable;
use touchline_match::{
    AnyMatch, Controller, Event, Game, Luck, Match, Outcome, Repeat, Side, Stepper, Stoppage, Trouble, Verdict,
};
use touchline_policy::{Space, observe};
use touchline_sandbox::AnyInstance;

use crate::arena::Arena;
use crate::games::Learnable;
use crate::request::Controls;

/// How things stand for one learner after a step. It is a row of an array, so flags are 0 or 1.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
pub struct Facts {
    pub reward: f32,
    /// These are signed, since learners subtract them.
    pub tick: i32,
    /// Its own goals, then the other's.
    pub score: [i32; 2],
    pub terminated: u8,
    /// The clock ran out, which an observation does not show.
    pub truncated: u8,
    /// Whether its next action counts.
    pub acts: u8,
    /// Either of the first two.
    pub ended: u8,
}

/// Where a step puts what it has for each learner.
#[derive(Default)]
pub struct Rows<'a> {
    pub observations: &'a mut [f32],
    pub facts: &'a mut [Facts],
    /// The teacher's action on the step's first tick. It is empty if there is none.
    pub taught: &'a mut [f32],
}

/// Is shown each tick of a replay.
pub type Watcher<'a, 'f> = Option<&'a mut (dyn FnMut(&dyn AnyMatch) + 'f)>;

/// An [`Episode`] of any game.
pub trait AnyEpisode: Send {
    /// Plays `turns` of the learners', and on to their next. `actions` has one for each, which is in range.
    fn step(
        &mut self,
        arena: &Arena,
        turns: u32,
        actions: &[f32],
        rows: Rows<'_>,
        watcher: Watcher<'_, '_>,
    ) -> Result<(), Trouble>;
    /// Does the sandbox's part of the next step's first tick in advance.
    fn ask_teams(&mut self) -> Result<(), Trouble>;
    fn observe(&self, arena: &Arena, rows: Rows<'_>);
    fn state(&self) -> &dyn AnyMatch;
    /// So far, if it is not over.
    fn outcome(&self) -> Outcome;
    fn is_over(&self) -> bool;
}

pub struct Episode<G: Game> {
    stepper: Stepper<G>,
    seats: [Seat<G>; 2],
    tick_limit: u32,
    is_drill: bool,
    /// Once a step has ended it.
    outcome: Option<Outcome>,
}

/// A sandboxed team, or nobody.
struct Seat<G>(Option<Box<dyn AnyInstance<G>>>);

impl<G: Learnable> Episode<G> {
    pub fn start(arena: &Arena, playable: &Playable) -> Result<Box<dyn AnyEpisode>, Trouble> {
        let spec = &playable.spec;
        let (setup, state) = spec.start::<G>(Luck::new(spec.seed))?;
        let [left, right] = Side::BOTH.map(|side| {
            let instance = || arena.league.sandbox().instance(spec, &setup, side, playable.loaded(side));
            arena.is_asked[side].then(instance).transpose().map(Seat)
        });
        Ok(Box::new(Episode {
            stepper: Stepper::new(state),
            seats: [left?, right?],
            tick_limit: spec.rules.ticks,
            is_drill: spec.from.as_ref().is_some_and(|from| from.success.is_some()),
            outcome: None,
        }))
    }

    fn command(arena: &Arena, state: &Match<G>, side: Side, action: &[f32]) -> G::Command {
        match (arena.request.actions, G::PLAYBOOK) {
            (Controls::Packed, _) => {
                let mut command = G::Command::zeroed();
                bytemuck::bytes_of_mut(&mut command).iter_mut().zip(action).for_each(|(byte, &one)| *byte = one as u8);
                command
            }
            (Controls::Strategies, Some(playbook)) => (playbook.command)(state.game(), side, action),
            _ => G::direct(state.observe(side).borrow(), action),
        }
    }

    /// The action for the command that a team has just given.
    fn imitate(arena: &Arena, state: &Match<G>, side: Side, action: &mut [f32]) {
        let command = &state.commands[side];
        match (arena.request.actions, G::PLAYBOOK) {
            (Controls::Packed, _) => {
                action.iter_mut().zip(bytemuck::bytes_of(command)).for_each(|(one, &byte)| *one = byte.into());
            }
            (Controls::Strategies, Some(playbook)) => (playbook.reported)(command, action),
            _ => G::imitate(state.observe(side).borrow(), command, action),
        }
        // A team may give numbers of any size, or none.
        if let Space::Numbers(_) = arena.space {
            let given = action.to_vec();
            arena.space.settle(&given, action);
        }
    }

    /// A drill or a forfeit is worth what its result is, whatever was scored.
    fn end(&mut self, arena: &Arena, facts: &mut [Facts]) {
        let outcome = self.stepper.finish(self.seats.each_mut());
        let is_awarded = self.is_drill || !outcome.faults.is_empty();
        let is_won = outcome.score.iter().any(|&goals| goals >= self.stepper.state().referee().rules().goals);
        let is_cut_short = !is_awarded && !is_won && outcome.ticks >= self.tick_limit;
        for (facts, &side) in facts.iter_mut().zip(&arena.learners) {
            (facts.terminated, facts.truncated, facts.ended) = ((!is_cut_short).into(), is_cut_short.into(), 1);
            if is_awarded {
                facts.reward = if outcome.verdicts()[side] == Verdict::Win { 1.0 } else { -1.0 };
            }
        }
        self.outcome = Some(outcome);
    }
}

impl<G: Learnable> AnyEpisode for Episode<G> {
    fn step(
        &mut self,
        arena: &Arena,
        turns: u32,
        actions: &[f32],
        rows: Rows<'_>,
        mut watcher: Watcher<'_, '_>,
    ) -> Result<(), Trouble> {
        let Rows { observations, facts, taught } = rows;
        let (shaping, before, mut played) = (arena.request.shaping, self.state().score(), 0);
        let mut rewards = [0.0; 2];
        while !self.stepper.is_over() {
            let state = self.stepper.state();
            let acting = state.acting();
            let is_ours = arena.learners.iter().any(|&side| acting.includes(side));
            if is_ours && (played == turns || played > 0 && state.is_starting()) {
                break;
            }
            played += u32::from(is_ours);
            let progress = |state: &Match<G>| Side::BOTH.map(|side| shaping * G::progress(state, side));
            let had = (shaping != 0.0).then(|| progress(state));
            self.stepper.step(self.seats.each_mut(), |state| {
                let seated = arena.learners.iter().zip(actions.chunks(arena.space.size()));
                for (&side, action) in seated.filter(|(side, _)| acting.includes(**side)) {
                    if played == 1 && !taught.is_empty() {
                        Self::imitate(arena, state, side, taught);
                    }
                    if !arena.request.follows_teacher {
                        state.commands[side] = Self::command(arena, state, side, action);
                    }
                }
                watcher.iter_mut().for_each(|watcher| watcher(state));
            })?;
            // Being put back for a new point is nobody's doing.
            if let Some(had) = had.filter(|_| !self.state().is_starting()) {
                let has = progress(self.stepper.state());
                Side::BOTH.into_iter().for_each(|side| rewards[side] += has[side] - had[side]);
            }
        }

        self.observe(arena, Rows { observations, facts, taught });
        let goals = Side::BOTH.map(|side| (self.state().score()[side] - before[side]) as f32);
        for (facts, &side) in facts.iter_mut().zip(&arena.learners).filter(|_| turns > 0) {
            facts.reward = rewards[side] + goals[side] - goals[side.other()];
        }
        // An episode that is over before the learner's first turn still has one step, which says so.
        if self.stepper.is_over() && turns > 0 {
            self.end(arena, facts);
            let is_shown = G::SHOWS_THE_END && self.outcome().faults.is_empty();
            watcher.filter(|_| is_shown).into_iter().for_each(|watcher| watcher(self.state()));
        }
        Ok(())
    }

    fn ask_teams(&mut self) -> Result<(), Trouble> {
        self.stepper.ask(self.seats.each_mut())
    }

    fn observe(&self, arena: &Arena, rows: Rows<'_>) {
        let state = self.stepper.state();
        let rows = rows.observations.chunks_mut(arena.observation_size).zip(rows.facts);
        for (&side, (observation, facts)) in arena.learners.iter().zip(rows) {
            let acts = state.acting().includes(side);
            // Between its turns a team sees nothing.
            if acts {
                observe::<G::Encoding>(&G::unpack(state.observe(side).borrow()), observation);
            }
            let score = [side, side.other()].map(|side| state.score()[side] as i32);
            *facts = Facts { tick: state.tick() as i32, score, acts: acts.into(), ..Facts::default() };
        }
    }

    fn state(&self) -> &dyn AnyMatch {
        self.stepper.state()
    }

    fn outcome(&self) -> Outcome {
        self.outcome.clone().unwrap_or_else(|| self.state().outcome())
    }

    fn is_over(&self) -> bool {
        self.outcome.is_some()
    }
}

impl<G: Game> Controller<G> for Seat<G> {
    fn notify(&mut self, tick: u32, view: &G::View, event: &Event<G::Event>) -> Result<(), Stoppage> {
        self.0.as_mut().map_or(Ok(()), |team| team.notify(tick, view, event))
    }

    #[inline]
    fn play(&mut self, tick: u32, view: &G::View) -> Result<G::Command, Stoppage> {
        self.0.as_mut().map_or(Ok(Zeroable::zeroed()), |team| team.play(tick, view))
    }

    fn repeat(&self) -> Repeat {
        self.0.as_ref().map_or(Repeat::default(), |team| team.repeat())
    }

    fn rest(&mut self, view: Option<&G::View>) {
        self.0.iter_mut().for_each(|team| team.rest(view));
    }
}
