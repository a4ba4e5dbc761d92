//! Environments that are stepped together.

use std::sync::Arc;
use std::thread;

use image::RgbImage;
use serde::Serialize;
use touchline_games::classic::Classic;
use touchline_games::duel::Duel;
use touchline_games::football::Football;
use touchline_games::gridiron::Gridiron;
use touchline_league::{Choices, League, MatchRecord, random_seed, write_position};
use touchline_match::{Position, Seed};
use touchline_policy::{LIMIT, Layout, Space};
use touchline_sandbox::THREAD_STACK_BYTES;

use crate::arena::Arena;
use crate::env::{Env, Start};
use crate::episode::{Episode, Facts, Rows};
use crate::error::{Error, Result, ensure};
use crate::games::Learnable;
use crate::request::{Controls, Request, Teams};

/// Each team takes gigabytes of address space and several mappings, of which a process has only so many.
const MOST_ENVS: usize = 4096;
const MOST_THREADS: usize = 256;

pub struct Batch {
    arena: Arena,
    layout: Layout,
    envs: Vec<Env>,
}

/// What a batch's observations and actions are.
#[derive(Debug, Serialize)]
pub struct Description {
    pub observation_names: Vec<String>,
    /// No number of an observation is further from 0.
    pub limit: f32,
    /// Of a direct action's numbers, or of what each of an action's choices can be.
    pub action_names: Vec<String>,
    pub action_size: usize,
    /// None for numbers from −1 to 1.
    pub choices: Option<usize>,
    pub tick_rate: u32,
}

/// A row for each learner of each environment.
pub struct Steps {
    pub observations: Vec<f32>,
    pub facts: Vec<Facts>,
    pub taught: Vec<f32>,
}

impl Batch {
    pub fn new(league: Arc<League>, request: Request, teams: Teams, choices: &Choices) -> Result<Batch> {
        fn of<G: Learnable>() -> (Start, (Layout, usize)) {
            (Episode::<G>::start, (Layout::of::<G::Encoding>(), size_of::<G::Command>()))
        }

        let Request { count, threads, ref game, .. } = request;
        ensure((1..=MOST_ENVS).contains(&count), || format!("num_envs is {count}, and must be from 1 to {MOST_ENVS}"))?;
        ensure((1..=MOST_THREADS).contains(&threads), || {
            format!("threads is {threads}, and must be from 1 to {MOST_THREADS}")
        })?;
        let games = [of::<Football>(), of::<Classic>(), of::<Duel>(), of::<Gridiron>()];
        let (start, sizes) = games.into_iter().find(|(_, (layout, _))| layout.game == game).ok_or_else(|| {
            let known = games.map(|(_, (layout, _))| layout.game).join(", ");
            Error::Argument(format!("there is no environment of {game:?}; there are {known}"))
        })?;
        let first = random_seed()?;
        let envs = (0..count).map(|at| Env::new(start, first.derive(&[&at.to_le_bytes()]), count == 1)).collect();
        Ok(Batch { arena: Arena::new(league, request, teams, choices, sizes)?, layout: sizes.0, envs })
    }

    pub fn description(&self) -> Description {
        let Arena { request, space, .. } = &self.arena;
        Description {
            observation_names: (self.layout.observation_names)(),
            limit: LIMIT,
            action_names: match request.actions {
                Controls::Direct => (self.layout.action_names)(),
                Controls::Strategies => touchline_games::football::Strategy::ALL.map(|one| one.name().into()).into(),
                Controls::Packed => Vec::new(),
            },
            action_size: space.size(),
            choices: if let Space::Choices { among, .. } = *space { Some(among) } else { None },
            tick_rate: self.arena.playable(Seed::default()).plugin.about.tick_rate,
        }
    }

    /// Starts an episode in each environment that is named, with its seed if it has one.
    pub fn reset(&mut self, named: &[(usize, Option<Seed>)]) -> Result<Steps> {
        let mut asked = vec![None; self.envs.len()];
        for &(at, seed) in named {
            self.env(at)?;
            asked[at] = Some(seed);
        }
        self.envs.iter().zip(&asked).try_for_each(|(env, asked)| asked.map_or(env.episode().map(drop), |_| Ok(())))?;
        self.on_each(|arena, at, env, rows| match asked[at] {
            Some(seed) => env.reset(arena, seed, rows),
            None => env.episode().map(|episode| episode.observe(arena, rows)),
        })
    }

    /// `actions` has one for each learner of each environment. If any is refused, nothing is played.
    pub fn step(&mut self, actions: &mut [f32]) -> Result<Steps> {
        for env in &self.envs {
            if env.episode()?.is_over() && !self.arena.request.resets {
                return Err(Error::Over);
            }
        }
        let each = self.arena.learners.len() * self.arena.space.size();
        let wanted = each * self.envs.len();
        ensure(actions.len() == wanted, || format!("the actions have {} numbers, and need {wanted}", actions.len()))?;
        settle(self.arena.space, actions)?;
        self.on_each(|arena, at, env, rows| env.step(arena, &actions[at * each..][..each], rows))
    }

    pub fn record(&self, at: usize) -> Result<MatchRecord> {
        self.env(at)?.record(&self.arena)
    }

    pub fn replay(&self, at: usize) -> Result<String> {
        self.env(at)?.replay(&self.arena)
    }

    /// The text of its file.
    pub fn position(&self, at: usize) -> Result<String> {
        let episode = self.env(at)?.episode()?;
        if episode.state().is_over() {
            return Err(Error::Over);
        }
        Ok(write_position(&Position {
            about: format!("Tick {} of an episode.", episode.state().tick()),
            ..episode.state().position()
        }))
    }

    pub fn picture(&self, at: usize) -> Result<RgbImage> {
        let state = self.env(at)?.episode()?.state();
        Ok(touchline_render::overview(&state.backdrop(), &state.scene()))
    }

    fn env(&self, at: usize) -> Result<&Env> {
        self.envs.get(at).ok_or_else(|| Error::Argument(format!("there is no environment {at} of {}", self.envs.len())))
    }

    fn on_each(&mut self, work: impl Fn(&Arena, usize, &mut Env, Rows<'_>) -> Result<()> + Sync) -> Result<Steps> {
        let (arena, count) = (&self.arena, self.envs.len());
        let (learners, has_teacher) = (arena.learners.len(), arena.is_asked[arena.learners[0]]);
        let taught_size = if has_teacher { arena.space.size() } else { 0 };
        let mut steps = Steps {
            observations: vec![0.0; count * learners * arena.observation_size],
            facts: vec![Facts::default(); count * learners],
            taught: vec![0.0; count * taught_size],
        };
        let mut taught = steps.taught.chunks_mut(taught_size.max(1));
        let rows =
            steps.observations.chunks_mut(learners * arena.observation_size).zip(steps.facts.chunks_mut(learners));
        let rows =
            rows.map(|(observations, facts)| Rows { observations, facts, taught: taught.next().unwrap_or_default() });
        let mut jobs = self.envs.iter_mut().zip(rows).enumerate();
        let run = |(at, (env, rows))| work(arena, at, env, rows);
        thread::scope(|scope| {
            let mut others = Vec::new();
            for _ in 1..arena.request.threads.min(count) {
                let share = Vec::from_iter(jobs.by_ref().take(count / arena.request.threads.min(count)));
                let builder = thread::Builder::new().stack_size(THREAD_STACK_BYTES);
                let spawned = builder.spawn_scoped(scope, || share.into_iter().try_for_each(run));
                others.push(
                    spawned.map_err(|error| Error::Argument(format!("no more threads can be started: {error}")))?,
                );
            }
            jobs.try_for_each(run)?;
            others
                .into_iter()
                .try_for_each(|other| other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })?;
        Ok(steps)
    }
}

/// Numbers past their range are clamped, as learners that sample expect. Anything else is a mistake.
fn settle(space: Space, actions: &mut [f32]) -> Result<()> {
    if let Space::Choices { among, .. } = space {
        let wrong = actions.iter().find(|&&one| !(0.0..among as f32).contains(&one) || one.fract() != 0.0);
        let message =
            |one| format!("an action has {one} in it, and each must be a whole number from 0 to {}", among - 1);
        return wrong.map_or(Ok(()), |one| Err(Error::Argument(message(one))));
    }
    actions.iter_mut().for_each(|one| *one = one.clamp(-1.0, 1.0));
    // Looking at them all is quicker than stopping at the first.
    ensure(!actions.iter().fold(false, |any, one| any | one.is_nan()), || "an action has a NaN in it".into())
}
