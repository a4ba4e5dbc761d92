use maud::{Markup, html};

use super::NAME;
use crate::app::State;
use crate::failure::{Failure, Result};
use crate::pages::forms::{signed_in, team_options};
use crate::pages::play::stage;

pub async fn show(app: State) -> Result<Markup> {
    let teams = app.ask(|app| Ok(app.league.roster().teams(None)?)).await?;
    let options = team_options(&teams, app.league.registry().game(NAME).map_err(Failure::internal)?, None, "playbook");
    let sectors = html! {
        div #sectors role="group" aria-label="Send a player to a sector" {
            @for sector in 0..9 {
                button data-sector=(sector) aria-keyshortcuts=(sector + 1) { (sector + 1) }
            }
        }
    };
    let news = html! {
        p #side {}
        ol #orders.plain aria-label="Your latest orders" aria-live="polite" {}
    };
    let speed = html! {
        label {
            "Speed "
            input #speed type="range" min="-2" max="2" step="0.5" value="0";
            " "
            span #pace { "1×" }
        }
    };
    let forms = html! {
        form #start.card {
            label {
                "Your team"
                select name="team" { (options) }
            }
            label {
                "against"
                select name="opponent" { (options) }
            }
            button.primary { "Kick off" }
            output {}
        }
        (stage(sectors, news, speed))
        div #friendlies {}
    };
    let content = html! {
        h1 { "Coach" }
        p.quiet {
            "Click a sector, or press 1 to 9. The nearest free player turns amber, and runs there for five seconds. "
            "If nobody is free, the order waits. The match is never rated."
        }
        (signed_in("Your token", forms))
    };
    Ok(app.layout.page("Coach", "/coach", &["football/style.css", "football/coach.js"], content))
}
