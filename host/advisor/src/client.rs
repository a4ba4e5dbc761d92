//! One question to an OpenAI-compatible server, with its retries.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use reqwest::Url;
use serde_json::Value;
use tokio::runtime::Runtime;

use crate::bill::{Bill, Prices};
use crate::budget::Reservation;
use crate::dialect::Dialect;
use crate::response::{About, Response};
use crate::stop::Stop;
use crate::{Prompt, Suggestion, reply};

pub const DEFAULT_URL: &str = "https://openrouter.ai/api/v1";
pub const DEFAULT_MODEL: &str = "x-ai/grok-4.3";

const ATTEMPTS: u32 = 4;
const FIRST_WAIT: Duration = Duration::from_millis(250);
/// A service that asks for longer than this is not waited for.
const LONGEST_WAIT: Duration = Duration::from_secs(60);
const REPLY_BYTES: usize = 256 << 10;

/// What holds for every request of a client's.
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    /// For one attempt.
    pub timeout: Duration,
    /// For a model's thinking and its answer together.
    pub most_tokens: u32,
    pub prices: Option<Prices>,
}

/// A request that came to an end, well or badly.
#[derive(Clone, Debug)]
pub struct Exchange {
    pub suggestion: Result<Suggestion, String>,
    /// Whether the service answered, even if with nonsense.
    pub is_answered: bool,
    pub raw: String,
    /// The one that answered, if the service says.
    pub model: String,
    /// For all of its attempts.
    pub bill: Bill,
}

/// It has no `Debug`, because it holds the key.
pub struct Client {
    runtime: Runtime,
    http: reqwest::Client,
    endpoint: Url,
    key: Option<String>,
    terms: Terms,
    /// By model, for those that have not taken the first form.
    dialects: Mutex<HashMap<String, Dialect>>,
}

/// A request in progress.
struct Asking<'a> {
    client: &'a Client,
    model: &'a str,
    reservation: &'a Reservation<'a>,
    dialect: Dialect,
    bill: Bill,
}

/// What came of one attempt.
enum Attempt {
    Answered(Response),
    Failed(Response, String),
    /// It failed, but might not next time.
    Unlucky(Response, String),
    Unconnected(String),
    /// The request has a new form, which can be tried at once.
    Reworded,
}

impl Terms {
    pub const STANDARD: Terms = Terms { timeout: Duration::from_secs(120), most_tokens: 4000, prices: None };
}

impl Client {
    /// `variable` reads the environment. OpenRouter's key goes only to OpenRouter or to this machine.
    pub fn new(url: &str, terms: Terms, variable: impl Fn(&str) -> Option<String>) -> Result<Client, Stop> {
        let endpoint = endpoint(url)?;
        let host = endpoint.host_str().unwrap_or_default();
        let is_local = host == "localhost"
            || host.trim_matches(['[', ']']).parse().is_ok_and(|ip: std::net::IpAddr| ip.is_loopback());
        let key = |name| variable(name).map(|key| key.trim().to_owned()).filter(|key| !key.is_empty());
        let key =
            key("TOUCHLINE_ADVISOR_KEY").or(key("OPENROUTER_API_KEY").filter(|_| is_local || host == "openrouter.ai"));
        if key.is_none() && host == "openrouter.ai" {
            return Err(Stop::NoKey);
        }

        // It fails only if a provider is installed already.
        #[allow(deprecated, reason = "ring has no post-quantum key exchange, but builds in seconds anywhere")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let http = reqwest::Client::builder().timeout(terms.timeout).redirect(reqwest::redirect::Policy::none());
        // Plain HTTP must work on a machine that has no authorities' certificates.
        let http = if endpoint.scheme() == "http" { http.tls_certs_only([]) } else { http };
        let http =
            if is_local { http.no_proxy() } else { http }.build().map_err(|error| Stop::Failed(cause(&error)))?;
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build();
        Ok(Client {
            runtime: runtime.map_err(|error| Stop::Failed(error.to_string()))?,
            http,
            endpoint,
            key,
            terms,
            dialects: Mutex::default(),
        })
    }

    /// Blocks until there is an answer, or the retries are used up, or `is_halted` forbids another.
    /// `prompt` is left as it was sent, without any pictures that were too many.
    pub fn ask(
        &self,
        model: &str,
        prompt: &mut Prompt<'_>,
        reservation: &Reservation<'_>,
        is_halted: impl Fn() -> bool,
    ) -> Result<Exchange, Stop> {
        let known = self.dialects().get(model).cloned().unwrap_or_else(|| Dialect::new(self.terms.most_tokens));
        let mut asking = Asking { client: self, model, reservation, dialect: known.clone(), bill: Bill::default() };
        let exchange = asking.persist(prompt, is_halted);
        if exchange.is_ok() || asking.bill.dollars.is_some() {
            reservation.count();
        }
        if asking.dialect != known && exchange.as_ref().is_ok_and(|exchange| exchange.is_answered) {
            self.dialects().insert(model.into(), asking.dialect);
        }
        exchange
    }

    fn dialects(&self) -> MutexGuard<'_, HashMap<String, Dialect>> {
        self.dialects.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn post(&self, body: &Value) -> reqwest::Result<Response> {
        let request = self.http.post(self.endpoint.clone()).json(body);
        let mut response = if let Some(key) = &self.key { request.bearer_auth(key) } else { request }.send().await?;
        let mut bytes = Vec::new();
        while bytes.len() < REPLY_BYTES
            && let Some(chunk) = response.chunk().await?
        {
            bytes.extend_from_slice(&chunk);
        }
        let retry_after = response.headers().get("retry-after").and_then(|value| value.to_str().ok());
        Ok(Response::new(response.status().as_u16(), retry_after, self.redact(String::from_utf8_lossy(&bytes).into())))
    }

    fn unreachable(&self, problem: &str) -> Stop {
        Stop::Failed(self.redact(format!("{} cannot be reached: {problem}", self.endpoint)))
    }

    /// A server may echo the key, and nothing that it says may be kept or shown with that in it.
    fn redact(&self, text: String) -> String {
        self.key.as_ref().map(|key| text.replace(key, "[key]")).unwrap_or(text)
    }
}

impl Asking<'_> {
    fn persist(&mut self, prompt: &mut Prompt<'_>, is_halted: impl Fn() -> bool) -> Result<Exchange, Stop> {
        let mut failures = 0;
        loop {
            let is_last = failures + 1 == ATTEMPTS;
            let (response, problem) = match self.attempt(prompt)? {
                Attempt::Reworded => continue,
                Attempt::Answered(response) => return Ok(self.exchange(response, None)),
                Attempt::Failed(response, problem) => return Ok(self.exchange(response, Some(problem))),
                Attempt::Unconnected(problem) if is_last => return Err(self.client.unreachable(&problem)),
                Attempt::Unconnected(problem) => (Response::default(), problem),
                Attempt::Unlucky(response, problem) => (response, problem),
            };
            let wait = response.retry_after.unwrap_or(FIRST_WAIT * (1 << failures));
            if is_last || wait > LONGEST_WAIT {
                return Ok(self.exchange(response, Some(problem)));
            }
            std::thread::sleep(wait);
            if is_halted() {
                return Err(Stop::Failed(problem));
            }
            failures += 1;
        }
    }

    fn attempt(&mut self, prompt: &mut Prompt<'_>) -> Result<Attempt, Stop> {
        let Asking { client, model, reservation, dialect, bill } = self;
        reservation.check()?;
        prompt.jpegs.truncate(dialect.most_pictures);
        let response = match client.runtime.block_on(client.post(&dialect.body(model, prompt))) {
            Ok(response) => response,
            Err(error) if error.is_builder() => return Err(client.unreachable(&cause(&error))),
            Err(error) if error.is_connect() => return Ok(Attempt::Unconnected(client.redact(cause(&error)))),
            Err(error) => {
                if error.is_timeout() {
                    reservation.abandon();
                }
                return Ok(Attempt::Unlucky(Response::default(), client.redact(cause(&error))));
            }
        };
        let (billed, complaint) = (Bill::of(&response.json["usage"], client.terms.prices), response.complaint());
        reservation.pay(billed.dollars, complaint.is_none());
        *bill = *bill + billed;

        let Some(complaint) = complaint else { return self.judge(response) };
        match complaint.about {
            About::Form if dialect.heed(&complaint.said) => Ok(Attempt::Reworded),
            _ if complaint.refuses_pictures() && !prompt.jpegs.is_empty() => Err(Stop::NoVision(complaint.said)),
            About::Form if dialect.simplify() => Ok(Attempt::Reworded),
            About::Moderation => Ok(Attempt::Failed(response, complaint.said)),
            About::TheMoment => Ok(Attempt::Unlucky(response, complaint.said)),
            About::Form | About::TheAccount => Err(Stop::Failed(complaint.said)),
        }
    }

    /// A model that thinks first can use up its tokens before it answers, and is paid all the same.
    fn judge(&mut self, response: Response) -> Result<Attempt, Stop> {
        let (content, tokens) = (response.content(), self.client.terms.most_tokens);
        if !response.ran_out_of_tokens() || reply::suggestion(&content).is_ok() {
            Ok(Attempt::Answered(response))
        } else if self.dialect.tokens < tokens {
            self.dialect.tokens = tokens;
            Ok(Attempt::Reworded)
        } else if content.trim().is_empty() {
            Err(Stop::OnlyThought { model: self.model.into(), tokens })
        } else {
            Ok(Attempt::Answered(response))
        }
    }

    fn exchange(&self, response: Response, failure: Option<String>) -> Exchange {
        Exchange {
            is_answered: failure.is_none(),
            suggestion: failure.map_or_else(|| reply::suggestion(&response.content()), Err),
            model: response.json["model"].as_str().unwrap_or(self.model).into(),
            bill: self.bill,
            raw: response.raw,
        }
    }
}

fn endpoint(url: &str) -> Result<Url, Stop> {
    let base = url.trim().trim_end_matches('/').trim_end_matches("/chat/completions");
    let endpoint =
        Url::parse(&format!("{base}/chat/completions")).ok().filter(|url| ["http", "https"].contains(&url.scheme()));
    match endpoint {
        Some(url) if url.password().is_some() || !url.username().is_empty() || url.query().is_some() => {
            Err(Stop::SecretInAddress)
        }
        Some(url) => Ok(url),
        None => Err(Stop::BadAddress(url.into())),
    }
}

fn cause(error: &(dyn std::error::Error + 'static)) -> String {
    std::iter::successors(Some(error), |error| error.source()).last().unwrap_or(error).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Making a client sends nothing.
    #[test]
    fn openrouters_key_is_needed_there_and_kept_from_other_servers() {
        let key = |url, set: &str| {
            Client::new(url, Terms::STANDARD, |name| (name == set).then(|| "secret\n".into()))
                .map(|client| client.key)
                .map_err(|stop| stop.to_string())
        };
        let secret = Ok(Some("secret".into()));
        assert!(key(DEFAULT_URL, "").unwrap_err().contains("OPENROUTER_API_KEY is not set"));
        assert_eq!(key(DEFAULT_URL, "OPENROUTER_API_KEY"), secret);
        assert_eq!(key("https://other.invalid/v1", "OPENROUTER_API_KEY"), Ok(None));
        assert_eq!(key("https://other.invalid/v1", "TOUCHLINE_ADVISOR_KEY"), secret);
        assert!(!key("https://me:secret@other.invalid", "").unwrap_err().contains("secret"));
    }
}
