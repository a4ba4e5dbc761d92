//! What surrounds any game's field: the score, the clock and the keys.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget, Wrap};
use touchline_league::Playable;
use touchline_match::Side;
use touchline_match::scene::Ink;

use super::canvas::style;
use super::field::Field;
use super::timeline::Timeline;
use crate::output::clock;

const KEYS: &str = "q quit  s/f speed  space pause  ←/→ tick  ↓/↑ second  g next goal ";

pub struct Screen<'a> {
    pub playable: &'a Playable,
    pub timeline: &'a Timeline,
    pub speed: f64,
    pub paused: bool,
}

impl Widget for Screen<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let field = self
            .timeline
            .backdrop()
            .zip(self.timeline.now())
            .map(|(backdrop, tick)| Field { backdrop, scene: &tick.scene });
        let least = field.as_ref().map_or(Size::new(40, 11), Field::least_size);
        let (width, height) = (least.width, least.height.max(4) + 1);
        if area.width < width || area.height < height {
            let message = format!("This needs {width} × {height} at least. q quits.");
            return Paragraph::new(message).wrap(Wrap { trim: true }).render(area, buffer);
        }
        let rows = [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1)];
        let [top, middle, bottom] = Layout::vertical(rows).areas(area);

        self.scoreboard(top, buffer);
        if let Some(field) = field {
            field.render(middle.union(bottom), buffer);
        }
        if let Some(banner) = self.banner() {
            let row = Rect { y: middle.y + 2, height: 1, ..middle };
            Line::from(format!(" {banner} ").reversed()).centered().render(row, buffer);
        }
        Line::from(KEYS).dim().render(bottom, buffer);
        let speed = if self.paused { " paused".into() } else { format!(" {}×", self.speed) };
        Line::from(speed).right_aligned().render(bottom, buffer);
    }
}

impl Screen<'_> {
    fn scoreboard(&self, area: Rect, buffer: &mut Buffer) {
        let now = self.timeline.now().map_or((0, [0; 2]), |tick| (tick.number, tick.score));
        let (tick, score) = self.timeline.outcome().map_or(now, |outcome| (outcome.ticks, outcome.score));
        let time = clock(self.playable.plugin.about.tick_rate, tick);
        let middle = format!(" {} - {}   {time}  tick {tick:<5} ", score[0], score[1]);

        let columns = [Constraint::Fill(1), Constraint::Length(middle.len() as u16), Constraint::Fill(1)];
        let [left, centre, right] = Layout::horizontal(columns).areas(area);
        let names = &self.playable.names;
        Line::from(format!("> {}", names[0])).style(style(Ink::Left)).render(left, buffer);
        Line::from(middle).bold().render(centre, buffer);
        Line::from(format!("{} <", names[1])).style(style(Ink::Right)).right_aligned().render(right, buffer);
    }

    fn banner(&self) -> Option<String> {
        let name = |side: Side| &self.playable.names[side];
        match self.timeline.outcome().map(|outcome| outcome.faults.as_slice()) {
            Some([]) => Some("FULL TIME: q for the summary".into()),
            Some([fault]) => Some(format!("{} FORFEITS: q for the reason", name(fault.team))),
            Some(_) => Some("BOTH FORFEIT: q for the reasons".into()),
            None => self.timeline.scorer().map(|side| format!("GOAL for {}", name(side))),
        }
    }
}
