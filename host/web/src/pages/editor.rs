//! The editor's page. `editor.js` brings it to life.

use axum::response::IntoResponse;
use maud::{Markup, html};
use touchline_author::languages;
use touchline_league::Team;
use touchline_sandbox::{Plugin, Registry};

use super::forms::{signed_in, team_options};
use crate::app::State;
use crate::failure::Result;
use crate::layers::policy_for_an_editor;

const ASSETS: [&str; 4] = ["style/code.css", "style/editor.css", "vendor/codemirror.js", "editor.js"];

pub async fn show(app: State) -> Result<impl IntoResponse> {
    let (registry, folder) = (app.league.registry(), app.options.folder());
    // Somebody who edits a folder need have no database.
    let roster = app
        .ask(|app| {
            Ok(app
                .league
                .roster()
                .teams(None)
                .or_else(|error| if app.options.is_league() { Err(error) } else { Ok(Vec::new()) })?)
        })
        .await?;
    let (nonce, policy) = policy_for_an_editor()?;
    let editor = html! {
        div #editor data-nonce=(nonce) data-local[folder.is_some()] data-has-first[folder.is_some_and(|folder| folder.at_first.is_some())] {
            (start(registry))
            (workbench(folder.is_some()))
            (history())
            @for game in registry.games() { (choices(game, &roster)) }
        }
    };
    let content = html! {
        @if folder.is_some() { (editor) } @else {
            div #welcome {
                h1 { "Write a team" }
                p.quiet { "It is written, tried and entered on this page, with nothing to install." }
            }
            (signed_in("Your token", editor))
        }
    };
    Ok((policy, app.layout.page("Write a team", "/editor", &ASSETS, content)))
}

fn start(registry: Registry) -> Markup {
    let games = registry.games().iter().filter(|game| languages(game.name()).any(|one| one.needs_no_toolchain()));
    html! {
        form #start.card hidden {
            label {
                "Team name"
                input name="name" required maxlength="40" autocomplete="off";
            }
            label {
                "Game"
                select name="game" {
                    @for game in games { option { (game) } }
                }
            }
            label {
                "Language"
                select name="language" {}
            }
            button.primary { "Start" }
            output {}
        }
    }
}

fn workbench(is_folder: bool) -> Markup {
    html! {
        div #workbench hidden {
            section #writing aria-label="Your code" {
                div #draft-bar.controls {
                    select #drafts aria-label="Draft" hidden[is_folder] {}
                    div #tabs role="group" aria-label="Files" {}
                    span #saved.quiet role="status" {}
                    details #more {
                        summary { "More" }
                        div {
                            button #show-history type="button" { "History" }
                            button #add-file type="button" { "Add a file" }
                            button #remove-file type="button" { "Remove this file" }
                            button #download type="button" { "Download the component" }
                            button #delete type="button" hidden[is_folder] { "Delete this draft" }
                        }
                    }
                    output {}
                }
                div #conflict.card role="alert" hidden {
                    p {}
                    button #take-theirs { "Use that version" }
                    button #keep-mine { "Keep mine" }
                    output {}
                }
                div #code {}
                ol #problems.plain aria-label="Problems" aria-live="polite" {}
            }
            section #trying aria-label="Trying it" {
                form #try.controls {
                    button #run.primary title="Ctrl+Enter" { "Run" }
                    label { "against " select name="opponent" {} }
                    select name="mode" aria-label="Mode" {}
                    label title="So that only your change makes the difference" {
                        input name="again" type="checkbox";
                        " Same luck"
                    }
                    output {}
                }
                form #compare.controls {
                    button { "Is it better?" }
                    span #baseline.quiet {}
                    output {}
                }
                @if is_folder {
                    p.quiet { "To enter it in a league, use " code { "touchline build" } " and " code { "touchline submit" } "." }
                } @else {
                    form #enter.controls {
                        button { "Submit" }
                        label { "as " input name="team" required maxlength="40" autocomplete="off" aria-label="Team name"; }
                        output {}
                    }
                    div #receipt aria-live="polite" {}
                }
                p #no-match.quiet { "Press Run to see your team play here, with its log and its drawings." }
                iframe #match title="The match" hidden {}
            }
        }
    }
}

fn history() -> Markup {
    html! {
        dialog #history {
            div.card {
                label {
                    "Earlier revisions"
                    select size="12" {}
                }
                pre {}
                div.controls {
                    button #restore.primary { "Go back to this" }
                    button #close-history { "Close" }
                }
                output {}
            }
        }
    }
}

fn choices(game: &Plugin, roster: &[Team]) -> Markup {
    html! {
        template id={ "opponents-" (game) } { (team_options(roster, game, None, game.rungs()[0])) }
        template id={ "modes-" (game) } {
            @for mode in game.about.modes { option { (mode) } }
        }
    }
}
