//! `submit --server`.

use reqwest::Url;
use touchline_league::Receipt;

use crate::address::segment;
use crate::error::Error;
use crate::failure::FailureBody;

/// Gives the receipt, whether or not the team was accepted.
pub fn upload(server: &str, token: &str, team: &str, bytes: Vec<u8>) -> Result<Receipt, Error> {
    let url = Url::parse(server).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let mut url = url.ok_or_else(|| Error::NotAnAddress { server: server.into() })?;
    url.set_path(&format!("/api/teams/{}", segment(team)));

    // It fails only if this has been done already.
    #[allow(deprecated, reason = "ring is the provider that the advisor has")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let unreachable = |error: reqwest::Error| {
        let cause = std::iter::successors(Some(&error as &dyn std::error::Error), |error| error.source()).last();
        Error::Unreachable { server: server.into(), cause: cause.map_or(String::new(), ToString::to_string) }
    };
    // Near a deadline, the check may be at the end of a long queue. A redirect would turn the upload into a GET.
    let client = reqwest::blocking::Client::builder().timeout(None).redirect(reqwest::redirect::Policy::none()).build();
    let response =
        client.and_then(|client| client.post(url).bearer_auth(token.trim()).body(bytes).send()).map_err(unreachable)?;
    let (status, answer) = (response.status(), response.bytes().unwrap_or_default());
    serde_json::from_slice(&answer).map_err(|_| match serde_json::from_slice(&answer) {
        Ok(FailureBody { error }) => Error::Refused { reason: error },
        Err(_) => Error::NotALeague { server: server.into(), status },
    })
}
