//! How a team's versions compare, and whom it does worst against.

use maud::{Markup, html};
use touchline_league::{RatedVersion, Rival, Tally};

use super::links::Links;
use super::words::key;

/// More labels than this would run together on a phone.
const MOST_LABELS: usize = 8;

/// Places are percentages, so that it fits any width and its words keep their size.
pub fn ratings(versions: &[RatedVersion]) -> Markup {
    let low = versions.iter().map(|one| one.rating_low).fold(f64::MAX, f64::min);
    let high = versions.iter().map(|one| one.rating_high).fold(low + 50.0, f64::max);
    let step = [25.0, 50.0, 100.0, 200.0, 500.0].into_iter().find(|step| (high - low) / step <= 5.0).unwrap_or(1000.0);
    let (first, last) = ((low / step).floor() as i32, (high / step).ceil() as i32);
    let y = |rating: f64| format!("{:.1}%", 100.0 * (f64::from(last) - rating / step) / f64::from(last - first));
    let x = |at: usize| format!("{:.1}%", 100.0 * (at as f64 + 0.5) / versions.len() as f64);
    let is_labelled = |at: usize| (versions.len() - 1 - at).is_multiple_of(versions.len().div_ceil(MOST_LABELS));
    html! {
        div.chart {
            svg role="list" aria-label="Each version's rating" {
                @for rating in (first..=last).map(|line| f64::from(line) * step) {
                    line.track x1="0" x2="100%" y1=(y(rating)) y2=(y(rating)) {}
                    text.axis x="-8" y=(y(rating)) aria-hidden="true" { (rating) }
                }
                @for (at, two) in versions.windows(2).enumerate() {
                    line.path x1=(x(at)) x2=(x(at + 1)) y1=(y(two[0].rating)) y2=(y(two[1].rating)) {}
                }
                @for (at, one) in versions.iter().enumerate() {
                    g.counts[one.counts] role="listitem" {
                        title {
                            (format!("Version {}: {:.0}, from {:.0} to {:.0}", one.version, one.rating, one.rating_low, one.rating_high))
                            ", in " (one.played) " matches"
                        }
                        line.range x1=(x(at)) x2=(x(at)) y1=(y(one.rating_low)) y2=(y(one.rating_high)) {}
                        circle cx=(x(at)) cy=(y(one.rating)) r="5" {}
                        @if is_labelled(at) {
                            text x=(x(at)) y="100%" dy="1.3em" { "v" (one.version) }
                        }
                    }
                }
            }
        }
    }
}

pub fn rivals(rivals: &[Rival], tournament: &str, team: &str) -> Markup {
    html! {
        table {
            thead {
                tr {
                    th.text { "Opponent" }
                    th { "W–D–L" }
                    th { "Goals" }
                }
            }
            tbody {
                @for Rival { team: opponent, roster_name, version, tally } in rivals {
                    @let Tally { won, drawn, lost, goals_for, goals_against, .. } = tally;
                    tr id=(key(&["rival", tournament, opponent])) {
                        th.text scope="row" { (Links::Served.team(opponent, roster_name.as_deref(), *version)) }
                        td { a href=[Links::Served.to_meetings(tournament, team, opponent)] { (won) "–" (drawn) "–" (lost) } }
                        td { (goals_for) "–" (goals_against) }
                    }
                }
            }
        }
    }
}
