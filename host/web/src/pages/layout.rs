//! What is around every page.

use axum::http::StatusCode;
use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::assets::{Asset, ICON, STYLE, TIMES, in_one_module, is_script};
use crate::failure::Failure;

/// An address, and its name in the navigation.
pub type Section = (&'static str, &'static str);

pub const PLAY: Section = ("/play", "Play");
pub const EDITOR: Section = ("/editor", "Write");

pub struct Layout {
    sections: Vec<Section>,
}

impl Layout {
    pub fn new(of_games: impl Iterator<Item = Section>) -> Layout {
        let first = [("/", "League"), ("/teams", "Teams"), EDITOR, ("/submit", "Submit"), PLAY];
        Layout { sections: first.into_iter().chain(of_games).chain([("/organise", "Organise")]).collect() }
    }

    /// For a person's own machine.
    pub fn only(section: Section) -> Layout {
        Layout { sections: vec![section] }
    }

    /// `section` is the address of the one that it belongs to, and `assets` are the paths of its own.
    pub fn page(&self, title: &str, section: &str, assets: &[&str], content: Markup) -> Markup {
        let body = html! {
            a.skip href="#main" { "Skip to the content" }
            header {
                a.brand href="/" {
                    img src="/assets/icon.svg" alt="";
                    "Touchline"
                }
                nav aria-label="Sections" {
                    @for &(address, name) in &self.sections {
                        a href=(address) aria-current=[(address == section).then_some("page")] { (name) }
                    }
                }
            }
            main #main { (content) }
            footer {
                a href="/api/openapi.json" { "The JSON API" }
            }
        };
        document(title, served_head(assets), body)
    }

    pub fn failure(&self, failure: &Failure) -> Markup {
        let title = match failure.status {
            StatusCode::NOT_FOUND => "Not found",
            status if status.is_server_error() => "Something went wrong",
            _ => "That cannot be shown",
        };
        let content = html! {
            h1 { (title) }
            p.sentence {
                (failure.message)
                @if !failure.message.ends_with('?') { "." }
            }
            p {
                a href="/" { "Back to the league" }
            }
        };
        self.page(title, "", &[], content)
    }
}

/// A page that is shown within another, and so has no header.
pub fn embedded(title: &str, assets: &[&str], content: Markup) -> Markup {
    document(title, html! { base target="_top"; (served_head(assets)) }, html! { main.embedded { (content) } })
}

/// A page that fills a screen by itself.
pub fn bare(title: &str, assets: &[&str], content: Markup) -> Markup {
    document(title, served_head(assets), content)
}

fn served_head(assets: &[&str]) -> Markup {
    html! {
        link rel="icon" href="/assets/icon.svg";
        @for path in [STYLE.path, TIMES.path].iter().chain(assets) {
            @if is_script(path) {
                script type="module" src={ "/assets/" (path) } {}
            } @else {
                link rel="stylesheet" href={ "/assets/" (path) };
            }
        }
    }
}

/// A page that needs no other file. `home` names the tournament whose index is beside it.
pub fn standalone(title: &str, home: Option<&str>, assets: &[&Asset], content: Markup) -> Markup {
    let (scripts, styles): (Vec<_>, Vec<_>) =
        [&STYLE].iter().chain(assets).copied().partition(|one| is_script(one.path));
    let icon = format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(ICON.text));
    let head = html! {
        link rel="icon" href=(icon);
        @for style in styles {
            style { (PreEscaped(style.text)) }
        }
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
        @if !scripts.is_empty() {
            script type="module" { (PreEscaped(in_one_module(scripts.iter().map(|script| script.text)))) }
        }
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
