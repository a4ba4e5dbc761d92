//! Putting the routes together, and serving them.

use std::net::TcpListener;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::middleware::{from_fn, from_fn_with_state};
use futures_util::FutureExt;
use touchline_league::League;
use touchline_sandbox::THREAD_STACK_BYTES;
use tower_http::CompressionLevel;
use tower_http::compression::CompressionLayer;

use crate::api::description::described;
use crate::app::App;
use crate::error::Error;
use crate::failure::Failure;
use crate::gate::match_thread;
use crate::options::{Options, Purpose};
use crate::{api, assets, connections, editor, extensions, layers, live, pages};

/// Of a request's body, unless its route has a limit of its own.
const BODY_BYTES: usize = 256 << 10;
const GLANCE: Duration = Duration::from_millis(50);
const TIME_TO_PLAY_OUT: Duration = Duration::from_secs(30);

/// Serves until the league is interrupted.
pub fn serve(league: &Arc<League>, listener: TcpListener, options: Options) -> Result<(), Error> {
    let failed = |cause| Error::Server { cause };
    let mut runtime = tokio::runtime::Builder::new_multi_thread();
    let runtime = runtime.thread_stack_size(THREAD_STACK_BYTES).enable_all().build().map_err(failed)?;
    let app = Arc::new(App::new(league.clone(), options));
    let stop = || {
        league.interrupt();
        app.scheduler.wake();
        app.checker.wake();
    };
    let settled = || {
        app.pages.forget();
        app.scheduler.wake();
    };

    std::thread::scope(|threads| {
        let keep_league = || {
            app.scheduler.start(league, &app.options, threads)?;
            match_thread().spawn_scoped(threads, || app.checker.run(league, &app.options, settled)).map(drop)
        };
        let served = if app.options.is_league() { keep_league() } else { Ok(()) }.and_then(|()| {
            runtime.block_on(connections::serve(listener, router(&app), interruption(league).map(|()| stop())))
        });
        stop();
        runtime.block_on(last_whistles(&app));
        served.map_err(failed)
    })
}

fn router(app: &Arc<App>) -> Router {
    let registry = app.league.registry();
    let pages = match app.options.purpose {
        Purpose::League => pages::routes::all().merge(editor::routes::all()),
        Purpose::Play(_) => pages::routes::for_playing(),
        Purpose::Edit(_) => pages::routes::for_editing().merge(editor::routes::all()),
    };
    let routes = api::routes::all().merge(live::routes::all()).merge(pages).merge(extensions::routes::all(registry));
    let remembered = routes.remembered.layer(from_fn_with_state(app.clone(), layers::remember));
    let changes = routes.changes.layer(from_fn_with_state(app.clone(), layers::forget));
    described(remembered.merge(changes).merge(routes.others))
        .merge(assets::routes(assets::common().chain(extensions::pages::assets())))
        .merge(assets::painters(registry))
        .fallback(async || Failure::not_found("there is nothing at this address; check it for a slip"))
        .layer(DefaultBodyLimit::max(BODY_BYTES))
        .layer(from_fn_with_state(app.clone(), layers::finish))
        .layer(from_fn(layers::hear_out))
        .layer(CompressionLayer::new().quality(CompressionLevel::Fastest))
        .with_state(app.clone())
}

/// Live matches are being played out, so that they are kept.
async fn last_whistles(app: &App) {
    let deadline = Instant::now() + TIME_TO_PLAY_OUT;
    while !app.live.are_all_over() && Instant::now() < deadline {
        tokio::time::sleep(GLANCE).await;
    }
}

async fn interruption(league: &League) {
    while league.check_interrupt().is_ok() {
        tokio::time::sleep(GLANCE).await;
    }
}
