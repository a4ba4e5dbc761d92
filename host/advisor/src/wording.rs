//! The words in a prompt that people choose: the organiser's template, and a team's brief.

use std::path::Path;

use serde::{Deserialize, Serialize};
use touchline_source::{Problem, Problems, line_at};

const TEMPLATE_BYTES: usize = 16 << 10;
const PLACEHOLDERS: [&str; 3] = ["{situation}", "{strategies}", "{guidance}"];
const STANDARD: &str = "\
You coach one player of a four-a-side football team. Choose its strategy for the next several seconds.

{situation}

The strategies:
{strategies}

{guidance}";

const BRIEF_BYTES: usize = 4 << 10;
const BRIEF_CHARACTERS: usize = 500;

/// A prompt but for its last lines, with places for what changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Template(String);

/// What a team's author tells its advisor, on one line.
#[derive(Clone, Debug)]
pub struct Brief(String);

impl Template {
    pub fn read(path: &Path) -> Result<Template, Problems> {
        Ok(Template::new(&path.display().to_string(), &touchline_source::read_bytes(path, TEMPLATE_BYTES)?)?)
    }

    /// `file` names it in what is wrong with it.
    pub fn new(file: &str, bytes: &[u8]) -> Result<Template, Problem> {
        let text = touchline_source::text(file, bytes, TEMPLATE_BYTES)?;
        let help = "{situation}, {strategies} and {guidance} are filled in";
        if let Some((at, unknown)) = in_braces(text).find(|(_, word)| !PLACEHOLDERS.contains(word)) {
            let line = line_at(text.as_bytes(), at);
            return Err(Problem::error(file, Some(line), format!("{unknown} stands for nothing")).help(help));
        }
        if !text.contains(PLACEHOLDERS[0]) {
            let message = "it has no {situation}, so the model would know nothing of the match";
            return Err(Problem::error(file, None, message).help(help));
        }
        Ok(Template(Vec::from_iter(text.trim().lines().map(str::trim_end)).join("\n")))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// In the order of the placeholders. None has a brace, so none is filled in again.
    pub(crate) fn filled(&self, parts: [String; 3]) -> String {
        PLACEHOLDERS.iter().zip(parts).fold(self.0.clone(), |text, (place, part)| text.replace(place, &part))
    }
}

impl Default for Template {
    fn default() -> Template {
        Template(STANDARD.into())
    }
}

impl Brief {
    /// In a team's folder, and so in its component.
    pub const FILE: &str = "advisor-brief.txt";

    pub fn new(bytes: &[u8]) -> Result<Brief, String> {
        let text = touchline_source::text(Brief::FILE, bytes, BRIEF_BYTES);
        let text = text.map_err(|problem| format!("{}: {}", Brief::FILE, problem.message))?;
        let line = Vec::from_iter(text.split_whitespace()).join(" ");
        match line.chars().count() {
            ..=BRIEF_CHARACTERS => Ok(Brief(line)),
            more => Err(format!("{}: it has {more} characters, and the limit is {BRIEF_CHARACTERS}", Brief::FILE)),
        }
    }

    /// As a JSON string, which nothing inside it can end.
    pub(crate) fn quoted(&self) -> Option<String> {
        (!self.0.is_empty()).then(|| serde_json::Value::from(self.0.as_str()).to_string())
    }
}

/// Each word in braces, and where it starts. The braces of an example in JSON hold more than a word.
fn in_braces(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.match_indices('{').filter_map(|(at, _)| {
        let whole = text[at..].split_inclusive('}').next()?;
        let word = whole[1..].strip_suffix('}')?.trim_matches(['{', ' ']);
        (!word.is_empty() && word.chars().all(|one| one.is_alphanumeric() || one == '_')).then_some((at, whole))
    })
}
