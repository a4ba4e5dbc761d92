//! Coached matches, played at the speed that they are watched. The coach has the left team.

use std::collections::{HashMap, VecDeque};
use std::ops::RangeInclusive;
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use touchline_league::{League, Participant, Playable};
use touchline_match::Side;
use touchline_match::football::{Input, Instruction, Sector, TICKS_PER_SECOND};
use touchline_sandbox::{Frame, Viewing};

use crate::app::{App, lock};
use crate::failure::{Failure, Result};
use crate::film::MatchId;
use crate::gate::{Urgency, give_way, match_thread};
use crate::reel::{Recorder, Still};

const AT_ONCE: usize = 8;
const SPEEDS: RangeInclusive<f32> = 0.25..=4.0;
/// A match whose coach has gone, or that has lasted too long, is played out without them.
const ABSENCE: Duration = Duration::from_secs(90);
const LONGEST: Duration = Duration::from_secs(30 * 60);
const MOST_ORDERS: usize = 1000;
const FRAMES_KEPT: usize = 240;

#[derive(Default)]
pub struct Lives {
    /// By the coach's id.
    latest: Mutex<HashMap<i64, Arc<Live>>>,
    /// Each match's thread holds a clone, so that they can be counted.
    threads: Arc<()>,
}

pub struct Live {
    bench: Mutex<Bench>,
    bell: Condvar,
}

/// What the coach and the match's thread share.
struct Bench {
    frames: VecDeque<Still>,
    /// How many frames there have been.
    ticks: usize,
    orders: VecDeque<Sector>,
    speed: f32,
    paused: bool,
    finishing: bool,
    last_seen: Instant,
    ended: Option<Result<MatchId>>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Control {
    order: Option<Sector>,
    speed: Option<f32>,
    paused: Option<bool>,
    /// Plays the rest at once, without orders.
    finish: Option<bool>,
}

#[derive(Serialize)]
pub struct News {
    frames: Vec<Still>,
    next: usize,
    speed: f32,
    paused: bool,
    /// Once it is over, the match that replays it.
    replay: Option<String>,
}

impl Lives {
    pub fn of(&self, coach: &Participant) -> Result<Arc<Live>> {
        lock(&self.latest).get(&coach.id).cloned().ok_or_else(|| Failure::not_found("you have no live match"))
    }

    /// Any earlier match of this coach's is played out.
    pub fn start(app: &Arc<App>, coach: Participant, playable: Playable) -> Result<()> {
        let mut lives = lock(&app.lives.latest);
        if let Some(earlier) = lives.get(&coach.id) {
            earlier.control(Control { finish: Some(true), ..Control::default() })?;
        }
        if Arc::strong_count(&app.lives.threads) > AT_ONCE {
            return Err(Failure::busy(format!("{AT_ONCE} live matches are being played, which is the limit")));
        }
        let (frames, orders, ticks, paused, finishing, ended) = Default::default();
        let bench = Bench { frames, ticks, orders, speed: 1.0, paused, finishing, last_seen: Instant::now(), ended };
        let live = Arc::new(Live { bench: Mutex::new(bench), bell: Condvar::new() });
        let (id, app, playing, place) = (coach.id, app.clone(), live.clone(), app.lives.threads.clone());
        let spawned = match_thread().spawn(move || {
            give_way(Urgency::SomebodyWaits);
            let ended = playing.play(&app.league, &coach, playable);
            drop(place);
            lock(&playing.bench).ended = Some(ended);
        });
        spawned.map_err(Failure::internal)?;
        lives.insert(id, live);
        Ok(())
    }
}

impl Live {
    pub fn control(&self, control: Control) -> Result<()> {
        if control.speed.is_some_and(|speed| !SPEEDS.contains(&speed)) {
            return Err(Failure::refused(format!("the speed must be from {} to {}", SPEEDS.start(), SPEEDS.end())));
        }
        let mut bench = lock(&self.bench);
        // No more players than this can be under orders.
        let has_room = bench.orders.len() < 3;
        bench.orders.extend(control.order.filter(|_| has_room));
        bench.speed = control.speed.unwrap_or(bench.speed);
        bench.paused = control.paused.unwrap_or(bench.paused);
        bench.finishing |= control.finish == Some(true);
        self.bell.notify_all();
        Ok(())
    }

    /// The frames from the one numbered `from`, or as many of the latest as are kept.
    pub fn news(&self, from: usize) -> Result<News> {
        let mut bench = lock(&self.bench);
        bench.last_seen = Instant::now();
        let seen = bench.frames.len().saturating_sub(bench.ticks.saturating_sub(from));
        let replay = bench.ended.clone().transpose()?.map(|id| id.to_string());
        Ok(News {
            frames: bench.frames.range(seen..).cloned().collect(),
            next: bench.ticks,
            speed: bench.speed,
            paused: bench.paused,
            replay,
        })
    }

    fn play(&self, league: &League, coach: &Participant, mut playable: Playable) -> Result<MatchId> {
        let (mut recorder, mut given) = (Recorder::new(&playable.spec), Vec::new());
        let (started, mut due) = (Instant::now(), Instant::now());
        let mut spectator = |frame: Frame<'_>| {
            let (still, mut bench) = (recorder.still(frame), lock(&self.bench));
            let surplus = bench.frames.len().saturating_sub(FRAMES_KEPT);
            bench.frames.drain(..surplus);
            bench.frames.push_back(still);
            bench.ticks += 1;
        };
        let mut take_order = |tick| {
            let sector = self.await_tick(league, started, &mut due).filter(|_| given.len() < MOST_ORDERS)?;
            given.push(Input { tick, team: Side::Left, instruction: Instruction::Order(sector) });
            given.last().cloned()
        };
        let played = league.play(
            &playable,
            Viewing { spectator: Some(&mut spectator), coach: Some(&mut take_order), ..Viewing::default() },
        )?;
        playable.spec.inputs = given;
        Ok(MatchId::Unrated(league.keep_unrated(coach, &playable, &played.outcome)?))
    }

    /// Waits until the next tick is due, and gives its order.
    fn await_tick(&self, league: &League, started: Instant, due: &mut Instant) -> Option<Sector> {
        const SLACK: Duration = Duration::from_millis(100);
        let mut bench = lock(&self.bench);
        loop {
            bench.finishing |=
                bench.last_seen.elapsed() > ABSENCE || started.elapsed() > LONGEST || league.check_interrupt().is_err();
            let wait = if bench.paused { SLACK } else { due.saturating_duration_since(Instant::now()) };
            if bench.finishing || wait.is_zero() {
                break;
            }
            bench = self.bell.wait_timeout(bench, wait).unwrap_or_else(PoisonError::into_inner).0;
        }
        // After a pause or a stall it carries on from now, and does not rush to catch up.
        let from = if due.elapsed() > SLACK { Instant::now() } else { *due };
        *due = from + Duration::from_secs_f32(1.0 / (bench.speed * TICKS_PER_SECOND as f32));
        bench.orders.pop_front()
    }
}
