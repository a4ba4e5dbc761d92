//! What only a team's owner and an organiser may see of a match.

use serde::Serialize;
use touchline_match::scene::{Figure, Point, Shape};
use touchline_match::{Fault, Side};
use touchline_sandbox::Played;
use utoipa::ToSchema;

/// Of one team in one match. Later ones are left out.
const MOST_DRAWINGS: usize = 60_000;

/// What one team wrote and drew in a match, and why it forfeited.
#[derive(Serialize, ToSchema)]
pub struct PrivateReport {
    team: Side,
    /// `[tick, text]` of each line.
    logs: Vec<(u32, String)>,
    /// `[tick, drawings]`, whenever they change.
    drawings: Vec<(u32, Vec<Drawing>)>,
    #[schema(required)]
    fault: Option<Fault>,
}

/// A team's debug drawing. Its lengths are tenths of the game's unit, and it is placed as the left team sees it.
#[derive(Serialize, ToSchema)]
struct Drawing {
    /// From 0: white, red, yellow, green, blue and magenta.
    colour: u8,
    at: [i16; 2],
    #[serde(flatten)]
    #[schema(inline)]
    figure: DrawnFigure,
}

/// A line, a circle or words.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
enum DrawnFigure {
    Line { to: [i16; 2] },
    Circle { radius: i16 },
    Text { text: String },
}

/// A team's drawings, on each tick on which they changed.
#[derive(Default)]
pub struct Drawings {
    changes: Vec<(u32, Vec<Shape>)>,
    count: usize,
}

impl PrivateReport {
    pub fn new(team: Side, played: &Played, drawings: &Drawings) -> PrivateReport {
        let drawn = drawings.changes.iter().map(|(tick, shapes)| (*tick, shapes.iter().map(Drawing::from).collect()));
        PrivateReport {
            team,
            logs: played.reports[team].log.lines().into_iter().map(|line| (line.tick, line.text)).collect(),
            drawings: drawn.collect(),
            fault: played.outcome.faults.iter().find(|fault| fault.team == team).cloned(),
        }
    }
}

impl Drawings {
    pub fn add(&mut self, tick: u32, shapes: &[Shape]) {
        let shapes = if self.count < MOST_DRAWINGS { shapes } else { &[] };
        if self.changes.last().map_or(&[][..], |(_, last)| last) != shapes {
            self.count += 1 + shapes.len();
            self.changes.push((tick, shapes.into()));
        }
    }
}

impl From<&Shape> for Drawing {
    fn from(shape: &Shape) -> Drawing {
        let (at, figure) = match &shape.figure {
            Figure::Line { at, to } => (at, DrawnFigure::Line { to: tenths(*to) }),
            Figure::Circle { at, radius } | Figure::Piece { at, radius, .. } => {
                (at, DrawnFigure::Circle { radius: (10.0 * radius.abs()) as i16 })
            }
            Figure::Text { at, text } => (at, DrawnFigure::Text { text: text.to_string() }),
        };
        Drawing { colour: shape.ink as u8, at: tenths(*at), figure }
    }
}

pub fn tenths(point: Point) -> [i16; 2] {
    point.map(|units| (10.0 * units).round() as i16)
}
