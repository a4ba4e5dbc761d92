//! Which matches a report is made from, and playing them again.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use touchline_games::football::Football;
use touchline_match::{Game, Side};
use touchline_sandbox::{Frame, PlayOptions};

use super::advising::Advising;
use super::report::Report;
use super::touches::Touches;
use crate::competition::tournament::Tournament;
use crate::error::Result;
use crate::error::missing::Missing;
use crate::error::refusal::Refusal;
use crate::league::League;
use crate::matches::playable::Playable;
use crate::matches::stored::MatchFilter;
use crate::name::key;
use crate::threads::{self, Pace};

/// How much of a team's play to look at.
#[derive(Clone, Copy)]
pub struct Effort {
    pub matches: u32,
    /// No match is begun after this long.
    pub time: Option<Duration>,
    pub pace: Pace,
}

/// Refuses teams that a report cannot be made of, so that a comparison need not be played first.
pub fn check_reportable(teams: &Playable) -> Result<()> {
    check_game(&teams.names[0], &teams.spec.rules.game)
}

/// Of the team at the left, from the first matches of a comparison.
pub fn report_on_pairs(league: &League, teams: &Playable, advising: &Advising, effort: Effort) -> Result<Report> {
    check_reportable(teams)?;
    let leg = |number: u32| {
        let side = Side::BOTH[number as usize % 2];
        Ok((teams.pair(number / 2)[side].clone(), side))
    };
    report(league, &teams.names[0], effort, effort.matches, leg, Some(advising))
}

/// From a team's latest matches in a tournament: by default its ladder, or else the latest that it is in.
pub fn report_on_entrant(
    league: &League,
    team: &str,
    tournament: Option<&str>,
    against: Option<&str>,
    effort: Effort,
) -> Result<Report> {
    let tournament = match tournament {
        Some(name) => league.competition().tournament(Some(name))?,
        None => usual_tournament(league, team)?,
    };
    let entrant = tournament.active_entrant(team)?;
    check_game(&entrant.name, &tournament.settings.rules.game)?;
    let teams = [team].into_iter().chain(against).map(Into::into).collect();
    let filter = MatchFilter { teams, newest_first: true, after: None, limit: effort.matches };
    let stored = league.matches().some_of(&tournament, &filter)?;
    if stored.is_empty() {
        return Err(Refusal::NothingPlayed { team: entrant.name.clone(), tournament: tournament.name }.into());
    }
    let leg = |number: u32| {
        let one = &stored[number as usize];
        let side = if one.record.teams[0] == entrant.name { Side::Left } else { Side::Right };
        Ok((league.matches().stored(one.id)?, side))
    };
    report(league, &entrant.name, effort, stored.len() as u32, leg, None)
}

fn usual_tournament(league: &League, team: &str) -> Result<Tournament> {
    let all = league.competition().tournaments()?.into_iter().filter(|one| !one.archived && !one.is_hidden());
    let entered = all.filter(|one| one.active().any(|entrant| entrant.key == key(team)));
    Ok(entered.max_by_key(|one| one.ladder).ok_or_else(|| Missing::AnyEntry { name: team.into() })?)
}

fn check_game(team: &str, game: &str) -> Result<()> {
    let owner = Football::ABOUT.name;
    if game == owner { Ok(()) } else { Err(Refusal::NoReport { team: team.into(), game: game.into(), owner }.into()) }
}

/// `leg` gives each match, with the team's side. Only new matches have `advising`.
fn report(
    league: &League,
    team: &str,
    Effort { time, pace, .. }: Effort,
    matches: u32,
    leg: impl Fn(u32) -> Result<(Playable, Side)> + Sync,
    advising: Option<&Advising>,
) -> Result<Report> {
    let play = |number: u32| -> Result<_> {
        league.check_interrupt()?;
        let ((mut playable, side), mut touches) = (leg(number)?, Touches::default());
        let mut spectator = |frame: Frame<'_>| frame.state.of().into_iter().for_each(|state| touches.see(state, side));
        let options =
            PlayOptions { spectator: Some(&mut spectator), patience: pace.patience, ..PlayOptions::default() };
        let played = match advising {
            Some(advising) => league.matches().play_new(&mut playable, advising, false, options),
            None => league.matches().play(&playable, options),
        };
        Ok((number, playable, side, touches, played?.outcome))
    };
    let (started, mut all) = (Instant::now(), Vec::new());
    let in_time = (0..matches).take_while(|&number| number == 0 || time.is_none_or(|time| started.elapsed() < time));
    threads::run(pace.cores(), in_time, play, |done| {
        done.into_iter().try_for_each(|one| one.map(|one| all.push(one)))?;
        Ok(ControlFlow::Continue(()))
    })?;
    // In their own order, so that the report is the same on any number of cores.
    all.sort_by_key(|(number, ..)| *number);
    let mut report = Report::of(team);
    all.iter().for_each(|(_, playable, side, touches, outcome)| report.add(playable, *side, touches, outcome));
    Ok(report.finish())
}
