//! `submit --server`.

use reqwest::Url;
use serde_json::Value;
use touchline_league::{Error, Receipt, Result};

/// Gives the receipt, whether or not the team was accepted.
pub fn upload(server: &str, token: &str, team: &str, bytes: Vec<u8>) -> Result<Receipt> {
    let url = Url::parse(server).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let mut url =
        url.ok_or_else(|| Error::Refused(format!("{server:?} is not an address such as https://league.example.org")))?;
    url.set_path(&format!("/api/teams/{}", crate::pages::segment(team)));

    // It fails only if this has been done already.
    #[allow(deprecated, reason = "ring is the provider that the advisor has")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let unreachable = |error: reqwest::Error| {
        let cause = std::iter::successors(Some(&error as &dyn std::error::Error), |error| error.source()).last();
        Error::Host(format!("{server} did not answer: {}", cause.map_or(String::new(), ToString::to_string)))
    };
    // Near a deadline, the check may be at the end of a long queue. A redirect would turn the upload into a GET.
    let client = reqwest::blocking::Client::builder().timeout(None).redirect(reqwest::redirect::Policy::none()).build();
    let response =
        client.and_then(|client| client.post(url).bearer_auth(token.trim()).body(bytes).send()).map_err(unreachable)?;
    let (status, answer) = (response.status(), response.json::<Value>().unwrap_or_default());
    serde_json::from_value(answer.clone()).map_err(|_| {
        Error::Refused(
            answer["error"]
                .as_str()
                .map_or_else(|| format!("{server} answered {status}, and not as Touchline does"), Into::into),
        )
    })
}
