use axum::extract::Path;
use maud::{Markup, html};
use touchline_league::{Entrant, History, League, MatchFilter, Row, StoredMatch, Team, Tournament};
use touchline_match::{Side, Verdict};

use super::game::GamePages;
use super::links::{Links, tournament_link};
use super::words::moment;
use super::{chart, tables};
use crate::address::segment;
use crate::app::State;
use crate::extensions;
use crate::failure::{Failure, Result};

const FORM: u32 = 9;
const TOURNAMENTS: usize = 8;

pub async fn list(app: State) -> Result<Markup> {
    let teams = app.ask(|app| Ok(app.league.roster().teams(None)?)).await?;
    let registry = app.league.registry();
    let content = html! {
        h1 { "Teams" }
        @if teams.is_empty() {
            p {
                "Nobody has "
                a href="/submit" { "submitted" }
                " a team yet."
            }
        } @else {
            table {
                thead {
                    tr {
                        th.text { "Team" }
                        th.text { "Game" }
                        th.text { "Author" }
                        th.wide { "Submitted" }
                    }
                }
                tbody {
                    @for team in &teams {
                        tr {
                            th.text scope="row" {
                                (Links::Served.team(&team.name, Some(team.version)))
                                @if !team.active {
                                    " "
                                    span.tag { "retired" }
                                }
                            }
                            td.text { (team.game_in_words()) }
                            td.text {
                                bdi { (team.author) }
                            }
                            td.wide { (moment(team.submitted_at)) }
                        }
                    }
                }
            }
        }
        h2 { "Bundled teams" }
        p.quiet {
            "Anybody can ask for a friendly against these, "
            a href="/play" { "play them by hand" }
            @for link in extensions::pages::all(registry).filter_map(GamePages::invitation) { ", or " (link) }
            "."
        }
        table {
            tbody {
                @for (game, team) in registry.bundled() {
                    tr {
                        th.text scope="row" { (team.name) }
                        td.text.wide { (game) }
                        td.text { (team.about) }
                    }
                }
            }
        }
    };
    Ok(app.layout.page("Teams", "/teams", &[], content))
}

pub async fn show(app: State, Path(name): Path<String>) -> Result<Markup> {
    app.ask(move |app| {
        let versions = app.league.roster().versions(&name)?;
        let team = versions
            .iter()
            .find(|one| one.active)
            .or(versions.last())
            .ok_or_else(|| Failure::not_found("the team has no version"))?;
        let mut all = app.league.competition().tournaments()?;
        all.retain(|one| !one.archived && !one.is_hidden());
        all.sort_by_key(|one| std::cmp::Reverse((one.ladder, one.created_at)));
        let entered =
            all.iter().filter_map(|one| Some((one, one.active().find(|entrant| entrant.team_id == Some(team.id))?)));

        let (mut standings, mut latest) = (Vec::new(), Vec::new());
        for (tournament, entrant) in entered.take(TOURNAMENTS) {
            let rows = app.league.statistics().leaderboard(Some(&tournament.name))?.rows;
            standings.extend(
                rows.iter().find(|row| row.team == entrant.name).map(|row| (tournament, row.clone(), rows.len())),
            );
            if latest.is_empty() {
                let filter =
                    MatchFilter { teams: vec![entrant.name.clone()], newest_first: true, after: None, limit: FORM };
                latest = app.league.matches().some_of(tournament, &filter)?;
            }
        }
        let histories = histories(&app.league, team, &all, &standings)?;
        let content = html! {
            h1 { (team.name) }
            p.quiet.sentence {
                (team.game_in_words())
                @if !team.author.is_empty() {
                    " · by "
                    bdi { (team.author) }
                }
                @if !team.active { " · retired" }
                @if team.active && app.league.registry().game(&team.game).is_ok_and(|game| game.controls.is_some()) {
                    " · "
                    a href={ "/play?team=" (segment(&team.name)) } { "Play against it" }
                }
                @let more = extensions::pages::of(&team.game).about_team(&format!("/teams/{}", segment(&team.name)));
                @if let Some(link) = more.filter(|_| app.options.is_league()) { " · " (link) }
            }
            (form(team, &latest))
            @if !standings.is_empty() { (places(&standings)) }
            @for (tournament, name, history) in &histories { (analysis(tournament, name, history)) }
            h2 { "Latest matches" }
            (tables::matches(&latest, Links::Served, app.league.registry()))
            h2 {
                "Versions "
                @if app.options.is_league() {
                    small { a href={ "/teams/" (segment(&team.name)) "/source" } { "Source, for the owner" } }
                }
            }
            table {
                tbody {
                    @for one in versions.iter().rev() {
                        tr {
                            th.text scope="row" {
                                "v"
                                (one.version)
                                @if one.active {
                                    " "
                                    span.tag.good { "plays" }
                                }
                            }
                            td.text { (moment(one.submitted_at)) }
                            td.wide {
                                code title=(one.component) { (one.component.short()) }
                            }
                        }
                    }
                }
            }
        };
        Ok(app.layout.page(&team.name, "/teams", &["refresh.js"], content))
    })
    .await
}

/// On each ladder that it has been on, or else in its latest tournament. Each has the team's name there.
fn histories<'a>(
    league: &League,
    team: &Team,
    all: &'a [Tournament],
    standings: &[(&Tournament, Row, usize)],
) -> Result<Vec<(&'a Tournament, &'a str, History)>> {
    let entered =
        all.iter().filter_map(|one| Some((one, one.entrants.iter().rfind(|own| own.team_id == Some(team.id))?)));
    let chosen = entered.enumerate().take_while(|(at, (one, _))| one.ladder || *at == 0);
    let history = |(_, (tournament, entrant)): (usize, (&'a Tournament, &'a Entrant))| {
        let row = standings.iter().find(|(one, ..)| one.name == tournament.name).map(|(_, row, _)| row);
        Ok((tournament, &*entrant.name, league.statistics().history(tournament, team.id, row)?))
    };
    chosen.map(history).collect()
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

/// Each has the team's row, and how many rows there are.
fn places(standings: &[(&Tournament, Row, usize)]) -> Markup {
    html! {
        h2 { "Standings" }
        table {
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
                @for (tournament, row, field) in standings {
                    @let (name, team) = (segment(&tournament.name), segment(&row.team));
                    tr {
                        th.text scope="row" { (tournament_link(tournament)) }
                        td.wide { (row.version.unwrap_or_default()) }
                        td { (row.rank) " of " (field) }
                        td {
                            a href={ "/tournaments/" (name) "/matches?team=" (team) } {
                                (row.tally.won) "–" (row.tally.drawn) "–" (row.tally.lost)
                            }
                        }
                        td {
                            (format!("{:.0}", row.rating))
                            small.wide { (format!(" ± {:.0}", row.rating_high - row.rating)) }
                        }
                    }
                }
            }
        }
    }
}

fn form(team: &Team, newest_first: &[StoredMatch]) -> Markup {
    html! {
        @if !newest_first.is_empty() {
            p.form {
                span.quiet { "Form" }
                @for StoredMatch { id, record, .. } in newest_first.iter().rev() {
                    @let side = if record.team_ids[0] == Some(team.id) {
                        Side::Left
                    } else {
                        Side::Right
                    };
                    @let (class, letter) = match record.result[side] {
                        Verdict::Win => ("good", "W"),
                        Verdict::Draw => ("", "D"),
                        Verdict::Loss => ("bad", "L"),
                    };
                    @let against = format!("against {}", record.teams[side.other()]);
                    a.tag.(class) href=(Links::Served.to_match(*id)) title=(against) { (letter) }
                }
            }
        }
    }
}
