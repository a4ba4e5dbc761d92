//! Bodies that are not made by serialising a value.

use axum::body::Bytes;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;

pub fn csv(bytes: Vec<u8>) -> impl IntoResponse {
    ([(CONTENT_TYPE, "text/csv; charset=utf-8")], bytes)
}

pub fn json(ready: impl Into<Bytes>) -> impl IntoResponse {
    ([(CONTENT_TYPE, "application/json")], ready.into())
}
