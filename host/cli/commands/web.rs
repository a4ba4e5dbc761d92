//! `serve`, `play`, `edit`, `export`, and `submit --server`.

use std::io::{IsTerminal, stdout};
use std::net::TcpListener;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context as _, Result, anyhow, ensure};
use serde_json::json;
use touchline_league::{Ladders, LineUp, Name, Pace, Policy, PolicyChange};
use touchline_match::Seed;
use touchline_web::{Client, Folder, Local, Options, Purpose, most_connections};

use super::author;
use crate::args::{Edit, Play, Serve, team};
use crate::context::Context;
use crate::output::{self, count, exit_code, local_time, say};

/// A large class, at its deadline.
const CONNECTIONS_WANTED: usize = 400;

pub fn serve(context: &Context, args: &Serve) -> Result<()> {
    let league = &context.league;
    let ladders = Ladders { name: args.ladder.clone(), rounds: args.rounds, choices: args.settings.choices()? };
    let advisor = args.advisor.permission()?;
    let options =
        Options { pace: args.pace.into(), advisor, report: |news| output::warning(news), purpose: Purpose::League };
    let (listener, url) = listen(&args.listen)?;
    league.competition().announce(&ladders)?;
    let (teams_each, space_mib, versions_a_day) = (args.teams_each, args.space_each, args.versions_a_day);
    let given = PolicyChange { deadline: args.deadline.map(Some), teams_each, space_mib, versions_a_day };
    let policy = league.people().serve_with(given)?;
    context.catch_interrupts()?;
    if context.global.json { output::json(&json!({ "url": url })) } else { say!("The league is at {url}") }?;
    describe(context, args, &policy)?;
    Ok(touchline_web::serve(league, listener, options)?)
}

pub fn play(context: &Context, args: &Play) -> Result<()> {
    let [opponent, teammates] = [&args.team, &args.with].map(|typed| typed.as_deref().map(team).transpose());
    let mut line_up = LineUp { game: args.game.clone(), opponent: opponent?, teammates: teammates? };
    let mut choices = args.settings.choices()?;
    // Whatever is wrong is said here and not on the page, and the teams are compiled before anybody waits for them.
    let rules = context.league.matches().for_people(&line_up, &choices, Seed::default())?.spec.rules;
    (line_up.game, choices.mode) = (Some(rules.game), rules.mode);

    let (listener, site) = listen(&args.listen)?;
    announce(context, "Play", &format!("{site}/play"), args.no_open)?;
    output::note(format_args!("Finished matches are kept in {}. Ctrl-C ends this.", context.global.db.display()));
    serve_locally(context, listener, Purpose::Play(Box::new(Local { line_up, choices, seed: args.seed })))
}

pub fn edit(context: &Context, args: &Edit) -> Result<()> {
    let (listener, site) = listen(&args.listen)?;
    ensure!(
        listener.local_addr()?.ip().is_loopback(),
        "the editor needs no token to change your files, so it listens only on this machine's own address\n  \
         help: for other people, use `touchline serve`"
    );
    let opened = touchline_author::open(context.league.sandbox(), &args.dir, args.game.as_deref(), args.lang)?;
    announce(context, "Edit", &format!("{site}/editor"), args.no_open)?;
    output::note(format_args!("What you type is saved in {}. Ctrl-C ends this.", args.dir.display()));
    serve_locally(context, listener, Purpose::Edit(Box::new(Folder::new(args.dir.clone(), opened))))
}

/// Says where a page is, and opens it.
fn announce(context: &Context, verb: &str, url: &str, no_open: bool) -> Result<()> {
    context.catch_interrupts()?;
    if context.global.json { output::json(&json!({ "url": url })) } else { say!("{verb} at {url}") }?;
    if !no_open && stdout().is_terminal() && open::that_detached(url).is_err() {
        output::note("No browser could be opened, so open that address yourself.");
    }
    Ok(())
}

fn serve_locally(context: &Context, listener: TcpListener, purpose: Purpose) -> Result<()> {
    let options = Options { pace: Pace::default(), advisor: None, report: |news| output::warning(news), purpose };
    Ok(touchline_web::serve(&context.league, listener, options)?)
}

/// With the address at which a browser finds it.
fn listen(address: &str) -> Result<(TcpListener, String)> {
    let listener = TcpListener::bind(address).map_err(|error| {
        anyhow!(
            "it cannot listen on {address}: {error}\n  \
             help: --listen takes an address and a free port, such as 127.0.0.1:8081"
        )
    })?;
    let url = format!("http://{}", listener.local_addr()?);
    Ok((listener, url))
}

/// Whatever an organiser would want to know, or might not expect.
fn describe(context: &Context, args: &Serve, policy: &Policy) -> Result<()> {
    let league = &context.league;
    if let Some(deadline) = policy.deadline {
        output::note(format_args!("The deadline for uploads is {}.", local_time(deadline)));
    }
    let overruled = [
        ("--deadline", args.deadline.is_some_and(|given| Some(given) != policy.deadline)),
        ("--teams-each", args.teams_each.is_some_and(|given| given != policy.teams_each)),
        ("--space-each", args.space_each.is_some_and(|given| given != policy.space_mib)),
        ("--versions-a-day", args.versions_a_day.is_some_and(|given| given != policy.versions_a_day)),
    ];
    for (flag, _) in overruled.into_iter().filter(|(_, is_overruled)| *is_overruled) {
        output::warning(format_args!(
            "{flag} is left aside, because an organiser has changed that since; Organise can change it back"
        ));
    }
    let ladder = league.competition().announced(league.registry().first().about.standard_rules().division())?.ladder;
    if Name::new(&ladder)?.key() != Name::new(&args.ladder)?.key() {
        output::note(format_args!("The ladder is {ladder}, since another tournament has the name {}.", args.ladder));
    }
    if most_connections() < CONNECTIONS_WANTED {
        let most = most_connections();
        output::warning(format_args!("it can hold only {most} connections at once\n  help: raise `ulimit -n` to 4096"));
    }
    if !league.people().participants()?.iter().any(|one| one.organiser && one.has_token) {
        let command = context.command(["token", "add", "NAME", "--organiser"]);
        output::note(format_args!("It has no organiser yet: `{command}` prints a token to sign in with."));
    }
    Ok(())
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
    owner: Option<&str>,
) -> Result<ExitCode> {
    let token = token.context("the server needs your token\n  help: put it in TOUCHLINE_TOKEN, or after --token")?;
    let component = context.league.read_component(file)?;
    let name = match name {
        Some(name) => name.into(),
        None => context.league.roster().declared_name(file, &component)?.to_string(),
    };
    let client = Client::new(server, token)?;
    // The file as it is, so that the receipt's hash is one that its author can check.
    let receipt = client.upload(&name, owner, std::fs::read(file)?)?;
    if receipt.pending {
        let at = local_time(receipt.arrived_at);
        output::note(format_args!("It arrived at {at}, and counts from then if it passes. Waiting for its check…"));
    }
    let unheard = format!("the upload {} is stored and will be checked, but the verdict did not come", receipt.receipt);
    let receipt = client.await_check(receipt).context(unheard)?;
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
