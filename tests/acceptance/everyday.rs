//! Ordinary code, as a student would write and save it.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::arena::{Arena, Ran, assert_has, checkout};
use crate::authoring::CARGO;

const C_TEAM: &str = "#include \"touchline.h\"\nvoid tl_play(const tl_view *view, tl_command commands[4]) {\n";

impl Arena {
    pub fn copy_in(&self, from: &Path, to: &str) -> &Arena {
        fs::create_dir_all(self.path(to)).unwrap();
        assert!(self.program("cp").arg("-r").arg(from.join(".")).arg(to).status().unwrap().success());
        self
    }

    /// What a team logs against `wanderer`, where it must not forfeit.
    #[track_caller]
    pub fn log_of(&self, team: &str, seed: u32) -> Vec<String> {
        let played = self.json(&format!("match {team}.wasm wanderer --ticks 800 --logs -s {seed}"));
        assert_eq!(played["faults"], json!([]), "{team}");
        played["logs"].as_array().unwrap().iter().map(|line| line["text"].as_str().unwrap().into()).collect()
    }

    #[track_caller]
    pub fn fault_of(&self, folder: &str) -> Value {
        self.ok(&format!("build {folder} -o faulty.wasm"));
        self.json("match faulty.wasm chaser -s 1")["faults"][0].clone()
    }
}

#[test]
fn each_first_team_builds_as_it_is_and_logs_what_it_should() {
    let arena = Arena::new();
    arena.copy_in(&checkout("tests/teams/first"), ".");
    let log = |team: &str, seed| {
        assert_eq!(arena.json(&format!("build {team}"))["warnings"], json!([]), "{team}");
        arena.log_of(team, seed).join("\n")
    };
    let cases = [
        ("py-late-import", "[('a', 2)]"),
        ("py-data-file", "4.0"),
        ("py-stdout", "False"),
        ("c-subfolder", "started"),
        ("c-plus-plus", "1"),
        ("c-clock", "1"),
        ("c-long-double", "1.5"),
        ("c-unfinished-line", "no newline"),
        ("c-big-local", ""),
    ];
    cases.into_iter().for_each(|(team, wanted)| assert_eq!(log(team, 1), wanted, "{team}"));

    for (team, rest) in [("c-rand", None), ("py-build-time-state", Some("True"))] {
        let [one, again, other] = [1, 1, 2].map(|seed| log(team, seed));
        let [one, other] = [&one, &other].map(|log| Vec::from_iter(log.split(' ')));
        assert!(one.join(" ") == again && one[0] != other[0] && one[1..] == other[1..], "{one:?} {other:?}");
        assert_eq!(one.get(1).copied(), rest);
    }
    arena.refuses("build py-numpy", &["py-numpy/team.py:1: ", "numpy", "pure Python"]);
}

#[test]
fn twenty_everyday_lines_work_in_each_language_and_build_to_the_same_bytes_anywhere() {
    let (arena, _cargo) = (Arena::new(), CARGO.lock());
    for (language, lines) in [("python", 23), ("js", 28), ("c", 32), ("rust", 20)] {
        let components = ["here/team", "some where/else/team"].map(|place| {
            let folder = format!("{language}/{place}");
            arena.copy_in(&checkout(&format!("tests/teams/everyday/{language}")), &folder);
            if language == "rust" {
                // The folder has no SDK, and cargo no registry.
                arena.write(&format!("{folder}/Cargo.toml"), include_str!("../../sdk/templates/rust/manifest.toml"));
            }
            let mut build = arena.command(&format!("build '{folder}' -o team.wasm --json"));
            build
                .env("CARGO_HOME", arena.path("cargo"))
                .env("CARGO_NET_OFFLINE", "true")
                .env_remove("CARGO_TARGET_DIR");
            let built = Ran::of(&mut build);
            assert_eq!(built.json()["warnings"], json!([]), "{built:?}");
            built.json()["component"].clone()
        });
        assert_eq!(components[0], components[1], "{language}");

        let log = arena.log_of("team", 1);
        assert!(!log.iter().any(|line| line.ends_with("WRONG")), "{log:#?}");
        assert_eq!(log.iter().filter(|line| line.ends_with(" ok")).count(), lines, "{log:#?}");
        match language {
            "python" => assert_has(&log.join("|"), &["|to stderr|as bytes|", "|INFO logged|"]),
            "js" => {
                assert_has(&log.join("|"), &["|2 goals [Map {1 => {a: null}}, {us: 0, them: 0}] (-500, 0) \u{fffd}|"])
            }
            _ => {}
        }
    }
    let tested = Ran::of(arena.program("cargo").args(["test", "--manifest-path", "rust/here/team/Cargo.toml"]));
    assert_has(&tested.stdout, &["1 passed"]);
}

#[test]
fn c_takes_flags_and_its_game_from_its_code_and_names_its_stack() {
    let arena = Arena::new();
    arena.write("team/team.c", format!("#include <stdio.h>\n{C_TEAM} if (!view->tick) printf(\"%d\", DEPTH); }}"));
    arena.ok("build team -- -DDEPTH=7 -O3");
    assert_eq!(arena.log_of("team", 1), ["7"]);
    arena.write("team/compile_flags.txt", "\u{feff}# deeper\r\n-DDEPTH='4 + 4'\r\n").ok("build team");
    assert_eq!(arena.log_of("team", 1), ["8"]);

    arena.write("deep/team.c", format!("{C_TEAM} volatile char all[9 << 20]; all[view->tick] = 1; }}"));
    let fault = arena.fault_of("deep");
    assert_eq!(fault["kind"], "stack");
    assert_has(fault["message"].as_str().unwrap(), &["8 MiB"]);

    for (game, language) in
        [("duel", "c"), ("gridiron", "c"), ("duel", "python"), ("gridiron", "python"), ("classic", "js")]
    {
        arena.ok(&format!("new {game}-{language} --game {game} --lang {language}"));
        fs::remove_dir_all(arena.path(&format!("{game}-{language}/sdk"))).unwrap();
        assert_eq!(arena.json(&format!("build {game}-{language}"))["game"], game);
    }
}

#[test]
fn rust_warns_of_what_compiles_and_cannot_work() {
    let (arena, _cargo) = (Arena::new(), CARGO.lock());
    arena.ok("new team");
    let source = arena.read("team/src/lib.rs").replace("log!(", "println!(");
    let warning = arena.write("team/src/lib.rs", source).json("build team")["warnings"][0].clone();
    assert_has(&warning.to_string(), &["team/src/lib.rs", "`println!` prints nothing in a match", "`log!`"]);
}

#[test]
fn a_pure_package_is_taken_along_and_a_compiled_one_is_refused_in_a_sentence() {
    let arena = Arena::new();
    arena.write("site-packages/pure/__init__.py", "from pure.inner import ANSWER\n");
    arena.write("site-packages/pure/inner.py", "import single\nANSWER = single.HALF * 2\n");
    arena.write("site-packages/single.py", "HALF = 21\n");
    arena.write("site-packages/fast/__init__.py", "").write("site-packages/fast/core.cpython-311.so", "");
    let team = fs::read_to_string(checkout("tests/teams/first/py-stdout/team.py")).unwrap();
    let build = |source: String| {
        arena.write("team/team.py", source);
        Ran::of(arena.command("build team").env("PYTHONPATH", arena.path("site-packages")))
    };
    let printing = |code| team.replace("print(sys.stdout.isatty())", code);

    assert_eq!(build(printing("import pure; print(pure.ANSWER)")).stderr, "");
    assert_eq!(arena.log_of("team", 1), ["42"]);
    let refused = build(format!("import fast\n{team}"));
    assert_eq!((refused.code, refused.stderr.lines().count()), (Some(1), 2));
    assert_has(&refused.stderr, &["team/team.py:1: the package fast has compiled parts", "pure Python"]);
    let doubted = build(printing("import fast"));
    assert_eq!(doubted.code, Some(0));
    assert_has(&doubted.stderr, &["warning: team/team.py:10: the package fast has compiled parts"]);
}

#[test]
fn whatever_an_editor_or_a_chat_did_to_a_file_is_named() {
    let arena = Arena::new();
    let utf16 = |text: &str| Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes));
    for (language, file) in [("tree", "team.yaml"), ("impulse", "team.yaml"), ("python", "team.py"), ("js", "team.js")]
    {
        arena.ok(&format!("new {language} --lang {language}"));
        let (path, build) = (format!("{language}/{file}"), format!("build {language}"));
        let clean = arena.read(&path);
        let digest = || arena.json(&format!("match {language}.wasm chaser -s 1 --ticks 300"))["digest"].clone();
        arena.ok(&build);
        let wanted = digest();

        arena.write(&path, format!("\u{feff}{}", clean.replace('\n', "\r\n"))).ok(&build);
        assert_eq!(digest(), wanted);
        arena.write(&path, utf16(&clean)).refuses(&build, &[&path, "UTF-8"]);
        arena.write(&path, format!("```\n{clean}```\n")).refuses(&build, &[&format!("{path}:1: "), "Markdown"]);
        arena.write(&path, format!("{{\\rtf1\\ansi {clean}}}")).refuses(&build, &["rich text"]);
        arena.write(&path, clean.replace("\n  ", "\n\u{a0}\u{a0}"));
        if language == "js" {
            arena.ok(&build);
        } else {
            arena.refuses(&build, &["a no-break space (U+00A0)"]);
        }
        if language != "impulse" {
            arena.write(&path, clean.replace("[\"", "[“").replace("\"conceded\"", "“conceded”"));
            assert_has(&arena.run(&build).stderr, &["error", "a curly quote"]);
        }
        fs::rename(arena.path(&path), arena.path(&format!("{path}.txt"))).unwrap();
        arena.refuses(&build, &[&format!("rename {file}.txt to {file}")]);
    }
    let tree = "nodes:\n  ROOT:\n    decision: ‘state['tick'] > 1’\n    yes:\u{a0}A\n  A: data['kick'] = 1\n";
    arena.write("a.yaml", tree.replace('\u{a0}', " ")).refuses("build a.yaml", &["a.yaml:3: ", "a curly quote"]);
    arena.write("a.yaml", tree.replace(['‘', '’'], "")).refuses("build a.yaml", &["a.yaml:4: ", "a no-break space"]);
    let header = "name:\u{a0}a\nnodes:\n  ROOT: data['kick'] = 1\n";
    arena.write("a.yaml", header).refuses("build a.yaml", &["a.yaml:1: ", "a no-break space"]);
    let list = "players:\n  -\u{a0}name: a\n    impulses: []\n  - name: b\n";
    arena.write("a.yaml", list).refuses("build a.yaml", &["a.yaml:2: ", "a no-break space"]);
}

#[test]
fn a_component_holds_its_source_unless_told_not_to_and_nothing_that_is_hidden() {
    let arena = Arena::new();
    arena.ok("new team --lang c");
    arena
        .write("outside.txt", "not the team's")
        .write("team/.env", "not the team's")
        .write("team/notes.txt", "not the team's");
    arena
        .write("team/.gitignore", "notes.txt\n")
        .write("team/data/w.txt", "1")
        .write("team/huge.bin", vec![0; 7 << 20]);
    std::os::unix::fs::symlink(arena.path("outside.txt"), arena.path("team/link.txt")).unwrap();
    let holds = |words: &str| String::from_utf8_lossy(&fs::read(arena.path("team.wasm")).unwrap()).contains(words);

    let built = arena.ok("build team");
    assert_has(&built.stdout, &["It holds compile_flags.txt, data/w.txt, team.c, which"]);
    assert_has(&built.stderr, &["link.txt: it is left out", "huge.bin: it is left out", "6 MiB"]);
    assert!(holds("The field player who can get") && !holds("not the team's"));
    assert_eq!(arena.json("build team --no-source")["files"], json!(["data/w.txt"]));
    assert!(!holds("The field player who can get"));

    let tree = checkout("teams/tree").display().to_string();
    assert_eq!(arena.json(&format!("build {tree}"))["files"], json!(["on-the-ball.yaml", "team.yaml"]));
    assert_eq!(arena.json(&format!("build {tree} --no-source"))["files"], json!([]));
    arena.ok("new script --lang js");
    assert_has(&arena.ok("build script --no-source").stderr, &["its source is what plays"]);
}

#[test]
fn a_folder_with_the_first_releases_sdk_builds_as_it_did() {
    let arena = Arena::new();
    arena.copy_in(&checkout("tests/frozen/folders"), ".").write("c/old/team.c", "this was never compiled");
    arena.ok("new today --lang js");
    let [c, python, today] = ["c", "python", "today"].map(|team| {
        let warnings = arena.json(&format!("build {team}"))["warnings"].to_string();
        assert_eq!(warnings.contains("first release"), team != "today");
        arena.json(&format!("match {team}.wasm chaser -s 1"))["digest"].clone()
    });
    assert!(c == today && python == today);
}
