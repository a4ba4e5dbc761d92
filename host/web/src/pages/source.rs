//! A team's source, for its owner and the organiser. `source.js` fills it in.

use axum::extract::Path;
use maud::{Markup, html};

use super::forms::signed_in;
use super::links::team_link;
use crate::app::State;
use crate::failure::Result;

pub async fn show(app: State, Path(name): Path<String>) -> Result<Markup> {
    let versions = app.ask(move |app| Ok(app.league.roster().versions(&name)?)).await?;
    let name = &versions[0].name;
    let options = html! {
        @for one in versions.iter().rev() {
            option value=(one.version) { "v" (one.version) @if one.active { ", which plays" } }
        }
    };
    let reader = html! {
        form #reader.card data-team=(name) {
            label {
                "Version"
                select name="version" { (options) }
            }
            label {
                "Show"
                select name="since" {
                    option value="" { "all of it" }
                    @for one in versions.iter().rev() {
                        option value=(one.version) { "what changed since v" (one.version) }
                    }
                }
            }
            button { "Download" }
            output {}
        }
        div #files {}
    };
    let content = html! {
        h1 { "The source of " (team_link(name)) }
        p.quiet { "Only the team's owner and an organiser can read it." }
        (signed_in("Your token", reader))
    };
    Ok(app.layout.page(&format!("The source of {name}"), "/teams", &["style/editor.css", "source.js"], content))
}
