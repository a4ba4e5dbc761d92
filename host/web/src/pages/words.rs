//! Small things that every page writes in the same way.

use jiff::Timestamp;
use maud::{Markup, html};
use touchline_league::Settings;
use touchline_match::About;
use touchline_sandbox::Registry;

use crate::address::segment;

/// The classes that give each side its colour.
pub const ENDS: [&str; 2] = ["left", "right"];

/// Tells a match's time. A database can hold a game that this binary lacks, and then there are only ticks.
#[derive(Clone, Copy)]
pub struct Clock(pub Option<&'static About>);

impl Clock {
    pub fn of(registry: Registry, game: &str) -> Clock {
        Clock(registry.game(game).ok().map(|plugin| plugin.about))
    }

    pub fn at(self, tick: u32) -> String {
        match self.0.map(|about| tick / about.tick_rate) {
            Some(seconds) => format!("{}:{:02}", seconds / 60, seconds % 60),
            None => format!("tick {tick}"),
        }
    }

    pub fn seconds_before(self, tick: u32, seconds: u32) -> u32 {
        tick.saturating_sub(self.0.map_or(0, |about| seconds * about.tick_rate))
    }
}

/// When a match ends, and what a team may use.
pub fn limits(Settings { rules, limits, from, remember, .. }: &Settings, registry: Registry) -> String {
    let (ending, ticks, fuel, mebibytes) =
        (registry.ending_of(rules), thousands(rules.ticks.into()), thousands(limits.fuel), limits.memory >> 20);
    let from = match &from[..] {
        [] => String::new(),
        [only] => format!(" · from {}", only.name),
        _ => format!(" · from {} positions", from.len()),
    };
    let learning = if *remember { " · teams remember each pairing's earlier matches" } else { "" };
    format!("{ending}, or {ticks} ticks · {fuel} fuel a tick · {mebibytes} MiB of memory{from}{learning}")
}

fn thousands(number: u64) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", thousands(number / 1000), number % 1000) }
}

/// An id by which a live page knows a row again, wherever it has moved to.
pub fn key(parts: &[&str]) -> String {
    Vec::from_iter(parts.iter().map(|part| segment(part))).join("/")
}

pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn edition(version: Option<u32>) -> Markup {
    html! {
        @if let Some(version) = version {
            " "
            small { "v" (version) }
        }
    }
}

/// `times.js` puts it in the reader's time zone. Until then it is in the server's, which it names.
pub fn moment(time: Timestamp) -> Markup {
    html! {
        time datetime=(time) { (time.to_zoned(jiff::tz::TimeZone::system()).strftime("%-d %b %Y, %H:%M %Z")) }
    }
}
