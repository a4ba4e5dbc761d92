//! One submitted team's page.

use std::cmp::Reverse;

use axum::extract::{Path, Query};
use maud::{Markup, html};
use serde::Deserialize;
use touchline_league::{Entrant, History, League, Row, Status, StoredMatch, Team, Tournament};
use touchline_match::{Side, Verdict};

use super::links::{Links, team_address, tournament_address, tournament_link};
use super::words::{key, moment};
use super::{chart, tables};
use crate::address::segment;
use crate::app::{App, State};
use crate::extensions;
use crate::failure::{Failure, Result};

const FORM: u32 = 9;
const OF_A_VERSION: u32 = 60;
/// Each costs a whole table.
const TOURNAMENTS: usize = 8;

#[derive(Deserialize)]
pub struct Wanted {
    /// Lists its matches, and not the team's latest.
    version: Option<u32>,
    /// Whether to have a row for every tournament.
    #[serde(default)]
    all: bool,
}

/// How a team stands in a tournament.
struct Standing<'a> {
    tournament: &'a Tournament,
    /// The latest of its entrants there.
    entrant: &'a Entrant,
    /// With how many are ranked. None if it no longer counts.
    row: Option<(Row, usize)>,
}

pub async fn show(app: State, Path(name): Path<String>, Query(wanted): Query<Wanted>) -> Result<Markup> {
    app.ask(move |app| {
        let (league, versions) = (&app.league, app.league.roster().versions(&name)?);
        let team = versions.iter().find(|one| one.active).or(versions.last());
        let team = team.ok_or_else(|| Failure::not_found("the team has no version"))?;
        if let Some(version) = wanted.version.filter(|&number| versions.iter().all(|one| one.version != number)) {
            return Err(Failure::not_found(format!("{} has no version {version}", team.name)));
        }
        let mut entered = league.competition().tournaments()?;
        entered.retain(|one| !one.is_hidden() && one.entrants.iter().any(|entrant| entrant.team_id == Some(team.id)));
        entered.sort_by_key(|one| Reverse((!one.archived, one.ladder, one.created_at)));
        let shown = entered.iter().take(if wanted.all { usize::MAX } else { TOURNAMENTS });
        let standings = shown.filter_map(|one| Standing::of(league, one, team).transpose()).collect::<Result<Vec<_>>>()?;

        let is_listed = |one: &Entrant| one.team_id == Some(team.id) && wanted.version.is_none_or(|own| one.version == Some(own));
        let latest = league.matches().latest_of(&entered, is_listed, wanted.version.map_or(FORM, |_| OF_A_VERSION))?;
        let listed = Vec::from_iter(latest.iter().map(|(tournament, one)| (Some(&*tournament.name), one)));
        let content = html! {
            (heading(app, team))
            @if wanted.version.is_none() { (form(team, &latest)) }
            @if !standings.is_empty() { (places(&standings)) }
            @if entered.len() > standings.len() {
                p.quiet { "These are " (standings.len()) " of its " (entered.len()) " tournaments. " a href="?all=true" { "Show them all" } }
            }
            // On each of its ladders, or else in its latest tournament.
            @for (_, one) in standings.iter().enumerate().take_while(|(at, one)| *at == 0 || one.tournament.ladder && !one.tournament.archived) {
                @let history = league.statistics().history(one.tournament, team.id, one.row.as_ref().map(|(row, _)| row))?;
                (analysis(one.tournament, &one.entrant.name, &history))
            }
            h2 #matches {
                "Latest matches"
                @if let Some(version) = wanted.version {
                    " of version " (version) " "
                    small { a href={ (team_address(&team.name)) "#matches" } { "Of any version" } }
                }
            }
            (tables::listed(&listed, Links::Served, league.registry()))
            (version_list(app, team, &versions))
        };
        Ok(app.layout.page(&team.name, "/teams", &["refresh.js"], content))
    })
    .await
}

impl<'a> Standing<'a> {
    fn of(league: &League, tournament: &'a Tournament, team: &Team) -> Result<Option<Standing<'a>>> {
        let own = tournament.entrants.iter().filter(|entrant| entrant.team_id == Some(team.id));
        let Some(entrant) = own.max_by_key(|entrant| entrant.status == Status::Active) else { return Ok(None) };
        let mut row = None;
        if entrant.status == Status::Active {
            let board = league.statistics().leaderboard(Some(&tournament.name))?;
            let own = board.rows.iter().chain(&board.pool).find(|row| row.team == entrant.name);
            row = own.map(|own| (own.clone(), board.rows.len()));
        }
        Ok(Some(Standing { tournament, entrant, row }))
    }
}

fn heading(app: &App, team: &Team) -> Markup {
    html! {
        h1 { (team.name) }
        p.quiet.sentence {
            (team.game_in_words())
            @if !team.author.is_empty() { " · by " bdi { (team.author) } }
            @if !team.active { " · retired" }
            @if team.active && app.league.registry().game(&team.game).is_ok_and(|game| game.controls.is_some()) {
                " · "
                a href={ "/play?team=" (segment(&team.name)) } { "Play against it" }
            }
            @let more = extensions::pages::of(&team.game).about_team(&team_address(&team.name));
            @if let Some(link) = more.filter(|_| app.options.is_league()) { " · " (link) }
        }
    }
}

fn form(team: &Team, newest_first: &[(&Tournament, StoredMatch)]) -> Markup {
    html! {
        @if !newest_first.is_empty() {
            p.form {
                span.quiet { "Form" span.wide { ", the latest last" } }
                @for (tournament, StoredMatch { id, record, .. }) in newest_first.iter().rev() {
                    @let side = if record.team_ids[0] == Some(team.id) { Side::Left } else { Side::Right };
                    @let (class, letter) = match record.result[side] {
                        Verdict::Win => ("good", "W"),
                        Verdict::Draw => ("", "D"),
                        Verdict::Loss => ("bad", "L"),
                    };
                    @let against = format!("against {}, in {}", record.teams[side.other()], tournament.name);
                    a.tag.(class) id={ "form-" (id) } href=(Links::Served.to_match(*id)) title=(against) { (letter) }
                }
            }
        }
    }
}

fn places(standings: &[Standing<'_>]) -> Markup {
    html! {
        h2 { "Standings" }
        table #places {
            thead {
                tr {
                    th.text { "Tournament" }
                    th.wide { "Version" }
                    th { "Place" }
                    th { "W–D–L" }
                    th { "Rating" }
                }
            }
            tbody {
                @for Standing { tournament, entrant, row } in standings {
                    tr id=(key(&["place", &tournament.name])) {
                        th.text scope="row" {
                            (tournament_link(tournament))
                            @if tournament.archived { " " span.tag.quiet { "archived" } }
                        }
                        td.wide { (entrant.version.unwrap_or_default()) }
                        @match row {
                            Some((row, field)) if row.tally.played > 0 => (place(tournament, row, *field)),
                            Some(_) => td.quiet colspan="3" { "has not played yet" },
                            None if entrant.status == Status::Disqualified => td.quiet colspan="3" { "disqualified" },
                            None => td.quiet colspan="3" { "no longer in it" },
                        }
                    }
                }
            }
        }
    }
}

fn place(tournament: &Tournament, row: &Row, field: usize) -> Markup {
    html! {
        td { @if row.rank == 0 { "in the pool" } @else { (row.rank) " of " (field) } }
        td {
            a href={ (tournament_address(tournament)) "/matches?team=" (segment(&row.team)) } {
                (row.tally.won) "–" (row.tally.drawn) "–" (row.tally.lost)
            }
        }
        td {
            (format!("{:.0}", row.rating))
            small.wide { (format!(" ± {:.0}", row.rating_high - row.rating)) }
        }
    }
}

fn analysis(tournament: &Tournament, team: &str, History { versions, hardest }: &History) -> Markup {
    html! {
        div.columns {
            @if !versions.is_empty() {
                section {
                    h2 { "Rating by version " small { "in " (tournament_link(tournament)) } }
                    (chart::ratings(versions))
                    p.quiet { "Each bar is a 95% range. Earlier versions are rated on today's scale." }
                }
            }
            @if !hardest.is_empty() {
                section {
                    h2 { "Hardest opponents " small { "in " (tournament_link(tournament)) } }
                    (chart::rivals(hardest, &tournament.name, team))
                }
            }
        }
    }
}

fn version_list(app: &App, team: &Team, versions: &[Team]) -> Markup {
    html! {
        h2 {
            "Versions "
            @if app.options.is_league() {
                small { a href={ (team_address(&team.name)) "/source" } { "Source, for the owner" } }
            }
        }
        table #versions {
            tbody {
                @for one in versions.iter().rev() {
                    tr id={ "version-" (one.version) } {
                        th.text scope="row" {
                            a href={ "?version=" (one.version) "#matches" } title="Its matches" { "v" (one.version) }
                            @if one.active { " " span.tag.good { "plays" } }
                        }
                        td.text { (moment(one.submitted_at)) }
                        td.wide { code title=(one.component) { (one.component.short()) } }
                    }
                }
            }
        }
    }
}
