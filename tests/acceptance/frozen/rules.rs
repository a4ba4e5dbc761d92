//! The version of the rules for which everything frozen holds, `digests.txt` included.

use crate::arena::Arena;

const VERSION: u32 = 1;
/// What asks for that version, whichever is the default. It is the only one, so nothing need be said.
const FLAG: &str = "";
const SET_UP_A_MATCH: [&str; 6] = ["match ", "compare ", "demo ", "check ", "pov ", "tournament run "];

/// A frozen command line, which plays under the rules that it was frozen with.
pub fn pinned(line: &str) -> String {
    let sets_up = SET_UP_A_MATCH.iter().any(|command| line.starts_with(command)) && !line.contains("--match ");
    if sets_up { format!("{line} {FLAG}") } else { line.into() }
}

#[test]
fn frozen_commands_play_under_the_frozen_rules() {
    let arena = Arena::new();
    for teams in ["chaser wanderer", "ruck brigade"] {
        arena.ok(&pinned(&format!("tournament run '{teams}' {teams} --rounds 1 --ticks 1")));
        assert_eq!(arena.json("tournament show")["rules"]["version"], VERSION, "{teams}");
    }
}
