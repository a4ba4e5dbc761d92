//! The pages. All are public, and the same for everybody: what needs a token is filled in by a script, from the API.

mod desks;
mod lab;
mod layout;
mod report;
mod tables;
mod teams;
mod tournaments;
mod viewer;

use std::sync::Arc;

use axum::Router;
use axum::routing::get;
use jiff::Timestamp;
use maud::{Markup, html};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use touchline_league::StoredMatch;
use touchline_match::Game;

pub use self::tournaments::standalone_tournament;
pub use self::viewer::standalone_match;
use crate::app::App;
use crate::failure::Failure;

/// The classes that give each side its colour.
const ENDS: [&str; 2] = ["left", "right"];

/// Where a page's links lead.
#[derive(Clone, Copy)]
pub enum Links<'a> {
    Served,
    /// To the files of these matches, and nowhere else.
    Files(&'a [StoredMatch]),
}

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/", get(tournaments::home))
        .route("/tournaments/{name}", get(tournaments::show))
        .route("/tournaments/{name}/matches", get(tournaments::matches))
        .route("/teams", get(teams::list))
        .route("/teams/{name}", get(teams::show))
        .route("/matches/{id}", get(viewer::show))
        .route("/submit", get(desks::submit))
        .route("/organise", get(desks::organise))
        .route("/coach", get(desks::coach))
        .route("/lab", get(lab::show))
}

pub fn failure(failure: &Failure) -> Markup {
    let title = failure.status.canonical_reason().unwrap_or("Error");
    layout::page(
        title,
        "",
        None,
        html! {
            h1 { (title) }
            p.sentence { (failure.message) "." }
            p {
                a href="/" { "Back to the league" }
            }
        },
    )
}

/// A name as one part of an address.
pub fn segment(name: &str) -> String {
    const ESCAPED: &percent_encoding::AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');
    utf8_percent_encode(name, ESCAPED).to_string()
}

impl Links<'_> {
    pub fn to_match(self, id: i64) -> String {
        if let Links::Served = self { format!("/matches/{id}") } else { format!("match-{id}.html") }
    }

    /// Only a team on the roster has a page, and only it has a version.
    fn team(self, name: &str, version: Option<u32>) -> Markup {
        html! {
            @if let (Links::Served, Some(_)) = (self, version) {
                a href={ "/teams/" (segment(name)) } {
                    bdi { (name) }
                }
            } @else {
                bdi { (name) }
            }
            (edition(version))
        }
    }

    fn to_meetings(self, tournament: &str, team: &str, opponent: &str) -> Option<String> {
        match self {
            Links::Served => Some(format!(
                "/tournaments/{}/matches?team={}&against={}",
                segment(tournament),
                segment(team),
                segment(opponent)
            )),
            Links::Files(replays) => {
                let is_theirs = |replay: &&StoredMatch| {
                    [team, opponent].iter().all(|name| replay.record.teams.iter().any(|own| own == name))
                };
                replays.iter().find(is_theirs).map(|replay| self.to_match(replay.id))
            }
        }
    }
}

fn edition(version: Option<u32>) -> Markup {
    html! {
        @if let Some(version) = version {
            " "
            small { "v" (version) }
        }
    }
}

fn clock(game: Game, tick: u32) -> String {
    let seconds = tick / game.tick_rate();
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// In the server's time zone, which it names.
fn moment(time: Timestamp) -> Markup {
    html! {
        time datetime=(time) { (time.to_zoned(jiff::tz::TimeZone::system()).strftime("%-d %b %Y, %H:%M %Z")) }
    }
}
