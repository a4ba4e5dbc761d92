//! The watch view, in a real terminal: a tmux server of the test's own.

use std::thread::sleep;
use std::time::Duration;

use crate::arena::{Arena, BINARY, Ran, assert_has};
use crate::service::{Reply, Service};

struct Terminal(Arena);

impl Terminal {
    /// Runs the command in a shell that notes the terminal's settings before and after.
    fn start(arena: Arena, line: &str) -> Terminal {
        let script = format!("stty -g >before; {BINARY} {line}; code=$?; stty -g >after; echo exit $code; read -r _");
        let terminal = Terminal(arena);
        terminal.tmux(&["-f", "/dev/null", "new-session", "-d", "-x", "80", "-y", "24", "bash", "-c", &script]);
        terminal
    }

    fn tmux(&self, arguments: &[&str]) -> String {
        let ran = Ran::of(self.0.program("tmux").args(["-u", "-S"]).arg(self.0.path("socket")).args(arguments));
        assert_eq!(ran.code, Some(0), "{ran:?}");
        ran.stdout
    }

    fn press(&self, keys: &str) -> &Terminal {
        self.tmux(&Vec::from_iter(["send-keys"].into_iter().chain(keys.split(' '))));
        self
    }

    #[track_caller]
    fn await_screen(&self, is_wanted: impl Fn(&str) -> bool) -> String {
        for _ in 0..1200 {
            let screen = self.tmux(&["capture-pane", "-p"]);
            if is_wanted(&screen) {
                return screen;
            }
            sleep(Duration::from_millis(50));
        }
        panic!("the screen stayed:\n{}", self.tmux(&["capture-pane", "-p"]));
    }

    #[track_caller]
    fn await_text(&self, wanted: &str) -> String {
        self.await_screen(|screen| screen.contains(wanted))
    }

    #[track_caller]
    fn assert_restored(&self) {
        assert_eq!(self.0.read("before"), self.0.read("after"));
        assert_eq!(self.tmux(&["display-message", "-p", "#{alternate_on} #{cursor_flag}"]), "0 1\n");
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.0.program("tmux").arg("-S").arg(self.0.path("socket")).arg("kill-server").output();
    }
}

#[test]
fn a_match_can_be_paused_stepped_sped_up_resized_and_left() {
    let terminal = Terminal::start(Arena::new().with(&["parity"]), "match parity.wasm playbook -s 1 -p 2 --watch");
    terminal.await_text("q quit");
    terminal.press("Space").await_text("paused");
    // The first tick has the team's drawings.
    let first = terminal.press(&["Down"; 60].join(" ")).await_text("tick 0 ");
    assert_has(
        &first,
        &["> parity", "playbook <", "0 - 0   0:00", "0> Goalkeeping", "3> Ball Pressure", "<3", "O", "***", "hé", "#"],
    );
    assert_eq!(first.lines().map(|line| line.chars().count()).max(), Some(80));

    terminal.press("Right Right Right Left").await_text("tick 2 ");
    assert!(!terminal.press("Up").await_text("0:01  tick 62 ").contains("hé"));
    terminal.tmux(&["resize-window", "-x", "140", "-y", "40"]);
    terminal.await_text(&"-".repeat(130));
    terminal.tmux(&["resize-window", "-x", "30", "-y", "8"]);
    terminal.await_text("This needs 40 × 12");
    terminal.tmux(&["resize-window", "-x", "80", "-y", "24"]);

    terminal.press("s Space").await_text(" 0.5×");
    terminal.press("f f f f f f f f").await_text(" 32×");
    terminal.await_text("FULL TIME");
    assert_has(&terminal.press("q").await_text("exit 0"), &["Possession"]);
    terminal.assert_restored();
}

#[test]
fn a_stored_match_is_watched_by_default_and_ctrl_c_leaves_it() {
    let arena = Arena::new();
    arena.ok("tournament run cup chaser wanderer --rounds 1 -s 1");
    let goal = arena.json("matches cup")[0]["goals"][1]["tick"].as_u64().unwrap();
    let terminal = Terminal::start(arena, "replay 1");
    terminal.await_text("> chaser");
    terminal.press("Space").await_text("paused");
    terminal.press(&["Down"; 60].join(" ")).await_text("tick 0 ");
    terminal
        .press("g g Up Up Up")
        .await_screen(|screen| screen.contains("GOAL for chaser") && screen.contains(&format!("tick {} ", goal - 1)));
    terminal.press("C-c").await_text("exit 0");
    terminal.assert_restored();
}

#[test]
fn the_terminal_is_restored_when_the_process_is_terminated() {
    let terminal = Terminal::start(Arena::new(), "match chaser chaser --watch");
    terminal.await_text("q quit");
    let shell = terminal.tmux(&["display-message", "-p", "#{pane_pid}"]);
    assert_eq!(Ran::of(terminal.0.program("pkill").args(["-TERM", "-P", shell.trim()])).code, Some(0));
    terminal.await_text("exit ");
    terminal.assert_restored();
}

#[test]
fn the_classic_game_has_the_originals_look() {
    let terminal = Terminal::start(Arena::new(), "match brigade ruck -s 1 -p 1000 --watch");
    terminal.await_text("q quit");
    terminal.press("Space").await_text("paused");
    let screen = terminal.press(&["Down"; 60].join(" ")).await_text("tick 0 ");
    let rows = Vec::from_iter(screen.lines().skip(1).map(str::trim));
    assert_eq!((rows.len(), rows[0]), (23, "-".repeat(79).as_str()));
    for row in [2, 8, 14, 20] {
        assert_eq!(rows[row].replace('O', " "), format!("|{:>32}{:>14}{:>32}", '>', '<', '|'));
    }
    assert_eq!(Vec::from_iter(rows.iter().filter_map(|row| row.find('O'))), [39]);
    assert_has(&terminal.press("q").await_text("exit 0"), &["brigade 1000 - "]);
    terminal.assert_restored();
}

#[test]
fn a_live_match_does_not_wait_for_advice() {
    let (release, held) = std::sync::mpsc::channel::<()>();
    let held = std::sync::Mutex::new(held);
    let service = Service::new(move |_| {
        let _ = held.lock().unwrap().recv();
        Reply::advising("Wing Play")
    });
    let line = format!("match playbook playbook -s 1 -p 99 --ticks 1200 --watch --advisor {}", service.url());
    let terminal = Terminal::start(Arena::new(), &line);
    terminal.await_text("q quit");
    terminal.press("f").await_screen(|screen| (8..12).any(|second| screen.contains(&format!("0:{second:02}  tick"))));
    terminal.press("Space").await_text("paused");
    drop(release);
    sleep(Duration::from_secs(1));
    terminal.press("Space").await_text("FULL TIME");
    let summary = terminal.press("q").await_text("exit 0");
    assert!(summary.contains("Wing Play") && !summary.contains("0:07  playbook"), "it was due at 0:07:\n{summary}");
}
