//! Building what is on a disk: finding its language, and giving its code its files.

use std::fs;
use std::path::{Path, PathBuf};

use touchline_kits::Disk;
use touchline_sandbox::{Component, Files, Plugin, Registry, Sandbox};
use touchline_source::{Problem, Problems, pasted};

use crate::built::{Built, Code};
use crate::error::{At, Error, Result};
use crate::files::{folder_name, has_extension};
use crate::folder::files_of;
use crate::language::Language;
use crate::packages::Packages;
use crate::templates::game_of;
use crate::yaml::{self, yaml_file};
use crate::{c, classic, network, python, rust, scripts};

#[derive(Clone, Copy, Default)]
pub struct Options<'a> {
    /// For a team that does not say its own. One that is another's is refused.
    pub game: Option<&'a str>,
    pub leave_source_out: bool,
    /// For clang or cargo.
    pub flags: &'a [String],
}

/// Builds a team's folder, YAML file or network, or wraps a core module.
pub fn build(sandbox: &Sandbox, source: &Path, options: Options<'_>) -> Result<Built> {
    let (registry, is_folder) = (sandbox.registry(), fs::metadata(source).at(source)?.is_dir());
    let built = if let Some(file) = yaml_file(source) {
        refuse_flags(options)?;
        yaml::build(registry, &Disk, &file, options.game, !options.leave_source_out)?
    } else if let Some(file) = network_in(source)? {
        refuse_flags(options)?;
        network::build(sandbox, &file, options.game, !options.leave_source_out)?
    } else if is_folder {
        build_folder(sandbox, source, options)?
    } else if has_extension(source, "wasm") {
        Component::new(registry, fs::read(source).at(source)?).map_err(Error::Unusable)?.into()
    } else {
        return Err(Error::LoneFile(source.into()));
    };
    match (options.game, built.component.game().name()) {
        (Some(asked), game) if asked != game => {
            Err(Error::OtherGame { folder: source.into(), game, asked: asked.into() })
        }
        _ => Ok(built),
    }
}

/// Builds into a file, which is untouched unless that succeeds.
pub fn build_to(sandbox: &Sandbox, source: &Path, options: Options<'_>, output: &Path) -> Result<Built> {
    // A slip such as `-o team.c` must not cost the author a source file.
    if output.exists() && !has_extension(output, "wasm") {
        return Err(Error::WouldOverwrite(output.into()));
    }
    let built = build(sandbox, source, options)?;
    fs::write(output, built.component.bytes()).at(output)?;
    Ok(built)
}

/// The name of the folder, YAML file or network, with `.wasm`, in the current folder.
pub fn default_output(source: &Path) -> Result<PathBuf> {
    let name = PathBuf::from(folder_name(source)?);
    Ok(if yaml_file(source).as_deref() == Some(source) || source.is_file() && has_extension(source, "onnx") {
        name.with_extension("wasm")
    } else {
        name.with_added_extension("wasm")
    })
}

/// The game whose SDK the folder has a copy of.
pub(crate) fn game_by_sdk(registry: Registry, folder: &Path) -> Option<&'static str> {
    let has = |path: String| folder.join(path).exists();
    let mut games = registry.games().iter().map(Plugin::name);
    games.find(|game| has(format!("sdk/wit/{game}.wit")) || has(format!("sdk/js/types/{game}.d.ts")))
}

/// A team with code of its own may keep a network among its data.
fn network_in(source: &Path) -> Result<Option<PathBuf>> {
    if source.is_dir() && language_in(source).is_ok() { Ok(None) } else { network::network_file(source) }
}

fn build_folder(sandbox: &Sandbox, folder: &Path, options: Options<'_>) -> Result<Built> {
    let (language, mut warnings) = (language_in(folder)?, Vec::new());
    let game = game_by_sdk(sandbox.registry(), folder).or(options.game);
    let whole =
        |message: &str, help: &str| Problem::error(folder.display().to_string(), None, message).help(help).as_warning();
    // Problems are found by the paths that a team knows its files by.
    let in_folder = |problem: Problem| Problem { file: folder.join(&problem.file).display().to_string(), ..problem };

    let is_old = c::has_first_sdk(folder) || python::has_first_sdk(folder);
    if is_old {
        let help = "delete its sdk folder to get the current one, and with it subfolders, C++, data files and the rest";
        warnings.push(whole("it has the SDK of the first release, and is built as it was then", help));
    }
    let mut built = if language.needs_no_toolchain() && !is_old {
        refuse_flags(options)?;
        if options.leave_source_out {
            warnings.push(whole("its source is what plays, so that cannot be left out", "leave --no-source out"));
        }
        let files = files_of(folder, language, &mut warnings)?;
        scripts::build(sandbox, language, game, files, Packages::Installed)
    } else {
        compile(sandbox, folder, language, Options { game, ..options }, &mut warnings)
    }
    .map_err(|error| match error {
        Error::Mistakes(Problems(problems)) => {
            let relative = |problem: Problem| {
                if Path::new(&problem.file).starts_with(folder) { problem } else { in_folder(problem) }
            };
            Problems(warnings.iter().cloned().chain(problems.into_iter().map(relative)).collect()).into()
        }
        other => other,
    })?;
    built.warnings = warnings.into_iter().chain(built.warnings.into_iter().map(in_folder)).collect();
    Ok(built)
}

fn compile(
    sandbox: &Sandbox,
    folder: &Path,
    language: Language,
    options: Options<'_>,
    warnings: &mut Vec<Problem>,
) -> Result<Built> {
    let Options { game, leave_source_out, flags } = options;
    let files = files_of(folder, language, warnings)?;
    let code = match language {
        Language::Rust => {
            rust::compile(folder, flags).map(|bytes| Code::compiled(bytes, language, Some(rust::STACK_BYTES)))
        }
        Language::Python => python::componentize(folder, game.unwrap_or(sandbox.registry().first().name()))
            .map(|bytes| Code::compiled(bytes, language, None)),
        Language::ClassicC => {
            classic::build(folder, flags).map(|bytes| Code::compiled(bytes, Language::C, Some(classic::STACK_BYTES)))
        }
        _ => c::compile(folder, game.or_else(|| game_of(language, &files)), &files, flags),
    };
    let code = code.map_err(|error| match error {
        Error::Failed(_) => wrapping(language, &files).map_or(error, Error::from),
        other => other,
    })?;
    // Cargo writes a lock file on its first run, and the second must give the same component.
    let mut files = if language == Language::Rust { files_of(folder, language, &mut Vec::new())? } else { files };
    let doubts = rust::doubts(&files);
    if language == Language::ClassicC {
        classic::place_data(&mut files);
    }
    files.retain(|path, _| !(leave_source_out && language.is_code(path)));
    Ok(Built { warnings: doubts, ..code.with(sandbox.registry(), files)?.into() })
}

fn wrapping(language: Language, files: &Files) -> Option<Problem> {
    let mut code = files.iter().filter(|(path, _)| language.is_code(path));
    code.find_map(|(path, bytes)| pasted::wrapping(path, &String::from_utf8_lossy(bytes)))
}

fn refuse_flags(options: Options<'_>) -> Result<()> {
    options.flags.first().map_or(Ok(()), |flag| Err(Error::NoCompiler(flag.clone())))
}

fn language_in(folder: &Path) -> Result<Language> {
    let has = |name: &str| folder.join(name).is_file();
    if has("Cargo.toml") {
        return Ok(Language::Rust);
    }
    if has("team.py") {
        return Ok(Language::Python);
    }
    let files = files_of(folder, Language::C, &mut Vec::new())?;
    let mentions_sdk = |(path, bytes): (&String, &bytes::Bytes)| {
        Language::C.is_code(path) && String::from_utf8_lossy(bytes).contains("touchline.h")
    };
    let (has_sdk, has_c) = (folder.join("sdk/c").exists(), files.keys().any(|path| c::is_source(path)));
    if has_sdk && has_c
        || has("team.c") && !has("main.c")
        || has("team.cpp")
        || files.iter().any(mentions_sdk) && !has("team.js") && !files.keys().any(|path| path.ends_with("touchline.h"))
    {
        Ok(Language::C)
    } else if has("main.c") {
        Ok(Language::ClassicC)
    } else if has("team.js") {
        Ok(Language::Js)
    } else {
        Err(Error::NoSource { folder: folder.into(), help: rename(&files) })
    }
}

/// For a folder with no main file: what somebody probably meant to be one.
fn rename(files: &Files) -> String {
    let meant = |name: &String| {
        let lower = name.to_lowercase();
        let plain = [".txt", ".rtf"].iter().find_map(|added| lower.strip_suffix(added)).unwrap_or(&lower);
        let extension = ["js", "py", "yaml", "c", "cpp"].into_iter().find(|one| plain.ends_with(&format!(".{one}")))?;
        Some(match name.rsplit_once('/') {
            Some((inner, _)) => format!("{name} is in a folder of its own, so build {inner}"),
            None => format!("rename {name} to team.{extension}"),
        })
    };
    let by_depth = files.keys().filter(|name| !name.contains('/')).chain(files.keys());
    by_depth.filter_map(meant).next().unwrap_or("`touchline new DIR` starts one".into())
}
