//! The league on the web: pages, the JSON API under them, and the same pages as files.
//! `docs/organising.md` is its manual.

mod api;
mod app;
mod assets;
mod auth;
mod client;
mod export;
mod failure;
mod film;
mod gate;
mod layers;
mod live;
mod pages;
mod public;
mod reel;
mod scheduler;

use std::net::TcpListener;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::middleware::{from_fn, from_fn_with_state};
use touchline_league::{Error, Ladders, League, Leave, Pace};
use touchline_sandbox::THREAD_STACK_BYTES;
use tower_http::CompressionLevel;
use tower_http::compression::CompressionLayer;

use crate::app::App;
pub use crate::client::upload;
pub use crate::export::{replay_page, site};
pub use crate::reel::Recorder;

pub struct Options {
    pub ladders: Ladders,
    pub pace: Pace,
    /// Only a tournament that an organiser starts with the advisor uses it.
    pub advisor: Option<Leave>,
    /// Is told what the organiser should know, and visitors should not.
    pub report: fn(&str),
}

/// Serves until the league is interrupted.
pub fn serve(league: &Arc<League>, listener: TcpListener, options: Options) -> Result<(), Error> {
    let failed = |error| Error::Host(format!("the server cannot run: {error}"));
    let mut runtime = tokio::runtime::Builder::new_multi_thread();
    let runtime = runtime.thread_stack_size(THREAD_STACK_BYTES).enable_all().build().map_err(failed)?;
    listener.set_nonblocking(true).map_err(failed)?;
    let app = Arc::new(App::new(league.clone(), options));

    std::thread::scope(|threads| {
        let served = scheduler::start(&app, threads).and_then(|()| {
            runtime.block_on(async {
                let listener = tokio::net::TcpListener::from_std(listener)?;
                tokio::select! {
                    served = axum::serve(listener, router(&app)).into_future() => served,
                    () = interruption(league) => Ok(()),
                }
            })
        });
        league.interrupt();
        app.scheduler.wake();
        served.map_err(failed)
    })
}

fn router(app: &Arc<App>) -> Router {
    let shared = pages::routes().merge(api::tables()).layer(from_fn_with_state(app.clone(), layers::remember));
    let changes = api::changes().layer(from_fn_with_state(app.clone(), layers::forget));
    let all = shared.merge(changes).merge(api::rest()).merge(assets::routes());
    all.fallback(async || failure::Failure::not_found("there is nothing at this address"))
        .layer(axum::extract::DefaultBodyLimit::max(touchline_lab::FILE_BYTES * 4))
        .layer(from_fn_with_state(app.clone(), layers::finish))
        .layer(from_fn(layers::hear_out))
        .layer(CompressionLayer::new().quality(CompressionLevel::Fastest))
        .with_state(app.clone())
}

async fn interruption(league: &League) {
    while league.check_interrupt().is_ok() {
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
}
