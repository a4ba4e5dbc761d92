//! The names of teams and tournaments.

use std::fmt;

use unicode_normalization::UnicodeNormalization;

use crate::error::Result;
use crate::error::refusal::{NameProblem, Refusal};
use crate::team_syntax::{is_file, split_options, split_version};

const LONGEST: usize = 40;

/// A name that is safe to show and can be typed back. It may have spaces and accents.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    pub fn new(text: &str) -> Result<Name> {
        Name::checked(text).map_err(|(name, problem)| Refusal::Name { name, problem }.into())
    }

    /// For a name that a team gave itself, which whoever submits it can override.
    pub(crate) fn declared(text: &str) -> Result<Name> {
        Name::checked(text).map_err(|(name, problem)| Refusal::DeclaredName { name, problem }.into())
    }

    /// The name is cut, if the two would be too long.
    pub(crate) fn with_suffix(&self, suffix: &str) -> Result<Name> {
        Name::new(&String::from_iter(self.as_str().chars().take(LONGEST - suffix.len()).chain(suffix.chars())))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn key(&self) -> String {
        key(&self.0)
    }

    /// The error has as much of the text as is worth showing.
    fn checked(text: &str) -> Result<Name, (String, NameProblem)> {
        let name = tidy(text);
        let length = name.chars().count();
        let problem = if name.is_empty() {
            NameProblem::Empty
        } else if length > LONGEST {
            NameProblem::TooLong { length, limit: LONGEST }
        } else if let Some(hidden) = name.chars().find(|&character| !is_printable(character)) {
            NameProblem::Invisible(hidden)
        } else if split_options(&name).1.is_some() {
            NameProblem::ReadsAsOptions
        } else if split_version(&name).1.is_some() {
            NameProblem::ReadsAsVersion
        } else if is_file(&name) {
            NameProblem::ReadsAsFile
        } else {
            return Ok(Name(name));
        };
        Err((text.chars().take(2 * LONGEST).collect(), problem))
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// What two names share if they differ only in case, Unicode form or spacing.
pub(crate) fn key(name: &str) -> String {
    let compatible: String = tidy(name).nfkc().collect();
    caseless::default_case_fold_str(&compatible).nfkc().collect()
}

/// False for controls, direction marks and the like: whatever Rust's `Debug` would write as a number.
pub fn is_printable(character: char) -> bool {
    // After another character, so that combining marks count as printable.
    !character.is_control() && !format!(" {character}").escape_debug().any(|escaped| escaped == '{' && character != '{')
}

pub(crate) fn tidy(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_form_and_spacing_make_no_other_name() {
        for same in ["ATLÉTICO  Straße", " atle\u{301}tico strasse ", "Ａtlético\u{a0}Straße"] {
            assert_eq!(Name::new(same).unwrap().key(), "atlético strasse");
        }
        assert_ne!(key("atletico"), key("atlético"));
    }

    #[test]
    fn text_of_any_script_is_kept() {
        for name in
            ["Real Sociedad B", "O'Neill's \"XI\"", "हिन्दी", "東京", "<b>bold</b>", "=1+1", "{x}", "a@b", "FC: 04"]
        {
            assert_eq!(Name::new(name).unwrap().as_str(), name);
        }
    }

    #[test]
    fn an_unusable_name_is_refused_with_the_reason() {
        let cases = [
            ("  ", "empty"),
            (&"x".repeat(41), "41 characters"),
            ("red\u{1b}[31m", "\\u{1b}"),
            ("a\u{202e}b", "\\u{202e}"),
            ("a\u{200b}b", "\\u{200b}"),
            ("team@2", "a version"),
            ("team.WASM", "a file"),
            ("team:x=1", "options"),
        ];
        for (name, reason) in cases {
            let message = Name::new(name).unwrap_err().to_string();
            assert!(message.contains(reason), "{message}");
        }
    }
}
