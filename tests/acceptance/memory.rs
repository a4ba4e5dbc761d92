//! What a team keeps between matches, in each SDK, and `train`.

use serde_json::json;

use crate::arena::{Arena, assert_has, column, listings};

/// What the left team logs in one match.
fn log(arena: &Arena, teams: &str) -> Vec<String> {
    let played = arena.json(&format!("match {teams} --ticks 5 --logs"));
    assert_eq!(played["faults"], json!([]));
    let own = played["logs"].as_array().unwrap().iter().filter(|line| line["team"] == 0);
    own.map(|line| line["text"].as_str().unwrap().into()).collect()
}

/// A new team with `more` after the code that `new` wrote, and what it logs after three matches of training.
fn log_after_training(game: &str, language: &str, file: &str, more: &str) -> Vec<String> {
    let arena = Arena::new();
    arena.ok(&format!("new team --game {game} --lang {language}"));
    let file = format!("team/{file}");
    arena.write(&file, arena.read(&file) + more).ok("build team");
    assert_eq!(arena.json("train team.wasm --against team.wasm --matches 3 --ticks 5 -o trained.wasm")["changes"], 3);
    log(&arena, "trained.wasm team.wasm")
}

const C_BYTES: &str = r#"() {
    size_t length;
    char *bytes = (char *)tl_recall(&length);
    printf("%d bytes\n", (int)length);
    bytes = (char *)realloc(bytes, length + 1);
    bytes[length] = 0;
    tl_remember(bytes, length + 1);
}"#;

#[test]
fn c_has_bytes_in_every_game() {
    let headers = "\n#include <stdio.h>\n#include <stdlib.h>\n";
    for game in ["football", "duel", "gridiron"] {
        let more = format!("{headers}void tl_on_point_start{C_BYTES}");
        assert_eq!(log_after_training(game, "c", "team.c", &more), ["3 bytes"], "{game}");
    }
    let more = format!("{headers}#include \"touchline-world.h\"\nvoid __attribute__((constructor)) start{C_BYTES}");
    assert_eq!(log_after_training("classic", "c", "main.c", &more), ["3 bytes"]);
}

#[test]
fn javascript_has_bytes_and_text_in_every_game() {
    for game in ["football", "classic", "duel", "gridiron"] {
        let more = format!(
            "import * as host from 'touchline/{game}';
            export function matchEnd() {{
                const [count, text] = [host.recall().length, host.recallText()];
                console.log(count, text);
                host.remember(count < 2 ? new Uint16Array([0, 0x6261, 0]).subarray(1, 2) : text + 'é');
            }}"
        );
        assert_eq!(log_after_training(game, "js", "team.js", &more), ["6 abéé"], "{game}");
    }
}

#[test]
fn python_has_bytes_and_files_in_every_game() {
    let more = "
import os, touchline
with open('../deep/er/notes: today.txt', 'a') as file:
    file.write('+')
touchline.remember(bytearray(touchline.recall() + b'-'))
print(open('deep/er/notes: today.txt').read(), touchline.recall(), os.listdir('deep'))
";
    for game in ["football", "duel", "gridiron"] {
        assert_eq!(log_after_training(game, "python", "team.py", more), ["++++ b'----' ['er']"], "{game}");
    }
}

#[test]
fn a_team_can_change_remove_and_rename_its_own_files_within_the_limit() {
    let arena = Arena::new();
    arena.ok("new team --lang c");
    let more = r#"
#include <stdio.h>
#include <unistd.h>
static long size(const char *path) {
    FILE *file = fopen(path, "r");
    return file && !fseek(file, 0, SEEK_END) ? ftell(file) : -1;
}
void tl_on_point_start(void) {
    printf("%ld %ld %ld %ld %ld\n", size("gone"), size("old"), size("new/name"), size("open"), size("large"));
    remove("gone");
    rename("old", "new/name");
    fputs("x", fopen("open", "a"));
    printf("%d %d\n", truncate("large", (4 << 20) + 1), truncate("large", 4000000));
}"#;
    arena.write("team/team.c", arena.read("team/team.c") + more).write("team/large", vec![1; 5 << 20]);
    arena.write("team/gone", "1").write("team/old", "12").ok("build team");
    assert_eq!(log(&arena, "team.wasm chaser"), ["1 2 -1 -1 5242880", "-1 0"]);
    assert_eq!(
        arena.json("train team.wasm --against chaser --matches 2 --ticks 5 -o a.wasm")["memory_bytes"],
        4_000_004
    );
    assert_eq!(log(&arena, "a.wasm chaser"), ["-1 -1 2 2 4000000", "-1 0"]);
    assert_eq!(arena.json("source a.wasm"), arena.json("source team.wasm"));
}

#[test]
fn training_goes_on_from_where_it_stopped_and_nothing_else_remembers() {
    let arena = Arena::new().with(&["diarist"]);
    let line = "--against chaser diarist.wasm --matches 5 --ticks 50 -s 1";
    let first = arena.json(&format!("train diarist.wasm {line} -o a.wasm"));
    assert_eq!(column(&first["curve"], "matches"), json!([[1, 4], [5, 5]]));
    assert_eq!(arena.json(&format!("train diarist.wasm {line} -o b.wasm"))["component"], first["component"]);
    arena.ok(&format!("train a.wasm {line} -o a.wasm"));
    for (team, entries) in [("diarist", 0), ("b", 5), ("a", 10), ("a", 10)] {
        assert_eq!(log(&arena, &format!("{team}.wasm chaser")), [format!("{entries} entries")]);
    }
    arena.ok("submit a.wasm");
    arena.ok("tournament run cup diarist chaser --rounds 2 --ticks 5");
    assert_eq!(arena.json("replay 4 --logs")["logs"][0]["text"], "10 entries");
}

#[test]
fn a_forfeit_or_a_failure_at_the_whistle_leaves_the_memory_as_it_was() {
    let arena = Arena::new().with(&["diarist"]);
    for (failing, warning) in [("forfeit", "forfeited 4 matches"), ("stumble", "failed at the end of a match")] {
        let trained =
            arena.ok(&format!("train diarist.wasm:{failing}=3 --against chaser --matches 6 --ticks 5 -o a.wasm"));
        assert_has(&trained.stderr, &[warning, "it was told to"]);
        assert_eq!(log(&arena, "a.wasm chaser"), ["2 entries"]);
    }
}

#[test]
fn memory_is_four_mebibytes() {
    let arena = Arena::new().with(&["diarist"]);
    arena.ok("train diarist.wasm:fill=4194304 --against chaser --matches 2 --ticks 5 -o full.wasm");
    assert_eq!(log(&arena, "full.wasm:fill=1 chaser"), ["4194304 entries"]);
    assert_has(arena.json("match full.wasm chaser")["faults"][0]["message"].as_str().unwrap(), &["4 MiB"]);
}

#[test]
fn train_refuses_at_once_what_it_could_not_write_and_says_when_nothing_is_learnt() {
    let arena = Arena::new();
    arena.refuses("train ruck --against brigade --matches 9999999 -o main.c", &["must end in .wasm"]);
    arena
        .refuses("train ruck --against brigade --matches 9999999 -o no/such.wasm", &["no/such.wasm cannot be written"]);
    arena.refuses("train ruck --against chaser -o a.wasm", &["ruck", "chaser", "classic"]);
    assert_has(&arena.ok("train ruck --against brigade --matches 2 -o a.wasm").stderr, &["never changed its memory"]);
}

#[test]
fn a_folder_like_the_originals_learner_builds_unchanged_and_learns() {
    let arena = Arena::new().with(&["pupil"]);
    assert_eq!(log(&arena, "pupil.wasm ruck"), ["2 lessons"]);
    assert_eq!(arena.json("train pupil.wasm --against ruck --matches 5 -o a.wasm")["team"], "Pupil");
    assert_eq!(log(&arena, "a.wasm ruck"), ["7 lessons"]);
}

#[test]
fn the_apprentice_gains_twenty_points() {
    let arena = Arena::new();
    let shares = column(&arena.json("train apprentice --against ruck --matches 200 -o a.wasm -s 1")["curve"], "share");
    assert!(shares[9].as_f64().unwrap() >= shares[0].as_f64().unwrap() + 0.2, "{shares}");
    let won = |team: &str| arena.json(&format!("compare {team} ruck --pairs 50 -s 2"))["won"].take();
    let (before, after) = (won("apprentice"), won("a.wasm"));
    assert!(after.as_u64().unwrap() >= before.as_u64().unwrap() + 20, "{before} and then {after} of 100");
}

#[test]
fn the_learned_team_beats_chaser_on_seeds_that_it_never_saw() {
    let compared = Arena::new().json("compare learned chaser --pairs 20 -s 20270101");
    assert!(compared["won"].as_u64().unwrap() >= 26, "{compared}");
}

#[test]
fn the_manuals_examples_run() {
    let arena = Arena::new();
    arena.write("notes/team.js", &listings("learning", "js")[0]).ok("build notes");
    arena.ok("train notes.wasm --against chaser --matches 2 --ticks 5 -o a.wasm");
    assert_eq!(log(&arena, "a.wasm chaser"), ["3 played"]);
    for line in listings("learning", "sh").concat().lines() {
        arena.ok(&line.replace("touchline ", "").replace("--matches 1000", "--matches 8 --ticks 100"));
    }
}
