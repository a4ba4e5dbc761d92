//! Parts of the pages that need a token. Each page has its forms, and a script that fills in the rest.

use maud::{Markup, html};
use touchline_league::Team;
use touchline_sandbox::Plugin;

/// `session.js` shows the form that asks for one, or the content.
pub fn signed_in(label: &str, content: Markup) -> Markup {
    html! {
        form #sign-in.card hidden {
            // A password manager files the token under this.
            input hidden autocomplete="username" value="token";
            label {
                (label)
                input name="token" type="password" required autocomplete="current-password";
            }
            button.primary { "Sign in" }
            p.quiet.hint {
                "A token is your password here: one word that starts with " code { "tl_" } ". The league's organiser gives you yours, and "
                "makes their own with " code { "touchline token add" } "."
            }
            output {}
        }
        div #signed-in hidden {
            p.quiet {
                "Signed in as "
                bdi #me {}
                ". "
                button #sign-out.link { "Sign out" }
            }
            (content)
        }
    }
}

/// `receipts.js` fills it in.
pub fn receipts() -> Markup {
    html! {
        section #uploads hidden {
            h2 { "Latest uploads" }
            div #receipts {}
            output {}
        }
    }
}

pub fn team_options(roster: &[Team], game: &Plugin, mode: Option<&str>, selected: &str) -> Markup {
    let submitted = Vec::from_iter(roster.iter().filter(|team| team.plays(game, mode)));
    html! {
        @if !submitted.is_empty() {
            optgroup label="Submitted" {
                @for team in submitted {
                    option value=(team.name) { (team.name) }
                }
            }
        }
        optgroup label="Bundled" {
            @for team in game.bundled {
                option selected[team.name == selected] { (team.name) }
            }
        }
    }
}
