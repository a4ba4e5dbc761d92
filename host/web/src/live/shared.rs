//! What a live match's thread shares with those who follow it.

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::sync::{Condvar, Mutex, PoisonError};
use std::time::{Duration, Instant};

use serde::Serialize;
use serde_json::value::RawValue;
use tokio::sync::watch;
use touchline_match::{Controls, Pad};

use super::control::Control;
use super::orders::{Coaching, GivenOrder, OrderBook};
use crate::address::MatchId;
use crate::failure::{Failure, Result};
use crate::lock::lock;

const SPEEDS: RangeInclusive<f32> = 0.25..=4.0;
const FRAMES_KEPT: usize = 240;
/// How long a match goes on without being asked about, if no socket has ever joined it.
const ABSENCE: Duration = Duration::from_secs(90);
/// How long it waits for a socket to come back.
const WAITING: Duration = Duration::from_secs(10 * 60);
const LONGEST: Duration = Duration::from_secs(30 * 60);
/// How often a match that waits looks at those clocks.
const GLANCE: Duration = Duration::from_millis(100);

pub struct LiveMatch {
    pub setting: Setting,
    pub coaching: Option<Coaching>,
    began: Instant,
    state: Mutex<State>,
    /// Wakes the match's thread.
    bell: Condvar,
    /// Wakes its sockets.
    news: watch::Sender<()>,
}

/// What a page needs to know before the first frame.
#[derive(Serialize)]
pub struct Setting {
    pub teams: [String; 2],
    pub game: &'static str,
    pub mode: Option<String>,
    /// Ticks a second.
    pub rate: u32,
    /// Whether a person steers each side.
    pub people: [bool; 2],
    pub controls: Option<&'static Controls>,
    /// The address of the script that draws its frames.
    pub painter: Option<String>,
}

#[derive(Serialize)]
pub struct Progress {
    pub frames: Vec<Box<RawValue>>,
    /// How many frames there have been.
    pub next: usize,
    pub speed: f32,
    pub paused: bool,
    /// A coach's latest, oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub orders: Vec<GivenOrder>,
    /// Once it is over, the id of the match that replays it.
    pub replay: Option<String>,
}

/// What the match's thread is to do about the next tick.
pub enum Turn {
    Play {
        pads: [Pad; 2],
        order: Option<u8>,
        speed: f32,
    },
    /// The teams are to play the rest by themselves.
    Finish,
    /// Nobody is there any more, or it has lasted too long.
    Abandon,
}

struct State {
    frames: VecDeque<Box<RawValue>>,
    next: usize,
    pads: [Pad; 2],
    /// Every button that has been down since the last tick, so that no tap is too short to count.
    tapped: [u8; 2],
    orders: OrderBook,
    speed: f32,
    paused: bool,
    finishing: bool,
    is_abandoned: bool,
    /// Until then it counts as followed.
    followed_until: Instant,
    ended: Option<Result<MatchId>>,
}

impl LiveMatch {
    /// One that a person steers waits for them to be ready.
    pub fn new(setting: Setting, coaching: Option<Coaching>) -> LiveMatch {
        let state = State {
            frames: VecDeque::new(),
            next: 0,
            pads: Default::default(),
            tapped: [0; 2],
            orders: OrderBook::default(),
            speed: 1.0,
            paused: setting.people.contains(&true),
            finishing: false,
            is_abandoned: false,
            followed_until: Instant::now() + ABSENCE,
            ended: None,
        };
        let (state, bell, news) = (Mutex::new(state), Condvar::new(), watch::Sender::new(()));
        LiveMatch { setting, coaching, began: Instant::now(), state, bell, news }
    }

    pub fn control(&self, Control { pads, order, speed, paused, finish }: Control) -> Result<()> {
        if speed.is_some_and(|speed| !SPEEDS.contains(&speed)) {
            return Err(Failure::refused(format!("the speed must be from {} to {}", SPEEDS.start(), SPEEDS.end())));
        }
        let read = |order| self.coaching.ok_or("this match has no coach".into()).and_then(|game| (game.read)(order));
        order.map(read).transpose().map_err(Failure::refused)?;
        self.change(|state| {
            for (side, pad) in pads.into_iter().enumerate().filter_map(|(side, pad)| Some((side, pad?))) {
                state.pads[side] = pad;
                state.tapped[side] |= pad.buttons;
            }
            order.into_iter().for_each(|order| state.orders.give(order));
            state.speed = speed.unwrap_or(state.speed);
            state.paused = paused.unwrap_or(state.paused);
            state.finishing |= finish;
        });
        Ok(())
    }

    /// The frames from the one numbered `from`, or as many of the latest as are kept.
    pub fn progress(&self, from: usize) -> Result<Progress> {
        let mut state = lock(&self.state);
        state.followed_until = state.followed_until.max(Instant::now() + ABSENCE);
        let seen = state.frames.len().saturating_sub(state.next.saturating_sub(from));
        let replay = state.ended.clone().transpose()?.map(|id| id.to_string());
        let State { next, speed, paused, .. } = *state;
        let (frames, orders) = (state.frames.range(seen..).cloned().collect(), state.orders.latest());
        Ok(Progress { frames, next, speed, paused, orders, replay })
    }

    /// It hears of every change.
    pub fn subscribe(&self) -> watch::Receiver<()> {
        self.news.subscribe()
    }

    pub fn sockets(&self) -> usize {
        self.news.receiver_count()
    }

    /// For when a socket has gone, with whatever keys its person was holding.
    pub fn hold(&self) {
        self.change(|state| {
            (state.paused, state.pads, state.tapped) = (true, Default::default(), [0; 2]);
            state.followed_until = Instant::now() + WAITING;
        });
    }

    pub fn abandon(&self) {
        self.change(|state| state.is_abandoned = true);
    }

    pub fn ended(&self) -> Option<Result<MatchId>> {
        lock(&self.state).ended.clone()
    }

    pub fn show(&self, frame: Box<RawValue>) {
        self.change(|state| {
            let surplus = state.frames.len().saturating_sub(FRAMES_KEPT);
            state.frames.drain(..surplus);
            state.frames.push_back(frame);
            state.next += 1;
        });
    }

    pub fn end(&self, ended: Result<MatchId>) {
        self.change(|state| {
            state.orders.drop_queued();
            state.ended = Some(ended);
        });
    }

    pub fn drop_orders(&self) {
        self.change(|state| state.orders.drop_queued());
    }

    /// Waits until a tick is `due` and the match is not paused, unless `is_stopping` comes true first. An order is
    /// only handed over if it `can_obey`.
    pub fn await_turn(&self, due: Instant, can_obey: bool, is_stopping: impl Fn() -> bool) -> Turn {
        let mut state = lock(&self.state);
        loop {
            let now = Instant::now();
            // A server that is stopping keeps whatever has been played, which is nothing before the second frame.
            if state.finishing || is_stopping() && state.next > 1 && !state.is_abandoned {
                return Turn::Finish;
            }
            if state.is_abandoned || now > state.followed_until.min(self.began + LONGEST) || is_stopping() {
                state.is_abandoned = true;
                return Turn::Abandon;
            }
            let wait = if state.paused { GLANCE } else { due.saturating_duration_since(now) };
            if wait.is_zero() {
                let tapped = std::mem::take(&mut state.tapped);
                let pads =
                    [0, 1].map(|side| Pad { buttons: state.pads[side].buttons | tapped[side], ..state.pads[side] });
                return Turn::Play { pads, order: can_obey.then(|| state.orders.take()).flatten(), speed: state.speed };
            }
            state = self.bell.wait_timeout(state, wait.min(GLANCE)).unwrap_or_else(PoisonError::into_inner).0;
        }
    }

    fn change(&self, change: impl FnOnce(&mut State)) {
        change(&mut lock(&self.state));
        self.bell.notify_all();
        self.news.send_replace(());
    }
}
