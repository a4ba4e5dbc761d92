//! A page's WebSocket to a live match. `docs/play.md` has the messages.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::ws::{Message, WebSocket};
use serde_json::json;
use tokio::time::{interval, timeout};

use super::shared::LiveMatch;
use crate::failure::{Failure, Result};

/// Both ends hear from each other this often, even while the match is paused.
const HEARTBEAT: Duration = Duration::from_millis(500);
/// After this the connection counts as cut.
const SILENCE: Duration = Duration::from_secs(3);
const SOCKETS: usize = 4;

/// A browser is told nothing of a refused upgrade, so whatever is wrong is said on the socket.
pub async fn serve(mut socket: WebSocket, live: Result<Arc<LiveMatch>>) {
    let mut still_there = None;
    let failure = match live {
        Ok(live) if live.sockets() >= SOCKETS => Some(Failure::busy("the match is open in too many tabs; close one")),
        Ok(live) => {
            let followed = follow(&mut socket, &live).await;
            live.hold();
            still_there = live.ended().map(|_| live.subscribe());
            followed.err()
        }
        Err(failure) => Some(failure),
    };
    if let Some(Failure { message, status, .. }) = failure {
        send(&mut socket, Message::text(json!({ "error": message, "status": status.as_u16() }).to_string())).await;
    }
    send(&mut socket, Message::Close(None)).await;
    // Hanging up on what it has sent would reset the connection, and the page could lose the result.
    if still_there.is_some() {
        let _ = timeout(SILENCE, async { while let Some(Ok(_)) = socket.recv().await {} }).await;
    }
}

/// Returns when the match is over or the page has gone.
async fn follow(socket: &mut WebSocket, live: &LiveMatch) -> Result<()> {
    let (mut news, mut beats, mut heard, mut from) = (live.subscribe(), interval(HEARTBEAT), Instant::now(), 0);
    let mut is_open = send(socket, Message::text(json!({ "match": live.setting }).to_string())).await;
    while is_open {
        tokio::select! {
            // What has arrived comes first, or a stall of ours would be taken for the page's silence.
            biased;
            message = socket.recv() => {
                heard = Instant::now();
                match message {
                    Some(Ok(Message::Text(text))) => live.control(serde_json::from_str(&text).map_err(unreadable)?)?,
                    Some(Ok(Message::Close(_)) | Err(_)) | None => break,
                    Some(Ok(_)) => {}
                }
                continue;
            }
            _ = beats.tick() => {
                is_open = heard.elapsed() < SILENCE && send(socket, Message::Ping(Default::default())).await;
            }
            _ = news.changed() => {}
        }
        let progress = live.progress(from)?;
        let text = serde_json::to_string(&progress).map_err(Failure::internal)?;
        is_open = is_open && send(socket, Message::text(text)).await && progress.replay.is_none();
        from = progress.next;
    }
    Ok(())
}

/// Says whether it went.
async fn send(socket: &mut WebSocket, message: Message) -> bool {
    timeout(SILENCE, socket.send(message)).await.is_ok_and(|sent| sent.is_ok())
}

fn unreadable(error: serde_json::Error) -> Failure {
    Failure::refused(format!("that message is no control: {error}"))
}
