//! Environments that are stepped together.

use std::panic::resume_unwind;
use std::sync::Arc;
use std::thread::{self, ScopedJoinHandle};

use bytemuck::cast_slice_mut;
use image::RgbImage;
use serde::Serialize;
use touchline_games::classic::Classic;
use touchline_games::duel::Duel;
use touchline_games::football::Football;
use touchline_games::gridiron::Gridiron;
use touchline_league::{Choices, HostError, League, MatchRecord, random_seed, write_position};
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
/// So many teams are asked in a row, and then their ticks are played. The code of both would not fit the processor's
/// cache together.
const BLOCK: usize = 24;

pub struct Batch {
    arena: Arena,
    layout: Layout,
    envs: Vec<Env>,
    is_backward: bool,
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
        Ok(Batch {
            arena: Arena::new(league, request, teams, choices, sizes)?,
            layout: sizes.0,
            envs,
            is_backward: false,
        })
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

    /// What [`Batch::reset`] and [`Batch::step`] fill must be this long, all zeros, and aligned for floats. It has the
    /// observations, then the [`Facts`], and then any teacher's actions, each with a row for each learner.
    pub fn buffer_bytes(&self) -> usize {
        self.envs.len() * self.row_bytes().iter().sum::<usize>()
    }

    /// Starts an episode in each environment that is named, with its seed if it has one.
    pub fn reset(&mut self, named: &[(usize, Option<Seed>)], buffer: &mut [u8]) -> Result<()> {
        let mut asked = vec![None; self.envs.len()];
        for &(at, seed) in named {
            self.env(at)?;
            asked[at] = Some(seed);
        }
        self.envs.iter().zip(&asked).try_for_each(|(env, asked)| asked.map_or(env.episode().map(drop), |_| Ok(())))?;
        self.on_each(
            buffer,
            |_| Ok(()),
            |arena, at, env, rows| match asked[at] {
                Some(seed) => env.reset(arena, seed, rows),
                None => env.episode().map(|episode| episode.observe(arena, rows)),
            },
        )
    }

    /// `actions` has one for each learner of each environment. If any is refused, nothing is played.
    pub fn step(&mut self, actions: &mut [f32], buffer: &mut [u8]) -> Result<()> {
        for env in &self.envs {
            let episode = env.episode()?;
            if !self.arena.request.resets && episode.is_over() {
                return Err(Error::Over);
            }
        }
        let each = self.arena.learners.len() * self.arena.space.size();
        let wanted = each * self.envs.len();
        ensure(actions.len() == wanted, || format!("the actions have {} numbers, and need {wanted}", actions.len()))?;
        settle(self.arena.space, actions)?;
        self.on_each(buffer, Env::ask_teams, |arena, at, env, rows| {
            env.step(arena, &actions[at * each..][..each], rows)
        })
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

    /// Of one environment, in each part of a buffer.
    fn row_bytes(&self) -> [usize; 3] {
        let Arena { learners, observation_size, space, is_asked, .. } = &self.arena;
        let taught = if is_asked[learners[0]] { space.size() } else { 0 };
        [observation_size * size_of::<f32>(), size_of::<Facts>(), taught * size_of::<f32>()]
            .map(|bytes| learners.len() * bytes)
    }

    fn on_each(
        &mut self,
        buffer: &mut [u8],
        prepare: fn(&mut Env) -> Result<()>,
        work: impl Fn(&Arena, usize, &mut Env, Rows<'_>) -> Result<()> + Sync,
    ) -> Result<()> {
        let (arena, count, sizes) = (&self.arena, self.envs.len(), self.row_bytes());
        let (observations, rest) = buffer.split_at_mut(count * sizes[0]);
        let (facts, taught) = rest.split_at_mut(count * sizes[1]);
        let mut taught = taught.chunks_mut(sizes[2].max(1)).map(cast_slice_mut);
        let rows =
            observations.chunks_mut(sizes[0]).zip(facts.chunks_mut(sizes[1])).map(|(observations, facts)| Rows {
                observations: cast_slice_mut(observations),
                facts: cast_slice_mut(facts),
                taught: taught.next().unwrap_or_default(),
            });
        let mut jobs = Vec::from_iter(self.envs.iter_mut().zip(rows).enumerate());
        // Those that were played last are still in the processor's caches.
        self.is_backward = !self.is_backward;
        let is_backward = self.is_backward;
        let run = |jobs: &mut [(usize, (&mut Env, Rows<'_>))]| -> Result<()> {
            if is_backward {
                jobs.reverse();
            }
            jobs.chunks_mut(BLOCK).try_for_each(|block| {
                block.iter_mut().try_for_each(|(_, (env, _))| prepare(env))?;
                block.iter_mut().try_for_each(|(at, (env, rows))| work(arena, *at, env, std::mem::take(rows)))
            })
        };
        let mut shares = jobs.chunks_mut(count.div_ceil(arena.request.threads));
        let own = shares.next().unwrap_or_default();
        thread::scope(|scope| {
            let spawn =
                |share| thread::Builder::new().stack_size(THREAD_STACK_BYTES).spawn_scoped(scope, || run(share));
            let others = shares.map(spawn).collect::<Result<Vec<_>, _>>();
            let others = others.map_err(|cause| HostError::Threads { count: arena.request.threads, cause });
            let joined = |other: ScopedJoinHandle<'_, _>| other.join().unwrap_or_else(|panic| resume_unwind(panic));
            let others = others.map_err(touchline_league::Error::from)?;
            run(own)?;
            others.into_iter().try_for_each(joined)
        })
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
    let mut has_nan = false;
    for one in actions {
        (has_nan, *one) = (has_nan | one.is_nan(), one.clamp(-1.0, 1.0));
    }
    ensure(!has_nan, || "an action has a NaN in it".into())
}
