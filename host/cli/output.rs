//! Writing for people and for programs. All text for a terminal goes through [`plain`], so nothing
//! that a team or a file says can move the cursor or pass for our own words.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use console::style;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::Serialize;
use touchline_league::is_printable;
use touchline_source::Problem;

/// Prints a line to stdout, as `println!` does, but safely and without panicking on a closed pipe.
macro_rules! say {
    () => { $crate::output::line("") };
    ($($format:tt)*) => { $crate::output::line(format_args!($($format)*)) };
}
pub(crate) use say;

pub fn line(text: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{}", plain(text))
}

pub fn json(value: &impl Serialize) -> io::Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    serde_json::to_writer_pretty(&mut out, value)?;
    writeln!(out)?;
    out.flush()
}

pub fn bytes(bytes: &[u8]) -> io::Result<()> {
    io::stdout().write_all(bytes).and_then(|()| io::stdout().flush())
}

pub fn note(text: impl Display) {
    to_stderr("", text);
}

pub fn warning(text: impl Display) {
    to_stderr(style("warning: ").yellow().bold().for_stderr(), text);
}

pub fn error(text: impl Display) {
    to_stderr(style("error: ").red().bold().for_stderr(), text);
}

pub fn problem(problem: &Problem) {
    if problem.is_error() { error(problem) } else { warning(problem) }
}

pub fn exit_code(passed: bool) -> ExitCode {
    if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// A slip such as `-o team.yaml` must not cost anybody a source file.
pub fn ensure_extension(file: &Path, wanted: &str) -> anyhow::Result<()> {
    let has_it = file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted));
    anyhow::ensure!(has_it, "this writes {}, so {} must end in .{wanted}", wanted.to_uppercase(), file.display());
    Ok(())
}

/// The text with every character that a terminal would act on written as an escape, but for line ends.
pub fn plain(text: impl Display) -> String {
    let mut plain = String::new();
    for character in text.to_string().chars() {
        if matches!(character, ' '..='~' | '\n' | '\t') || is_printable(character) {
            plain.push(character);
        } else {
            plain.extend(character.escape_default());
        }
    }
    plain
}

/// Text of several lines, with all but the first indented.
pub fn hanging(text: &str, indent: usize) -> String {
    text.trim_end().replace('\n', &format!("\n{:indent$}", ""))
}

/// Match time, as minutes and seconds.
pub fn clock(tick_rate: u32, tick: u32) -> String {
    let seconds = tick / tick_rate;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub fn local_time(time: Timestamp) -> String {
    time.to_zoned(TimeZone::system()).strftime("%Y-%m-%d %H:%M:%S %Z").to_string()
}

/// "1 match", "2 matches".
pub fn count(number: impl Into<u64>, one: &str, many: &str) -> String {
    let number = number.into();
    format!("{} {}", thousands(number), if number == 1 { one } else { many })
}

pub fn thousands(number: u64) -> String {
    indicatif::HumanCount(number).to_string()
}

/// A team's name as the command line would give it.
pub fn versioned(name: &str, version: Option<u32>) -> String {
    match version.map(|version| format!("@{version}")) {
        Some(suffix) if !name.contains(&suffix) => format!("{name}{suffix}"),
        _ => name.into(),
    }
}

/// Words as a command that can be pasted into a shell.
pub fn command<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    let quoted = words.into_iter().map(|word| shlex::try_quote(word).unwrap_or(word.into()));
    quoted.collect::<Vec<_>>().join(" ")
}

/// There is nowhere left to report a failure to write here.
fn to_stderr(label: impl Display, text: impl Display) {
    let _ = writeln!(io::stderr(), "{label}{}", plain(text));
}
