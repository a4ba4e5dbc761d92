//! What a reply cost.

use std::ops::Add;

use serde_json::Value;

const XAI_TICKS_PER_DOLLAR: f64 = 1e10;

/// Dollars for a million tokens, for a service that reports no cost.
#[derive(Clone, Copy, Debug)]
pub struct Prices {
    pub sent: f64,
    pub received: f64,
}

/// Each is none if it is not known.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bill {
    pub prompt_tokens: Option<u32>,
    pub completion_tokens: Option<u32>,
    pub dollars: Option<f64>,
}

impl Bill {
    pub(crate) fn of(usage: &Value, prices: Option<Prices>) -> Bill {
        let tokens = |field: &str| usage[field].as_u64().and_then(|tokens| u32::try_from(tokens).ok());
        let (prompt_tokens, completion_tokens) = (tokens("prompt_tokens"), tokens("completion_tokens"));
        let worked_out = || {
            let Prices { sent, received } = prices?;
            Some((sent * f64::from(prompt_tokens?) + received * f64::from(completion_tokens?)) / 1e6)
        };
        Bill { prompt_tokens, completion_tokens, dollars: reported(usage).or_else(worked_out) }
    }
}

impl Add for Bill {
    type Output = Bill;

    fn add(self, other: Bill) -> Bill {
        let tokens = |one: Option<u32>, other| one.into_iter().chain(other).reduce(u32::saturating_add);
        Bill {
            prompt_tokens: tokens(self.prompt_tokens, other.prompt_tokens),
            completion_tokens: tokens(self.completion_tokens, other.completion_tokens),
            dollars: self.dollars.into_iter().chain(other.dollars).reduce(f64::add),
        }
    }
}

fn reported(usage: &Value) -> Option<f64> {
    let amount = |field: &Value| field.as_f64().filter(|amount| *amount >= 0.0);
    // With the user's own key for a provider, OpenRouter's `cost` is only its fee. Otherwise it is everything.
    let upstream = amount(&usage["cost_details"]["upstream_inference_cost"]).filter(|_| usage["is_byok"] != false);
    let openrouter = amount(&usage["cost"]).into_iter().chain(upstream).reduce(f64::add);
    openrouter.or_else(|| Some(amount(&usage["cost_in_usd_ticks"])? / XAI_TICKS_PER_DOLLAR))
}
