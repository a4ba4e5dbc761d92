//! A stored match is played again once, and kept for all who watch it.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use moka::future::Cache;
use moka::policy::EvictionPolicy;
use touchline_kits::Legend;
use touchline_league::League;
use touchline_match::{Input, Side};
use touchline_sandbox::{Frame, PlayOptions};

use super::private::{History, PrivateReport};
use super::recorder::Recorder;
use crate::address::MatchId;
use crate::extensions::recording::Kept;
use crate::failure::{Failure, Result};
use crate::gate::Gate;

/// How long a team may take over a match that somebody is waiting for.
pub const PATIENCE: Duration = Duration::from_secs(90);
/// The `Cache-Control` of what is made from one. A match never changes, but another database may come to be served
/// at the same address.
pub const KEEP: &str = "max-age=60";
const MOST_BYTES: u64 = 256 << 20;

pub struct ReplayCache(Cache<MatchId, Arc<CachedReplay>>);

pub struct CachedReplay {
    /// A [`Replay`](super::recorder::Replay).
    pub json: Bytes,
    /// For each team: its id on the roster, and its [`PrivateReport`] as JSON.
    pub private: Vec<(Option<i64>, String)>,
    pub kept: Kept,
}

impl ReplayCache {
    pub fn new() -> ReplayCache {
        let cache = Cache::builder().max_capacity(MOST_BYTES).eviction_policy(EvictionPolicy::lru());
        ReplayCache(cache.weigher(|_, one: &Arc<CachedReplay>| one.bytes().try_into().unwrap_or(u32::MAX)).build())
    }

    pub async fn get(&self, league: Arc<League>, gate: &Gate, id: MatchId) -> Result<Arc<CachedReplay>> {
        let record = async { gate.admit()?.run(move || CachedReplay::record(&league, id).map(Arc::new)).await };
        self.0.try_get_with(id, record).await.map_err(Arc::unwrap_or_clone)
    }
}

impl CachedReplay {
    fn record(league: &League, id: MatchId) -> Result<CachedReplay> {
        let playable = id.playable(league)?;
        let (mut recorder, mut histories) = (Recorder::new(playable.plugin, &playable.spec), <[History; 2]>::default());
        let mut spectator = |frame: Frame<'_>| {
            recorder.add(frame);
            Side::BOTH.into_iter().for_each(|side| histories[side].add(frame.state.tick(), frame.shown[side]));
        };
        let options =
            PlayOptions { spectator: Some(&mut spectator), patience: Some(PATIENCE), ..PlayOptions::default() };
        let played = league.matches().play(&playable, options)?;
        let steered = Input::steered_ticks(&playable.spec.inputs, played.outcome.ticks);
        // A team whose only player a person has taken over has nothing to tell.
        let has_teammates = playable.plugin.controls.is_some_and(|controls| controls.has_teammates);
        let teams = Side::BOTH.into_iter().zip(histories).filter(|&(side, _)| has_teammates || steered[side] == 0);
        let private = |(side, history): (Side, History)| {
            let component =
                history.has_explained().then(|| league.stored_component(playable.spec.teams[side].component));
            let legend = component.transpose()?.and_then(|component| Legend::of(component.bytes()));
            let json = serde_json::to_string(&PrivateReport::new(playable.plugin, side, &played, history, legend));
            json.map(|json| (playable.team_ids[side], json)).map_err(Failure::internal)
        };
        let (replay, kept) = recorder.finish(false);
        let json = serde_json::to_vec(&replay).map_err(Failure::internal)?.into();
        Ok(CachedReplay { json, private: teams.map(private).collect::<Result<_>>()?, kept })
    }

    fn bytes(&self) -> usize {
        self.json.len() + self.private.iter().map(|(_, json)| json.len()).sum::<usize>() + self.kept.bytes()
    }
}
