//! Building a team in C or C++, with the SDK.

use std::fs;
use std::path::{Path, PathBuf};

use touchline_sandbox::Files;
use touchline_source::Problem;

use crate::built::Code;
use crate::clang::{C_LIBRARIES, CLANG, CPP_EXTENSIONS, CPP_LIBRARIES, c_flags, check_clang, link_flags};
use crate::error::{At, Result};
use crate::files::{files_in, scratch, write_all};
use crate::language::Language;
use crate::templates::Template;

/// As much as Linux gives a program.
const STACK_BYTES: u32 = 8 << 20;
const FIRST_STACK_BYTES: u32 = 1 << 20;
/// clangd reads it too.
const FLAGS_FILE: &str = "compile_flags.txt";

pub fn has_first_sdk(folder: &Path) -> bool {
    folder.join("sdk/c/touchline.h").exists() && !folder.join("sdk/c/chance.c").exists()
}

/// The folder's own SDK is used if it has one, and otherwise that of `game`.
pub fn compile(folder: &Path, game: Option<&str>, files: &Files, flags: &[String]) -> Result<Code> {
    let scratch = scratch()?;
    let mut sdk = PathBuf::from("./sdk/c");
    if !folder.join(&sdk).exists() {
        write_all(scratch.path(), Template::find(game, Language::C)?.sdk.concat())?;
        sdk = scratch.path().join("sdk/c");
    }
    let (sources, stack) = if has_first_sdk(folder) {
        (by_name(&files_in(folder, &["c"])?, Path::new(".")), FIRST_STACK_BYTES)
    } else {
        (sources(folder, files)?, STACK_BYTES)
    };
    let (flags, with_cpp) =
        ([flags_in_file(folder)?, flags.into()].concat(), sources.iter().any(|source| is_cpp(source)));
    let library = by_name(&files_in(&folder.join(&sdk), &["c"])?, &sdk);

    let build = || {
        let mut objects = Vec::new();
        let own = sources.iter().map(|source| (source, &flags[..]));
        for (source, flags) in own.chain(library.iter().map(|source| (source, &[][..]))) {
            let object = scratch.path().join(format!("{}.o", objects.len()));
            CLANG.run(|clang| {
                clang.current_dir(folder).args(c_flags()).args([
                    "-msimd128",
                    "-Wall",
                    "-Qunused-arguments",
                    "-I.",
                    "-I",
                ]);
                clang.arg(&sdk).args(["-std=gnu++20", "-fno-exceptions"].iter().filter(|_| is_cpp(source)));
                let suits = |flag: &&String| !flag.starts_with("-std=") || flag.contains("++") == is_cpp(source);
                clang.args(flags.iter().filter(suits)).arg("-c").arg(source).arg("-o").arg(&object)
            })?;
            objects.push(object);
        }
        let module = scratch.path().join("team.wasm");
        CLANG.run(|clang| {
            clang.current_dir(folder).args(c_flags()).args(link_flags(stack)).arg("-Qunused-arguments").args(&objects);
            clang.args(&flags).args(CPP_LIBRARIES.iter().filter(|_| with_cpp)).args(C_LIBRARIES).arg("-o").arg(&module)
        })?;
        fs::read(&module).at(module)
    };
    // Nothing is known of a stack that the team has chosen for itself.
    let known_stack = Some(stack).filter(|_| !flags.iter().any(|flag| flag.contains("stack")));
    Ok(Code::compiled(build().or_else(|error| check_clang(with_cpp).and(Err(error)))?, Language::C, known_stack))
}

pub fn is_source(path: &str) -> bool {
    path.ends_with(".c") || is_cpp(Path::new(path))
}

fn is_cpp(source: &Path) -> bool {
    source.extension().is_some_and(|own| CPP_EXTENSIONS.iter().any(|extension| own == *extension))
}

/// From the folder, so that the component does not say where that is. Those at the top count even if they are
/// links, or too large to be kept as source.
fn sources(folder: &Path, files: &Files) -> Result<Vec<PathBuf>> {
    let top = by_name(&files_in(folder, &[&["c"][..], &CPP_EXTENSIONS].concat())?, Path::new("."));
    let below = files.keys().filter(|path| path.contains('/') && is_source(path));
    Ok(top.into_iter().chain(below.map(|path| Path::new(".").join(path))).collect())
}

fn by_name(files: &[PathBuf], folder: &Path) -> Vec<PathBuf> {
    files.iter().filter_map(|file| Some(folder.join(file.file_name()?))).collect()
}

fn flags_in_file(folder: &Path) -> Result<Vec<String>> {
    let file = folder.join(FLAGS_FILE);
    if !file.exists() || has_first_sdk(folder) {
        return Ok(Vec::new());
    }
    let text = touchline_source::read(&file, 1 << 16)?;
    let unclosed = || Problem::error(file.display().to_string(), None, "a quote in it is never closed").into();
    shlex::split(&Vec::from_iter(text.lines()).join("\n")).ok_or_else(unclosed)
}
