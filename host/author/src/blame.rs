//! Finding the line of a team's source at which it faulted.

use touchline_match::{FaultKind, Offence};
use touchline_sandbox::Files;
use touchline_source::{Problem, pasted};

/// A fault as a problem with one of the team's own files, or else with `main`.
pub fn blame(offence: &Offence, files: &Files, main: &str) -> Problem {
    let is_own = |(file, _): &(&str, usize)| files.contains_key(*file) && !file.starts_with('.');
    let located = offence.backtrace.iter().filter_map(|frame| place(frame)).find(is_own);
    let message = match offence.kind {
        FaultKind::Panic => offence.message.clone(),
        kind => format!("a {kind} fault near here: {}", offence.message),
    };
    let Some((file, line)) = located.or_else(|| mention(&offence.message, files)) else {
        return Problem::error(main, None, message.replace(" near here", ""));
    };
    let problem = Problem::error(file, Some(line), message);
    if ["SyntaxError", "IndentationError"].iter().any(|kind| offence.message.starts_with(kind)) {
        return pasted::explain(problem, &String::from_utf8_lossy(&files[file]), file.ends_with(".py"));
    }
    problem
}

/// Frames are `name (file:line)` or `file:line`, and either may have a column too.
fn place(frame: &str) -> Option<(&str, usize)> {
    let inside = frame.strip_suffix(')').and_then(|start| start.split_once(" (")).map_or(frame, |(_, inside)| inside);
    let mut parts = inside.split(':');
    Some((parts.next()?, parts.next()?.parse().ok()?))
}

/// An import that fails has no place in JavaScript, but its message quotes what was wanted.
fn mention<'a>(message: &str, files: &'a Files) -> Option<(&'a str, usize)> {
    let wanted = message.split('\'').nth(1)?.rsplit('/').next().filter(|wanted| !wanted.is_empty())?;
    files.iter().filter(|(path, _)| path.ends_with("js")).find_map(|(path, bytes)| {
        let text = String::from_utf8_lossy(bytes);
        let line = text.lines().position(|line| line.contains(wanted) && !line.trim_start().starts_with(['/', '*']))?;
        Some((path.as_str(), line + 1))
    })
}
