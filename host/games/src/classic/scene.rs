//! The field as the original drew it: a character for each cell.

use touchline_match::Side;
use touchline_match::scene::{Area, Backdrop, Ink, Scene, Shape};

use super::grid::{COLUMNS, Cell, ROWS};
use super::state::Pieces;

pub fn backdrop() -> Backdrop {
    let (right, bottom) = (f32::from(COLUMNS - 1), f32::from(ROWS - 1));
    let walls = [0.0, bottom].map(|y| Shape::line([0.0, y], [right, y], Ink::Marking).marked('-'));
    let goals = [0.0, right].map(|x| Shape::line([x, 1.0], [x, bottom - 1.0], Ink::Marking).marked('|'));
    Backdrop { area: Area::Grid { columns: COLUMNS as u16, rows: ROWS as u16 }, shapes: [walls, goals].concat() }
}

/// A replay's frames list the players in this order, and then the ball.
pub fn scene(pieces: &Pieces) -> Scene {
    let piece = |cell: Cell, label, ink| Shape::piece([cell.x.into(), cell.y.into()], 0.5, label, ink);
    let team = |side: Side| pieces.players[side].map(|cell| piece(cell, [">", "<"][side], Ink::of(side)));
    let shapes = Side::BOTH.into_iter().flat_map(team).chain([piece(pieces.ball, "O", Ink::Ball)]);
    Scene { shapes: shapes.collect(), captions: Vec::new() }
}
