//! Reading what a service sent back, around the model's own words.

use std::time::{Duration, SystemTime};

use serde_json::Value;

use crate::dialect::most_pictures;

const MODERATION_WORDS: [&str; 4] = ["moderat", "flagged", "violat", "content policy"];
const CREDIT_WORDS: [&str; 3] = ["insufficient_quota", "credits", "spending limit"];

#[derive(Default)]
pub(crate) struct Response {
    status: u16,
    pub retry_after: Option<Duration>,
    pub raw: String,
    /// Null if it is not JSON.
    pub json: Value,
}

pub(crate) struct Complaint {
    pub about: About,
    pub said: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum About {
    /// Something in the request, which might be taken in another form.
    Form,
    /// This one question, which would be refused again.
    Moderation,
    /// A trouble that may pass.
    TheMoment,
    /// The key, the credit or the model, which only a person can put right.
    TheAccount,
}

impl Response {
    pub fn new(status: u16, retry_after: Option<&str>, raw: String) -> Response {
        let json = serde_json::from_str(&raw).unwrap_or_default();
        Response { status, retry_after: retry_after.map(str::trim).and_then(wait), raw, json }
    }

    /// An error may come with any status, even 200.
    pub fn complaint(&self) -> Option<Complaint> {
        let error = [&self.json["error"], &self.choice()["error"]].into_iter().find(|error| !error.is_null());
        let is_success = (200..300).contains(&self.status);
        if is_success && error.is_none() {
            return None;
        }
        let error = error.unwrap_or(&self.json);
        let inner =
            error["code"].as_u64().and_then(|code| u16::try_from(code).ok()).filter(|code| (400..600).contains(code));
        let code = if is_success { inner.unwrap_or(502) } else { self.status };
        let message = error["message"].as_str().or(error.as_str()).unwrap_or(self.raw.trim());
        let told = format!("{message} {}", error["code"]).to_lowercase();
        let about = match code {
            400 | 422 => About::Form,
            403 if MODERATION_WORDS.iter().any(|word| told.contains(word)) => About::Moderation,
            429 if CREDIT_WORDS.iter().any(|word| told.contains(word)) => About::TheAccount,
            408 | 429 | 500.. => About::TheMoment,
            _ => About::TheAccount,
        };
        let said = format!("the service answered {code}: {}", message.chars().take(300).collect::<String>());
        Some(Complaint { about, said })
    }

    /// What the model said, without its thinking.
    pub fn content(&self) -> String {
        match &self.choice()["message"]["content"] {
            Value::Array(parts) => {
                let spoken = parts.iter().filter(|part| part["type"] == "text" || part["type"] == "output_text");
                spoken.filter_map(|part| part["text"].as_str()).collect()
            }
            whole => whole.as_str().unwrap_or_default().into(),
        }
    }

    pub fn ran_out_of_tokens(&self) -> bool {
        self.choice()["finish_reason"] == "length"
    }

    fn choice(&self) -> &Value {
        &self.json["choices"][0]
    }
}

impl Complaint {
    pub fn refuses_pictures(&self) -> bool {
        let said = self.said.to_lowercase();
        let is_unsupported = (said.contains("image") || said.contains("vision")) && said.contains("support");
        self.about != About::Moderation && (is_unsupported || most_pictures(&said) == Some(0))
    }
}

/// It is a number of seconds, or a date.
fn wait(retry_after: &str) -> Option<Duration> {
    match httpdate::parse_http_date(retry_after) {
        Ok(date) => Some(date.duration_since(SystemTime::now()).unwrap_or_default()),
        Err(_) => Duration::try_from_secs_f64(retry_after.parse().ok()?).ok(),
    }
}
