//! Where a game's field and its captions go on the screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::Widget;
use touchline_match::scene::{Area, Backdrop, Scene};

use super::canvas::{Canvas, style};
use crate::output::plain;

/// A character is about twice as high as wide. A field may be squeezed or stretched a little, to fill the screen.
const COLUMNS_PER_ROW: [f32; 2] = [1.8, 2.4];
/// Two walls, and something between them.
const FEWEST_CELLS: u16 = 5;

pub struct Field<'a> {
    pub backdrop: &'a Backdrop,
    pub scene: &'a Scene,
}

impl Field<'_> {
    /// The least that it can be drawn in. A grid may have the line of keys written over its last row.
    pub fn least_size(&self) -> Size {
        let captions = self.scene.captions.len() as u16;
        match self.backdrop.area {
            Area::Grid { columns, rows } => Size::new(columns, rows + captions + u16::from(captions > 0)),
            Area::Field { .. } => Size::new(40, (FEWEST_CELLS + captions + 1).max(11)),
        }
    }
}

impl Widget for Field<'_> {
    /// The last row of `area` is the line of keys.
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let captions = self.scene.captions.len() as u16;
        let (area, size) = match self.backdrop.area {
            Area::Grid { columns, rows } => (area, Size::new(columns, rows)),
            Area::Field { length, width } => {
                let area = Rect { height: area.height - 1, ..area };
                let [least, most] = COLUMNS_PER_ROW.map(|columns| columns * length / width);
                let rows = ((f32::from(area.width) / least) as u16).clamp(FEWEST_CELLS, area.height - captions);
                (area, Size::new(((f32::from(rows) * most).round() as u16).clamp(FEWEST_CELLS, area.width), rows))
            }
        };
        let rows = [size.height, captions].map(Constraint::Length);
        let [field, below] = Layout::vertical(rows).flex(Flex::Center).areas(area);
        let field = field.centered_horizontally(Constraint::Length(size.width));
        for (caption, row) in self.scene.captions.iter().zip(below.rows()) {
            let row = Rect { x: field.x, width: area.right() - field.x, ..row };
            Line::styled(plain(&caption.text), style(caption.ink)).render(row, buffer);
        }
        let mut canvas = Canvas::new(self.backdrop.area, field, buffer);
        self.backdrop.shapes.iter().chain(&self.scene.shapes).for_each(|shape| canvas.draw(shape));
    }
}
