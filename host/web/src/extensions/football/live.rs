//! Coached matches, played at the speed that they are watched. The coach has the left team.

use std::collections::{HashMap, VecDeque};
use std::ops::RangeInclusive;
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use touchline_games::football::{Instruction, Sector, TICKS_PER_SECOND};
use touchline_league::{League, Participant, Playable};
use touchline_match::{Input, Side};
use touchline_sandbox::{Frame, PlayOptions};
use utoipa::ToSchema;

use super::frames::{FootballFrame, FrameMaker};
use crate::address::MatchId;
use crate::failure::{Failure, Result};
use crate::gate::{Urgency, give_way, match_thread};
use crate::lock::lock;

const AT_ONCE: usize = 8;
const SPEEDS: RangeInclusive<f32> = 0.25..=4.0;
/// A match whose coach has gone, or that has lasted too long, is played out without them.
const ABSENCE: Duration = Duration::from_secs(90);
const LONGEST: Duration = Duration::from_secs(30 * 60);
const MOST_ORDERS: usize = 1000;
const FRAMES_KEPT: usize = 240;

#[derive(Default)]
pub struct LiveMatches {
    /// By the coach's id.
    latest: Mutex<HashMap<i64, Arc<LiveMatch>>>,
    /// Each match's thread holds a clone, so that they can be counted.
    threads: Arc<()>,
}

pub struct LiveMatch {
    shared: Mutex<Shared>,
    bell: Condvar,
}

/// What the coach and the match's thread share.
struct Shared {
    frames: VecDeque<FootballFrame>,
    /// How many frames there have been.
    ticks: usize,
    orders: VecDeque<Sector>,
    speed: f32,
    paused: bool,
    finishing: bool,
    last_seen: Instant,
    ended: Option<Result<MatchId>>,
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct LiveControl {
    /// A sector, by rows from the top left.
    order: Option<Sector>,
    #[schema(minimum = 0.25, maximum = 4)]
    speed: Option<f32>,
    paused: Option<bool>,
    /// Plays the rest at once, without orders.
    finish: Option<bool>,
}

#[derive(Serialize, ToSchema)]
pub struct LiveProgress {
    /// As in a replay.
    frames: Vec<FootballFrame>,
    /// What to give as `from`, for the frames after these.
    next: usize,
    speed: f32,
    paused: bool,
    /// Once it is over, the id of the match that replays it.
    #[schema(required)]
    replay: Option<String>,
}

impl LiveMatches {
    pub fn of(&self, coach: &Participant) -> Result<Arc<LiveMatch>> {
        lock(&self.latest)
            .get(&coach.id)
            .cloned()
            .ok_or_else(|| Failure::not_found("you have no live match; kick one off"))
    }

    /// Any earlier match of this coach's is played out.
    pub fn start(&self, league: Arc<League>, coach: Participant, playable: Playable) -> Result<()> {
        let mut latest = lock(&self.latest);
        if let Some(earlier) = latest.get(&coach.id) {
            earlier.control(LiveControl { finish: Some(true), ..LiveControl::default() })?;
        }
        if Arc::strong_count(&self.threads) > AT_ONCE {
            return Err(Failure::busy(format!(
                "{AT_ONCE} live matches are being played, which is the limit; try again in a few minutes"
            )));
        }
        let (frames, orders, ticks, paused, finishing, ended) = Default::default();
        let shared = Shared { frames, ticks, orders, speed: 1.0, paused, finishing, last_seen: Instant::now(), ended };
        let live = Arc::new(LiveMatch { shared: Mutex::new(shared), bell: Condvar::new() });
        let (id, playing, place) = (coach.id, live.clone(), self.threads.clone());
        let spawned = match_thread().spawn(move || {
            give_way(Urgency::SomebodyWaits);
            let ended = playing.play(&league, &coach, playable);
            drop(place);
            lock(&playing.shared).ended = Some(ended);
        });
        spawned.map_err(Failure::internal)?;
        latest.insert(id, live);
        Ok(())
    }
}

impl LiveMatch {
    pub fn control(&self, control: LiveControl) -> Result<()> {
        if control.speed.is_some_and(|speed| !SPEEDS.contains(&speed)) {
            return Err(Failure::refused(format!("the speed must be from {} to {}", SPEEDS.start(), SPEEDS.end())));
        }
        let mut shared = lock(&self.shared);
        // No more players than this can be under orders.
        let has_room = shared.orders.len() < 3;
        shared.orders.extend(control.order.filter(|_| has_room));
        shared.speed = control.speed.unwrap_or(shared.speed);
        shared.paused = control.paused.unwrap_or(shared.paused);
        shared.finishing |= control.finish == Some(true);
        self.bell.notify_all();
        Ok(())
    }

    /// The frames from the one numbered `from`, or as many of the latest as are kept.
    pub fn progress(&self, from: usize) -> Result<LiveProgress> {
        let mut shared = lock(&self.shared);
        shared.last_seen = Instant::now();
        let seen = shared.frames.len().saturating_sub(shared.ticks.saturating_sub(from));
        let replay = shared.ended.clone().transpose()?.map(|id| id.to_string());
        Ok(LiveProgress {
            frames: shared.frames.range(seen..).cloned().collect(),
            next: shared.ticks,
            speed: shared.speed,
            paused: shared.paused,
            replay,
        })
    }

    fn play(&self, league: &League, coach: &Participant, mut playable: Playable) -> Result<MatchId> {
        let (mut frames, mut given) = (FrameMaker::default(), 0);
        let (started, mut due) = (Instant::now(), Instant::now());
        let mut spectator = |frame: Frame<'_>| {
            let Some(state) = frame.state.of() else { return };
            let (frame, mut shared) = (frames.frame(state), lock(&self.shared));
            let surplus = shared.frames.len().saturating_sub(FRAMES_KEPT);
            shared.frames.drain(..surplus);
            shared.frames.push_back(frame);
            shared.ticks += 1;
        };
        let mut take_order = |tick| {
            let sector = self.await_tick(league, started, &mut due).filter(|_| given < MOST_ORDERS)?;
            given += 1;
            Some(Input::new(tick, Side::Left, &Instruction::Order(sector)))
        };
        let options =
            PlayOptions { spectator: Some(&mut spectator), source: Some(&mut take_order), ..PlayOptions::default() };
        let played = league.matches().play(&playable, options)?;
        playable.spec.inputs = played.inputs;
        Ok(MatchId::Friendly(league.matches().keep_friendly(coach, &playable, &played.outcome)?))
    }

    /// Waits until the next tick is due, and gives its order.
    fn await_tick(&self, league: &League, started: Instant, due: &mut Instant) -> Option<Sector> {
        const SLACK: Duration = Duration::from_millis(100);
        let mut shared = lock(&self.shared);
        loop {
            shared.finishing |= shared.last_seen.elapsed() > ABSENCE
                || started.elapsed() > LONGEST
                || league.check_interrupt().is_err();
            let wait = if shared.paused { SLACK } else { due.saturating_duration_since(Instant::now()) };
            if shared.finishing || wait.is_zero() {
                break;
            }
            shared = self.bell.wait_timeout(shared, wait).unwrap_or_else(PoisonError::into_inner).0;
        }
        // After a pause or a stall it carries on from now, and does not rush to catch up.
        let from = if due.elapsed() > SLACK { Instant::now() } else { *due };
        *due = from + Duration::from_secs_f32(1.0 / (shared.speed * TICKS_PER_SECOND as f32));
        shared.orders.pop_front()
    }
}
