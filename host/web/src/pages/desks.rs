//! The pages that need a token. Each has its forms here, and a script that fills in the rest.

use maud::{Markup, html};
use touchline_lab::TEMPLATES;
use touchline_league::{BUNDLED, Policy, Team};
use touchline_match::Game;
use touchline_sandbox::COMPONENT_BYTES;

use super::{layout, moment, viewer};
use crate::app::State;
use crate::failure::Result;

pub async fn submit(app: State) -> Result<Markup> {
    let (Policy { deadline, .. }, teams) = app.ask(|app| Ok((app.league.policy()?, app.league.teams(None)?))).await?;
    let desk = html! {
        form #upload.card {
            label {
                "Team name"
                input name="team" required maxlength="40" list="own-teams" autocomplete="off";
            }
            datalist #own-teams {}
            label {
                "Component (.wasm, up to "
                (COMPONENT_BYTES >> 20)
                " MiB)"
                input name="file" type="file" accept=".wasm" required data-most=(COMPONENT_BYTES);
            }
            button.primary { "Upload" }
            output {}
        }
        div #receipt aria-live="polite" {}
        div #teams {}
        @for game in Game::ALL {
            template id={ "opponents-" (game) } { (team_options(&teams, game, "chaser")) }
        }
        div #friendlies {}
        div #receipts {}
    };
    let content = html! {
        h1 { "Submit a team" }
        p.quiet {
            "Make one with "
            code { "touchline new" }
            " and "
            code { "touchline build" }
            ". If it passes its check, it plays every other team on the ladder."
            @if let Some(deadline) = deadline {
                " "
                strong { "The deadline is " (moment(deadline)) "." }
            }
        }
        (signed_in("Your token", desk))
    };
    Ok(layout::page("Submit", "/submit", Some("submit.js"), content))
}

pub async fn coach(app: State) -> Result<Markup> {
    let teams = app.ask(|app| Ok(app.league.teams(None)?)).await?;
    let desk = html! {
        form #start.card {
            label {
                "Coach"
                select name="team" { (team_options(&teams, Game::Football, "playbook")) }
            }
            label {
                "against"
                select name="opponent" { (team_options(&teams, Game::Football, "playbook")) }
            }
            button.primary { "Kick off" }
            output {}
        }
        div #live hidden {
            (viewer::scoreboard([html! {}, html! {}]))
            div.tactics {
                canvas #pitch.football role="img" aria-label="The pitch" {}
                div #sectors role="group" aria-label="Send a player to a sector" {
                    @for sector in 0..9 {
                        button data-sector=(sector) aria-keyshortcuts=(sector + 1) { (sector + 1) }
                    }
                }
            }
            div.controls {
                button #pause.primary aria-keyshortcuts="Space" { "Pause" }
                label {
                    "Speed "
                    input #speed type="range" min="-2" max="2" step="0.5" value="0";
                    " "
                    span #pace { "1×" }
                }
                button #finish { "Play the rest without me" }
            }
            p #status role="status" {}
        }
    };
    let content = html! {
        h1 { "Coach" }
        p.quiet {
            "Click a sector, or press 1 to 9. The nearest free player turns amber, and runs there for five seconds. "
            "The match is never rated."
        }
        (signed_in("Your token", desk))
    };
    Ok(layout::page("Coach", "/coach", Some("coach.js"), content))
}

pub async fn organise(app: State) -> Markup {
    let desk = html! {
        h2 { "Tournaments" }
        form #start.card {
            label {
                "Name"
                input name="name" required maxlength="40";
            }
            label {
                "Game"
                select name="game" {
                    @for game in Game::ALL {
                        option { (game) }
                    }
                }
            }
            label {
                "Rounds"
                input name="rounds" type="number" min="1" value="10" required;
            }
            label {
                "Ball"
                select name="physics" {
                    option value="" { "standard" }
                    @for template in &TEMPLATES[1..] {
                        option { (template.name) }
                    }
                }
            }
            label.inline {
                input name="bundled" type="checkbox";
                " With the bundled teams"
            }
            @if app.options.advisor.is_some() {
                label.inline {
                    input name="advisor" type="checkbox";
                    " With the advisor, which may cost money"
                }
            }
            button.primary { "Start" }
            output {}
        }
        @for game in Game::ALL {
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
    layout::page(
        "Organise",
        "/organise",
        Some("organise.js"),
        html! {
            h1 { "Organise" }
            (signed_in("An organiser's token", desk))
        },
    )
}

/// `session.js` shows the form or the desk.
fn signed_in(label: &str, desk: Markup) -> Markup {
    html! {
        form #sign-in.card hidden {
            // A password manager files the token under this.
            input hidden autocomplete="username" value="token";
            label {
                (label)
                input name="token" type="password" required autocomplete="current-password";
            }
            button.primary { "Sign in" }
            output {}
        }
        div #desk hidden {
            p.quiet {
                "Signed in as "
                bdi #me {}
                ". "
                button #sign-out.link { "Sign out" }
            }
            (desk)
        }
    }
}

fn team_options(roster: &[Team], game: Game, selected: &str) -> Markup {
    let submitted = Vec::from_iter(roster.iter().filter(|team| team.active && team.game == game));
    html! {
        @if !submitted.is_empty() {
            optgroup label="Submitted" {
                @for team in submitted {
                    option value=(team.name) { (team.name) }
                }
            }
        }
        optgroup label="Bundled" {
            @for team in BUNDLED.iter().filter(|team| team.game == game) {
                option selected[team.name == selected] { (team.name) }
            }
        }
    }
}
