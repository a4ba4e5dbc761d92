//! The teams that the tests play, built from source with the real toolchains, once in a run.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use touchline_games::REGISTRY;
use touchline_sandbox::Component;

use crate::arena::{Arena, Ran, checkout, guest_path, scratch};
use crate::shared::once;

/// A bundled team, or one of `tests/teams`. `parity`, `duel_parity` and `gridiron_parity` have twins whose names end
/// with `-c`, `-python` and `-js`.
pub fn bytes(name: &str) -> Vec<u8> {
    once(&format!("team-{name}"), || build(name))
}

/// A bundled team, freshly built from its source.
pub fn rebuilt(name: &str) -> Vec<u8> {
    let (folder, module) = (checkout("teams").join(name), |name: &str| {
        fs::read(rust_modules().join(name.replace('-', "_") + ".wasm")).unwrap()
    });
    if is_rust(name) {
        module(name)
    } else if touchline_author::yaml_file(&folder).is_some() {
        let team = Component::new(REGISTRY, from_folder(&folder)).unwrap();
        with_code(&team, module(&format!("{}_player", team.game().name().replace("football", "kit"))))
    } else if folder.join("policy.onnx").exists() {
        with_code(&Component::new(REGISTRY, from_folder(&folder)).unwrap(), module("policy_player"))
    } else {
        from_folder(&folder)
    }
}

/// The team's attachments, on another interpreter.
pub fn with_code(team: &Component, interpreter: Vec<u8>) -> Vec<u8> {
    [Component::new(REGISTRY, interpreter).unwrap().bytes(), &team.bytes()[team.code().0.len()..]].concat()
}

fn is_rust(bundled: &str) -> bool {
    checkout("teams").join(bundled).join("Cargo.toml").exists()
}

/// Where the core modules of the Rust teams are.
fn rust_modules() -> PathBuf {
    once("rust-modules", || {
        let mut cargo = Command::new("cargo");
        cargo
            .current_dir(checkout(""))
            .env("PATH", guest_path())
            .arg("build")
            .arg("--target-dir")
            .arg(scratch("teams"));
        cargo.args([
            "--locked",
            "--profile=team",
            "--target=wasm32-unknown-unknown",
            "--lib",
            "--examples",
            "-ptest-teams",
            "-pkit-player",
            "-pduel-player",
            "-pgridiron-player",
            "-ppolicy-player",
        ]);
        let built = cargo
            .args(
                REGISTRY
                    .bundled()
                    .map(|(_, team)| team)
                    .filter(|team| is_rust(team.name))
                    .map(|team| format!("-p{}", team.name)),
            )
            .output()
            .unwrap();
        assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
        Vec::new()
    });
    scratch("teams/wasm32-unknown-unknown/team")
}

/// A team that stands still, with `part` among its definitions.
pub fn from_wat(part: &str) -> Vec<u8> {
    let skeleton = fs::read_to_string(checkout("tests/teams/faulty/skeleton.wat")).unwrap();
    wat::parse_str(skeleton.replace(";; MARK", part)).unwrap()
}

fn build(name: &str) -> Vec<u8> {
    let faulty =
        |extension| Some(checkout(&format!("tests/teams/faulty/{name}.{extension}"))).filter(|path| path.exists());
    let classic = checkout("tests/teams/classic").join(name);
    let duel_tree = checkout(&format!("tests/teams/duel/{name}.yaml"));

    if let Some(team) = REGISTRY.bundled().map(|(_, team)| team).find(|team| team.name == name) {
        team.bytes.into()
    } else if let Some(part) = faulty("wat") {
        from_wat(&fs::read_to_string(part).unwrap())
    } else if let Some(source) = faulty("c") {
        in_new_folder("c", &source, "team/team.c")
    } else if let Some(source) = faulty("py") {
        in_new_folder("python", &source, "team/team.py")
    } else if let Some((game, language)) = name.split_once("parity-") {
        let (game, extension) = (game.strip_suffix('_'), language.replace("python", "py"));
        let source = game.map_or("parity/team".into(), |game| format!("{game}/parity"));
        let (source, game) = (checkout(&format!("tests/teams/{source}.{extension}")), game.unwrap_or("football"));
        in_new_folder(&format!("{language} --game {game}"), &source, &format!("team/team.{extension}"))
    } else if name == "dreamer-js" {
        in_new_folder("js --game classic", &checkout("tests/teams/classic/dreamer.js"), "team/team.js")
    } else if duel_tree.exists() {
        from_folder(&duel_tree)
    } else if classic.exists() {
        from_folder(&classic)
    } else {
        fs::read(rust_modules().join(format!("examples/{name}.wasm"))).unwrap()
    }
}

fn in_new_folder(language: &str, source: &Path, place: &str) -> Vec<u8> {
    let arena = Arena::new();
    arena.ok(&format!("new team --lang {language}"));
    arena.write(place, fs::read(source).unwrap());
    from_folder(&arena.path("team"))
}

fn from_folder(folder: &Path) -> Vec<u8> {
    let arena = Arena::new();
    let built = Ran::of(arena.command("build -o team.wasm").arg(folder));
    assert_eq!(built.code, Some(0), "{}", built.stderr);
    fs::read(arena.path("team.wasm")).unwrap()
}

/// A team that stands still, in other bytes for each number.
pub fn statue(number: u32) -> Vec<u8> {
    from_wat(&format!("(global i32 (i32.const {number})) (func $tick (result i32) global.get $standing)"))
}
