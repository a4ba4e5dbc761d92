use maud::{Markup, html};
use touchline_league::CHOOSABLE_FORMATS;
use touchline_sandbox::Plugin;

use super::forms::{receipts, signed_in};
use crate::app::State;
use crate::extensions;
use crate::options::Options;

pub async fn show(app: State) -> Markup {
    let forms = html! {
        (participants())
        (uploads())
        h2 { "Teams" }
        div #teams {
            div #team-list {}
            output {}
        }
        (tournaments(app.league.registry().games(), &app.options))
        (grades())
        (receipts())
    };
    let content = html! {
        h1 { "Organise" }
        (signed_in("An organiser's token", forms))
    };
    app.layout.page("Organise", "/organise", &["organise.js"], content)
}

fn participants() -> Markup {
    html! {
        h2 { "Participants" }
        form #import.card {
            label {
                "A class list, as CSV or an Excel workbook"
                input name="file" type="file" accept=".csv,.tsv,.txt,.xlsx" required;
            }
            button.primary hidden {}
            output {}
        }
        div #import-preview {}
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
        div #participants {
            div #participant-list {}
            div #reissue.controls {}
            output {}
        }
        dialog #person {
            form #edit.card {
                label {
                    "Name"
                    input name="name" required;
                }
                label {
                    "Email or number"
                    input name="reference";
                }
                label {
                    "Their own deadline, in your time zone"
                    input name="extension" type="datetime-local" step="1";
                }
                button.primary { "Save" }
                button #cancel type="button" { "Cancel" }
                output {}
            }
        }
    }
}

fn uploads() -> Markup {
    let limits = [("teams_each", "Teams each"), ("space_mib", "MiB each"), ("versions_a_day", "New versions a day")];
    html! {
        h2 { "Uploads" }
        form #policy.card {
            label {
                "Deadline, in your time zone"
                input name="deadline" type="datetime-local" step="1";
            }
            @for (field, label) in limits {
                label {
                    (label)
                    input name=(field) type="number" min="0" max="1000000" required;
                }
            }
            button { "Save" }
            output {}
        }
        p.quiet {
            "To give one person longer, edit them above. You can upload for somebody at "
            a href="/submit" { "Submit" }
            "."
        }
    }
}

fn tournaments(games: &[Plugin], options: &Options) -> Markup {
    html! {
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
                "Format"
                select name="format" {
                    @for format in CHOOSABLE_FORMATS {
                        option value=(format) { (format.replace('-', " ")) }
                    }
                }
            }
            label #rounds {
                "Rounds"
                input name="rounds" type="number" min="1" max="1000000" placeholder="10";
            }
            label {
                "Teams and seeding from"
                select name="seeding" {
                    option value="" { "the roster, by lot" }
                }
            }
            label #top hidden {
                "Only its best"
                input name="top" type="number" min="2" max="1000000" placeholder="all";
            }
            @for game in games { (settings(game, options)) }
            label #hidden.inline hidden {
                input name="secret" type="checkbox" checked;
                " Hide the results until I reveal them"
            }
            label #bundled.inline {
                input name="bundled" type="checkbox";
                " With the bundled teams"
            }
            label.inline {
                input name="remember" type="checkbox";
                " Teams remember each pairing's earlier matches"
            }
            button.primary { "Start" }
            output {}
        }
        div #tournaments {
            div #tournament-list {}
            div #health {}
            output {}
        }
    }
}

fn grades() -> Markup {
    html! {
        h2 { "Grades" }
        form #results.card {
            label {
                "Results from"
                select name="tournament" required {
                    option value="" { "choose a tournament" }
                }
            }
            button.primary { "Download" }
            output {}
        }
        div #grades {}
    }
}

/// `organise/tournaments.js` shows and sends those of the game that is chosen.
fn settings(game: &Plugin, options: &Options) -> Markup {
    let (modes, versions) = (game.about.modes, game.about.versions);
    html! {
        fieldset data-game=(game) {
            @if !modes.is_empty() {
                label {
                    "Mode"
                    select name="mode" {
                        option value="" { "as announced" }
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
                        option value="" { "as announced" }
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
