use maud::{Markup, html};
use touchline_sandbox::Plugin;

use super::forms::{signed_in, team_options};
use crate::app::State;
use crate::extensions;
use crate::options::Options;

pub async fn show(app: State) -> Markup {
    let games = app.league.registry().games();
    let forms = html! {
        h2 { "Tournaments" }
        form #start.card {
            label {
                "Name"
                input name="name" required maxlength="40";
            }
            label {
                "Game"
                select name="game" {
                    @for game in games {
                        option { (game) }
                    }
                }
            }
            label {
                "Rounds"
                input name="rounds" type="number" min="1" value="10" required;
            }
            @for game in games { (settings(game, &app.options)) }
            label.inline {
                input name="bundled" type="checkbox";
                " With the bundled teams"
            }
            button.primary { "Start" }
            output {}
        }
        @for game in games {
            template id={ "bundled-" (game) } { (team_options(&[], game, "")) }
        }
        div {
            div #tournament-list {}
            output {}
        }
        h2 { "Uploads" }
        form #policy.card {
            label {
                "Deadline, in your time zone"
                input name="deadline" type="datetime-local";
            }
            label {
                "Teams for each participant"
                input name="teams" type="number" min="0" required;
            }
            button { "Save" }
            output {}
        }
        h2 { "Participants" }
        form #add.card {
            label {
                "Name"
                input name="name" required;
            }
            label {
                "Email or number (optional)"
                input name="reference";
            }
            button { "Add" }
            output {}
        }
        form #import.card {
            label {
                "A class list in CSV, with a column headed “name”"
                input name="file" type="file" accept=".csv,.tsv,.txt" required;
            }
            button { "Add all, and download their tokens" }
            output {}
        }
        div #participants {
            div #participant-list {}
            output {}
        }
        form #results.card {
            label {
                "Results from"
                select name="tournament" {
                    option value="" { "each team's latest tournament" }
                }
            }
            button { "Download a row for every participant" }
            output {}
        }
        div #receipts {}
    };
    app.layout.page(
        "Organise",
        "/organise",
        &["organise.js"],
        html! {
            h1 { "Organise" }
            (signed_in("An organiser's token", forms))
        },
    )
}

/// `organise.js` shows and sends those of the game that is chosen.
fn settings(game: &Plugin, options: &Options) -> Markup {
    let (modes, versions) = (game.about.modes, game.about.versions);
    html! {
        fieldset data-game=(game) {
            @if !modes.is_empty() {
                label {
                    "Mode"
                    select name="mode" {
                        @for mode in modes {
                            option { (mode) }
                        }
                    }
                }
            }
            @if versions.len() > 1 {
                label {
                    "Rules"
                    select name="rules" data-number {
                        @for version in versions {
                            option value=(version) { "version " (version) }
                        }
                    }
                }
            }
            (extensions::pages::of(game.name()).tournament_form(options))
        }
    }
}
