//! The live matches of one server, and how many there may be.

use std::sync::{Arc, Mutex};

use tokio::sync::Semaphore;
use touchline_league::{League, Participant, Playable, random_hex};

use super::engine;
use super::orders::Coaching;
use super::shared::{LiveMatch, Setting};
use crate::address::MatchId;
use crate::failure::{Failure, Result};
use crate::gate::{Urgency, give_way, match_thread};
use crate::lock::lock;

/// A match takes one place. One with a submitted team, which may use far more of the machine, takes several.
const PLACES: usize = 64;
const WITH_A_SUBMITTED_TEAM: u32 = 4;
/// So guests can never keep participants out.
const GUESTS_PLACES: usize = PLACES / 2;
/// So many are remembered after their end, for a page that comes back late.
const REMEMBERED: usize = 256;

pub struct LiveMatches {
    /// Oldest first.
    all: Mutex<Vec<Entry>>,
    places: Arc<Semaphore>,
    guests_places: Arc<Semaphore>,
}

pub struct NewMatch {
    pub playable: Playable,
    /// None for a guest.
    pub by: Option<Participant>,
    pub people: [bool; 2],
    /// For a match with a coach, who has the left team.
    pub coaching: Option<Coaching>,
    pub painter: Option<String>,
    /// The key of a match that is given up for it.
    pub replaces: Option<String>,
}

struct Entry {
    /// Whoever has it can follow and control the match.
    key: String,
    owner: Option<i64>,
    live: Arc<LiveMatch>,
}

impl LiveMatches {
    pub fn new() -> LiveMatches {
        let [places, guests_places] = [PLACES, GUESTS_PLACES].map(|places| Arc::new(Semaphore::new(places)));
        LiveMatches { all: Mutex::default(), places, guests_places }
    }

    pub fn with_key(&self, key: &str) -> Result<Arc<LiveMatch>> {
        let found = lock(&self.all).iter().find(|entry| entry.key == key).map(|entry| entry.live.clone());
        found.ok_or_else(|| Failure::not_found("that match is no longer being played; start another"))
    }

    /// The latest that they have coached.
    pub fn coached_by(&self, coach: &Participant) -> Result<Arc<LiveMatch>> {
        let is_theirs = |entry: &&Entry| entry.owner == Some(coach.id) && entry.live.setting.people == [false; 2];
        let found = lock(&self.all).iter().rfind(is_theirs).map(|entry| entry.live.clone());
        found.ok_or_else(|| Failure::not_found("you have no live match; kick one off"))
    }

    pub fn has_unfinished(&self, participant: i64) -> bool {
        lock(&self.all).iter().any(|entry| entry.owner == Some(participant) && entry.live.ended().is_none())
    }

    /// Whether each has ended, and its pages have been told.
    pub fn are_all_over(&self) -> bool {
        lock(&self.all).iter().all(|entry| entry.live.ended().is_some() && entry.live.sockets() == 0)
    }

    pub fn has_played(&self, id: MatchId) -> bool {
        lock(&self.all).iter().any(|entry| entry.live.ended().is_some_and(|ended| ended.is_ok_and(|kept| kept == id)))
    }

    /// Gives its key. A participant has one match at a time, so any earlier one of theirs is given up, unless
    /// this one is refused.
    pub fn start(&self, league: Arc<League>, new: NewMatch) -> Result<String> {
        let NewMatch { playable, by, people, coaching, painter, replaces } = new;
        let (key, owner, mut all) = (random_hex::<16>()?, by.as_ref().map(|by| by.id), lock(&self.all));
        let wanted = if playable.team_ids == [None; 2] { 1 } else { WITH_A_SUBMITTED_TEAM };
        let take = |places: &Arc<Semaphore>| places.clone().try_acquire_many_owned(wanted);
        let places = owner.is_none().then(|| take(&self.guests_places)).into_iter().chain([take(&self.places)]);
        let places = places.collect::<Result<Vec<_>, _>>().map_err(|_| {
            Failure::busy("as many live matches are being played as the server allows; try again in a few minutes")
        })?;

        let (about, controls) = (playable.plugin.about, playable.plugin.controls);
        let (teams, mode) = (playable.names.clone(), playable.spec.rules.mode.clone());
        let setting = Setting { teams, game: about.name, mode, rate: about.tick_rate, people, controls, painter };
        let live = Arc::new(LiveMatch::new(setting, coaching));
        let playing = live.clone();
        let spawned = match_thread().spawn(move || {
            give_way(Urgency::SomebodyWaits);
            let ended = engine::play(&playing, &league, by.as_ref(), playable);
            drop(places);
            playing.end(ended);
        });
        spawned.map_err(Failure::internal)?;
        let is_replaced =
            |entry: &&Entry| Some(&entry.key) == replaces.as_ref() || owner.is_some() && entry.owner == owner;
        all.iter().filter(is_replaced).for_each(|entry| entry.live.abandon());
        if let Some(oldest) =
            all.iter().position(|entry| entry.live.ended().is_some()).filter(|_| all.len() > REMEMBERED)
        {
            all.remove(oldest);
        }
        all.push(Entry { key: key.clone(), owner, live });
        Ok(key)
    }
}
