//! Public pages, kept for a moment so that however many ask for one at once, it is made once.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use axum::body::Bytes;
use axum::http::Response;
use moka::future::Cache;

/// How stale a public page can be, when something other than this server changed it or a match has just ended.
const FRESH_FOR: Duration = Duration::from_secs(1);
/// The first reader after this makes the page again, so that the rest never wait for it.
const RENEWED_AFTER: Duration = Duration::from_millis(800);
const MOST_BYTES: u64 = 64 << 20;

pub struct PageCache(Cache<String, Arc<Page>>);

struct Page {
    response: Response<Bytes>,
    made_at: Instant,
    is_being_renewed: AtomicBool,
}

impl PageCache {
    pub fn new() -> PageCache {
        let weight = |uri: &String, page: &Arc<Page>| {
            u32::try_from(1024 + uri.len() + page.response.body().len()).unwrap_or(u32::MAX)
        };
        PageCache(Cache::builder().max_capacity(MOST_BYTES).time_to_live(FRESH_FOR).weigher(weight).build())
    }

    pub async fn get(&self, uri: String, make: impl Future<Output = Response<Bytes>>) -> Response<Bytes> {
        let make =
            async { Arc::new(Page { response: make.await, made_at: Instant::now(), is_being_renewed: false.into() }) };
        let page = match self.0.get(&uri).await {
            Some(old)
                if old.made_at.elapsed() > RENEWED_AFTER && !old.is_being_renewed.swap(true, Ordering::Relaxed) =>
            {
                let page = make.await;
                // Unless it was forgotten meanwhile, for a change that this one may have missed.
                if self.0.get(&uri).await.is_some_and(|kept| Arc::ptr_eq(&kept, &old)) {
                    self.0.insert(uri, page.clone()).await;
                }
                page
            }
            Some(page) => page,
            None => self.0.get_with(uri, make).await,
        };
        page.response.clone()
    }

    pub fn forget(&self) {
        self.0.invalidate_all();
    }
}
