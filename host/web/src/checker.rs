//! Checking uploads in the background. The queue is in the database alone, so a restart loses none of it.

use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use tokio::sync::broadcast::{self, Receiver, Sender};
use touchline_league::{Claim, Error, League};

use crate::bell::Bell;
use crate::gate::{OVERSTAY, Urgency, give_way, match_thread};
use crate::lock::lock;
use crate::options::Options;

const AT_ONCE: usize = 2;
/// With those that have overstayed, and those that are resting after trouble.
const MOST: usize = 8;
const GLANCE: Duration = Duration::from_secs(1);
const REST_AFTER_TROUBLE: Duration = Duration::from_secs(30);

pub struct Checker {
    bell: Bell,
    news: Sender<News>,
}

#[derive(Clone)]
enum News {
    Settled(String),
    /// It waits on, and may for long.
    Troubled(String),
    Stopped,
}

/// Hears of every check that ends from now on.
pub struct Listener(Receiver<News>);

impl Checker {
    pub fn new() -> Checker {
        Checker { bell: Bell::default(), news: broadcast::channel(1024).0 }
    }

    pub fn wake(&self) {
        self.bell.ring();
    }

    pub fn listen(&self) -> Listener {
        Listener(self.news.subscribe())
    }

    /// Until the league is interrupted. `settled` is called after each upload.
    pub fn run(&self, league: &League, options: &Options, settled: impl Fn() + Sync) {
        // When each check in progress began.
        let begun = Mutex::new(Vec::<Instant>::new());
        thread::scope(|threads| {
            while league.check_interrupt().is_ok() {
                let heard = self.bell.rings();
                let claim = if has_room(&lock(&begun)) { league.people().claim_upload() } else { Ok(None) };
                let started = claim.map_err(|error| error.to_string()).and_then(|claim| {
                    let Some(claim) = claim else { return Ok(false) };
                    let (now, begun, settled) = (Instant::now(), &begun, &settled);
                    let mut all = lock(begun);
                    let check = move || {
                        self.check(claim, league, options, settled);
                        lock(begun).retain(|at| *at != now);
                        self.bell.ring();
                    };
                    match_thread().spawn_scoped(threads, check).map_err(|error| error.to_string())?;
                    all.push(now);
                    Ok(true)
                });
                match started {
                    Ok(true) => {}
                    Ok(false) => self.bell.wait(heard, GLANCE),
                    Err(error) => {
                        (options.report)(&format!("uploads cannot be checked: {error}"));
                        self.bell.wait(heard, REST_AFTER_TROUBLE);
                    }
                }
            }
            let _ = self.news.send(News::Stopped);
        });
    }

    fn check(&self, claim: Claim<'_>, league: &League, options: &Options, settled: impl Fn()) {
        give_way(Urgency::SomebodyWaits);
        let receipt = claim.receipt().to_owned();
        match claim.check(options.pace) {
            Ok(()) => {
                settled();
                let _ = self.news.send(News::Settled(receipt));
            }
            Err(Error::Interrupted) => {}
            Err(error) => {
                (options.report)(&format!("the upload {receipt} is kept, and will be checked again: {error}"));
                let _ = self.news.send(News::Troubled(receipt));
                // The claim is held meanwhile, so that others go first.
                let until = Instant::now() + REST_AFTER_TROUBLE;
                while Instant::now() < until && league.check_interrupt().is_ok() {
                    self.bell.wait(self.bell.rings(), GLANCE);
                }
            }
        }
    }
}

impl Listener {
    /// Waits for news of this upload, and says whether it is worth waiting for any more.
    pub async fn hear_of(&mut self, receipt: &str) -> bool {
        loop {
            match self.0.recv().await {
                Ok(News::Settled(other) | News::Troubled(other)) if other != receipt => {}
                Ok(News::Troubled(_) | News::Stopped) => return false,
                Ok(News::Settled(_)) | Err(_) => return true,
            }
        }
    }
}

/// A slow team's check must not keep everybody else's waiting.
fn has_room(begun: &[Instant]) -> bool {
    begun.len() < MOST && begun.iter().filter(|at| at.elapsed() < OVERSTAY).count() < AT_ONCE
}
