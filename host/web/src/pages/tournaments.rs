use axum::extract::{Path, Query};
use jiff::{SignedDuration, Timestamp};
use maud::{Markup, html};
use serde::Deserialize;
use touchline_league::{Leaderboard, League, MatchFilter, StoredMatch, Tournament};
use touchline_sandbox::Registry;

use super::links::{Links, NOWHERE, tournament_link};
use super::words::{limits, moment};
use super::{layout, rounds, tables};
use crate::address::segment;
use crate::app::State;
use crate::assets::{CROSS, TIMES};
use crate::failure::Result;
use crate::secrecy::{check_may_see, public_bracket};
use crate::visitor::Visitor;

const LATEST: u32 = 12;
const PAGE: u32 = 60;
const AMENDMENTS: usize = 12;
/// A command that is playing a tournament shows only in its results.
const SILENCE: SignedDuration = SignedDuration::from_secs(3);

#[derive(Deserialize)]
pub struct Filter {
    team: Option<String>,
    against: Option<String>,
    after: Option<i64>,
}

#[derive(Deserialize)]
pub struct Chosen {
    /// Of a Swiss.
    round: Option<usize>,
}

pub async fn show(app: State, Path(name): Path<String>, Query(Chosen { round }): Query<Chosen>) -> Result<Markup> {
    app.ask(move |app| {
        let board = app.league.statistics().leaderboard(Some(&name))?;
        let is_paused = is_paused(&app.league, &board.tournament)?;
        if board.tournament.is_hidden() {
            let content = html! {
                (heading(&board.tournament, is_paused, app.league.registry()))
                p { "Each tie's result appears here as the organiser reveals it. The matches follow after the last." }
                (rounds::knockout(&public_bracket(&app.league, &board.tournament)?, NOWHERE))
            };
            return Ok(app.layout.page(&board.tournament.name, "/", &["refresh.js"], content));
        }
        let latest = app
            .league
            .matches()
            .some_of(&board.tournament, &MatchFilter { newest_first: true, limit: LATEST, ..MatchFilter::default() })?;
        let address = format!("/tournaments/{}", segment(&board.tournament.name));
        let content = html! {
            (heading(&board.tournament, is_paused, app.league.registry()))
            (results(&board, Links::Served, round))
            h2 { "Latest matches" }
            (tables::matches(&latest, Links::Served, app.league.registry()))
            p {
                a href={ (address) "/matches" } { "All matches" }
                " · "
                a href={ "/api" (address) "/leaderboard.csv" } download { "The table as CSV" }
                @if board.bracket.as_ref().is_some_and(|bracket| bracket.champion().is_some()) {
                    " · "
                    a href={ (address) "/final" } { "Show it to a room" }
                }
            }
            (amendments(&board.tournament))
        };
        Ok(app.layout.page(&board.tournament.name, "/", &["refresh.js", CROSS.path], content))
    })
    .await
}

pub async fn matches(
    app: State,
    Path(name): Path<String>,
    Query(Filter { team, against, after }): Query<Filter>,
) -> Result<Markup> {
    app.ask(move |app| {
        let (tournament, teams) =
            (app.league.competition().tournament(Some(&name))?, Vec::from_iter(team.into_iter().chain(against)));
        check_may_see(&tournament, Ok(Visitor::default()))?;
        let same = String::from_iter(
            ["team", "against"].iter().zip(&teams).map(|(key, team)| format!("&{key}={}", segment(team))),
        );
        let title = if teams.is_empty() { "All matches".into() } else { teams.join(" v ") };
        let mut matches = app
            .league
            .matches()
            .some_of(&tournament, &MatchFilter { teams, newest_first: true, after, limit: PAGE + 1 })?;
        let has_more = matches.split_off(matches.len().min(PAGE as usize)).len() == 1;
        let content = html! {
            h1 { (title) }
            p.quiet { "In " (tournament_link(&tournament)) ", newest first." }
            @if matches.is_empty() && after.is_some() {
                p.quiet { "There are no earlier matches." }
            } @else { (tables::matches(&matches, Links::Served, app.league.registry())) }
            @if let Some(last) = matches.last().filter(|_| has_more) {
                p {
                    a href={ "?after=" (last.id) (same) } { "Earlier matches →" }
                }
            }
        };
        Ok(app.layout.page(&title, "/", &["refresh.js"], content))
    })
    .await
}

pub fn standalone_tournament(board: &Leaderboard, replays: &[StoredMatch], registry: Registry) -> Markup {
    let content = html! {
        (heading(&board.tournament, false, registry))
        (results(board, Links::Files(replays), None))
        h2 { "Replays" }
        (tables::matches(replays, Links::Files(replays), registry))
        p {
            a href="leaderboard.csv" { "The table as CSV" }
            " · "
            a href="matches.jsonl" { "Every match, as JSON Lines" }
            @if board.bracket.is_some() { " · " a href="bracket.json" { "The rounds, as JSON" } }
        }
        (amendments(&board.tournament))
    };
    layout::standalone(&board.tournament.name, None, &[&TIMES, &CROSS], content)
}

/// Whether it is unfinished, and neither this server nor a command is playing it.
pub fn is_paused(league: &League, tournament: &Tournament) -> Result<bool> {
    if tournament.is_finished()
        || tournament.ladder
        || tournament.archived
        || league.competition().running()?.contains(&tournament.name)
    {
        return Ok(false);
    }
    let latest = league
        .matches()
        .some_of(tournament, &MatchFilter { newest_first: true, limit: 1, ..MatchFilter::default() })?;
    Ok(latest.iter().all(|one| Timestamp::now().duration_since(one.played_at) > SILENCE))
}

fn heading(tournament: &Tournament, is_paused: bool, registry: Registry) -> Markup {
    html! {
        h1 { (tournament.name) }
        p.quiet.sentence { (limits(&tournament.settings, registry)) }
        (tables::summary(tournament, is_paused))
    }
}

/// `round` chooses among a served Swiss's.
fn results(board: &Leaderboard, links: Links<'_>, round: Option<usize>) -> Markup {
    html! {
        @if let Some(bracket) = board.bracket.as_ref().filter(|bracket| bracket.knockout) {
            (rounds::knockout(bracket, links))
            h2 { "Table" }
        }
        (tables::standings(board, &board.rows, links))
        (tables::about_ratings())
        @if !board.pool.is_empty() {
            h2 { "The pool " small { "is played against, and is not ranked" } }
            (tables::standings(board, &board.pool, links))
        }
        @match &board.bracket {
            Some(bracket) if !bracket.knockout => {
                h2 #rounds { "Rounds" }
                @if let Links::Served = links { (rounds::swiss_round(bracket, round)) } @else { (rounds::swiss_rounds(bracket, links)) }
            }
            None if !board.tournament.is_ranked_by_rating() => {
                h2 { "Cross table" }
                (tables::cross(board, links))
            }
            _ => {}
        }
    }
}

/// A ladder's are many, and only the latest are news.
fn amendments(tournament: &Tournament) -> Markup {
    let shown = tournament.amendments.iter().rev().take(if tournament.ladder { AMENDMENTS } else { usize::MAX });
    html! {
        @if !tournament.amendments.is_empty() {
            h2 {
                @if tournament.ladder { "Latest changes" } @else { "Amendments" }
            }
            @if tournament.ladder && tournament.amendments.len() > AMENDMENTS {
                p.quiet { "These are the last " (AMENDMENTS) " of " (tournament.amendments.len()) "." }
            }
            ul.plain {
                @for one in shown {
                    li {
                        span.quiet { (moment(one.at)) }
                        " "
                        (one.summary)
                        @if let Some(reason) = &one.reason { ": " (reason) }
                    }
                }
            }
        }
    }
}
