//! A match in the terminal, in the manner of ASCII Soccer.

mod canvas;
mod field;
mod screen;
mod timeline;

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use ratatui::crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use touchline_league::{League, Playable};

use self::screen::Screen;
use self::timeline::Timeline;
pub use self::timeline::{Tick, Update};

const FRAME: Duration = Duration::from_millis(25);
const SPEEDS: [f64; 9] = [0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0];
const REAL_SPEED: usize = 3;
/// How many ticks the match may be played ahead of the viewer.
const AHEAD: usize = 600;
const LIVE_AHEAD: usize = 16;
/// How long a goal is held on screen, at real speed.
const GOAL_PAUSE: Duration = Duration::from_millis(900);

pub fn is_possible() -> bool {
    io::stdout().is_terminal() && io::stdin().is_terminal()
}

/// The match is played on another thread, and sent through this. A live one, whose advice comes when it
/// comes, is kept nearly to the viewer's pace.
pub fn channel(is_live: bool) -> Result<(SyncSender<Update>, Receiver<Update>)> {
    ensure!(is_possible(), "--watch needs a terminal\n  help: --trace FILE writes every tick to a file instead");
    Ok(mpsc::sync_channel(if is_live { LIVE_AHEAD } else { AHEAD }))
}

/// Shows the match until the viewer quits.
pub fn watch(league: &League, playable: &Playable, updates: Receiver<Update>) -> io::Result<()> {
    let _restore = Restore;
    let mut terminal = ratatui::try_init()?;
    let rate = playable.plugin.about.tick_rate;
    let mut viewer = Viewer { timeline: Timeline::new(updates), rate, speed: REAL_SPEED, paused: false, owed: 0.0 };
    let mut last = Instant::now();

    while !league.sandbox().is_halted() {
        let (speed, paused) = (SPEEDS[viewer.speed], viewer.paused);
        terminal.draw(|frame| {
            frame.render_widget(Screen { playable, timeline: &viewer.timeline, speed, paused }, frame.area())
        })?;
        if event::poll(FRAME)?
            && let Event::Key(key) = event::read()?
            && !key.is_release()
            && !viewer.press(key)
        {
            break;
        }
        viewer.pass(std::mem::replace(&mut last, Instant::now()).elapsed());
    }
    Ok(())
}

/// Gives the terminal back on every way out; ratatui's own hook covers a panic's message.
struct Restore;

impl Drop for Restore {
    fn drop(&mut self) {
        ratatui::restore();
    }
}

struct Viewer {
    timeline: Timeline,
    rate: u32,
    /// An index of [`SPEEDS`].
    speed: usize,
    paused: bool,
    /// Ticks that are due to be shown; negative while a goal is held.
    owed: f64,
}

impl Viewer {
    /// False if the key quits.
    fn press(&mut self, key: KeyEvent) -> bool {
        let second = self.rate as isize;
        match key.code {
            KeyCode::Char('q' | 'Q') | KeyCode::Esc => return false,
            KeyCode::Char('c') if key.modifiers.contains(KeyModifiers::CONTROL) => return false,
            KeyCode::Char('s' | 'S') => self.speed = self.speed.saturating_sub(1),
            KeyCode::Char('f' | 'F') => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            KeyCode::Char(' ') => self.paused = !self.paused,
            KeyCode::Char('g' | 'G') => self.timeline.seek_goal(3 * second),
            KeyCode::Left | KeyCode::Right => {
                self.paused = true;
                self.timeline.shift(if key.code == KeyCode::Left { -1 } else { 1 });
            }
            KeyCode::Down => self.timeline.shift(-second),
            KeyCode::Up => self.timeline.shift(second),
            _ => {}
        }
        true
    }

    fn pass(&mut self, time: Duration) {
        self.timeline.fill();
        if self.paused {
            return;
        }
        let rate = f64::from(self.rate);
        self.owed += time.as_secs_f64() * rate * SPEEDS[self.speed];
        while self.owed >= 1.0 {
            self.owed -= 1.0;
            self.timeline.shift(1);
            if self.timeline.scorer().is_some() && !self.timeline.is_over() {
                self.owed = -GOAL_PAUSE.as_secs_f64() * rate;
            }
        }
    }
}
