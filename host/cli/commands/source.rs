use std::fs;
use std::path::Path;

use anyhow::{Context as _, Result, ensure};
use serde_json::{Value, json};
use touchline_league::{FileChange, Source};

use crate::args::{SourceArgs, team};
use crate::context::Context;
use crate::output::{self, count, say};

pub fn show(context: &Context, args: &SourceArgs) -> Result<()> {
    let read = |name: &str| -> Result<Source> {
        let source = context.league.roster().source(&team(name)?)?;
        ensure!(
            !source.files.is_empty(),
            "{name} holds no source: it was built with --no-source, or before source was kept"
        );
        Ok(source)
    };
    let (source, json) = (read(&args.team)?, context.global.json);
    if let Some(earlier) = &args.since {
        let changes = source.changes_since(&read(earlier)?);
        return Ok(if json { output::json(&changes) } else { print_changes(&changes) }?);
    }
    if let Some(folder) = &args.output {
        write(&source, folder)?;
    }
    let files = source.files.iter().map(|(path, bytes)| (path, bytes.len(), str::from_utf8(bytes).ok()));
    if json {
        let files = files.map(|(path, bytes, text)| json!({ "path": path, "bytes": bytes, "text": text }));
        return Ok(output::json(&json!({ "language": source.language, "files": Value::from_iter(files) }))?);
    }
    if let Some(folder) = &args.output {
        return Ok(say!("Wrote {} in {}.", count(files.len() as u64, "file", "files"), folder.display())?);
    }
    for (path, bytes, text) in files {
        say!("==> {path} <==")?;
        text.map_or_else(|| say!("({bytes} bytes that are not text)"), print_lines)?;
    }
    Ok(())
}

fn print_changes(changes: &[FileChange]) -> std::io::Result<()> {
    for FileChange { path, change, diff } in changes {
        say!("==> {path}, {change} <==")?;
        print_lines(diff.as_deref().unwrap_or("(it is not text)"))?;
    }
    if changes.is_empty() { say!("Their source is the same.") } else { Ok(()) }
}

fn print_lines(text: &str) -> std::io::Result<()> {
    text.lines().try_for_each(|line| say!("{}", line.replace('\t', "    ")))
}

fn write(source: &Source, folder: &Path) -> Result<()> {
    let is_free = fs::read_dir(folder).map_or(!folder.exists(), |mut entries| entries.next().is_none());
    ensure!(is_free, "{} exists and is not an empty folder, so it was left as it is", folder.display());
    source.files.iter().try_for_each(|(path, bytes)| {
        let file = folder.join(path);
        let written = fs::create_dir_all(file.parent().unwrap_or(folder)).and_then(|()| fs::write(&file, bytes));
        written.with_context(|| format!("{} cannot be written", file.display()))
    })
}
