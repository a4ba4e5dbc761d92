use axum::extract::{Path, Query};
use maud::{Markup, html};
use serde::Deserialize;
use touchline_league::{Bracket, Leaderboard, MatchFilter, StoredMatch, Tournament};
use touchline_sandbox::Registry;

use super::game::GamePages;
use super::links::{Links, NOWHERE, tournament_link};
use super::words::{limits, moment};
use super::{layout, rounds, tables};
use crate::address::segment;
use crate::app::State;
use crate::assets::TIMES;
use crate::extensions;
use crate::failure::Result;
use crate::secrecy::{check_may_see, public_bracket};
use crate::visitor::Visitor;

const LATEST: u32 = 12;
const PAGE: u32 = 60;
const AMENDMENTS: usize = 12;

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

pub async fn home(app: State) -> Result<Markup> {
    app.ask(|app| {
        let (competition, registry) = (app.league.competition(), app.league.registry());
        let (archived, all): (Vec<_>, Vec<_>) =
            competition.tournaments()?.into_iter().rev().partition(|one| one.archived);
        let ladders = registry.divisions().map(|division| Ok(competition.announced(division)?.ladder));
        let ladders = ladders.collect::<Result<Vec<_>>>()?;
        let mut featured = Vec::from_iter(ladders.iter().filter_map(|name| all.iter().find(|one| one.name == *name)));
        let latest = all.iter().find(|one| !one.ladder && !one.is_hidden());
        featured.extend(latest.filter(|one| featured.is_empty() || one.played < one.matches));
        let boards = featured
            .iter()
            .map(|one| app.league.statistics().leaderboard(Some(&one.name)))
            .collect::<Result<Vec<_>, _>>()?;
        let content = html! {
            @if all.is_empty() && boards.is_empty() {
                h1 { "The league is open" }
                p {
                    "No team has been submitted yet. "
                    a href="/submit" { "Submit one" }
                    " and it joins the ladder, or "
                    a href="/play" { "play a match yourself" }
                    @for link in extensions::pages::all(registry).filter_map(GamePages::invitation) {
                        ", or " (link) " meanwhile"
                    }
                    "."
                }
            }
            @for board @ Leaderboard { tournament, bracket, .. } in &boards {
                section {
                    h1 { (tournament_link(tournament)) }
                    (tables::summary(tournament))
                    (tables::standings(board, Links::Served))
                    p {
                        a href={ "/tournaments/" (segment(&tournament.name)) } {
                            @match bracket {
                                Some(Bracket { knockout: true, .. }) => "Bracket and matches →",
                                Some(_) => "Rounds and matches →",
                                None if tournament.is_ranked_by_rating() => "Matches →",
                                None => "Cross table and matches →",
                            }
                        }
                    }
                }
            }
            @if !all.is_empty() { (listing(&all)) }
            @if !archived.is_empty() {
                p.quiet {
                    "Archived: "
                    @for (at, one) in archived.iter().enumerate() {
                        @if at > 0 { ", " }
                        (tournament_link(one))
                    }
                }
            }
        };
        Ok(app.layout.page("League", "/", &["refresh.js"], content))
    })
    .await
}

pub async fn show(app: State, Path(name): Path<String>, Query(Chosen { round }): Query<Chosen>) -> Result<Markup> {
    app.ask(move |app| {
        let board = app.league.statistics().leaderboard(Some(&name))?;
        if board.tournament.is_hidden() {
            let content = html! {
                (heading(&board.tournament, app.league.registry()))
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
            (results(&board, Links::Served, round, app.league.registry()))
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
        Ok(app.layout.page(&board.tournament.name, "/", &["refresh.js"], content))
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
        let matches = app
            .league
            .matches()
            .some_of(&tournament, &MatchFilter { teams, newest_first: true, after, limit: PAGE })?;
        let content = html! {
            h1 { (title) }
            p.quiet { "In " (tournament_link(&tournament)) ", newest first." }
            (tables::matches(&matches, Links::Served, app.league.registry()))
            @if let Some(last) = matches.get(PAGE as usize - 1) {
                p {
                    a href={ "?after=" (last.id) (same) } { "Earlier matches →" }
                }
            }
        };
        Ok(app.layout.page(&title, "/", &[], content))
    })
    .await
}

pub fn standalone_tournament(board: &Leaderboard, replays: &[StoredMatch], registry: Registry) -> Markup {
    let content = html! {
        (results(board, Links::Files(replays), None, registry))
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
    layout::standalone(&board.tournament.name, None, &[&TIMES], content)
}

fn heading(tournament: &Tournament, registry: Registry) -> Markup {
    html! {
        h1 { (tournament.name) }
        (tables::summary(tournament))
        p.quiet.sentence { (limits(&tournament.settings, registry)) }
    }
}

/// `round` chooses among a served Swiss's.
fn results(board: &Leaderboard, links: Links<'_>, round: Option<usize>, registry: Registry) -> Markup {
    html! {
        (heading(&board.tournament, registry))
        @if let Some(bracket) = board.bracket.as_ref().filter(|bracket| bracket.knockout) {
            (rounds::knockout(bracket, links))
            h2 { "Table" }
        }
        (tables::standings(board, links))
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

fn listing(all: &[Tournament]) -> Markup {
    html! {
        h2 { "Tournaments" }
        table {
            thead {
                tr {
                    th.text { "Name" }
                    th.text.wide { "Kind" }
                    th { "Teams" }
                    th { "Matches" }
                    th.wide { "Created" }
                }
            }
            tbody {
                @for one in all {
                    tr {
                        th.text scope="row" { (tournament_link(one)) }
                        td.text.wide { (one.settings.rules) " " (one.format_in_words()) }
                        td { (one.active().count()) }
                        td { (tables::progress(one)) }
                        td.wide { (moment(one.created_at)) }
                    }
                }
            }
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
