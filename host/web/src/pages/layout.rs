//! What is around every page.

use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::assets;

const SECTIONS: [(&str, &str); 6] = [
    ("/", "League"),
    ("/teams", "Teams"),
    ("/submit", "Submit"),
    ("/coach", "Coach"),
    ("/lab", "Lab"),
    ("/organise", "Organise"),
];

/// `section` is the address of the one that it belongs to.
pub fn page(title: &str, section: &str, script: Option<&str>, content: Markup) -> Markup {
    let head = html! {
        link rel="icon" href="/assets/icon.svg";
        link rel="stylesheet" href="/assets/style.css";
        @if let Some(script) = script {
            script type="module" src={ "/assets/" (script) } {}
        }
    };
    let body = html! {
        a.skip href="#main" { "Skip to the content" }
        header {
            a.brand href="/" {
                img src="/assets/icon.svg" alt="";
                "Touchline"
            }
            nav aria-label="Sections" {
                @for (address, name) in SECTIONS {
                    a href=(address) aria-current=[(address == section).then_some("page")] { (name) }
                }
            }
        }
        main #main { (content) }
        footer {
            a href="/api/openapi.json" { "The JSON API" }
        }
    };
    document(title, head, body)
}

/// A page that needs no other file. `home` names the tournament whose index is beside it.
pub fn standalone(title: &str, home: Option<&str>, content: Markup) -> Markup {
    let icon = format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(assets::ICON));
    let head = html! {
        link rel="icon" href=(icon);
        style { (PreEscaped(assets::STYLE)) }
    };
    let body = html! {
        header {
            span.brand {
                img src=(icon) alt="";
                "Touchline"
            }
            @if let Some(home) = home {
                nav {
                    a href="index.html" { (home) }
                }
            }
        }
        main { (content) }
    };
    document(title, head, body)
}

fn document(title: &str, head: Markup, body: Markup) -> Markup {
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) " · Touchline" }
                (head)
            }
            body { (body) }
        }
    }
}
