//! Building a team that was written for the original ASCII Soccer, as it is.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::process::Command;

use touchline_sandbox::{Files, check_path};

use crate::clang::{C_LIBRARIES, CLANG, CPP_EXTENSIONS, CPP_LIBRARIES, c_flags, check_clang, link_flags};
use crate::error::{At, Error, Result};
use crate::files::{files_in, scratch, write_all};
use crate::language::Language;
use crate::old_code::{add_types, share_tentative_globals, unmangle_hooks};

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
const OLD_CODE_FLAGS: [&str; 5] =
    ["-flto", "-fwrapv", "-fno-strict-aliasing", "-Wno-everything", "-Dfclose=touchline_fclose"];
/// The globals of the original engine, which any team could declare and read.
const ENGINE_VARIABLES: [&str; 7] = ["ball_x", "ball_y", "field", "player_x", "player_y", "west_score", "east_score"];

/// Before there was a standard, these were the names of C++'s headers, and nothing was in a namespace.
const OLD_HEADERS: [&str; 3] = ["iostream.h", "fstream.h", "iomanip.h"];
const OLD_STREAMS: &str = include_str!("../../../sdk/classic-c/old-streams.h");
const MOST_MENDS: usize = 50;

/// What the files that end in `.c` are written in. The original's learning team was compiled as C++ throughout.
#[derive(Clone, Copy, PartialEq)]
enum Dialect {
    C,
    Cpp,
}

struct Attempt {
    built: Result<Vec<u8>>,
    messages: String,
}

pub fn build(folder: &Path, flags: &[String]) -> Result<Vec<u8>> {
    // A copy, because `#include "players.h"` would find the folder's own before ours.
    let scratch = scratch()?;
    let copy = scratch.path();
    write_all(copy, OLD_HEADERS.map(|name| (name, OLD_STREAMS)))?;
    for file in files_in(folder, &[&["c", "h", "hh", "hpp"][..], &CPP_EXTENSIONS].concat())?
        .iter()
        .filter(|file| file.is_file())
    {
        let bytes = fs::read(file).at(file)?;
        fs::write(copy.join(file.file_name().unwrap_or_default()), bytes).at(copy)?;
    }
    write_all(copy, HEADERS.into_iter().chain([GLUE]))?;

    let (folder, has_cpp) = (fs::canonicalize(folder).at(folder)?, !files_in(copy, &CPP_EXTENSIONS)?.is_empty());
    let mut best = attempt(&folder, copy, Dialect::C, flags)?;
    if let Err(Error::Failed(_)) = best.built {
        let mistakes = |attempt: &Attempt| attempt.messages.matches("error: ").count();
        let other = attempt(&folder, copy, Dialect::Cpp, flags)?;
        // Without a file of C++, it is far more likely to be C with a mistake.
        if other.built.is_ok() || has_cpp && mistakes(&other) < mistakes(&best) {
            best = other;
        }
    }
    io::stderr().write_all(best.messages.as_bytes()).at("standard error")?;
    best.built.or_else(|error| {
        check_clang(has_cpp)?;
        Err(cheating(&best.messages).unwrap_or(error))
    })
}

/// The original was run from the folder above `teams`, so a team opens its own data as `teams/NAME/FILE`. Such a file is
/// put there too.
pub fn place_data(files: &mut Files) {
    let code = files.iter().filter(|(path, _)| Language::ClassicC.is_code(path));
    let code = String::from_iter(code.map(|(_, bytes)| String::from_utf8_lossy(bytes)));
    for path in code.split('"').map(|quoted| quoted.trim_start_matches("./")).filter(|path| check_path(path).is_ok()) {
        let inner = path.strip_prefix("teams/").and_then(|rest| Some(rest.split_once('/')?.1));
        if let Some(bytes) = inner.and_then(|inner| files.get(inner)).cloned() {
            files.entry(path.into()).or_insert(bytes);
        }
    }
}

fn attempt(folder: &Path, copy: &Path, dialect: Dialect, flags: &[String]) -> Result<Attempt> {
    let (log, mut mends) = (copy.join("messages.txt"), 0..MOST_MENDS);
    loop {
        let built = compile(folder, copy, &File::create(&log).at(&log)?, dialect, flags);
        let messages = String::from_utf8_lossy(&fs::read(&log).at(&log)?).into_owned();
        if mends.next().is_none() || !add_types(copy, &messages)? {
            return Ok(Attempt { built, messages });
        }
    }
}

fn compile(folder: &Path, copy: &Path, log: &File, dialect: Dialect, own_flags: &[String]) -> Result<Vec<u8>> {
    let clang = |prepare: &dyn Fn(&mut Command) -> &mut Command| {
        let log = log.try_clone().at(copy)?;
        CLANG.run(|clang| {
            prepare(clang.current_dir(copy).stderr(log).args(c_flags()).args(OLD_CODE_FLAGS)).args(own_flags)
        })
    };
    let (mut modules, mut with_cpp) = (Vec::new(), false);
    for source in [files_in(copy, &["c"])?, files_in(copy, &CPP_EXTENSIONS)?].concat() {
        let source = Path::new(".").join(source.file_name().unwrap_or_default());
        let is_c =
            source.extension().is_some_and(|end| end == "c") && (dialect == Dialect::C || source.ends_with(GLUE.0));
        let flags: &[&str] = if is_c {
            &["-std=gnu89", "-fcommon"]
        } else {
            &["-xc++", "-std=gnu++14", "-fno-exceptions", "-fno-strict-return"]
        };
        let (module, to_text) = (source.with_added_extension("ll"), ["-S", "-emit-llvm", "-o", "-", "-I.", "-I"]);
        let text = clang(&|clang| clang.args(flags).args(to_text).arg(folder).arg(&source))?;
        fs::write(copy.join(&module), unmangle_hooks(share_tentative_globals(&String::from_utf8_lossy(&text))))
            .at(copy)?;
        modules.push(module);
        with_cpp |= !is_c;
    }
    let libraries = C_LIBRARIES.iter().chain(CPP_LIBRARIES.iter().filter(|_| with_cpp));
    clang(&|clang| {
        clang.args(link_flags(STACK_BYTES)).args(&modules).args(libraries.clone()).args(["-o", "team.wasm"])
    })?;
    fs::read(copy.join("team.wasm")).at(copy)
}

fn cheating(messages: &str) -> Option<Error> {
    let is_missed = |name: &&str| {
        let undefined = messages.lines().any(|line| line.ends_with(&format!("undefined symbol: {name}")));
        undefined || messages.contains(&format!("undeclared identifier '{name}'"))
    };
    let used: Vec<_> = ENGINE_VARIABLES.into_iter().filter(is_missed).map(|name| format!("`{name}`")).collect();
    (!used.is_empty()).then(|| Error::Cheating(used.join(", ")))
}
