//! The football pitch in characters.

use std::f32::consts::TAU;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::Widget;
use touchline_match::Side;
use touchline_match::football::pitch::{AREA_RADIUS, GOAL_HALF_WIDTH, HALF_LENGTH, HALF_WIDTH, OUR_GOAL, THEIR_GOAL};
use touchline_match::football::{Strategy, Vec2, View};
use touchline_sandbox::football::{Colour, Drawing, Frame, Shape};

use super::screen::TEAM_COLOURS;
use crate::output::plain;

const AMBER: Color = Color::Indexed(214);
/// Characters are about twice as high as wide, and a little stretching lets it fill 80 × 24.
const MOST_COLUMNS_PER_ROW: u16 = 4;

pub struct Scene {
    views: [View; 2],
    strategies: [[Option<Strategy>; 4]; 2],
    drawings: [Vec<Drawing>; 2],
}

/// Maps the pitch, as the left team sees it, onto the cells inside the walls.
struct Canvas<'a> {
    inside: Rect,
    buffer: &'a mut Buffer,
}

impl From<Frame<'_>> for Scene {
    fn from(frame: Frame<'_>) -> Scene {
        Scene {
            views: *frame.moment.views,
            strategies: frame.moment.commands.map(|commands| commands.map(|command| command.strategy())),
            drawings: frame.drawings.map(<[Drawing]>::to_vec),
        }
    }
}

impl Widget for &Scene {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let rows = [Constraint::Max(area.width / 3), Constraint::Length(1), Constraint::Length(1)];
        let [pitch, left, right] = Layout::vertical(rows).flex(Flex::Center).areas(area);
        let pitch = pitch.centered_horizontally(Constraint::Max(pitch.height * MOST_COLUMNS_PER_ROW));
        for (side, row) in [(Side::Left, left), (Side::Right, right)] {
            self.strategy_line(side).render(Rect { x: pitch.x, width: area.right() - pitch.x, ..row }, buffer);
        }

        let mut canvas = Canvas { inside: pitch.inner(ratatui::layout::Margin::new(1, 1)), buffer };
        canvas.markings();
        for side in Side::BOTH {
            self.drawings[side].iter().for_each(|drawing| canvas.drawing(drawing, side));
        }
        self.players_and_ball(&mut canvas);
    }
}

impl Scene {
    fn strategy_line(&self, side: Side) -> Line<'static> {
        let each = self.strategies[side].iter().enumerate();
        let each = each
            .map(|(player, strategy)| format!("{} {:<17}", label(side, player), strategy.map_or("-", Strategy::name)));
        Line::from(each.collect::<String>()).fg(TEAM_COLOURS[side])
    }

    fn players_and_ball(&self, canvas: &mut Canvas<'_>) {
        let world = &self.views[Side::Left];
        canvas.put(world.flight().end, "x", Style::new().dim());
        for side in Side::BOTH {
            let view = &self.views[side];
            for player in View::US {
                let colour = if view.order(player).is_some() { AMBER } else { TEAM_COLOURS[side] };
                let (column, row) = canvas.cell(view.position(player).seen_from(side));
                // The arrow is where the player is, and its number trails it.
                let column = if side == Side::Left { column - 1 } else { column };
                canvas.buffer.set_string(column, row, label(side, player), Style::new().fg(colour).bold());
            }
        }
        canvas.put(world.ball.position, if world.ball.is_low() { "O" } else { "o" }, Style::new().bold());
    }
}

impl Canvas<'_> {
    fn markings(&mut self) {
        let (inside, faint) = (self.inside, Style::new().fg(Color::Green).dim());
        let wall = format!("+{}+", "-".repeat(inside.width.into()));
        for row in [inside.top() - 1, inside.bottom()] {
            self.buffer.set_string(inside.left() - 1, row, &wall, Color::Green);
        }
        for row in inside.top()..inside.bottom() {
            let y = ((f32::from(row - inside.top()) + 0.5) / f32::from(inside.height) * 2.0 - 1.0) * HALF_WIDTH;
            let (mark, colour) =
                if y.abs() < GOAL_HALF_WIDTH + 5.0 { ("#", Color::White) } else { ("|", Color::Green) };
            for column in [inside.left() - 1, inside.right()] {
                self.buffer.set_string(column, row, mark, colour);
            }
            self.put(Vec2::new(0.0, y), ":", faint);
        }
        for goal in [OUR_GOAL, THEIR_GOAL] {
            self.circle(goal, AREA_RADIUS, ".", faint);
        }
    }

    fn drawing(&mut self, drawing: &Drawing, side: Side) {
        let style = Style::new().fg(match drawing.colour {
            Colour::White => Color::White,
            Colour::Red => Color::Red,
            Colour::Yellow => Color::Yellow,
            Colour::Green => Color::LightGreen,
            Colour::Blue => Color::LightBlue,
            Colour::Magenta => Color::Magenta,
        });
        match &drawing.shape {
            Shape::Line { start, end } => {
                let (start, end) = (start.seen_from(side), end.seen_from(side));
                self.curve(|share| start + (end - start) * share, "*", style);
            }
            Shape::Circle { centre, radius } => self.circle(centre.seen_from(side), *radius, "*", style),
            Shape::Text { at, text } => self.put(at.seen_from(side), &plain(text), style),
        }
    }

    fn circle(&mut self, centre: Vec2, radius: f32, mark: &str, style: Style) {
        self.curve(|share| centre + Vec2::from_angle(share * TAU) * radius, mark, style);
    }

    /// `point` goes along the curve as its argument goes from 0 to 1.
    fn curve(&mut self, point: impl Fn(f32) -> Vec2, mark: &str, style: Style) {
        let steps = self.inside.width.saturating_mul(2);
        for step in 0..=steps {
            self.put(point(f32::from(step) / f32::from(steps)), mark, style);
        }
    }

    /// Whatever is off the pitch is left out.
    fn put(&mut self, point: Vec2, text: &str, style: Style) {
        if point.x.abs() <= HALF_LENGTH && point.y.abs() <= HALF_WIDTH {
            let (column, row) = self.cell(point);
            self.buffer.set_stringn(column, row, text, (self.inside.right() - column).into(), style);
        }
    }

    fn cell(&self, point: Vec2) -> (u16, u16) {
        let along =
            |at: f32, half: f32, cells: u16| (((at / half + 1.0) / 2.0 * f32::from(cells)) as u16).min(cells - 1);
        let Rect { x, y, width, height } = self.inside;
        (x + along(point.x, HALF_LENGTH, width), y + along(point.y, HALF_WIDTH, height))
    }
}

fn label(side: Side, player: usize) -> String {
    match side {
        Side::Left => format!("{player}>"),
        Side::Right => format!("<{player}"),
    }
}
