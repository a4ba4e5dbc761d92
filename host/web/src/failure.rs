//! Why a request was not carried out.

use std::fmt::Display;

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use touchline_league::{Error, Kind, Refusal};
use touchline_source::Problem;
use utoipa::ToSchema;

use crate::wording;

pub type Result<T, E = Failure> = std::result::Result<T, E>;

#[derive(Clone, Debug)]
pub struct Failure {
    pub status: StatusCode,
    pub message: String,
    /// For the server's log alone.
    pub cause: Option<String>,
    /// For whoever wrote the request.
    pub detail: Option<String>,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = Error)]
pub struct FailureBody {
    /// For people. Its words may change.
    pub error: String,
    /// For a programmer: what is wrong with a request that could not be read.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub detail: Option<String>,
}

impl Failure {
    pub fn new(status: StatusCode, message: impl Into<String>) -> Failure {
        Failure { status, message: message.into(), cause: None, detail: None }
    }

    pub fn not_found(message: impl Into<String>) -> Failure {
        Failure::new(StatusCode::NOT_FOUND, message)
    }

    pub fn refused(message: impl Into<String>) -> Failure {
        Failure::new(StatusCode::UNPROCESSABLE_ENTITY, message)
    }

    /// For what was typed or chosen in a form, where a compiler's `file:line` would puzzle.
    pub fn of_text(Problem { file, line, message, help, .. }: Problem) -> Failure {
        let line = line.map(|line| format!(", line {line}")).unwrap_or_default();
        let help = help.map(|help| format!("; {help}")).unwrap_or_default();
        Failure::refused(format!("{file}{line}: {message}{help}"))
    }

    pub fn busy(message: impl Into<String>) -> Failure {
        Failure::new(StatusCode::TOO_MANY_REQUESTS, message)
    }

    pub fn internal(cause: impl Display) -> Failure {
        Failure { cause: Some(cause.to_string()), ..Failure::new(StatusCode::INTERNAL_SERVER_ERROR, wording::TROUBLE) }
    }

    /// The response, with a body that holds more than the error.
    pub fn within<T: Serialize>(self, body: impl FnOnce(FailureBody) -> T) -> Response {
        let mut response =
            (self.status, Json(body(FailureBody { error: self.message.clone(), detail: self.detail.clone() })))
                .into_response();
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
        let status = match error.kind() {
            _ if matches!(
                error,
                Error::Refused(Refusal::StalePolicy | Refusal::StaleDraft { .. } | Refusal::Exists { .. })
            ) =>
            {
                StatusCode::CONFLICT
            }
            Kind::NotFound => StatusCode::NOT_FOUND,
            Kind::Refused => StatusCode::UNPROCESSABLE_ENTITY,
            Kind::Forbidden => StatusCode::FORBIDDEN,
            Kind::Trouble => StatusCode::INTERNAL_SERVER_ERROR,
        };
        Failure {
            status,
            message: wording::for_visitors(&error),
            cause: status.is_server_error().then(|| error.to_string()),
            detail: None,
        }
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        self.within(std::convert::identity)
    }
}
