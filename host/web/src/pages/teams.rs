use maud::{Markup, html};

use super::game::GamePages;
use super::links::Links;
use super::words::{capitalised, key, moment};
use crate::app::State;
use crate::extensions;
use crate::failure::Result;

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
                        th.text.wide { "Author" }
                        th.wide { "Submitted" }
                    }
                }
                tbody {
                    @for team in &teams {
                        tr id=(key(&["team", &team.name])) {
                            th.text scope="row" {
                                (Links::Served.team(&team.name, Some(&team.name), Some(team.version)))
                                @if !team.active {
                                    " "
                                    span.tag { "retired" }
                                }
                            }
                            td.text { (team.game_in_words()) }
                            td.text.wide {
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
        @for game in registry.games() {
            h3 { (capitalised(game.name())) }
            table.bundled {
                tbody {
                    @for team in game.bundled {
                        tr {
                            th.text scope="row" { (team.name) }
                            td.text { (team.about) }
                        }
                    }
                }
            }
        }
    };
    Ok(app.layout.page("Teams", "/teams", &["refresh.js"], content))
}
