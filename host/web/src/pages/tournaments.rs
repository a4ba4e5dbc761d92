use axum::extract::{Path, Query};
use maud::{Markup, html};
use serde::Deserialize;
use touchline_league::{Leaderboard, MatchFilter, StoredMatch, Tournament};

use super::{Links, layout, moment, segment, tables};
use crate::app::State;
use crate::failure::Result;

const LATEST: u32 = 12;
const PAGE: u32 = 60;
const AMENDMENTS: usize = 12;

#[derive(Deserialize)]
pub struct Filter {
    team: Option<String>,
    against: Option<String>,
    after: Option<i64>,
}

pub async fn home(app: State) -> Result<Markup> {
    app.ask(|app| {
        let all = Vec::from_iter(app.league.tournaments()?.into_iter().rev());
        let is_standing =
            |one: &&Tournament| one.ladder && app.options.ladders.name_for(one.settings.rules.game) == one.name;
        let mut featured = Vec::from_iter(all.iter().filter(is_standing));
        featured.sort_by_key(|one| one.settings.rules.game as u8);
        featured
            .extend(all.iter().find(|one| !one.ladder).filter(|one| featured.is_empty() || one.played < one.matches));
        let boards =
            featured.iter().map(|one| app.league.leaderboard(Some(&one.name))).collect::<Result<Vec<_>, _>>()?;
        let content = html! {
            @if boards.is_empty() {
                h1 { "The league is open" }
                p {
                    "No team has been submitted yet. "
                    a href="/submit" { "Submit one" }
                    " and it joins the ladder, or "
                    a href="/coach" { "coach a bundled team" }
                    " meanwhile."
                }
            }
            @for Leaderboard { tournament, rows, .. } in &boards {
                section {
                    h1 { (link(tournament)) }
                    (tables::summary(tournament))
                    (tables::standings(rows, Links::Served))
                    p {
                        a href={ "/tournaments/" (segment(&tournament.name)) } { "Cross table and matches →" }
                    }
                }
            }
            @if !all.is_empty() { (listing(&all)) }
        };
        Ok(layout::page("League", "/", Some("refresh.js"), content))
    })
    .await
}

pub async fn show(app: State, Path(name): Path<String>) -> Result<Markup> {
    app.ask(move |app| {
        let board = app.league.leaderboard(Some(&name))?;
        let latest = app.league.some_matches(
            &board.tournament,
            &MatchFilter { newest_first: true, limit: LATEST, ..MatchFilter::default() },
        )?;
        let address = format!("/tournaments/{}", segment(&board.tournament.name));
        let content = html! {
            (results(&board, Links::Served))
            h2 { "Latest matches" }
            (tables::matches(&latest, Links::Served))
            p {
                a href={ (address) "/matches" } { "All matches" }
                " · "
                a href={ "/api" (address) "/leaderboard.csv" } download { "The table as CSV" }
            }
            (amendments(&board.tournament))
        };
        Ok(layout::page(&board.tournament.name, "/", Some("refresh.js"), content))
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
            (app.league.tournament(Some(&name))?, Vec::from_iter(team.into_iter().chain(against)));
        let same = String::from_iter(
            ["team", "against"].iter().zip(&teams).map(|(key, team)| format!("&{key}={}", segment(team))),
        );
        let title = if teams.is_empty() { "All matches".into() } else { teams.join(" v ") };
        let matches =
            app.league.some_matches(&tournament, &MatchFilter { teams, newest_first: true, after, limit: PAGE })?;
        let content = html! {
            h1 { (title) }
            p.quiet { "In " (link(&tournament)) ", newest first." }
            (tables::matches(&matches, Links::Served))
            @if let Some(last) = matches.get(PAGE as usize - 1) {
                p {
                    a href={ "?after=" (last.id) (same) } { "Earlier matches →" }
                }
            }
        };
        Ok(layout::page(&title, "/", None, content))
    })
    .await
}

pub fn standalone_tournament(board: &Leaderboard, replays: &[StoredMatch]) -> Markup {
    let content = html! {
        (results(board, Links::Files(replays)))
        h2 { "Replays" }
        (tables::matches(replays, Links::Files(replays)))
        p {
            a href="leaderboard.csv" { "The table as CSV" }
            " · "
            a href="matches.jsonl" { "Every match, as JSON Lines" }
        }
        (amendments(&board.tournament))
    };
    layout::standalone(&board.tournament.name, None, content)
}

pub fn link(tournament: &Tournament) -> Markup {
    html! {
        a href={ "/tournaments/" (segment(&tournament.name)) } {
            bdi { (tournament.name) }
        }
    }
}

fn results(board: &Leaderboard, links: Links<'_>) -> Markup {
    html! {
        h1 { (board.tournament.name) }
        (tables::summary(&board.tournament))
        (tables::standings(&board.rows, links))
        h2 { "Cross table" }
        (tables::cross(board, links))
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
                        th.text scope="row" { (link(one)) }
                        td.text.wide { (one.settings.rules.game) " " (one.format()) }
                        td { (one.active().count()) }
                        td {
                            @if one.played < one.matches { (one.played) " of " }
                            (one.matches)
                        }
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
