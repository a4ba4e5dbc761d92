//! What surrounds any game's field: the score, the clock and the keys.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget, Wrap};
use touchline_league::Playable;
use touchline_match::{Game, Side};

use super::reel::{Reel, Scene};
use crate::output::clock;

pub const TEAM_COLOURS: [Color; 2] = [Color::LightCyan, Color::LightRed];
const KEYS: &str = "q quit  s/f speed  space pause  ←/→ tick  ↓/↑ second  g next goal ";

pub struct Screen<'a> {
    pub playable: &'a Playable,
    pub reel: &'a Reel,
    pub speed: f64,
    pub paused: bool,
}

impl Widget for Screen<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (width, height) = match self.playable.spec.rules.game {
            Game::Football => (40, 12),
            Game::Classic => (79, 24),
        };
        if area.width < width || area.height < height {
            let message = format!("This needs {width} × {height} at least. q quits.");
            return Paragraph::new(message).wrap(Wrap { trim: true }).render(area, buffer);
        }
        let rows = [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1)];
        let [top, field, bottom] = Layout::vertical(rows).areas(area);

        self.scoreboard(top, buffer);
        match self.reel.still().map(|still| &still.scene) {
            Some(Scene::Football(scene)) => scene.render(field, buffer),
            // In 24 rows, the keys have to be written over its bottom wall.
            Some(Scene::Classic(scene)) => scene.render(field.union(bottom), buffer),
            None => {}
        }
        if let Some(banner) = self.banner() {
            let row = Rect { y: field.y + 2, height: 1, ..field };
            Line::from(format!(" {banner} ").reversed()).centered().render(row, buffer);
        }
        Line::from(KEYS).dim().render(bottom, buffer);
        let speed = if self.paused { " paused".into() } else { format!(" {}×", self.speed) };
        Line::from(speed).right_aligned().render(bottom, buffer);
    }
}

impl Screen<'_> {
    fn scoreboard(&self, area: Rect, buffer: &mut Buffer) {
        let now = self.reel.still().map_or((0, [0; 2]), |still| (still.tick, still.score));
        let (tick, score) = self.reel.outcome().map_or(now, |outcome| (outcome.ticks, outcome.score));
        let time = clock(self.playable.spec.rules.game, tick);
        let middle = format!(" {} - {}   {time}  tick {tick:<5} ", score[0], score[1]);

        let columns = [Constraint::Fill(1), Constraint::Length(middle.len() as u16), Constraint::Fill(1)];
        let [left, centre, right] = Layout::horizontal(columns).areas(area);
        let names = &self.playable.names;
        Line::from(format!("> {}", names[0])).fg(TEAM_COLOURS[0]).render(left, buffer);
        Line::from(middle).bold().render(centre, buffer);
        Line::from(format!("{} <", names[1])).fg(TEAM_COLOURS[1]).right_aligned().render(right, buffer);
    }

    fn banner(&self) -> Option<String> {
        let name = |side: Side| &self.playable.names[side];
        match self.reel.outcome().map(|outcome| outcome.faults.as_slice()) {
            Some([]) => Some("FULL TIME: q for the summary".into()),
            Some([fault]) => Some(format!("{} FORFEITS: q for the reason", name(fault.team))),
            Some(_) => Some("BOTH FORFEIT: q for the reasons".into()),
            None => self.reel.scorer().map(|side| format!("GOAL for {}", name(side))),
        }
    }
}
