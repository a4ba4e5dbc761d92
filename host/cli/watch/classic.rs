//! The grid game, as the original drew it: a character for each cell.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::{Color, Style};
use ratatui::widgets::Widget;
use touchline_match::Side;
use touchline_match::classic::{COLUMNS, Cell, ROWS};
use touchline_sandbox::classic::Frame;

use super::screen::TEAM_COLOURS;

pub struct Scene {
    players: [[Cell; 4]; 2],
    ball: Cell,
}

impl From<Frame<'_>> for Scene {
    fn from(frame: Frame<'_>) -> Scene {
        Scene { players: frame.moment.players, ball: frame.moment.ball }
    }
}

impl Widget for &Scene {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let field = area.centered(Constraint::Length(COLUMNS as u16), Constraint::Length(ROWS as u16));
        let mut put = |cell: Cell, text: &str, style: Style| {
            buffer.set_string(field.x + cell.x as u16, field.y + cell.y as u16, text, style);
        };
        let (wall, between_goals) = ("-".repeat(COLUMNS as usize), format!("|{:1$}|", "", COLUMNS as usize - 2));
        for row in 0..ROWS {
            put(Cell::new(0, row), if row % (ROWS - 1) == 0 { &wall } else { &between_goals }, Color::Green.into());
        }
        for (side, arrow) in [(Side::Left, ">"), (Side::Right, "<")] {
            self.players[side]
                .into_iter()
                .for_each(|cell| put(cell, arrow, Style::new().fg(TEAM_COLOURS[side]).bold()));
        }
        put(self.ball, "O", Style::new().fg(Color::Reset).bold());
    }
}
