//! The files of each SDK, which `new` copies into a team's folder.

/// A path in the team's folder, and what goes there.
pub type File = (&'static str, &'static str);

/// With `from`, they are kept in that folder of the SDK, and stand where football's would.
macro_rules! sdk {
    (from $folder:literal: $($path:literal),*) => {
        &[$((concat!("sdk/", $path), include_str!(concat!("../../../sdk/", $folder, $path)))),*]
    };
    ($($path:literal),*) => {
        sdk![from "": $($path),*]
    };
}

pub const RUST_SDK: &[File] = sdk![
    "duel/rules/Cargo.toml",
    "duel/rules/src/arena.rs",
    "duel/rules/src/ball.rs",
    "duel/rules/src/command.rs",
    "duel/rules/src/forecast.rs",
    "duel/rules/src/geometry.rs",
    "duel/rules/src/keys.rs",
    "duel/rules/src/lib.rs",
    "duel/rules/src/player.rs",
    "duel/rules/src/view.rs",
    "duel/rules/src/world.rs",
    "gridiron/rules/Cargo.toml",
    "gridiron/rules/src/field.rs",
    "gridiron/rules/src/impulse.rs",
    "gridiron/rules/src/keys.rs",
    "gridiron/rules/src/lib.rs",
    "gridiron/rules/src/play.rs",
    "gridiron/rules/src/player.rs",
    "gridiron/rules/src/view.rs",
    "impulse/Cargo.toml",
    "impulse/src/dice.rs",
    "impulse/src/drill.rs",
    "impulse/src/impulse.rs",
    "impulse/src/lib.rs",
    "impulse/src/liquid.rs",
    "impulse/src/sense.rs",
    "impulse/src/training.rs",
    "impulse/src/urges.rs",
    "vec2/Cargo.toml",
    "vec2/src/lib.rs",
    "rust/Cargo.toml",
    "rust/src/lib.rs",
    "rust/src/abi.rs",
    "rust/src/drawing.rs",
    "rust/src/host.rs",
    "rust/src/slot.rs",
    "rust/src/classic/mod.rs",
    "rust/src/classic/world.rs",
    "rust/src/duel/mod.rs",
    "rust/src/duel/export.rs",
    "rust/src/duel/tools.rs",
    "rust/src/gridiron/mod.rs",
    "rust/src/gridiron/export.rs",
    "rust/src/gridiron/impulse.rs",
    "rust/src/football/mod.rs",
    "rust/src/football/command.rs",
    "rust/src/football/export.rs",
    "rust/src/football/impulse.rs",
    "rust/src/football/kick.rs",
    "rust/src/football/pitch.rs",
    "rust/src/football/records.rs",
    "rust/src/football/tools.rs",
    "rust/src/football/vec2.rs",
    "rust/src/football/view.rs",
    "rust/src/football/world.rs"
];

pub const PYTHON_SDK: &[File] = sdk![
    "python/touchline/__init__.py",
    "python/touchline/command.py",
    "python/touchline/draw.py",
    "python/touchline/host.py",
    "python/touchline/imagining.py",
    "python/touchline/look_ahead.py",
    "python/touchline/packed.py",
    "python/touchline/pitch.py",
    "python/touchline/snapshot.py",
    "python/touchline/team.py",
    "python/touchline/vec2.py",
    "python/touchline/view.py",
    "python/touchline/world.py",
    "python/touchline_command.pyi"
];
pub const DUEL_PYTHON_SDK: &[File] = sdk![
    from "duel/":
    "python/touchline/__init__.py",
    "python/touchline/command.py",
    "python/touchline/draw.py",
    "python/touchline/look_ahead.py",
    "python/touchline/team.py",
    "python/touchline/view.py"
];
pub const GRIDIRON_PYTHON_SDK: &[File] = sdk![
    from "gridiron/":
    "python/touchline/__init__.py",
    "python/touchline/draw.py",
    "python/touchline/team.py",
    "python/touchline/view.py"
];
pub const COMMON_PYTHON: &[File] = sdk![
    "python/touchline_common/__init__.py",
    "python/touchline_common/floats.py",
    "python/touchline_common/host.py",
    "python/touchline_common/lazy.py",
    "python/touchline_common/plans.py",
    "python/touchline_common/vec2.py"
];

pub const C_SDK: &[File] = sdk!["c/touchline.h", "c/exports.c", "c/imports.c"];
pub const DUEL_C_SDK: &[File] = sdk![from "duel/": "c/touchline.h", "c/duel.c"];
pub const GRIDIRON_C_SDK: &[File] = sdk![from "gridiron/": "c/touchline.h", "c/gridiron.c"];
pub const C_HOOKS: &[File] = sdk!["c/touchline_notify.h"];
pub const COMMON_C: &[File] = sdk!["c/touchline_abi.h", "c/touchline_host.h", "c/host.c", "c/draw.c", "c/chance.c"];

pub const COMMON_JS: &[File] = sdk!["js/types/common.d.ts"];
pub const CLASSIC_JS: &[File] = sdk!["js/types/classic.d.ts"];
pub const FOOTBALL_JS: &[File] = sdk!["js/types/football.d.ts", "js/types/drawing.d.ts"];
pub const DUEL_JS: &[File] = sdk!["js/types/duel.d.ts", "js/types/drawing.d.ts"];
pub const GRIDIRON_JS: &[File] = sdk!["js/types/gridiron.d.ts", "js/types/drawing.d.ts"];

/// The Rust SDK has every game. In the other languages, a folder's WIT says which game it is for.
pub const WIT: &[File] =
    sdk!["wit/host.wit", "wit/football.wit", "wit/classic.wit", "wit/duel.wit", "wit/gridiron.wit"];
pub const FOOTBALL_WIT: &[File] = sdk!["wit/host.wit", "wit/football.wit"];
pub const DUEL_WIT: &[File] = sdk!["wit/host.wit", "wit/duel.wit"];
pub const GRIDIRON_WIT: &[File] = sdk!["wit/host.wit", "wit/gridiron.wit"];
