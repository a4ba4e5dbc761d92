//! `match` and `replay`.

use std::thread;

use anyhow::{Context as _, Result, ensure};
use serde::Serialize;
use touchline_league::extensions::{Advising, AdvisorPermission};
use touchline_league::{Choices, MatchRecord, Playable, PositionCatcher, TeamChoice, random_seed, write_position};
use touchline_match::{Seed, Side};
use touchline_sandbox::{Frame, PlayOptions, Played, THREAD_STACK_BYTES};
use touchline_web::{MatchId, Recorder};

use super::report::{labels, summarise, warn_of_unread};
use crate::args::Show;
use crate::context::Context;
use crate::extensions::advisor;
use crate::gif::GifCatcher;
use crate::output::{self, say};
use crate::trace::Trace;
use crate::watch::{self, Tick, Update};

#[derive(Clone, Copy)]
enum Occasion<'a> {
    New(&'a Advising),
    Stored,
}

/// Those that make a file of what they see.
struct Spectators {
    recorder: Option<Recorder>,
    catcher: Option<PositionCatcher>,
    gif: Option<GifCatcher>,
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
    teams: &[TeamChoice; 2],
    seed: Option<Seed>,
    choices: &Choices,
    permission: Option<AdvisorPermission>,
    show: &Show,
) -> Result<()> {
    let playable = context.league.matches().between(teams, choices, seed.map_or_else(random_seed, Ok)?)?;
    let advising = Advising::between(&playable, permission.as_ref(), None)?;
    let count = playable.positions.len().max(1) as u32;
    ensure!(
        count == 1 || !show.writes_a_file(),
        "--trace, --html, --gif and --save-position are for one match, and --from names {count}"
    );
    let requests = advising.most_requests(&context.league, &playable);
    advisor::announce(permission.as_ref(), u64::from(requests) * u64::from(count));
    let each = (0..count).map(|turn| {
        if turn > 0 && !context.global.json {
            say!()?;
        }
        present(context, playable.in_turn(turn), Occasion::New(&advising), show)
    });
    let reports: Result<Vec<_>> = each.collect();
    advisor::report(&advising);
    print_json(context, &reports?)
}

pub fn replay(context: &Context, id: MatchId, mut show: Show) -> Result<()> {
    let playable = id.playable(&context.league)?;
    if !playable.unconfirmed_faults().is_empty() {
        output::warning("the forfeit was recorded under another meter, and is repeated here unconfirmed");
    }
    show.watch |=
        watch::is_possible() && !context.global.json && !show.no_display && !show.logs && !show.writes_a_file();
    print_json(context, &[present(context, playable, Occasion::Stored, &show)?])
}

/// One match is an object, and several are an array.
fn print_json(context: &Context, reports: &[Report]) -> Result<()> {
    Ok(match reports {
        _ if !context.global.json => Ok(()),
        [only] => output::json(only),
        _ => output::json(&reports),
    }?)
}

/// Prints all but JSON.
fn present(context: &Context, mut playable: Playable, occasion: Occasion<'_>, show: &Show) -> Result<Report> {
    let is_used = show.tick.is_none() || show.watch || show.save_position.is_some() || show.gif.is_some();
    ensure!(is_used, "--tick is for --watch or --save-position, or for --gif");
    show.save_position.iter().try_for_each(|file| output::ensure_extension(file, "json"))?;
    show.html.iter().try_for_each(|file| output::ensure_extension(file, "html"))?;
    let mut spectators = Spectators {
        recorder: show.html.is_some().then(|| Recorder::new(playable.plugin, &playable.spec)),
        catcher: show.tick.map(PositionCatcher::new),
        gif: GifCatcher::new(show, &playable)?,
    };
    let Played { outcome, reports, .. } = play(context, &mut playable, occasion, show, &mut spectators)?;
    let Spectators { recorder, catcher, gif } = spectators;
    let position = catcher.map(|catcher| catcher.finish(&playable)).transpose()?;
    if let Some((file, position)) = show.save_position.as_ref().zip(position) {
        let file_name = file.to_string_lossy();
        std::fs::write(file, write_position(&position)).with_context(|| format!("{file_name} cannot be written"))?;
        let flags = output::command(["--from", &file_name, "-s", &playable.spec.seed.to_string()]);
        output::note(format_args!("The position is in {file_name}. `{flags}` goes on from there with the same luck."));
    }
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
        let page = touchline_web::replay_page(&report.record, recorder);
        std::fs::write(file, page).with_context(|| format!("{} cannot be written", file.display()))?;
        output::note(format_args!("The replay is in {}.", file.display()));
    }
    if let Some((file, gif)) = show.gif.as_ref().zip(gif) {
        gif.write(file, &report.record.teams)?;
    }
    if context.global.json {
        return Ok(report);
    }
    let labels = labels(&report.record);
    if let Some(lines) = &report.logs {
        lines.iter().try_for_each(|line| say!("{:>6} {}: {}", line.tick, labels[line.team], line.text))?;
        say!("{}", if lines.is_empty() { "Neither team logged anything.\n" } else { "" })?;
    }
    summarise(playable.plugin.about, &report.record, &labels)?;
    Ok(report)
}

fn play(
    context: &Context,
    playable: &mut Playable,
    occasion: Occasion<'_>,
    show: &Show,
    Spectators { recorder, catcher, gif }: &mut Spectators,
) -> Result<Played> {
    let is_live = show.watch && matches!(occasion, Occasion::New(advising) if advising.is_remote());
    let shown = playable.clone();
    let (updates, timeline) = show.watch.then(|| watch::channel(is_live)).transpose()?.unzip();
    let unwritable = || format!("the trace {} cannot be written", show.trace.clone().unwrap_or_default().display());
    let mut trace = show.trace.as_deref().map(Trace::create).transpose().with_context(unwritable)?;

    let is_observed = show.watch || trace.is_some() || recorder.is_some() || catcher.is_some() || gif.is_some();
    let first = playable.spec.from.as_ref().map_or(0, |from| from.tick).max(show.tick.unwrap_or(0));
    let tracing = &mut trace;
    let mut play = move || {
        // Sending fails once the viewer has quit, and the match then plays on unwatched.
        let send = |update| updates.as_ref().is_some_and(|updates| updates.send(update).is_ok());
        let mut spectator = |frame: Frame<'_>| {
            tracing.iter_mut().for_each(|trace| trace.add(frame));
            recorder.iter_mut().for_each(|recorder| recorder.add(frame));
            catcher.iter_mut().for_each(|catcher| catcher.see(frame.state));
            gif.iter_mut().for_each(|gif| gif.see(frame));
            let tick = frame.state.tick();
            // But nobody wants to pay for the advice of a match that they have left.
            if show.watch && tick >= first && !send(Update::Tick(Tick::new(frame, tick == first))) && is_live {
                context.league.interrupt();
            }
        };
        let options = PlayOptions { spectator: is_observed.then_some(&mut spectator), ..PlayOptions::default() };
        let played = match occasion {
            Occasion::New(advising) => context.league.matches().play_new(playable, advising, is_live, options),
            Occasion::Stored => context.league.matches().play(playable, options),
        };
        match &played {
            Ok(played) => drop(send(Update::End(Box::new(played.outcome.clone())))),
            // Which closes the view, so that the error can be read.
            Err(_) => context.league.interrupt(),
        }
        played
    };
    let played = match timeline {
        None => play()?,
        Some(timeline) => thread::scope(|scope| {
            context.catch_interrupts()?;
            let player = thread::Builder::new().stack_size(THREAD_STACK_BYTES).spawn_scoped(scope, play)?;
            watch::watch(&context.league, &shown, timeline)?;
            anyhow::Ok(player.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?)
        })?,
    };
    trace.map_or(Ok(()), Trace::finish).with_context(unwritable)?;
    Ok(played)
}
