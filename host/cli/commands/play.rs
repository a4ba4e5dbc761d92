//! `match` and `replay`.

use std::thread;

use anyhow::{Context as _, Result};
use serde::Serialize;
use touchline_league::{Advising, Choices, Leave, MatchRecord, Playable, TeamRef, random_seed};
use touchline_match::{Fault, Seed, Side, Stats};
use touchline_sandbox::{Frame, Played, THREAD_STACK_BYTES, Viewing};

use touchline_web::Recorder;

use super::advisor;
use crate::args::Show;
use crate::context::Context;
use crate::output::{self, clock, hanging, say, thousands, versioned};
use crate::table::{Table, cells};
use crate::trace::Trace;
use crate::watch::{self, Cut};

/// A longer list of goals is left to `--json`.
const GOALS_LISTED: usize = 40;

#[derive(Clone, Copy)]
enum Occasion<'a> {
    New(&'a Advising),
    Stored,
}

#[derive(Serialize)]
struct Report {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<i64>,
    #[serde(flatten)]
    record: MatchRecord,
    #[serde(skip_serializing_if = "Option::is_none")]
    logs: Option<Vec<LogLine>>,
}

#[derive(Serialize)]
struct LogLine {
    tick: u32,
    team: Side,
    text: String,
}

pub fn friendly(
    context: &Context,
    teams: &[TeamRef; 2],
    seed: Option<Seed>,
    choices: &Choices,
    leave: Option<Leave>,
    show: &Show,
) -> Result<()> {
    let playable = context.league.friendly(teams, choices, seed.map_or_else(random_seed, Ok)?)?;
    let advising = context.league.advising_between(&playable, leave.as_ref(), None)?;
    advisor::announce(leave.as_ref(), context.league.most_requests(&advising, &playable).into());
    let presented = present(context, playable, Occasion::New(&advising), show);
    advisor::report(&advising);
    presented
}

pub fn replay(context: &Context, id: i64, mut show: Show) -> Result<()> {
    let playable = context.league.stored_match(id)?;
    if !playable.unconfirmed_faults().is_empty() {
        output::warning("the forfeit was recorded under another meter, and is repeated here unconfirmed");
    }
    show.watch |= watch::is_possible()
        && !context.global.json
        && !show.no_display
        && !show.logs
        && show.trace.is_none()
        && show.html.is_none();
    present(context, playable, Occasion::Stored, &show)
}

pub fn warn_of_unread(team: &str, parameters: impl IntoIterator<Item = impl AsRef<str>>) {
    for name in parameters {
        output::warning(format_args!("{team} never asked for its parameter {:?}; is it misspelt?", name.as_ref()));
    }
}

pub fn print_backtrace(frames: &[String], indent: usize) -> std::io::Result<()> {
    // Recursion would fill the screen with one name.
    frames.chunk_by(|a, b| a == b).try_for_each(|run| {
        let repeats = if run.len() > 1 { format!(" ({} times)", run.len()) } else { String::new() };
        say!("{:indent$}in {}{repeats}", "", hanging(&run[0], indent))
    })
}

fn present(context: &Context, mut playable: Playable, occasion: Occasion<'_>, show: &Show) -> Result<()> {
    show.html.iter().try_for_each(|file| output::ensure_extension(file, "html"))?;
    let mut recorder = show.html.is_some().then(|| Recorder::new(&playable.spec));
    let Played { outcome, reports } = play(context, &mut playable, occasion, show, &mut recorder)?;
    for side in Side::BOTH.into_iter().filter(|&side| !outcome.forfeited()[side]) {
        warn_of_unread(&playable.names[side], &reports[side].unread_parameters);
    }
    let logs = show.logs.then(|| {
        let of = |team: Side| {
            reports[team].log.lines().into_iter().map(move |line| LogLine { tick: line.tick, team, text: line.text })
        };
        let mut lines: Vec<_> = Side::BOTH.into_iter().flat_map(of).collect();
        lines.sort_by_key(|line| line.tick);
        lines
    });

    let report = Report { id: playable.id, record: playable.record(outcome), logs };
    if let Some((file, recorder)) = show.html.as_ref().zip(recorder) {
        let page = touchline_web::replay_page(&report.record, &recorder, None);
        std::fs::write(file, page).with_context(|| format!("{} cannot be written", file.display()))?;
        output::note(format_args!("The replay is in {}.", file.display()));
    }
    if context.global.json {
        return Ok(output::json(&report)?);
    }
    let labels = labels(&report.record);
    if let Some(lines) = &report.logs {
        lines.iter().try_for_each(|line| say!("{:>6} {}: {}", line.tick, labels[line.team], line.text))?;
        say!("{}", if lines.is_empty() { "Neither team logged anything.\n" } else { "" })?;
    }
    Ok(summarise(&report.record, &labels)?)
}

fn play(
    context: &Context,
    playable: &mut Playable,
    occasion: Occasion<'_>,
    show: &Show,
    recorder: &mut Option<Recorder>,
) -> Result<Played> {
    let is_live = show.watch && matches!(occasion, Occasion::New(advising) if advising.is_remote());
    let shown = playable.clone();
    let (cuts, reel) = show.watch.then(|| watch::channel(is_live)).transpose()?.unzip();
    let unwritable = || format!("the trace {} cannot be written", show.trace.clone().unwrap_or_default().display());
    let mut trace = show.trace.as_deref().map(Trace::create).transpose().with_context(unwritable)?;

    let is_observed = show.watch || trace.is_some() || recorder.is_some();
    let tracing = &mut trace;
    let mut play = move || {
        // Sending fails once the viewer has quit, and the match then plays on unwatched.
        let send = |cut| cuts.as_ref().is_some_and(|cuts| cuts.send(cut).is_ok());
        let mut spectator = |frame: Frame<'_>| {
            tracing.iter_mut().for_each(|trace| trace.add(frame));
            recorder.iter_mut().for_each(|recorder| recorder.add(frame));
            // But nobody wants to pay for the advice of a match that they have left.
            if !send(Cut::Tick(frame.into())) && is_live {
                context.league.interrupt();
            }
        };
        let viewing = Viewing { spectator: is_observed.then_some(&mut spectator), ..Viewing::default() };
        let played = match occasion {
            Occasion::New(advising) => context.league.play_new(playable, advising, is_live, viewing),
            Occasion::Stored => context.league.play(playable, viewing),
        };
        match &played {
            Ok(played) => drop(send(Cut::End(Box::new(played.outcome.clone())))),
            // Which closes the view, so that the error can be read.
            Err(_) => context.league.interrupt(),
        }
        played
    };
    let played = match reel {
        None => play()?,
        Some(reel) => thread::scope(|scope| {
            context.catch_interrupts()?;
            let player = thread::Builder::new().stack_size(THREAD_STACK_BYTES).spawn_scoped(scope, play)?;
            watch::watch(&context.league, &shown, reel)?;
            anyhow::Ok(player.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?)
        })?,
    };
    trace.map_or(Ok(()), Trace::finish).with_context(unwritable)?;
    Ok(played)
}

/// The teams' names, with their ends if nothing else tells them apart.
fn labels(record: &MatchRecord) -> [String; 2] {
    let names = Side::BOTH.map(|side| versioned(&record.teams[side], record.versions[side]));
    Side::BOTH.map(|side| if names[0] == names[1] { format!("{} ({side})", names[side]) } else { names[side].clone() })
}

fn print_thoughts(record: &MatchRecord, labels: &[String; 2]) -> std::io::Result<()> {
    let given = record
        .advice
        .iter()
        .map(|one| (one.tick, one.team, one.advice.player, one.advice.strategy.name(), &one.advice.reasoning));
    let failed = record.advice_failures.iter().map(|one| (one.tick, one.team, one.player, "(none)", &one.reason));
    let mut thoughts = Vec::from_iter(given.chain(failed));
    if thoughts.is_empty() {
        return Ok(());
    }
    thoughts.sort_by_key(|thought| thought.0);
    let mut table = Table::new([">Time", "Team", ">Player", "Advice", "Why"]);
    for (tick, team, player, advice, why) in thoughts {
        table.row(cells![clock(record.game, tick), labels[team], player, advice, why]);
    }
    say!()?;
    table.print()
}

fn summarise(record: &MatchRecord, labels: &[String; 2]) -> std::io::Result<()> {
    let outcome = &record.outcome;
    let awarded = if outcome.faults.is_empty() { "" } else { "  (by forfeit)" };
    say!("{} {} - {} {}{awarded}", labels[0], outcome.score[0], outcome.score[1], labels[1])?;
    let time = clock(record.game, outcome.ticks);
    say!("{time} played ({} ticks), seed {}, digest {}", outcome.ticks, record.seed, outcome.digest)?;
    record.ball.describe(labels).iter().try_for_each(|ball| say!("Ball: {ball}"))?;

    if (1..=GOALS_LISTED).contains(&outcome.goals.len()) {
        let (mut goals, mut score) = (Table::new([">Time", ">Tick", "Score", "Goal for"]), [0; 2]);
        for goal in &outcome.goals {
            score[goal.team] += 1;
            let (time, score) = (clock(record.game, goal.tick), format!("{}-{}", score[0], score[1]));
            goals.row(cells![time, goal.tick, score, labels[goal.team]]);
        }
        say!()?;
        goals.print()?;
    }

    let owned = outcome.stats.iter().map(|stats| f64::from(stats.possession_ticks)).sum::<f64>().max(1.0);
    let mut table = Table::new([String::new(), format!(">{}", labels[0]), format!(">{}", labels[1])]);
    let mut row = |name: &str, cell: &dyn Fn(&Stats) -> String| {
        table.row(cells![name, cell(&outcome.stats[0]), cell(&outcome.stats[1])]);
    };
    row("Possession", &|stats| format!("{:.0}%", 100.0 * f64::from(stats.possession_ticks) / owned));
    row("Passes", &|stats| stats.passes.to_string());
    row("Shots", &|stats| stats.shots.to_string());
    row("Peak fuel", &|stats| thousands(stats.peak_fuel));
    if record.advised.contains(&true) {
        row("Advice followed", &|stats| format!("{} of {}", stats.advice_followed, stats.advice_given));
        row("Requests failed", &|stats| stats.advice_failed.to_string());
    }
    say!()?;
    table.print()?;
    print_thoughts(record, labels)?;

    outcome.faults.iter().try_for_each(|Fault { team, tick, offence }| {
        say!("\n{} forfeited on tick {tick}, with a {} fault:", labels[*team], offence.kind)?;
        say!("  {}", hanging(&offence.message, 2))?;
        print_backtrace(&offence.backtrace, 4)
    })
}
