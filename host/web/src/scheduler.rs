//! Playing the ladders and the organiser's tournaments in the background. What is left to play is in the
//! database alone, so a restart loses none of it.

use std::collections::HashMap;
use std::sync::{Condvar, Mutex};
use std::thread::Scope;
use std::time::{Duration, Instant};

use touchline_league::{Error, Result, Tournament};
use touchline_match::Game;

use crate::app::{App, lock};
use crate::gate::{Urgency, give_way, match_thread};

/// How soon a change made on the command line is noticed: when idle, and when playing.
const GLANCE: Duration = Duration::from_secs(1);
const STINT: Duration = Duration::from_secs(20);
const REST_AFTER_TROUBLE: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Scheduler {
    /// How often it has been woken.
    calls: Mutex<u64>,
    bell: Condvar,
    /// Why each tournament last stopped short, by name.
    problems: Mutex<HashMap<String, String>>,
}

impl Scheduler {
    pub fn wake(&self) {
        *lock(&self.calls) += 1;
        self.bell.notify_all();
    }

    pub fn problem(&self, tournament: &str) -> Option<String> {
        lock(&self.problems).get(tournament).cloned()
    }
}

/// A thread for each ladder and one for tournaments, so that none waits for another.
pub fn start<'scope>(app: &'scope App, threads: &'scope Scope<'scope, '_>) -> std::io::Result<()> {
    for game in Game::ALL {
        match_thread().spawn_scoped(threads, move || keep_at(app, |seen| play_ladder(app, game, seen)))?;
    }
    match_thread().spawn_scoped(threads, || keep_at(app, |_| play_tournament(app))).map(drop)
}

/// `stint` says whether there may be more to do at once.
fn keep_at(app: &App, stint: impl Fn(u64) -> Result<bool>) {
    give_way(Urgency::Background);
    let Scheduler { calls, bell, .. } = &app.scheduler;
    loop {
        let seen = *lock(calls);
        let rest = match app.league.check_interrupt().and_then(|()| stint(seen)) {
            Ok(true) => continue,
            Ok(false) => GLANCE,
            Err(Error::Interrupted) => return,
            Err(error) => {
                (app.options.report)(&error.to_string());
                REST_AFTER_TROUBLE
            }
        };
        drop(bell.wait_timeout_while(lock(calls), rest, |calls| *calls == seen));
    }
}

fn play_ladder(app: &App, game: Game, seen: u64) -> Result<bool> {
    let ladder = app.league.follow_roster(&app.options.ladders, game)?;
    let Some(ladder) = ladder.filter(|ladder| ladder.played < ladder.matches) else { return Ok(false) };
    let started = Instant::now();
    play(app, &ladder, || *lock(&app.scheduler.calls) == seen && started.elapsed() < STINT).map(|()| true)
}

/// One that runs into trouble is paused, so that only the organiser can make it spend more.
fn play_tournament(app: &App) -> Result<bool> {
    let league = &app.league;
    let Some(name) = league.running()?.into_iter().next() else { return Ok(false) };
    let played =
        play(app, &league.tournament(Some(&name))?, || league.running().is_ok_and(|running| running.contains(&name)));
    league.check_interrupt()?;
    let tournament = league.tournament(Some(&name))?;
    if played.is_err() || tournament.played == tournament.matches {
        league.set_running(&tournament, false)?;
    }
    played.err().iter().for_each(|error| (app.options.report)(&format!("{name} is paused: {error}")));
    Ok(true)
}

fn play(app: &App, tournament: &Tournament, go_on: impl Fn() -> bool + Sync) -> Result<()> {
    let (league, pace, name) = (&app.league, app.options.pace, &tournament.name);
    lock(&app.scheduler.problems).remove(name);
    let leave = app.options.advisor.as_ref().filter(|_| tournament.settings.advisor.is_some());
    let run = league
        .advising_in(tournament, leave, pace)
        .and_then(|advising| league.run(tournament, pace, &advising, go_on, |_| {}));
    let ended = run.and_then(|run| match run.unplayed.first() {
        Some(one) => {
            Err(Error::Host(format!("in {name}, the matches of {} are left unplayed: {}", one.team, one.reason)))
        }
        None => Ok(()),
    });
    ended.inspect_err(|error| _ = lock(&app.scheduler.problems).insert(name.clone(), error.to_string()))
}
