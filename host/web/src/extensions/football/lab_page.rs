use maud::{Markup, html};
use touchline_lab::{TEMPLATES, reference};

use crate::app::State;

pub async fn show(app: State) -> Markup {
    let content = html! {
        h1 { "Algorithm Lab" }
        p.quiet {
            "Describe how the ball moves, and measure its predictions against what a ball really does. "
            span #active {}
        }
        div.columns {
            section {
                label {
                    "Start from "
                    select #template {
                        @for template in TEMPLATES {
                            option { (template.name) }
                        }
                    }
                }
                textarea
                    #editor
                    spellcheck="false"
                    autocapitalize="off"
                    rows="22"
                    aria-label="The algorithm, in JSON"
                    aria-describedby="problems" {}
                ul #problems.plain aria-live="polite" {}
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
        div #scores.scrolls {}
        img #plot hidden alt="Predicted paths against true ones";
    };
    app.layout.page("Algorithm Lab", "/lab", &["football/style.css", "football/lab.js"], content)
}
