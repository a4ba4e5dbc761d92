//! Saying what is wrong with a file: what, where, and what to do.

use std::fmt;

use serde::Serialize;
use utoipa::ToSchema;

/// A longer value is cut short in a message.
const LONGEST_QUOTE: usize = 60;

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Problem {
    pub severity: Severity,
    pub file: String,
    /// From 1; none if it is about the file as a whole.
    pub line: Option<usize>,
    pub message: String,
    pub help: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

/// Everything that is wrong with a file that could not be used, warnings included.
#[derive(Clone, Debug, PartialEq)]
pub struct Problems(pub Vec<Problem>);

/// The line, from 1, of the byte at `offset`.
pub fn line_at(text: impl AsRef<[u8]>, offset: usize) -> usize {
    1 + text.as_ref().iter().take(offset).filter(|&&byte| byte == b'\n').count()
}

/// The known name that `wanted` is probably a slip for.
pub fn closest<'a>(wanted: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let wanted = brief(wanted).to_lowercase();
    let likeness = |name: &str| strsim::normalized_damerau_levenshtein(&wanted, &brief(name).to_lowercase());
    let best = known.into_iter().map(|name| (likeness(name), name)).max_by(|a, b| a.0.total_cmp(&b.0));
    best.filter(|(likeness, _)| *likeness >= 0.6).map(|(_, name)| name)
}

/// Help for a name that is not among `known`: the closest, or else `otherwise`.
pub fn suggest<'a>(wanted: &str, known: impl IntoIterator<Item = &'a str>, otherwise: impl Into<String>) -> String {
    closest(wanted, known).map_or_else(|| otherwise.into(), |name| format!("did you mean {name:?}?"))
}

/// As much of somebody's text as suits a message, on one line.
pub fn brief(text: &str) -> String {
    let kept = text.chars().take(LONGEST_QUOTE).map(|one| if one.is_whitespace() { ' ' } else { one });
    kept.chain(text.chars().nth(LONGEST_QUOTE).map(|_| '…')).collect()
}

impl Problem {
    pub fn error(file: impl Into<String>, line: Option<usize>, message: impl Into<String>) -> Problem {
        Problem { severity: Severity::Error, file: file.into(), line, message: message.into(), help: None }
    }

    pub fn help(self, help: impl Into<String>) -> Problem {
        Problem { help: Some(help.into()), ..self }
    }

    pub fn as_warning(&self) -> Problem {
        Problem { severity: Severity::Warning, ..self.clone() }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.file)?;
        self.line.iter().try_for_each(|line| write!(f, ":{line}"))?;
        write!(f, ": {}", self.message)?;
        self.help.iter().try_for_each(|help| write!(f, "\n  help: {help}"))
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.0.iter().map(Problem::to_string)).join("\n"))
    }
}

impl std::error::Error for Problems {}

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Problems {
        Problems(vec![problem])
    }
}
