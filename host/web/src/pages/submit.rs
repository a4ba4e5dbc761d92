use maud::{Markup, html};
use touchline_league::{Announced, Policy, Settings};
use touchline_sandbox::{COMPONENT_BYTES, Registry};

use super::forms::{receipts, signed_in, team_options};
use super::words::{limits, moment};
use crate::app::State;
use crate::failure::Result;

pub async fn show(app: State) -> Result<Markup> {
    let read = app.ask(|app| {
        let league = &app.league;
        let announced = league.registry().divisions().map(|division| league.competition().announced(division));
        Ok((league.people().policy()?, league.roster().teams(None)?, announced.collect::<Result<Vec<_>, _>>()?))
    });
    let (Policy { deadline, .. }, teams, announced) = read.await?;
    let forms = html! {
        p #allowance.quiet {}
        form #upload.card {
            label #owner hidden {
                "For"
                select name="for" {
                    option value="" { "myself" }
                }
            }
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
            template id={ "opponents-" (game) } { (team_options(&teams, game, None, game.sparring_partner.name)) }
        }
        div #friendlies {}
        (receipts())
    };
    let content = html! {
        h1 { "Submit a team" }
        p.quiet {
            a href="/editor" { "Write one here" }
            ", or upload what "
            code { "touchline build" }
            " has made. If it passes its check, it joins the ladder and its matches begin."
            @if let Some(deadline) = deadline {
                " "
                strong { "The deadline is " (moment(deadline)) "." }
            }
        }
        (signed_in("Your token", forms))
        (settings(&announced, app.league.registry()))
    };
    Ok(app.layout.page("Submit", "/submit", &["submit.js"], content))
}

fn settings(announced: &[Announced], registry: Registry) -> Markup {
    html! {
        h2 { "Settings" }
        p.quiet {
            "Your check, your friendlies and the tournaments are played under these, "
            "unless a tournament's page says otherwise."
        }
        table #settings {
            tbody {
                @for Announced { settings, ladder, ladder_settings, .. } in announced {
                    tr {
                        th.text.sentence scope="row" { (settings.rules) }
                        td.text {
                            (in_words(settings, registry))
                            @if let Some(own) = ladder_settings {
                                p.warning {
                                    bdi { (ladder) }
                                    " keeps the settings that it began with: "
                                    (in_words(own, registry))
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

/// An option that has a name goes by it.
fn in_words(settings: &Settings, registry: Registry) -> String {
    let options = settings.options.0.iter().map(|(option, value)| {
        let name = value.as_str().or(value["name"].as_str());
        format!(" · {option} {}", name.map_or_else(|| value.to_string(), Into::into))
    });
    limits(settings, registry) + &String::from_iter(options)
}
