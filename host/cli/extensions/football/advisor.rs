//! `advisor check`, and what other commands say about the advisor.

use std::time::Instant;

use anyhow::{Context as _, Result, bail};
use serde_json::json;
use touchline_advisor::{Bill, Budget, DEFAULT_URL, Prompt, Spent};
use touchline_games::football::{ADVICE_TICKS, AdviceSource, Advisor, Briefing};
use touchline_league::Choices;
use touchline_league::extensions::{Advising, AdvisorPermission};
use touchline_match::{Input, Seed, Side, Trouble};
use touchline_sandbox::PlayOptions;

use crate::context::Context;
use crate::output::{self, count, hanging, say};

/// Late enough for a player to have all five snapshots.
const SAMPLE_TICKS: u32 = 1400;

const PRICES: &str = "--advisor-price-in and --advisor-price-out give its prices.";

/// Keeps the last question of a match, and answers none.
#[derive(Default)]
struct LastQuestion(Option<Briefing>);

pub fn check(context: &Context, permission: &AdvisorPermission) -> Result<()> {
    let settings = permission.choices.settings();
    let client = permission.client(&settings.url)?;
    let (briefing, template) = (sample_briefing(context)?, settings.template());
    let mut prompt = Prompt::new(&briefing, &template, None, settings.vision);
    let bytes: usize = prompt.jpegs.iter().map(Vec::len).sum();
    if !context.global.json {
        say!("Asking {} at {}:\n\n  {}\n", settings.model, settings.url, hanging(&prompt.text(), 2))?;
        say!("  and {} of {bytes} bytes in all\n", count(prompt.jpegs.len() as u64, "picture", "pictures"))?;
    }

    let (budget, offered, started) = (Budget::new(permission.caps), prompt.jpegs.len(), Instant::now());
    let exchange = client.ask(&settings.model, &mut prompt, &budget.reserve(1)?, || false)?;
    let Bill { prompt_tokens, completion_tokens, dollars } = exchange.bill;
    let seconds = started.elapsed().as_secs_f64();
    if context.global.json {
        output::json(&json!({
            "prompt": prompt.text(),
            "pictures": prompt.jpegs.len(),
            "model": exchange.model,
            "reply": exchange.raw,
            "advice": exchange.suggestion.as_ref().ok(),
            "seconds": seconds,
            "prompt_tokens": prompt_tokens,
            "completion_tokens": completion_tokens,
            "dollars": dollars,
        }))?;
    } else {
        let or_unknown = |value: Option<String>| value.unwrap_or("not reported".into());
        if prompt.jpegs.len() < offered {
            say!("Pictures {}, since the server takes no more", prompt.jpegs.len())?;
        }
        say!("Reply    {}", hanging(exchange.raw.trim(), 9))?;
        if let Ok(advice) = &exchange.suggestion {
            say!("Advice   {}: {}", advice.strategy, hanging(&advice.reasoning, 9))?;
        }
        let tokens = prompt_tokens.zip(completion_tokens).map(|(sent, got)| format!("{sent} in, {got} out"));
        say!("Latency  {seconds:.2} s\nTokens   {}", or_unknown(tokens))?;
        say!("Cost     {}", or_unknown(dollars.map(|dollars| format!("${dollars:.5}"))))?;
    }
    if let Err(reason) = exchange.suggestion {
        bail!("a team would have got no advice: {reason}");
    }
    Ok(())
}

/// Says, before a run, how many requests it can make.
pub fn announce(permission: Option<&AdvisorPermission>, requests: u64) {
    match permission {
        Some(AdvisorPermission { caps, choices, terms }) if requests > 0 => {
            output::note(format_args!(
                "This can make up to {} of the advisor. It pauses before passing {} requests or ${}.",
                count(requests, "request", "requests"),
                caps.requests,
                caps.dollars
            ));
            if terms.prices.is_none() && choices.url.as_ref().is_some_and(|url| !url.starts_with(DEFAULT_URL)) {
                output::note(format_args!("If the service reports no cost, only the cap on requests holds. {PRICES}"));
            }
        }
        Some(_) => output::note("This will make no request of an advisor's service: no team that opts in has one."),
        None => {}
    }
}

pub fn report(advising: &Advising) {
    let Spent { requests, dollars, unpriced, abandoned } = advising.spent();
    let made = count(requests, "request", "requests");
    if unpriced > 0 {
        let known = if dollars > 0.0 { format!(" The rest came to ${dollars:.4}.") } else { String::new() };
        output::note(format_args!(
            "The advisor took {made}. No cost was reported for {}, so only the cap on requests held.{known} {PRICES}",
            count(unpriced, "answer", "answers")
        ));
    } else if requests > 0 {
        output::note(format_args!("The advisor took {made}, for ${dollars:.4}."));
    }
    if abandoned > 0 {
        let attempts = count(abandoned, "attempt", "attempts");
        output::note(format_args!("The service may also bill {attempts} that timed out."));
    }
}

fn sample_briefing(context: &Context) -> Result<Briefing> {
    let choices = Choices { ticks: Some(SAMPLE_TICKS), ..Choices::default() };
    let playable =
        context.league.matches().between(&["playbook".parse()?, "playbook".parse()?], &choices, Seed::default())?;
    let mut last = LastQuestion::default();
    let mut source = AdviceSource::new(&playable.spec, ADVICE_TICKS, &mut last);
    context.league.matches().play(&playable, PlayOptions { source: Some(&mut source), ..PlayOptions::default() })?;
    last.0.context("the sample match asked for no advice")
}

impl Advisor for LastQuestion {
    fn advises(&self, _: Side) -> bool {
        true
    }

    fn ask(&mut self, briefing: Briefing) {
        self.0 = Some(briefing);
    }

    fn collect(&mut self, _: u32) -> Result<Option<Input>, Trouble> {
        Ok(None)
    }
}
