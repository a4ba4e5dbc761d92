//! A stored match is played again once, and kept for all who watch it.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use moka::future::Cache;
use moka::policy::EvictionPolicy;
use touchline_kits::Legend;
use touchline_league::{League, MatchRecord, Playable};
use touchline_match::{Input, Side};
use touchline_sandbox::{Component, Frame, PlayOptions};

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
    /// For each team: whose it is, and its [`PrivateReport`] as JSON.
    pub private: Vec<(Owner, String)>,
    pub record: MatchRecord,
    pub kept: Kept,
}

#[derive(Clone, Copy)]
pub enum Owner {
    /// Whoever speaks for this team of the roster.
    OfTeam(Option<i64>),
    /// The participant whose draft it is.
    OfDraft(i64),
}

/// A draft, at the left of a match.
#[derive(Clone, Copy)]
pub struct Drafted<'a> {
    pub by: i64,
    pub component: &'a Component,
}

impl ReplayCache {
    pub fn new() -> ReplayCache {
        let cache = Cache::builder().max_capacity(MOST_BYTES).eviction_policy(EvictionPolicy::lru());
        ReplayCache(cache.weigher(|_, one: &Arc<CachedReplay>| one.bytes().try_into().unwrap_or(u32::MAX)).build())
    }

    pub async fn get(&self, league: Arc<League>, gate: &Gate, id: MatchId) -> Result<Arc<CachedReplay>> {
        let play = move || CachedReplay::record(&league, &id.playable(&league)?, None).map(Arc::new);
        self.0.try_get_with(id, async { gate.admit()?.run(play).await }).await.map_err(Arc::unwrap_or_clone)
    }

    pub async fn keep(&self, id: MatchId, replay: CachedReplay) {
        self.0.insert(id, Arc::new(replay)).await;
    }
}

/// Some ticks of a match, as a replay of their own. It is seldom asked for, and is not kept.
pub fn record_part(league: &League, id: MatchId, ticks: Range<u32>) -> Result<Bytes> {
    let playable = id.playable(league)?;
    let mut recorder = Recorder::new(playable.plugin, &playable.spec).only(ticks);
    let mut spectator = |frame: Frame<'_>| recorder.add(frame);
    let options = PlayOptions { spectator: Some(&mut spectator), patience: Some(PATIENCE), ..PlayOptions::default() };
    league.matches().play(&playable, options)?;
    Ok(serde_json::to_vec(&recorder.finish(false).0).map_err(Failure::internal)?.into())
}

impl CachedReplay {
    pub fn record(league: &League, playable: &Playable, draft: Option<Drafted<'_>>) -> Result<CachedReplay> {
        let (mut recorder, mut histories) = (Recorder::new(playable.plugin, &playable.spec), <[History; 2]>::default());
        let mut spectator = |frame: Frame<'_>| {
            recorder.add(frame);
            Side::BOTH.into_iter().for_each(|side| histories[side].add(frame.state.tick(), frame.shown[side]));
        };
        let options =
            PlayOptions { spectator: Some(&mut spectator), patience: Some(PATIENCE), ..PlayOptions::default() };
        let played = league.matches().play(playable, options)?;
        let steered = Input::steered_ticks(&playable.spec.inputs, played.outcome.ticks);
        // A team whose only player a person has taken over has nothing to tell.
        let has_teammates = playable.plugin.controls.is_some_and(|controls| controls.has_teammates);
        let teams = Side::BOTH.into_iter().zip(histories).filter(|&(side, _)| has_teammates || steered[side] == 0);
        let private = |(side, history): (Side, History)| {
            let (owner, legend) = match draft.filter(|_| side == Side::Left) {
                Some(Drafted { by, component }) => (Owner::OfDraft(by), Legend::of(component.bytes())),
                // The opponent of a draft need not be in the database, and its mind is not what is being studied.
                None if draft.is_some() || !history.has_explained() => (Owner::OfTeam(playable.team_ids[side]), None),
                None => {
                    let component = league.stored_component(playable.spec.teams[side].component)?;
                    (Owner::OfTeam(playable.team_ids[side]), Legend::of(component.bytes()))
                }
            };
            let json = serde_json::to_string(&PrivateReport::new(playable.plugin, side, &played, history, legend));
            json.map(|json| (owner, json)).map_err(Failure::internal)
        };
        let (replay, kept) = recorder.finish(false);
        let json = serde_json::to_vec(&replay).map_err(Failure::internal)?.into();
        let private = teams.map(private).collect::<Result<_>>()?;
        Ok(CachedReplay { json, private, record: playable.record(played.outcome), kept })
    }

    fn bytes(&self) -> usize {
        self.json.len() + self.private.iter().map(|(_, json)| json.len()).sum::<usize>() + self.kept.bytes()
    }
}
