use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::{Args, Subcommand, value_parser};
use touchline_advisor::{Caps, Prices, Template, Terms};
use touchline_league::extensions::{AdvisorChoices, AdvisorPermission, AdvisorSettings};

#[derive(Subcommand)]
pub enum AdvisorCommand {
    /// Make one real request, and show the prompt, the answer, the latency and the cost
    Check(Service),
}

#[derive(Args, Default)]
#[command(next_help_heading = "The advisor")]
pub struct AdvisorArgs {
    /// Let teams that opt in be advised; without this, nothing is ever sent anywhere
    #[arg(long)]
    pub advisor: bool,
    #[command(flatten)]
    service: Service,
    /// Advise one player this often; a second is 60 ticks [default: 300]
    #[arg(long, value_name = "TICKS", hide_short_help = true)]
    #[arg(value_parser = value_parser!(u32).range(i64::from(AdvisorSettings::FEWEST_TICKS_BETWEEN)..))]
    advisor_every: Option<u32>,
    /// Put each team's own advisor-brief.txt in its prompts
    #[arg(long, hide_short_help = true)]
    advisor_briefs: bool,
    /// Pause the run before it would make more requests than this
    #[arg(long, value_name = "N", default_value_t = Caps::STANDARD.requests)]
    advisor_max_requests: u32,
    /// Pause the run before it would spend more than this
    #[arg(long, value_name = "DOLLARS", default_value_t = Caps::STANDARD.dollars, value_parser = dollars)]
    advisor_max_cost: f64,
}

#[derive(Args, Default, PartialEq)]
pub struct Service {
    /// An OpenAI-compatible server: the part before /chat/completions [default: OpenRouter]
    #[arg(long, value_name = "URL")]
    advisor_url: Option<String>,
    /// The model, or `random` for the free offline control [default: x-ai/grok-4.3]
    #[arg(long, value_name = "ID")]
    advisor_model: Option<String>,
    /// Send no pictures, for a model without vision
    #[arg(long)]
    advisor_no_vision: bool,
    /// How long one attempt may take [default: 120]
    #[arg(long, value_name = "SECONDS", value_parser = value_parser!(u64).range(1..=86_400), hide_short_help = true)]
    advisor_timeout: Option<u64>,
    /// A template for the prompt, in which {situation}, {strategies} and {guidance} are filled in
    #[arg(long, value_name = "FILE", hide_short_help = true)]
    advisor_prompt: Option<PathBuf>,
    /// The most that a model may think and say in one answer [default: 4000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..), hide_short_help = true)]
    advisor_max_tokens: Option<u32>,
    /// The price of a million tokens sent, for a service that reports no cost
    #[arg(long, value_name = "DOLLARS", value_parser = dollars, requires = "advisor_price_out", hide_short_help = true)]
    advisor_price_in: Option<f64>,
    /// The price of a million tokens received
    #[arg(long, value_name = "DOLLARS", value_parser = dollars, requires = "advisor_price_in", hide_short_help = true)]
    advisor_price_out: Option<f64>,
}

impl AdvisorArgs {
    pub fn permission(&self) -> Result<Option<AdvisorPermission>> {
        if !self.advisor {
            if self.service != Service::default() || self.advisor_every.is_some() || self.advisor_briefs {
                crate::output::warning("the advisor's options do nothing without --advisor");
            }
            return Ok(None);
        }
        let mut permission = self.service.permission()?;
        permission.caps = Caps { requests: self.advisor_max_requests, dollars: self.advisor_max_cost };
        permission.choices.every = self.advisor_every.and_then(NonZero::new);
        permission.choices.briefs = self.advisor_briefs;
        Ok(Some(permission))
    }
}

impl Service {
    pub fn permission(&self) -> Result<AdvisorPermission> {
        let choices = AdvisorChoices {
            url: self.advisor_url.clone(),
            model: self.advisor_model.clone(),
            no_vision: self.advisor_no_vision,
            prompt: self.advisor_prompt.as_deref().map(Template::read).transpose()?,
            ..AdvisorChoices::default()
        };
        let terms = Terms {
            timeout: self.advisor_timeout.map_or(Terms::STANDARD.timeout, Duration::from_secs),
            most_tokens: self.advisor_max_tokens.unwrap_or(Terms::STANDARD.most_tokens),
            prices: self.advisor_price_in.zip(self.advisor_price_out).map(|(sent, received)| Prices { sent, received }),
        };
        Ok(AdvisorPermission { choices, caps: Caps::STANDARD, terms })
    }
}

fn dollars(text: &str) -> Result<f64, &'static str> {
    text.trim_start_matches('$').parse().ok().filter(|dollars| *dollars >= 0.0).ok_or("it is an amount like 2.50")
}
