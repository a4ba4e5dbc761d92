//! One part of a knockout as a drawing, which scales to any screen.

use maud::{Markup, html};
use touchline_league::{Feed, Part, Round, Tie};

use super::links::Links;

const WIDTH: usize = 240;
const LINE: usize = 25;
/// From one tie to the next below it, which leaves room for a remark.
const PITCH: usize = 70;
const GAP: usize = 22;
const HEADING: usize = 30;
/// With so many ties in its first round, its halves face each other, or it would be far taller than a screen.
const FACING_FROM: usize = 16;

/// Where a tie's box is.
#[derive(Clone, Copy)]
struct Spot {
    left: usize,
    middle: usize,
}

struct Layout {
    /// Each round's distance from the edge.
    lefts: Vec<usize>,
    is_facing: bool,
    width: usize,
    rows: usize,
}

/// `rounds` are of one part. `marked` is the number of a tie to draw the eye to.
pub fn drawing(rounds: &[&Round], links: Links<'_>, marked: Option<u32>) -> Markup {
    let layout = Layout::of(rounds);
    let spots = rounds.iter().enumerate().flat_map(|(at, round)| round.ties.iter().map(move |tie| (at, round, tie)));
    let spots = Vec::from_iter(spots.map(|(at, round, tie)| (tie, layout.spot(at, round.places, tie.place))));
    let feeder = |feed| match feed {
        Feed::WinnerOf(number) => spots.binary_search_by_key(&number, |(tie, _)| tie.number).ok().map(|at| spots[at].1),
        Feed::LoserOf(_) => None,
    };
    let joints = spots
        .iter()
        .flat_map(|&(tie, to)| tie.sides.iter().filter_map(move |slot| Some(joint(feeder(slot.from?)?, to))));
    let (width, height) = (layout.width, HEADING + layout.rows * PITCH);
    html! {
        svg.bracket.facing[layout.is_facing] width=(width) height=(height) viewBox={ "-1 0 " (width + 2) " " (height) } role="group" aria-label="The bracket" {
            path d=(String::from_iter(joints)) {}
            @for (at, round) in rounds.iter().enumerate() {
                @for spot in layout.headings(at, round) {
                    text.heading x=(spot.left + WIDTH / 2) y="16" { (round.name) }
                }
            }
            @for &(tie, spot) in &spots {
                @let is_mirrored = layout.is_facing && spot.left > width / 2;
                g.tie.marked[marked == Some(tie.number)] transform={ "translate(" (spot.left) " " (spot.middle - LINE) ")" } {
                    @if let Some(href) = links.to_tie(tie) {
                        a href=(href) { (in_a_box(tie, is_mirrored)) }
                    } @else { (in_a_box(tie, is_mirrored)) }
                }
            }
        }
    }
}

impl Layout {
    fn of(rounds: &[&Round]) -> Layout {
        let first = rounds.first().map_or(1, |round| round.places);
        let is_facing = first >= FACING_FROM && rounds[0].part == Part::Main;
        let mut lefts = vec![0];
        for two in rounds.windows(2) {
            // Once there is room between the ties of a round, the next round can reach in between them.
            let is_between = two[0].places < first && two[1].places < two[0].places && first >= FACING_FROM;
            let reaches_in = is_between && !(is_facing && two[1].places == 1);
            lefts.push(lefts[lefts.len() - 1] + if reaches_in { WIDTH / 2 + GAP / 2 } else { WIDTH + GAP });
        }
        let last = lefts[lefts.len() - 1];
        let (width, rows) = if is_facing { (2 * last + WIDTH, first / 2) } else { (last + WIDTH, first) };
        Layout { lefts, is_facing, width, rows }
    }

    fn spot(&self, round: usize, places: usize, place: usize) -> Spot {
        let each_side = if self.is_facing { places.div_ceil(2) } else { places };
        let left = if place < each_side { self.lefts[round] } else { self.width - WIDTH - self.lefts[round] };
        Spot { left, middle: HEADING + (2 * (place % each_side) + 1) * self.rows * PITCH / (2 * each_side) - 4 }
    }

    /// The spots over which a round's name stands.
    fn headings(&self, at: usize, round: &Round) -> Vec<Spot> {
        let tops = [Some(0), (self.is_facing && round.places > 1).then_some(round.places / 2)];
        tops.into_iter().flatten().map(|place| self.spot(at, round.places, place)).collect()
    }
}

/// It runs on under both boxes, which hide its ends.
fn joint(from: Spot, to: Spot) -> String {
    let bend = if to.left > from.left { from.left + WIDTH + GAP / 2 } else { from.left - GAP / 2 };
    format!("M{} {}H{bend}V{}H{}", from.left + WIDTH / 2, from.middle, to.middle, to.left + WIDTH / 2)
}

/// Its remark is at the side that no joint comes to.
fn in_a_box(Tie { number, sides, result, .. }: &Tie, is_mirrored: bool) -> Markup {
    let (winner, remark) = result.as_ref().map_or((None, None), |result| (result.winner, result.remark()));
    let played = result.as_ref().filter(|result| !result.matches.is_empty());
    html! {
        rect width=(WIDTH) height=(2 * LINE) rx="6" {}
        // A browser knows how wide a name is, and can cut it short.
        foreignObject width=(WIDTH) height=(2 * LINE) {
            @for (side, slot) in sides.iter().enumerate() {
                div.won[winner == Some(side)].quiet[winner == Some(1 - side) || slot.team.is_none()] title=(slot.label()) {
                    small { @if let Some(seed) = slot.seed { (seed) } }
                    bdi { (slot.label()) }
                    @if let Some(result) = played { span { (result.won[side]) } }
                }
            }
        }
        text.remark.mirrored[is_mirrored] x=(if is_mirrored { WIDTH - 6 } else { 6 }) y=(2 * LINE + 12) {
            @if result.is_none() { "tie " (number) } @else { (remark.unwrap_or_default()) }
        }
    }
}
