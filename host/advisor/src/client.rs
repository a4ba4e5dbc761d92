//! One question to an OpenAI-compatible server, with its retries.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use reqwest::Url;
use serde_json::{Value, json};
use tokio::runtime::Runtime;

use crate::prompt::thirteen;
use crate::stop::Stop;
use crate::{Prompt, Suggestion, reply};

pub const DEFAULT_URL: &str = "https://openrouter.ai/api/v1";
pub const DEFAULT_MODEL: &str = "x-ai/grok-4.3";

const ATTEMPTS: u32 = 4;
const FIRST_WAIT: Duration = Duration::from_millis(250);
/// A service that asks for longer than this is not waited for.
const LONGEST_WAIT: Duration = Duration::from_secs(60);
const REPLY_BYTES: usize = 256 << 10;
/// Fields that save money or trouble, but that some servers refuse. They are given up in this order.
const OPTIONAL_FIELDS: [&str; 2] = ["reasoning", "response_format"];

/// A request that came to an end, well or badly.
#[derive(Clone, Debug)]
pub struct Exchange {
    pub suggestion: Result<Suggestion, String>,
    /// Whether the service answered, even if with nonsense.
    pub is_answered: bool,
    pub raw: String,
    /// The one that answered, if the service says.
    pub model: String,
    pub prompt_tokens: Option<u32>,
    pub completion_tokens: Option<u32>,
    pub dollars: Option<f64>,
    /// Attempts that were given up on for taking too long.
    pub abandoned: u32,
}

/// It has no `Debug`, because it holds the key.
pub struct Client {
    runtime: Runtime,
    http: reqwest::Client,
    endpoint: Url,
    key: Option<String>,
    fields_given_up: AtomicUsize,
}

struct Response {
    status: u16,
    retry_after: Option<Duration>,
    raw: String,
}

impl Client {
    /// `variable` reads the environment. OpenRouter's key goes only to OpenRouter or to this machine.
    pub fn new(url: &str, timeout: Duration, variable: impl Fn(&str) -> Option<String>) -> Result<Client, Stop> {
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
        let http = reqwest::Client::builder().timeout(timeout).redirect(reqwest::redirect::Policy::none());
        let http =
            if is_local { http.no_proxy() } else { http }.build().map_err(|error| Stop::Failed(cause(&error)))?;
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build();
        Ok(Client {
            runtime: runtime.map_err(|error| Stop::Failed(error.to_string()))?,
            http,
            endpoint,
            key,
            fields_given_up: 0.into(),
        })
    }

    /// Blocks until there is an answer, or the retries are used up, or `is_halted` forbids another.
    pub fn ask(&self, model: &str, prompt: &Prompt, is_halted: impl Fn() -> bool) -> Result<Exchange, Stop> {
        let (mut attempt, mut abandoned) = (1, 0);
        loop {
            let given_up = self.fields_given_up.load(Ordering::Relaxed);
            let (problem, response) = match self.runtime.block_on(self.post(&body(model, prompt, given_up))) {
                Ok(response) => match failure(&response) {
                    None => return Ok(exchange(model, response.raw, None, abandoned)),
                    Some((400 | 422, _)) if given_up < OPTIONAL_FIELDS.len() => {
                        self.fields_given_up.fetch_max(given_up + 1, Ordering::Relaxed);
                        continue;
                    }
                    Some((code, said)) if code != 403 && is_about_pictures(&said) && !prompt.jpegs.is_empty() => {
                        return Err(Stop::NoVision(said));
                    }
                    // Moderation refused this one question, and would again.
                    Some((403, said)) => return Ok(exchange(model, response.raw, Some(said), abandoned)),
                    Some((408 | 429 | 500.., said)) => (said, Some(response)),
                    Some((_, said)) => return Err(Stop::Failed(said)),
                },
                Err(error) if error.is_builder() || (error.is_connect() && attempt == ATTEMPTS) => {
                    return Err(Stop::Failed(self.redact(format!(
                        "{} cannot be reached: {}",
                        self.endpoint,
                        cause(&error)
                    ))));
                }
                Err(error) => {
                    abandoned += u32::from(error.is_timeout());
                    (self.redact(cause(&error)), None)
                }
            };

            let wait = response
                .as_ref()
                .and_then(|response| response.retry_after)
                .unwrap_or(FIRST_WAIT * (1 << (attempt - 1)));
            if attempt == ATTEMPTS || wait > LONGEST_WAIT {
                return Ok(exchange(
                    model,
                    response.map(|response| response.raw).unwrap_or_default(),
                    Some(problem),
                    abandoned,
                ));
            }
            std::thread::sleep(wait);
            if is_halted() {
                return Err(Stop::Failed(problem));
            }
            attempt += 1;
        }
    }

    async fn post(&self, body: &Value) -> reqwest::Result<Response> {
        let request = self.http.post(self.endpoint.clone()).json(body);
        let mut response = if let Some(key) = &self.key { request.bearer_auth(key) } else { request }.send().await?;
        let retry_after =
            response.headers().get("retry-after").and_then(|value| value.to_str().ok()?.trim().parse().ok());
        let mut bytes = Vec::new();
        while bytes.len() < REPLY_BYTES
            && let Some(chunk) = response.chunk().await?
        {
            bytes.extend_from_slice(&chunk);
        }
        Ok(Response {
            status: response.status().as_u16(),
            retry_after: retry_after.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()),
            raw: self.redact(String::from_utf8_lossy(&bytes).into()),
        })
    }

    /// A server may echo the key, and nothing that it says may be kept or shown with that in it.
    fn redact(&self, text: String) -> String {
        self.key.as_ref().map(|key| text.replace(key, "[key]")).unwrap_or(text)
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

fn body(model: &str, prompt: &Prompt, fields_given_up: usize) -> Value {
    let names = Vec::from_iter(thirteen().iter().map(|strategy| strategy.name()));
    let schema = json!({
        "type": "object",
        "properties": {
            "selectedStrategy": { "type": "string", "enum": names },
            "reasoning": { "type": "string" },
        },
        "required": ["selectedStrategy", "reasoning"],
        "additionalProperties": false,
    });
    let optional = [
        json!({ "effort": "none" }),
        json!({ "type": "json_schema", "json_schema": { "name": "advice", "strict": true, "schema": schema } }),
    ];
    let mut body =
        json!({ "model": model, "max_tokens": 300, "messages": [{ "role": "user", "content": prompt.content() }] });
    for (field, value) in OPTIONAL_FIELDS.into_iter().zip(optional).skip(fields_given_up) {
        body[field] = value;
    }
    body
}

/// The code and message of an error, which may come with any status, even 200.
fn failure(response: &Response) -> Option<(u16, String)> {
    let reply: Value = serde_json::from_str(&response.raw).unwrap_or_default();
    let error = [&reply["error"], &reply["choices"][0]["error"]].into_iter().find(|error| !error.is_null());
    let is_success = (200..300).contains(&response.status);
    if is_success && error.is_none() {
        return None;
    }
    let error = error.unwrap_or(&Value::Null);
    let inner =
        error["code"].as_u64().and_then(|code| u16::try_from(code).ok()).filter(|code| (400..600).contains(code));
    let code = if is_success { inner.unwrap_or(502) } else { response.status };
    let said = error["message"].as_str().or(error.as_str()).unwrap_or(response.raw.trim());
    Some((code, format!("the service answered {code}: {}", said.chars().take(300).collect::<String>())))
}

fn is_about_pictures(said: &str) -> bool {
    let said = said.to_lowercase();
    (said.contains("image") || said.contains("vision")) && said.contains("support")
}

fn exchange(model: &str, raw: String, failure: Option<String>, abandoned: u32) -> Exchange {
    let reply: Value = serde_json::from_str(&raw).unwrap_or_default();
    let (usage, content) = (&reply["usage"], reply["choices"][0]["message"]["content"].as_str().unwrap_or_default());
    let tokens = |field: &str| usage[field].as_u64().and_then(|tokens| tokens.try_into().ok());
    Exchange {
        is_answered: failure.is_none(),
        suggestion: failure.map_or_else(|| reply::suggestion(content), Err),
        model: reply["model"].as_str().unwrap_or(model).into(),
        prompt_tokens: tokens("prompt_tokens"),
        completion_tokens: tokens("completion_tokens"),
        dollars: usage["cost"].as_f64().filter(|dollars| *dollars >= 0.0),
        abandoned,
        raw,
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
            Client::new(url, Duration::ZERO, |name| (name == set).then(|| "secret\n".into()))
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
