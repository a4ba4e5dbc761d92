use axum::response::IntoResponse;
use maud::{Markup, html};
use touchline_lab::{TEMPLATES, TOLERANCE, reference};

use crate::app::State;
use crate::failure::Result;
use crate::layers::policy_for_an_editor;

const ASSETS: [&str; 4] = ["style/code.css", "football/style.css", "vendor/codemirror.js", "football/lab.js"];

pub async fn show(app: State) -> Result<impl IntoResponse> {
    let (nonce, policy) = policy_for_an_editor()?;
    let content = html! {
        h1 { "Algorithm Lab" }
        p.quiet {
            "Describe how the ball moves, and measure its predictions against what a ball really does. "
            span #active {}
        }
        div.columns {
            section #editor data-nonce=(nonce) {
                div.controls {
                    select #template aria-label="Which algorithm" {
                        optgroup #drafts label="Your drafts" {}
                        optgroup label="Templates" {
                            @for template in TEMPLATES {
                                option value=(template.name) { (template.name) }
                            }
                        }
                    }
                    button #download { "Download" }
                    button #delete hidden { "Delete this draft" }
                    span #saved.quiet role="status" {}
                }
                div #code {}
                ol #problems.plain aria-label="Problems" aria-live="polite" {}
                p #ready role="status" {}
            }
            section {
                div.scrolls.reference tabindex="0" role="region" aria-label="The fields" {
                    dl {
                        @for field in reference() {
                            dt {
                                code { (field.path) }
                                @if field.required {
                                    " "
                                    span.tag { "needed" }
                                }
                            }
                            dd.sentence {
                                (field.meaning)
                                ". "
                                @if field.allowed != "anything" {
                                    span.quiet {
                                        "It is "
                                        (field.allowed)
                                        @if let Some(default) = field.default { ", and usually " (default) }
                                        "."
                                    }
                                }
                            }
                        }
                    }
                }
            }
        }
        form #bench.card {
            label {
                "The real ball is"
                select name="physics" {
                    @for template in TEMPLATES {
                        option { (template.name) }
                    }
                    option value="same" { "this algorithm" }
                }
            }
            button.primary { "Benchmark" }
            button #activate type="button" hidden { "Activate as the predictor" }
            button #reset type="button" hidden { "Reset the predictor" }
            button #new-ladder type="button" hidden { "Start a new ladder with it" }
            output {}
        }
        section #results hidden {
            h2 {}
            div #scores.scrolls {}
            img #plot alt="Predicted paths against true ones";
            (legend())
        }
    };
    Ok((policy, app.layout.page("Algorithm Lab", "/lab", &ASSETS, content)))
}

fn legend() -> Markup {
    let passed = format!(
        "The kicks that ended within {TOLERANCE} px of the prediction, and were right about whether it was a goal."
    );
    let meanings = [
        (
            "Mean error, worst",
            "How far the ball ended from where it was predicted to, over many kicks. The pitch is 1,000 px long.",
        ),
        ("Along the path", "How far the ball was from its prediction on an average tick."),
        ("Time", "How long one prediction takes to work out."),
        ("Passed", &passed),
        ("Zones", "Where the real ball has zones, brown ones slow it and blue ones let it run."),
    ];
    html! {
        dl.columns {
            @for (term, meaning) in meanings {
                div { dt { strong { (term) } } dd { (meaning) } }
            }
        }
    }
}
