//! The front page: what this is, how to join, a match to watch, and how things stand.

use maud::{Markup, html};
use touchline_league::{Bracket, Leaderboard, StoredMatch, Tournament};
use touchline_sandbox::{Plugin, Registry};

use super::game::GamePages;
use super::links::{Links, tournament_address, tournament_link};
use super::tables;
use super::tournaments::is_paused;
use super::words::{ENDS, capitalised, key, moment};
use crate::address::{MatchId, exhibition_teams};
use crate::app::State;
use crate::extensions;
use crate::failure::Result;

/// Of each table.
const ROWS: usize = 10;
/// Besides the ladders.
const FEATURED: usize = 3;

pub async fn show(app: State) -> Result<Markup> {
    app.ask(|app| {
        let (league, registry) = (&app.league, app.league.registry());
        let (archived, all): (Vec<_>, Vec<_>) =
            league.competition().tournaments()?.into_iter().rev().partition(|one| one.archived);
        let names = registry.divisions().map(|division| Ok(league.competition().announced(division)?.ladder));
        let names = names.collect::<Result<Vec<_>>>()?;
        let ladders = Vec::from_iter(names.iter().filter_map(|name| all.iter().find(|one| one.name == *name)));
        // Whether it is finished makes no difference, so none vanishes just as it ends.
        let latest = all.iter().filter(|one| !one.ladder && !one.is_hidden()).take(FEATURED);
        let boards = ladders.iter().copied().chain(latest).map(|one| league.statistics().leaderboard(Some(&one.name)));
        let boards = boards.collect::<Result<Vec<_>, _>>()?;
        let paused = all.iter().map(|one| is_paused(league, one)).collect::<Result<Vec<_>>>()?;
        let all = Vec::from_iter(all.iter().zip(paused));

        let content = html! {
            div.hero {
                (welcome(registry))
                (screen(app.highlight.choose(league, &boards)?, registry))
            }
            h2 { "The games" }
            ul.games {
                @for game in registry.games() { (game_card(game, &ladders)) }
            }
            @if boards.is_empty() {
                h2 { "The league is open" }
                p { "No team has been submitted yet. The first goes straight to the top of its game's ladder." }
            }
            @for (at, board) in boards.iter().enumerate() {
                (table(board, all.iter().any(|(one, is_paused)| *is_paused && one.name == board.tournament.name), at == 0))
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
        Ok(app.layout.page("League", "/", &["style/home.css", "refresh.js", "home.js"], content))
    })
    .await
}

fn welcome(registry: Registry) -> Markup {
    html! {
        div {
            h1 { "A league where every team is a program" }
            p.lead { "You write the players' minds. They play everybody else's, and every match can be watched." }
            ol.joining {
                li { strong { "Get a token" } " from the league's organiser." }
                li { strong { "Write a team" } " in your browser, in JavaScript or Python, starting from one that works." }
                li { strong { "Submit it." } " It joins its game's ladder at once, and you can improve it as you go." }
            }
            p.controls {
                a.button.primary href="/editor" { "Write a team" }
                a.button href="/submit" { "Upload one" }
                a.button href="/play" { "Play by hand" }
            }
            @for link in extensions::pages::all(registry).filter_map(GamePages::invitation) {
                p.quiet { "You can also " (link) "." }
            }
        }
    }
}

/// `home.js` plays it, and a refresh leaves it alone.
fn screen(chosen: Option<StoredMatch>, registry: Registry) -> Markup {
    let (id, teams, game) = match chosen {
        Some(StoredMatch { id, record, .. }) => (MatchId::Stored(id), record.teams, registry.game(&record.game).ok()),
        None => (MatchId::EXHIBITION, exhibition_teams(registry).map(Into::into), Some(registry.first())),
    };
    html! {
        section #screen data-own data-match=(id) data-painter=[game.and_then(extensions::pages::painter)] aria-label="A match" {
            p.scoreboard {
                bdi.(ENDS[0]) { (teams[0]) }
                span.middle { b #score { "0–0" } small #clock { "0:00" } }
                bdi.(ENDS[1]) { (teams[1]) }
            }
            figure {
                canvas #pitch role="img" aria-label="The match" {}
                figcaption #captions {}
            }
            p.controls {
                button #play { "Pause" }
                @if id == MatchId::EXHIBITION {
                    span.quiet { "Two of the bundled teams" }
                } @else {
                    a href={ "/matches/" (id) } { "A recent match. See it in full →" }
                }
                span #status.quiet role="status" {}
            }
        }
    }
}

fn game_card(game: &Plugin, ladders: &[&Tournament]) -> Markup {
    let own = Vec::from_iter(ladders.iter().filter(|one| one.settings.rules.game == game.name()));
    html! {
        li {
            h3 { (capitalised(game.name())) }
            p.quiet { (capitalised(game.about.summary)) "." }
            ul.plain {
                @for ladder in &own {
                    @let teams = ladder.active().count();
                    li {
                        a href=(tournament_address(ladder)) {
                            (ladder.settings.rules.mode.as_deref().map_or("The".into(), capitalised)) " ladder"
                        }
                        small { " " (teams) @if teams == 1 { " team" } @else { " teams" } }
                    }
                }
                li { a href={ "/editor?game=" (game) } { @if own.is_empty() { "Write its first team" } @else { "Write a team" } } }
                @if game.controls.is_some() {
                    li { a href={ "/play?game=" (game) } { "Play it by hand" } }
                }
            }
        }
    }
}

fn table(
    board @ Leaderboard { tournament, rows, bracket, .. }: &Leaderboard,
    is_paused: bool,
    is_first: bool,
) -> Markup {
    html! {
        section id=(key(&["table", &tournament.name])) {
            h2 {
                a href=(tournament_address(tournament)) {
                    @if tournament.ladder { "The " (tournament.settings.rules) " ladder" } @else { bdi { (tournament.name) } }
                }
            }
            (tables::summary(tournament, is_paused))
            (tables::standings(board, &rows[..rows.len().min(ROWS)], Links::Served))
            @if is_first { (tables::about_ratings()) }
            p {
                a href=(tournament_address(tournament)) {
                    @if rows.len() > ROWS { "All " (rows.len()) " teams, the " } @else { "The " }
                    @match bracket {
                        Some(Bracket { knockout: true, .. }) => "bracket and the matches →",
                        Some(_) => "rounds and the matches →",
                        None if tournament.is_ranked_by_rating() => "latest changes and the matches →",
                        None => "cross table and the matches →",
                    }
                }
            }
        }
    }
}

/// Each has whether it is paused.
fn listing(all: &[(&Tournament, bool)]) -> Markup {
    html! {
        h2 { "All tournaments" }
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
                @for &(one, is_paused) in all {
                    tr id=(key(&["listed", &one.name])) {
                        th.text scope="row" {
                            (tournament_link(one))
                            @if is_paused { " " span.tag.warning { "paused" } }
                        }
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
