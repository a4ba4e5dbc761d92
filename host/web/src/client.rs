//! `submit --server`.

use std::time::{Duration, Instant};

use reqwest::Url;
use reqwest::blocking::RequestBuilder;
use touchline_league::Receipt;

use crate::address::segment;
use crate::error::Error;
use crate::failure::FailureBody;

/// A server that is restarting is waited for so long.
const ABSENCE: Duration = Duration::from_secs(60);
const FIRST_PAUSE: Duration = Duration::from_millis(50);
const LONGEST_PAUSE: Duration = Duration::from_secs(2);

/// A participant's line to a league.
pub struct Client<'a> {
    server: &'a str,
    token: &'a str,
    url: Url,
    http: reqwest::blocking::Client,
}

impl<'a> Client<'a> {
    pub fn new(server: &'a str, token: &'a str) -> Result<Client<'a>, Error> {
        let url = Url::parse(server).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let url = url.ok_or_else(|| Error::NotAnAddress { server: server.into() })?;
        // It fails only if this has been done already.
        #[allow(deprecated, reason = "ring is the provider that the advisor has")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        // An older server answers only after the check. A redirect would turn the upload into a GET.
        let http = reqwest::blocking::Client::builder().timeout(None).redirect(reqwest::redirect::Policy::none());
        // Plain HTTP must work on a machine that has no authorities' certificates.
        let http = if url.scheme() == "http" { http.tls_certs_only([]) } else { http }.build();
        Ok(Client { server, token: token.trim(), url, http: http.map_err(|error| unreachable(server, &error))? })
    }

    /// Gives the receipt, whether it is pending, accepted or refused. An organiser can name an `owner`.
    pub fn upload(&self, team: &str, owner: Option<&str>, bytes: Vec<u8>) -> Result<Receipt, Error> {
        let mut url = self.address(&format!("/api/teams/{}", segment(team)));
        url.set_query(owner.map(|owner| format!("for={}", segment(owner))).as_deref());
        self.receipt(self.http.post(url).header("Prefer", "respond-async").body(bytes))
    }

    pub fn await_check(&self, mut receipt: Receipt) -> Result<Receipt, Error> {
        let (url, mut heard) = (self.address(&format!("/api/receipts/{}", segment(&receipt.receipt))), Instant::now());
        let mut pause = FIRST_PAUSE;
        while receipt.pending {
            std::thread::sleep(pause);
            pause = LONGEST_PAUSE.min(pause * 3 / 2);
            match self.receipt(self.http.get(url.clone()).timeout(ABSENCE)) {
                Err(Error::Unreachable { .. } | Error::NotALeague { .. }) if heard.elapsed() < ABSENCE => {}
                answer => (receipt, heard) = (answer?, Instant::now()),
            }
        }
        Ok(receipt)
    }

    fn address(&self, path: &str) -> Url {
        let mut url = self.url.clone();
        url.set_path(path);
        url
    }

    fn receipt(&self, request: RequestBuilder) -> Result<Receipt, Error> {
        let response = request.bearer_auth(self.token).send().map_err(|error| unreachable(self.server, &error))?;
        let (status, answer) = (response.status(), response.bytes().unwrap_or_default());
        serde_json::from_slice(&answer).map_err(|_| match serde_json::from_slice(&answer) {
            Ok(FailureBody { error, .. }) => Error::Refused { reason: error },
            Err(_) => Error::NotALeague { server: self.server.into(), status },
        })
    }
}

fn unreachable(server: &str, error: &reqwest::Error) -> Error {
    let cause = std::iter::successors(Some(error as &dyn std::error::Error), |error| error.source()).last();
    Error::Unreachable { server: server.into(), cause: cause.map_or(String::new(), ToString::to_string) }
}
