//! One environment: episode after episode.

use touchline_league::{MatchRecord, Playable};
use touchline_match::{AnyMatch, Seed, Trouble};
use touchline_sandbox::{Frame, Shown};
use touchline_web::{Recorder, replay_page};

use crate::arena::Arena;
use crate::episode::{AnyEpisode, Facts, Rows, Watcher};
use crate::error::{Error, Result};

pub type Start = fn(&Arena, &Playable) -> Result<Box<dyn AnyEpisode>, Trouble>;

pub struct Env {
    start: Start,
    /// Of the episode; or of the first, before there is one.
    pub seed: Seed,
    episode: Option<Box<dyn AnyEpisode>>,
    /// Every action of the episode, if it may be wanted as a replay.
    history: Option<Vec<f32>>,
}

impl Env {
    pub fn new(start: Start, seed: Seed, keeps_history: bool) -> Env {
        Env { start, seed, episode: None, history: keeps_history.then(Vec::new) }
    }

    pub fn episode(&self) -> Result<&dyn AnyEpisode> {
        self.episode.as_deref().ok_or(Error::NotStarted)
    }

    /// With no seed, one follows from the last.
    pub fn reset(&mut self, arena: &Arena, seed: Option<Seed>, rows: Rows<'_>) -> Result<()> {
        let next = self.episode.take().map_or(self.seed, |_| self.seed.derive(&[b"next episode"]));
        self.seed = seed.unwrap_or(next);
        self.history.iter_mut().for_each(Vec::clear);
        self.episode = Some(self.begin(arena, rows, None)?);
        Ok(())
    }

    pub fn ask_teams(&mut self) -> Result<()> {
        let asked = self.episode.as_mut().map_or(Ok(()), |episode| episode.ask_teams());
        self.unless_troubled(asked)
    }

    pub fn step(&mut self, arena: &Arena, actions: &[f32], rows: Rows<'_>) -> Result<()> {
        let Some(episode) = self.episode.as_mut().filter(|episode| !episode.is_over()) else {
            return self.reset(arena, None, rows);
        };
        self.history.iter_mut().for_each(|history| history.extend(actions));
        let stepped = episode.step(arena, arena.request.frame_skip, actions, rows, None);
        self.unless_troubled(stepped)
    }

    /// As `touchline match` reports it.
    pub fn record(&self, arena: &Arena) -> Result<MatchRecord> {
        Ok(arena.playable(self.seed).record(self.episode()?.outcome()))
    }

    /// The episode so far, played again into a page.
    pub fn replay(&self, arena: &Arena) -> Result<String> {
        let (record, playable, nothing) = (self.record(arena)?, arena.playable(self.seed), Shown::default());
        let history =
            self.history.as_ref().ok_or_else(|| Error::Argument("only a single environment has replays".into()))?;
        let mut recorder = Recorder::new(playable.plugin, &playable.spec);
        let mut watcher = |state: &dyn AnyMatch| recorder.add(Frame { state, fuel: [0; 2], shown: [&nothing; 2] });
        let facts = &mut [Facts::default(); 2];
        let mut episode =
            self.begin(arena, Rows { observations: &mut [], facts, taught: &mut [] }, Some(&mut watcher))?;
        for actions in history.chunks(arena.learners.len() * arena.space.size()) {
            let rows = Rows { observations: &mut [], facts, taught: &mut [] };
            episode.step(arena, arena.request.frame_skip, actions, rows, Some(&mut watcher))?;
        }
        Ok(replay_page(&record, recorder))
    }

    /// After trouble its teams may be halfway through a tick, so the episode is dropped.
    fn unless_troubled(&mut self, result: Result<(), Trouble>) -> Result<()> {
        Ok(result.inspect_err(|_| self.episode = None)?)
    }

    /// A new episode, at the learners' first turn.
    fn begin(&self, arena: &Arena, rows: Rows<'_>, watcher: Watcher<'_, '_>) -> Result<Box<dyn AnyEpisode>> {
        let mut episode = (self.start)(arena, &arena.playable(self.seed))?;
        episode.step(arena, 0, &[], rows, watcher)?;
        Ok(episode)
    }
}
