use std::io::IsTerminal;
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressFinish, ProgressStyle};

use crate::output;

/// How often to write a line where stderr is a log, and cannot show a bar.
const LOG_INTERVAL: Duration = Duration::from_secs(10);

/// Progress on stderr, which is cleared away when it is dropped.
pub struct Progress {
    bar: ProgressBar,
    last_logged: Instant,
}

impl Progress {
    /// A bar with an ETA.
    pub fn of_matches(total: u32) -> Progress {
        Progress::new(ProgressBar::new(total.into()), "{bar:30} {human_pos}/{human_len} matches, ETA {eta}  {wide_msg}")
    }

    /// The same, with some played in an earlier run.
    pub fn resumed(done: u32, total: u32) -> Progress {
        let progress = Progress::of_matches(total);
        progress.bar.set_position(done.into());
        progress.bar.reset_eta();
        progress
    }

    /// For work of unknown length.
    pub fn spinner() -> Progress {
        Progress::new(ProgressBar::new_spinner(), "{spinner} {msg}")
    }

    pub fn reach(&mut self, done: u32) {
        // A level tie calls for more than were planned.
        self.bar.set_length(self.bar.length().unwrap_or(0).max(done.into()));
        self.bar.set_position(done.into());
        let (total, eta) = (self.bar.length().unwrap_or(0), HumanDuration(self.bar.eta()));
        self.log(format!("{done}/{total} matches, ETA {eta}  {}", self.bar.message()).trim_end());
    }

    /// With words after the bar.
    pub fn reach_with(&mut self, done: u32, message: String) {
        self.bar.set_message(message);
        self.reach(done);
    }

    pub fn note(&self, note: &str) {
        self.bar.suspend(|| output::note(note));
    }

    pub fn tell(&mut self, message: String) {
        self.log(&message);
        self.bar.set_message(message);
    }

    fn new(bar: ProgressBar, template: &str) -> Progress {
        let style = ProgressStyle::with_template(template).expect("the template is ours");
        let bar = bar.with_style(style).with_finish(ProgressFinish::AndClear);
        bar.enable_steady_tick(Duration::from_millis(100));
        Progress { bar, last_logged: Instant::now() }
    }

    fn log(&mut self, line: impl std::fmt::Display) {
        if self.last_logged.elapsed() >= LOG_INTERVAL && !std::io::stderr().is_terminal() {
            self.last_logged = Instant::now();
            output::note(line);
        }
    }
}
