//! Accepting connections, so that those who hold one open and say nothing cannot keep others out.

use std::io;
use std::pin::pin;
use std::sync::{Arc, Mutex, Weak};
use std::task::Poll;
use std::time::{Duration, Instant};

use axum::Router;
use axum::body::{Body, HttpBody};
use axum::http::Request;
use futures_util::{StreamExt, stream};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Notify, OwnedSemaphorePermit, Semaphore, watch};
use tokio::time::{sleep, timeout};
use touchline_sandbox::open_files;

use crate::lock::lock;

/// How long a client may take over a request's head, which includes being idle before it.
const HEAD: Duration = Duration::from_secs(20);
/// Between two parts of a body.
const BODY: Duration = Duration::from_secs(60);
/// To read a whole answer.
const ANSWER: Duration = Duration::from_secs(600);
/// When there is no room, one that has kept the server waiting for this long makes way.
const GRACE: Duration = Duration::from_secs(1);
const GLANCE: Duration = Duration::from_millis(50);
/// For answers that are under way when the server stops.
const LAST_WORDS: Duration = Duration::from_secs(2);
/// For the database, the compilers and the like.
const FILES_KEPT: usize = 64;

struct Connection {
    activity: Mutex<Activity>,
    evicted: Notify,
}

struct Activity {
    is_handled: bool,
    has_whole_body: bool,
    /// When the client was last heard, or answered.
    since: Instant,
}

/// A quarter of the process's files are for loaded teams, and a large upload needs a file besides its connection.
pub fn most_connections() -> usize {
    ((open_files() * 3 / 4).saturating_sub(FILES_KEPT) * 2 / 3).max(8)
}

pub async fn serve(listener: std::net::TcpListener, router: Router, stop: impl Future<Output = ()>) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    // A whole class can call at once, and the usual queue is of 128.
    #[cfg(unix)]
    rustix::net::listen(&listener, 4096)?;
    let (listener, most) = (TcpListener::from_std(listener)?, most_connections());
    let (room, (stopper, stopped)) = (Arc::new(Semaphore::new(most)), watch::channel(()));
    let accept = async {
        let mut open = Vec::<Weak<Connection>>::new();
        loop {
            let Ok((stream, _)) = listener.accept().await else {
                evict_one(&open);
                sleep(GLANCE).await;
                continue;
            };
            open.retain(|one| one.strong_count() > 0);
            let (place, connection) = (make_room(&room, &open).await, Arc::new(Connection::new()));
            open.push(Arc::downgrade(&connection));
            tokio::spawn(connection.serve(stream, router.clone(), stopped.clone(), place));
        }
    };
    tokio::select! {
        () = accept => {}
        () = stop => {}
    }
    drop(stopper);
    let _ = timeout(LAST_WORDS, room.acquire_many(most as u32)).await;
    Ok(())
}

async fn make_room(room: &Arc<Semaphore>, open: &[Weak<Connection>]) -> OwnedSemaphorePermit {
    loop {
        if room.available_permits() == 0 {
            evict_one(open);
        }
        if let Ok(Ok(place)) = timeout(GLANCE, room.clone().acquire_owned()).await {
            return place;
        }
    }
}

fn evict_one(open: &[Weak<Connection>]) {
    let waits = open.iter().filter_map(Weak::upgrade).map(|one| (one.waited(), one));
    if let Some((_, idlest)) = waits.filter(|(waited, _)| *waited > GRACE).max_by_key(|(waited, _)| *waited) {
        idlest.evicted.notify_one();
    }
}

impl Connection {
    fn new() -> Connection {
        let activity = Activity { is_handled: false, has_whole_body: false, since: Instant::now() };
        Connection { activity: Mutex::new(activity), evicted: Notify::new() }
    }

    async fn serve(
        self: Arc<Self>,
        stream: TcpStream,
        router: Router,
        mut stopped: watch::Receiver<()>,
        _place: OwnedSemaphorePermit,
    ) {
        // A live match sends a few bytes on each tick, and they must not wait for more.
        let _ = stream.set_nodelay(true);
        let router = TowerToHyperService::new(router);
        let service = service_fn(|request: Request<Incoming>| {
            let (answer, connection) = (router.call(request.map(|body| self.follow(body))), self.clone());
            async move {
                let answer = answer.await;
                connection.note(|activity| activity.is_handled = false);
                answer
            }
        });
        let mut http = http1::Builder::new();
        let http = http.timer(TokioTimer::new()).header_read_timeout(HEAD);
        let mut served = pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
        tokio::select! {
            _ = &mut served => {}
            () = self.evicted.notified() => {}
            () = self.stalled() => {}
            _ = stopped.changed() => {
                served.as_mut().graceful_shutdown();
                let _ = served.await;
            }
        }
    }

    /// Notes a new request, and each part of its body as it comes.
    fn follow(self: &Arc<Self>, body: Incoming) -> Body {
        let is_empty = body.is_end_stream();
        self.note(|activity| (activity.is_handled, activity.has_whole_body) = (true, is_empty));
        if is_empty {
            return Body::new(body);
        }
        let (during, after) = (self.clone(), self.clone());
        let end = stream::poll_fn(move |_| {
            after.note(|activity| activity.has_whole_body = true);
            Poll::Ready(None)
        });
        Body::from_stream(Body::new(body).into_data_stream().inspect(move |_| during.note(|_| {})).chain(end))
    }

    fn note(&self, change: impl FnOnce(&mut Activity)) {
        let mut activity = lock(&self.activity);
        change(&mut activity);
        activity.since = Instant::now();
    }

    /// How long the server has been waiting for the client.
    fn waited(&self) -> Duration {
        let activity = lock(&self.activity);
        if activity.is_handled && activity.has_whole_body { Duration::ZERO } else { activity.since.elapsed() }
    }

    async fn stalled(&self) {
        let limit = || if lock(&self.activity).is_handled { BODY } else { ANSWER };
        while self.waited() < limit() {
            sleep(BODY / 4).await;
        }
    }
}
