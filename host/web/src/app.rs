//! What all requests share.

use std::num::NonZero;
use std::sync::Arc;

use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use touchline_league::League;

use crate::address::MatchId;
use crate::checker::Checker;
use crate::editor::limits::EditorLimits;
use crate::extensions;
use crate::failure::{Failure, Result};
use crate::gate::Gate;
use crate::highlight::Highlight;
use crate::in_hand::InHand;
use crate::lanes::{Lane, Lanes};
use crate::live::LiveMatches;
use crate::options::{Options, Purpose};
use crate::page_cache::PageCache;
use crate::pages::layout::{EDITOR, Layout, PLAY};
use crate::replay::cache::{CachedReplay, ReplayCache};
use crate::scheduler::Scheduler;

/// For one participant: so many uploads, and so many friendlies and live matches.
const A_MINUTE: NonZero<u32> = NonZero::new(20).unwrap();

/// For all guests together: so many live matches, which lets a whole class start at once.
const GUESTS_A_MINUTE: NonZero<u32> = NonZero::new(120).unwrap();

pub type State = axum::extract::State<Arc<App>>;

pub struct App {
    pub league: Arc<League>,
    pub options: Options,
    pub scheduler: Scheduler,
    pub checker: Checker,
    pub layout: Layout,
    pub pages: PageCache,
    /// For the matches that somebody is waiting for.
    pub matches: Gate,
    pub uploads: InHand,
    pub friendlies: InHand,
    pub live: LiveMatches,
    pub editor: EditorLimits,
    pub replays: ReplayCache,
    pub highlight: Highlight,
    actions: DefaultKeyedRateLimiter<(i64, &'static str)>,
    guests: DefaultDirectRateLimiter,
    lanes: Lanes,
}

impl App {
    pub fn new(league: Arc<League>, options: Options) -> App {
        App {
            layout: match options.purpose {
                Purpose::League => Layout::new(extensions::pages::sections(league.registry())),
                Purpose::Play(_) => Layout::only(PLAY),
                Purpose::Edit(_) => Layout::only(EDITOR),
            },
            league,
            options,
            scheduler: Scheduler::default(),
            checker: Checker::new(),
            pages: PageCache::new(),
            replays: ReplayCache::new(),
            highlight: Highlight::default(),
            matches: Gate::new("replays and friendlies", 2, 16, 20),
            uploads: InHand::new("uploads", 3),
            friendlies: InHand::new("friendlies", 2),
            actions: RateLimiter::keyed(Quota::per_minute(A_MINUTE)),
            guests: RateLimiter::direct(Quota::per_minute(GUESTS_A_MINUTE)),
            live: LiveMatches::new(),
            editor: EditorLimits::new(),
            lanes: Lanes::new(),
        }
    }

    /// For what waits on the database, and plays no match.
    pub async fn ask<T: Send + 'static>(
        self: &Arc<App>,
        work: impl FnOnce(&App) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.ask_in(Lane::Pages, work).await
    }

    pub async fn ask_in<T: Send + 'static>(
        self: &Arc<App>,
        lane: Lane,
        work: impl FnOnce(&App) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let app = self.clone();
        self.lanes.run(lane, move || work(&app)).await
    }

    /// Each kind of action is counted apart, so that friendlies cannot cost anybody their last upload.
    pub fn count(&self, participant: i64, what: &'static str) -> Result<()> {
        let refusal = |_| Failure::busy(format!("the limit is {A_MINUTE} {what} a minute; try again in a few seconds"));
        self.actions.check_key(&(participant, what)).map_err(refusal)
    }

    pub fn count_guest(&self) -> Result<()> {
        self.guests.check().map_err(|_| Failure::busy("many guests have just started matches; try again in a moment"))
    }

    pub async fn replay(&self, id: MatchId) -> Result<Arc<CachedReplay>> {
        self.replays.get(self.league.clone(), &self.matches, id).await
    }
}
