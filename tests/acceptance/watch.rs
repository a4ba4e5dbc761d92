//! The watch view, in a real terminal: a tmux server of the test's own.

use std::time::{Duration, Instant};

use crate::arena::{Arena, BINARY, Ran, assert_has};
use crate::daemon::PATIENCE;
use crate::service::{Reply, Service};

struct Terminal(Arena);

impl Terminal {
    /// Runs the command in a shell that notes the terminal's settings before and after. `keys` are typed ahead, so
    /// the view has them before its first tick has passed.
    fn start(arena: Arena, line: &str, keys: &str) -> Terminal {
        let script =
            format!("read -r _; stty -g >before; {BINARY} {line}; code=$?; stty -g >after; echo exit $code; read -r _");
        let terminal = Terminal(arena);
        terminal.tmux(&["-f", "/dev/null", "new-session", "-d", "-x", "80", "-y", "24", "bash", "-c", &script]);
        terminal.press(&format!("Enter {keys}")).await_text("q quit");
        terminal
    }

    fn tmux(&self, arguments: &[&str]) -> String {
        let ran = Ran::of(self.0.program("tmux").args(["-u", "-S"]).arg(self.0.path("socket")).args(arguments));
        assert_eq!(ran.code, Some(0), "{ran:?}");
        ran.stdout
    }

    fn press(&self, keys: &str) -> &Terminal {
        self.tmux(&Vec::from_iter(["send-keys"].into_iter().chain(keys.split_whitespace())));
        self
    }

    #[track_caller]
    fn await_screen(&self, is_wanted: impl Fn(&str) -> bool) -> String {
        let started = Instant::now();
        loop {
            let screen = self.tmux(&["capture-pane", "-p"]);
            if is_wanted(&screen) {
                return screen;
            }
            assert!(started.elapsed() < PATIENCE, "the screen stayed:\n{screen}");
            std::thread::sleep(Duration::from_millis(50));
        }
    }

    /// Goes past `tick` and back to the start. A key moves only through ticks that have been played, and now these have.
    fn preview(&self, tick: u64) -> String {
        self.await_screen(|screen| {
            self.press("Up");
            tick_on(screen) > Some(tick)
        });
        self.await_screen(|screen| {
            self.press("Down Down Down Down");
            tick_on(screen) == Some(0)
        })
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

fn tick_on(screen: &str) -> Option<u64> {
    screen.lines().next()?.split_once("  tick ")?.1.split(' ').next()?.parse().ok()
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.0.program("tmux").arg("-S").arg(self.0.path("socket")).arg("kill-server").output();
    }
}

#[test]
fn a_match_can_be_paused_stepped_sped_up_resized_and_left() {
    let terminal =
        Terminal::start(Arena::new().with(&["parity"]), "match parity.wasm playbook -s 1 -p 2 --watch", "Space");
    terminal.await_text("paused");
    // The first tick has the team's drawings.
    let first = terminal.preview(62);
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
    let terminal = Terminal::start(arena, "replay 1", "Space");
    assert_has(&terminal.preview(goal), &["> chaser", "paused"]);
    terminal
        .press("g g Up Up Up")
        .await_screen(|screen| screen.contains("GOAL for chaser") && screen.contains(&format!("tick {} ", goal - 1)));
    terminal.press("C-c").await_text("exit 0");
    terminal.assert_restored();
}

#[test]
fn the_terminal_is_restored_when_the_process_is_terminated() {
    let terminal = Terminal::start(Arena::new(), "match chaser chaser --watch", "");
    let shell = terminal.tmux(&["display-message", "-p", "#{pane_pid}"]);
    assert_eq!(Ran::of(terminal.0.program("pkill").args(["-TERM", "-P", shell.trim()])).code, Some(0));
    terminal.await_text("exit ");
    terminal.assert_restored();
}

#[test]
fn the_classic_game_has_the_originals_look() {
    let terminal = Terminal::start(Arena::new(), "match brigade ruck -s 1 -p 1000 --watch", "Space");
    let screen = terminal.preview(0);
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
    let service = Service::new(|_| Reply::advising("Wing Play"));
    service.answer_only(0);
    // At an eighth of real speed, the match outlasts the test's patience.
    let line = format!("match playbook playbook -s 1 -p 99 --ticks 3000 --watch --advisor {}", service.url());
    let terminal = Terminal::start(Arena::new(), &format!("{line} --advisor-timeout 3600"), "s s s");
    terminal.await_text(" 0.125×");
    terminal.await_screen(|screen| {
        // The change of speed shows that the key before it has been taken, so that none pile up.
        terminal.press("Up f").await_text(" 0.25×");
        terminal.press("s").await_text(" 0.125×");
        tick_on(screen) >= Some(8 * 60)
    });
    service.release();
    // The team never picks this by itself.
    terminal.await_text("Wing Play");
    terminal.press("f f f f f f f f").await_text("FULL TIME");
    terminal.press("q").await_text("exit 0");
    let summary = terminal.tmux(&["capture-pane", "-p", "-S", "-"]);
    assert!(summary.contains("Wing Play") && !summary.contains("0:07  playbook"), "it was due at 0:07:\n{summary}");
}
