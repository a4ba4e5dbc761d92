//! Why a request was not carried out.

use std::fmt::Display;

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use touchline_league::Error;

pub type Result<T, E = Failure> = std::result::Result<T, E>;

#[derive(Clone, Debug)]
pub struct Failure {
    pub status: StatusCode,
    pub message: String,
    /// For the server's log alone.
    pub cause: Option<String>,
}

impl Failure {
    pub fn new(status: StatusCode, message: impl Into<String>) -> Failure {
        Failure { status, message: message.into(), cause: None }
    }

    pub fn not_found(message: impl Into<String>) -> Failure {
        Failure::new(StatusCode::NOT_FOUND, message)
    }

    pub fn refused(message: impl Into<String>) -> Failure {
        Failure::new(StatusCode::UNPROCESSABLE_ENTITY, message)
    }

    pub fn busy(message: impl Into<String>) -> Failure {
        Failure::new(StatusCode::TOO_MANY_REQUESTS, message)
    }

    pub fn internal(cause: impl Display) -> Failure {
        Error::Host(cause.to_string()).into()
    }

    /// The response, with the fields of `answer` as well as the error.
    pub fn beside(self, mut answer: Value) -> Response {
        answer["error"] = self.message.as_str().into();
        let mut response = (self.status, Json(answer)).into_response();
        match self.status {
            StatusCode::TOO_MANY_REQUESTS => {
                _ = response.headers_mut().insert(header::RETRY_AFTER, HeaderValue::from_static("3"))
            }
            StatusCode::UNAUTHORIZED => {
                _ = response.headers_mut().insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"))
            }
            _ => {}
        }
        response.extensions_mut().insert(self);
        response
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        let status = match error {
            Error::NotFound(_) => StatusCode::NOT_FOUND,
            Error::Refused(_) => StatusCode::UNPROCESSABLE_ENTITY,
            Error::Forbidden(_) => StatusCode::FORBIDDEN,
            _ => StatusCode::INTERNAL_SERVER_ERROR,
        };
        Failure { status, message: error.for_strangers(), cause: status.is_server_error().then(|| error.to_string()) }
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        self.beside(json!({}))
    }
}
