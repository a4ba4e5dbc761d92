//! The advice and the orders of a match, under its replay.

use maud::{Markup, html};
use touchline_league::extensions::MatchExtras;

use crate::pages::words::{Clock, ENDS};

pub fn sections(extras: &MatchExtras, clock: Clock) -> Markup {
    html! {
        @if extras.advised.contains(&true) {
            section {
                h2 { "The advisor's thoughts" }
                (thoughts(extras, clock))
            }
        }
        @if !extras.orders.is_empty() {
            section {
                h2 { "The coach's orders" }
                ol #given.log {
                    @for order in &extras.orders {
                        li data-sector=(u8::from(order.sector)) {
                            (seek(clock, order.tick))
                            span { "To sector " (u8::from(order.sector) + 1) }
                        }
                    }
                }
            }
        }
    }
}

fn thoughts(extras: &MatchExtras, clock: Clock) -> Markup {
    let given = extras
        .advice
        .iter()
        .map(|one| (one.tick, one.team, one.advice.player, one.advice.strategy.name(), &*one.advice.reasoning));
    let mut all = Vec::from_iter(
        given.chain(extras.advice_failures.iter().map(|one| (one.tick, one.team, one.player, "no advice", ""))),
    );
    all.sort_by_key(|thought| thought.0);
    html! {
        ol.log {
            @for (tick, team, player, advice, why) in all {
                li {
                    (seek(clock, tick))
                    span {
                        b.(ENDS[team]) { "Player " (player) ": " (advice) }
                        " "
                        bdi { (why) }
                    }
                }
            }
        }
    }
}

fn seek(clock: Clock, tick: u32) -> Markup {
    html! {
        button data-tick=(tick) { (clock.at(tick)) }
    }
}
