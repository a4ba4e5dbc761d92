//! What happens around every handler.

use std::sync::{Arc, Mutex};
use std::task::Context;
use std::time::Duration;

use axum::body::{Body, HttpBody, to_bytes};
use axum::extract::Request;
use axum::http::{HeaderName, HeaderValue, Method, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, TryStreamExt, stream};
use touchline_league::random_hex;

use crate::app::State;
use crate::failure::Failure;
use crate::lock::lock;
use crate::wording;

/// Even if somebody's text did become markup, it could run nothing and send nothing.
const POLICY: &str = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; object-src 'none'";

const TIME_TO_HEAR: Duration = Duration::from_secs(30);

/// For a page with CodeMirror, which writes its own style sheet. Gives the nonce for that, and the page's header.
pub fn policy_for_an_editor() -> Result<(String, [(HeaderName, String); 1]), Failure> {
    let nonce = random_hex::<16>()?;
    let policy = format!("{POLICY}; style-src 'self' 'nonce-{nonce}'");
    Ok((nonce, [(header::CONTENT_SECURITY_POLICY, policy)]))
}

/// Discards what a handler left unread. If we hung up on somebody who is still sending, they would see a broken
/// connection instead of the refusal.
pub async fn hear_out(request: Request, next: Next) -> Response {
    if request.body().is_end_stream() {
        return next.run(request).await;
    }
    let (parts, body) = request.into_parts();
    let body = Arc::new(Mutex::new(body.into_data_stream().fuse()));
    let unread = move |context: &mut Context| lock(&body).poll_next_unpin(context);
    let response = next.run(Request::from_parts(parts, Body::from_stream(stream::poll_fn(unread.clone())))).await;
    tokio::spawn(tokio::time::timeout(TIME_TO_HEAR, stream::poll_fn(unread).try_for_each(async |_| Ok(()))));
    response
}

/// Only what is asked for without a token is the same for everybody.
pub async fn remember(app: State, request: Request, next: Next) -> Response {
    if request.method() != Method::GET || request.headers().contains_key(header::AUTHORIZATION) {
        return next.run(request).await;
    }
    let page = app.pages.get(request.uri().to_string(), async {
        let (parts, body) = next.run(request).await.into_parts();
        Response::from_parts(parts, to_bytes(body, usize::MAX).await.unwrap_or_default())
    });
    page.await.map(Body::from)
}

/// Whoever changes something sees it on the next page.
pub async fn forget(app: State, request: Request, next: Next) -> Response {
    let response = next.run(request).await;
    if response.status().is_success() {
        app.pages.forget();
    }
    response
}

/// Gives failures one form, JSON for programs and a page for people, and adds the headers that all responses have.
pub async fn finish(app: State, request: Request, next: Next) -> Response {
    let (path, mut response) = (request.uri().path().to_owned(), next.run(request).await);
    let is_json = response.headers().get(header::CONTENT_TYPE).is_some_and(|kind| kind == "application/json");
    if response.status().is_client_error() && !is_json {
        let (status, words) = (response.status(), to_bytes(response.into_body(), 4096).await.unwrap_or_default());
        let detail = (!words.is_empty()).then(|| String::from_utf8_lossy(&words).into());
        response = Failure { detail, ..Failure::new(status, wording::unreadable(status)) }.into_response();
    }
    if let Some(failure) = response.extensions_mut().remove::<Failure>() {
        failure.cause.iter().for_each(|cause| (app.options.report)(&format!("{path}: {cause}")));
        if !path.starts_with("/api/") {
            response = (failure.status, app.layout.failure(&failure)).into_response();
        }
    }
    let headers = response.headers_mut();
    headers.entry(header::CONTENT_SECURITY_POLICY).or_insert(HeaderValue::from_static(POLICY));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}
