//! Building a team that was written for the original ASCII Soccer, as it is.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::process::Command;

use crate::clang::{C_FLAGS, C_LIBRARIES, CLANG, CPP_EXTENSIONS, CPP_LIBRARIES, check_clang, link_flags};
use crate::error::{At, Error, Result};
use crate::files::{files_in, scratch};

pub const HEADERS: [(&str, &str); 3] = [
    ("players.h", include_str!("../../../sdk/classic-c/players.h")),
    ("soccer.h", include_str!("../../../sdk/classic-c/soccer.h")),
    ("touchline-world.h", include_str!("../../../sdk/classic-c/touchline-world.h")),
];
const GLUE: (&str, &str) = ("touchline-glue.c", include_str!("../../../sdk/classic-c/touchline-glue.c"));

pub const STACK_BYTES: u32 = 1 << 20;
/// The code is of its time: it is allowed what compilers allowed then, and spared today's warnings.
/// Optimising it as a whole also lets LLVM bridge calls whose signatures do not match, which
/// WebAssembly would trap on.
const OLD_CODE_FLAGS: [&str; 4] = ["-flto", "-fwrapv", "-fno-strict-aliasing", "-Wno-everything"];
/// The globals of the original engine, which any team could declare and read.
const ENGINE_VARIABLES: [&str; 7] = ["ball_x", "ball_y", "field", "player_x", "player_y", "west_score", "east_score"];

pub fn build(folder: &Path, flags: &[String]) -> Result<Vec<u8>> {
    // A copy, because `#include "players.h"` would find the folder's own before ours.
    let scratch = scratch()?;
    let copy = scratch.path();
    for file in files_in(folder, &[&["c", "h", "hh", "hpp"][..], &CPP_EXTENSIONS].concat())?
        .iter()
        .filter(|file| file.is_file())
    {
        let bytes = fs::read(file).at(file)?;
        fs::write(copy.join(file.file_name().unwrap_or_default()), bytes).at(copy)?;
    }
    HEADERS.iter().chain([&GLUE]).try_for_each(|(name, text)| fs::write(copy.join(name), text)).at(copy)?;

    let (log, with_cpp) = (copy.join("messages.txt"), !files_in(copy, &CPP_EXTENSIONS)?.is_empty());
    let built = compile(&fs::canonicalize(folder).at(folder)?, copy, &File::create(&log).at(&log)?, with_cpp, flags);
    let messages = fs::read(&log).at(&log)?;
    io::stderr().write_all(&messages).at("standard error")?;
    built.or_else(|error| {
        check_clang(with_cpp)?;
        Err(cheating(&String::from_utf8_lossy(&messages)).unwrap_or(error))
    })
}

fn compile(folder: &Path, copy: &Path, log: &File, with_cpp: bool, own_flags: &[String]) -> Result<Vec<u8>> {
    let clang = |prepare: &dyn Fn(&mut Command) -> &mut Command| {
        let log = log.try_clone().at(copy)?;
        CLANG.run(|clang| {
            prepare(clang.current_dir(copy).stderr(log).args(C_FLAGS).args(OLD_CODE_FLAGS)).args(own_flags)
        })
    };
    let mut modules = Vec::new();
    let c: (&[&str], &[&str]) = (&["c"], &["-std=gnu89", "-fcommon"]);
    for (extensions, flags) in [c, (&CPP_EXTENSIONS, &["-std=gnu++14", "-fno-exceptions"])] {
        for source in files_in(copy, extensions)? {
            let source = Path::new(".").join(source.file_name().unwrap_or_default());
            let module = source.with_added_extension("ll");
            let to_text = ["-S", "-emit-llvm", "-o", "-", "-I.", "-I"];
            let text = clang(&|clang| clang.args(flags).args(to_text).arg(folder).arg(&source))?;
            fs::write(copy.join(&module), share_tentative_globals(&String::from_utf8_lossy(&text))).at(copy)?;
            modules.push(module);
        }
    }
    let libraries = C_LIBRARIES.iter().chain(CPP_LIBRARIES.iter().filter(|_| with_cpp));
    clang(&|clang| {
        clang.args(link_flags(STACK_BYTES)).args(&modules).args(libraries.clone()).args(["-o", "team.wasm"])
    })?;
    fs::read(copy.join("team.wasm")).at(copy)
}

/// Old teams put `int seen;` in a header, and rely on the linker to make one variable of it.
/// WebAssembly's linker has no such common symbols, but merges weak ones in the same way.
fn share_tentative_globals(llvm: &str) -> String {
    let lines = llvm.split_inclusive('\n').map(|line| match line.split_once(" = common ") {
        Some((name, rest)) if name.starts_with('@') && !name.contains(' ') => format!("{name} = weak {rest}"),
        _ => line.into(),
    });
    lines.collect()
}

fn cheating(messages: &str) -> Option<Error> {
    let is_missed = |name: &&str| {
        let undefined = messages.lines().any(|line| line.ends_with(&format!("undefined symbol: {name}")));
        undefined || messages.contains(&format!("undeclared identifier '{name}'"))
    };
    let used: Vec<_> = ENGINE_VARIABLES.into_iter().filter(is_missed).map(|name| format!("`{name}`")).collect();
    (!used.is_empty()).then(|| Error::Cheating(used.join(", ")))
}
