//! What only a team's owner and an organiser may see of a match.

use serde::Serialize;
use touchline_kits::{ImpulseLabel, Legend};
use touchline_match::scene::{Figure, Point, Shape};
use touchline_match::{Fault, Side};
use touchline_sandbox::{Played, Plugin, Shown};
use utoipa::ToSchema;

/// Of one team in one match. Later ones are left out.
const MOST_DRAWINGS: usize = 60_000;
const MOST_EXPLAINED_NUMBERS: usize = 1_000_000;

/// What one team wrote and drew in a match, and why it forfeited.
#[derive(Serialize, ToSchema)]
pub struct PrivateReport {
    team: Side,
    /// `[tick, text]` of each line.
    logs: Vec<(u32, String)>,
    /// `[tick, drawings]`, whenever they change.
    drawings: Vec<(u32, Vec<Drawing>)>,
    /// Of a team that is a tree: its plot, as SVG with no styles.
    #[schema(required)]
    plot: Option<String>,
    /// Of a team of impulse brains: each player's impulses.
    #[schema(required)]
    brains: Option<Vec<Vec<ImpulseLabel>>>,
    /// What to call each player.
    players: Vec<String>,
    /// For each player, `[tick, numbers]` whenever what it gave `explain` changes. `docs/contract.md` says what
    /// they mean. A tree's nodes have their numbers in the plot, as `data-node`.
    explanations: Vec<Vec<(u32, Vec<f32>)>>,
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

/// What a team showed, on each tick on which it changed.
#[derive(Default)]
pub struct History {
    drawings: Vec<(u32, Vec<Shape>)>,
    drawn: usize,
    explanations: Vec<Vec<(u32, Vec<f32>)>>,
    explained: usize,
}

impl PrivateReport {
    pub fn new(game: &Plugin, team: Side, played: &Played, history: History, legend: Option<Legend>) -> PrivateReport {
        let (plot, brains) = match legend {
            Some(Legend::Tree(outline)) => (Some(outline.bare_plot()), None),
            Some(Legend::Brains(brains)) => (None, Some(brains)),
            None => (None, None),
        };
        let drawn = history.drawings.iter().map(|(tick, shapes)| (*tick, shapes.iter().map(Drawing::from).collect()));
        PrivateReport {
            team,
            logs: played.reports[team].log.lines().into_iter().map(|line| (line.tick, line.text)).collect(),
            drawings: drawn.collect(),
            plot,
            brains,
            players: game.interpreter.map(|interpreter| (interpreter.vocabulary.players)()).unwrap_or_default(),
            explanations: history.explanations,
            fault: played.outcome.faults.iter().find(|fault| fault.team == team).cloned(),
        }
    }
}

impl History {
    pub fn add(&mut self, tick: u32, Shown { drawings, explanations }: &Shown) {
        note(&mut self.drawings, tick, drawings, &mut self.drawn, MOST_DRAWINGS);
        self.explanations.resize(explanations.len(), Vec::new());
        for (changes, numbers) in self.explanations.iter_mut().zip(explanations) {
            note(changes, tick, numbers, &mut self.explained, MOST_EXPLAINED_NUMBERS);
        }
    }

    pub fn has_explained(&self) -> bool {
        self.explained > 0
    }
}

/// Once `count` has reached the limit, there seems to be nothing to show.
fn note<T: Clone + PartialEq>(changes: &mut Vec<(u32, Vec<T>)>, tick: u32, now: &[T], count: &mut usize, limit: usize) {
    let now = if *count < limit { now } else { &[] };
    if changes.last().map_or(&[][..], |(_, last)| last) != now {
        *count += 1 + now.len();
        changes.push((tick, now.into()));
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
