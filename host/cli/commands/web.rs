//! `serve`, `export`, and `submit --server`.

use std::net::TcpListener;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context as _, Result, anyhow};
use serde_json::json;
use touchline_league::{Ladders, Policy};
use touchline_web::Options;

use super::author;
use crate::args::Serve;
use crate::context::Context;
use crate::output::{self, count, exit_code, local_time, say};

pub fn serve(context: &Context, args: &Serve) -> Result<()> {
    let league = &context.league;
    let ladders = Ladders { name: args.ladder.clone(), rounds: args.rounds, choices: args.settings.choices()? };
    let advisor = args.advisor.permission();
    let options = Options { ladders, pace: args.pace.into(), advisor, report: |news| output::warning(news) };
    let listener = TcpListener::bind(&args.listen).map_err(|error| {
        anyhow!(
            "it cannot listen on {}: {error}\n  \
             help: --listen takes an address and a free port, such as 127.0.0.1:8081",
            args.listen
        )
    })?;
    let url = format!("http://{}", listener.local_addr()?);
    league.competition().check_ladders(&options.ladders)?;

    let before = league.people().policy()?;
    let policy = Policy {
        deadline: args.deadline.or(before.deadline),
        teams_each: args.teams_each.unwrap_or(before.teams_each),
    };
    league.people().set_policy(policy)?;
    context.catch_interrupts()?;
    if context.global.json { output::json(&json!({ "url": url })) } else { say!("The league is at {url}") }?;
    if let Some(deadline) = policy.deadline {
        output::note(format_args!("The deadline for uploads is {}.", local_time(deadline)));
    }
    if !league.people().participants()?.iter().any(|one| one.organiser && one.has_token) {
        let command = context.command(["token", "add", "NAME", "--organiser"]);
        output::note(format_args!("It has no organiser yet: `{command}` prints a token to sign in with."));
    }
    Ok(touchline_web::serve(league, listener, options)?)
}

pub fn export(context: &Context, name: &str, dir: &Path, replays: &[i64]) -> Result<()> {
    let replays = touchline_web::site(&context.league, name, dir, replays)?;
    let index = dir.join("index.html");
    if context.global.json {
        return Ok(output::json(&json!({ "index": index.to_string_lossy(), "replays": replays }))?);
    }
    Ok(say!("Wrote {}, with {}.", index.display(), count(replays.len() as u64, "replay", "replays"))?)
}

pub fn submit(
    context: &Context,
    file: &Path,
    name: Option<&str>,
    server: &str,
    token: Option<&str>,
) -> Result<ExitCode> {
    let token = token.context("the server needs your token\n  help: put it in TOUCHLINE_TOKEN, or after --token")?;
    let component = context.league.read_component(file)?;
    let name = match name {
        Some(name) => name.into(),
        None => context.league.roster().declared_name(file, &component)?.to_string(),
    };
    // The file as it is, so that the receipt's hash is one that its author can check.
    let receipt = touchline_web::upload(server, token, &name, std::fs::read(file)?)?;
    if context.global.json {
        output::json(&receipt)?;
    } else {
        receipt.steps.iter().try_for_each(author::print_step)?;
        let gap = if receipt.steps.is_empty() { "" } else { "\n" };
        say!("{gap}Receipt {}, {}", receipt.receipt, local_time(receipt.arrived_at))?;
        receipt.version.iter().try_for_each(|version| say!("{} is accepted, as version {version}.", receipt.team))?;
    }
    receipt.reason.iter().for_each(output::error);
    Ok(exit_code(receipt.accepted))
}
