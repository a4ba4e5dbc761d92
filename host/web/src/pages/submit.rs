use maud::{Markup, html};
use touchline_league::Policy;
use touchline_sandbox::COMPONENT_BYTES;

use super::forms::{signed_in, team_options};
use super::words::moment;
use crate::app::State;
use crate::failure::Result;

pub async fn show(app: State) -> Result<Markup> {
    let (Policy { deadline, .. }, teams) =
        app.ask(|app| Ok((app.league.people().policy()?, app.league.roster().teams(None)?))).await?;
    let forms = html! {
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
        @for game in app.league.registry().games() {
            template id={ "opponents-" (game) } { (team_options(&teams, game, game.sparring_partner.name)) }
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
        (signed_in("Your token", forms))
    };
    Ok(app.layout.page("Submit", "/submit", &["submit.js"], content))
}
