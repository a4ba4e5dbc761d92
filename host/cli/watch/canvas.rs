//! Any game's shapes, in characters.

use std::f32::consts::TAU;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Style};
use touchline_match::scene::{Area, Figure, Ink, Point, Shape};

use crate::output::plain;

/// Maps a game's points onto cells of the terminal.
pub struct Canvas<'a> {
    area: Area,
    /// A grid's cells, or those inside a field's walls.
    inside: Rect,
    buffer: &'a mut Buffer,
}

impl<'a> Canvas<'a> {
    /// A field fills `place`, and gets its walls.
    pub fn new(area: Area, place: Rect, buffer: &'a mut Buffer) -> Canvas<'a> {
        let Area::Field { .. } = area else { return Canvas { area, inside: place, buffer } };
        let inside = place.inner(Margin::new(1, 1));
        let wall = format!("+{}+", "-".repeat(inside.width.into()));
        for row in [place.top(), inside.bottom()] {
            buffer.set_string(place.left(), row, &wall, style(Ink::Marking));
        }
        for row in inside.top()..inside.bottom() {
            for column in [place.left(), inside.right()] {
                buffer.set_string(column, row, "|", style(Ink::Marking));
            }
        }
        Canvas { area, inside, buffer }
    }

    pub fn draw(&mut self, shape: &Shape) {
        let (style, mark) = (style(shape.ink), plain(shape.mark.unwrap_or('*')));
        // Lines inside the walls would otherwise be taken for walls.
        let outline =
            if shape.ink == Ink::Marking && matches!(self.area, Area::Field { .. }) { style.dim() } else { style };
        match &shape.figure {
            &Figure::Line { at, to } => {
                let wall = self.wall_along(at, to);
                for share in self.shares() {
                    let point = [0, 1].map(|axis| at[axis] + (to[axis] - at[axis]) * share);
                    let cell = self.cell(point).map(|cell| [0, 1].map(|axis| wall[axis].unwrap_or(cell[axis])));
                    self.write(cell, &mark, outline);
                }
            }
            &Figure::Circle { at: [x, y], radius } => {
                for (sin, cos) in self.shares().map(|share| (share * TAU).sin_cos()) {
                    self.write(self.cell([x + radius * cos, y + radius * sin]), &mark, outline);
                }
            }
            Figure::Piece { at, label, .. } => {
                // An arrow is where the piece is, and the rest of the label trails it.
                let label = plain(label);
                let lead = label.chars().position(|sign| "<>".contains(sign)).unwrap_or(label.chars().count() / 2);
                let start = self.cell(*at).map(|[column, row]| [column.saturating_sub(lead as u16), row]);
                self.write(start, &label, style.bold());
            }
            Figure::Text { at, text } => {
                let room = |[column, _]: [u16; 2]| usize::from(self.inside.right() - column);
                let Some(cell) = self.cell(*at) else { return };
                self.buffer.set_stringn(cell[0], cell[1], plain(text), room(cell), style);
            }
        }
    }

    /// Steps from 0 to 1, close enough together to leave no gap in an outline.
    fn shares(&self) -> impl Iterator<Item = f32> + use<> {
        let steps = self.inside.width.max(self.inside.height).saturating_mul(2);
        (0..=steps).map(move |step| f32::from(step) / f32::from(steps))
    }

    /// The column or the row of the wall that a line lies along, such as a goal's.
    fn wall_along(&self, at: Point, to: Point) -> [Option<u16>; 2] {
        let Area::Field { length, width } = self.area else { return [None; 2] };
        let inside = self.inside;
        let walls = [(length, inside.left() - 1, inside.right()), (width, inside.top() - 1, inside.bottom())];
        [0, 1].map(|axis| {
            let (size, low, high) = walls[axis];
            (at[axis] == to[axis] && at[axis].abs() == size / 2.0).then_some(if at[axis] < 0.0 { low } else { high })
        })
    }

    /// None for a point that is out of the area.
    fn cell(&self, [x, y]: Point) -> Option<[u16; 2]> {
        let Rect { x: left, y: top, width: columns, height: rows } = self.inside;
        let [across, down] = match self.area {
            Area::Grid { .. } => [(x + 0.5) / f32::from(columns), (y + 0.5) / f32::from(rows)],
            Area::Field { length, width } => [x / length + 0.5, y / width + 0.5],
        };
        let along = |share: f32, cells: u16| {
            (0.0..=1.0).contains(&share).then(|| ((share * f32::from(cells)) as u16).min(cells.saturating_sub(1)))
        };
        Some([left + along(across, columns)?, top + along(down, rows)?])
    }

    fn write(&mut self, cell: Option<[u16; 2]>, text: &str, style: Style) {
        if let Some([column, row]) = cell {
            self.buffer.set_string(column, row, text, style);
        }
    }
}

pub fn style(ink: Ink) -> Style {
    Style::new().fg(match ink {
        Ink::White => Color::White,
        Ink::Red => Color::Red,
        Ink::Yellow => Color::Yellow,
        Ink::Green => Color::LightGreen,
        Ink::Blue => Color::LightBlue,
        Ink::Magenta => Color::Magenta,
        Ink::Left => Color::LightCyan,
        Ink::Right => Color::LightRed,
        Ink::Ball => Color::Reset,
        Ink::Marking => Color::Green,
        Ink::Faint => Color::DarkGray,
        Ink::Highlight => Color::Indexed(214),
    })
}
