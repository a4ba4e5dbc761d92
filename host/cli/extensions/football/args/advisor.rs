use std::time::Duration;

use clap::{Args, Subcommand, value_parser};
use touchline_advisor::Caps;
use touchline_league::extensions::{AdvisorChoices, AdvisorPermission};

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
}

impl AdvisorArgs {
    pub fn permission(&self) -> Option<AdvisorPermission> {
        if !self.advisor && self.service != Service::default() {
            crate::output::warning("the advisor's options do nothing without --advisor");
        }
        let caps = Caps { requests: self.advisor_max_requests, dollars: self.advisor_max_cost };
        self.advisor.then(|| AdvisorPermission { caps, ..self.service.permission() })
    }
}

impl Service {
    pub fn permission(&self) -> AdvisorPermission {
        let (url, model) = (self.advisor_url.clone(), self.advisor_model.clone());
        AdvisorPermission {
            choices: AdvisorChoices { url, model, no_vision: self.advisor_no_vision },
            caps: Caps::STANDARD,
            timeout: Duration::from_secs(self.advisor_timeout.unwrap_or(120)),
        }
    }
}

fn dollars(text: &str) -> Result<f64, &'static str> {
    text.trim_start_matches('$').parse().ok().filter(|dollars| *dollars >= 0.0).ok_or("it is an amount like 2.50")
}
