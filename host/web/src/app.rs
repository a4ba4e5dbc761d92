//! What all requests share.

use std::num::NonZero;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::body::Bytes;
use axum::http::Response;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use moka::future::Cache;
use tokio::sync::Semaphore;
use touchline_league::{League, Participant};

use crate::address::MatchId;
use crate::extensions;
use crate::failure::{Failure, Result};
use crate::gate::Gate;
use crate::options::Options;
use crate::pages::layout::Layout;
use crate::replay::cache::{CachedReplay, ReplayCache};
use crate::scheduler::Scheduler;

/// How stale a public page can be, when something other than this server changed it or a match has just ended.
const FRESH_FOR: Duration = Duration::from_secs(1);
const PAGE_CACHE_BYTES: u64 = 64 << 20;
/// A participant's uploads, friendlies and live matches together.
const ACTIONS_A_MINUTE: NonZero<u32> = NonZero::new(20).unwrap();
/// Fewer than the store has connections, which leaves some for writing.
const READS_AT_ONCE: usize = 6;

pub type State = axum::extract::State<Arc<App>>;

pub struct App {
    pub league: Arc<League>,
    pub options: Options,
    pub scheduler: Scheduler,
    pub layout: Layout,
    pub pages: Cache<String, Response<Bytes>>,
    pub gates: Gates,
    /// The participants who have an upload under way.
    pub uploading: Mutex<Vec<i64>>,
    replays: ReplayCache,
    actions: DefaultKeyedRateLimiter<i64>,
    reads: Semaphore,
}

pub struct Gates {
    /// Its room is counted in MiB.
    pub uploads: Gate,
    pub matches: Gate,
}

impl App {
    pub fn new(league: Arc<League>, options: Options) -> App {
        let weight = |bytes: usize| u32::try_from(bytes).unwrap_or(u32::MAX);
        let pages = Cache::builder().max_capacity(PAGE_CACHE_BYTES).time_to_live(FRESH_FOR);
        App {
            layout: Layout::new(extensions::pages::sections(league.registry())),
            league,
            options,
            scheduler: Scheduler::default(),
            pages: pages
                .weigher(move |uri: &String, page: &Response<Bytes>| weight(1024 + uri.len() + page.body().len()))
                .build(),
            replays: ReplayCache::new(),
            gates: Gates {
                uploads: Gate::new("uploads", 2, 512, 50),
                matches: Gate::new("replays and friendlies", 2, 16, 20),
            },
            uploading: Mutex::default(),
            actions: RateLimiter::keyed(Quota::per_minute(ACTIONS_A_MINUTE)),
            reads: Semaphore::new(READS_AT_ONCE),
        }
    }

    /// For what waits on the database, and plays no match.
    pub async fn ask<T: Send + 'static>(
        self: &Arc<App>,
        work: impl FnOnce(&App) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (app, _turn) = (self.clone(), self.reads.acquire().await);
        tokio::task::spawn_blocking(move || work(&app)).await.map_err(Failure::internal)?
    }

    pub fn count_action(&self, by: &Participant) -> Result<()> {
        let refusal = |_| {
            Failure::busy(format!("the limit is {ACTIONS_A_MINUTE} uploads and matches a minute for each participant"))
        };
        self.actions.check_key(&by.id).map_err(refusal)
    }

    pub async fn replay(&self, id: MatchId) -> Result<Arc<CachedReplay>> {
        self.replays.get(self.league.clone(), &self.gates.matches, id).await
    }
}
