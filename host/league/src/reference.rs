//! How a team is written on the command line: `file.wasm`, `name` or `name@version`, and after any
//! of them `:option=value,option=value`.

use std::fmt;
use std::str::FromStr;

use touchline_lab::Template;
use touchline_match::football::Algorithm;
use touchline_sandbox::Parameters;

use crate::advice::{OFF, RANDOM};
use crate::{Error, Name, Result};

const LONGEST_OPTIONS: usize = 2000;

#[derive(Clone, Debug, PartialEq)]
pub struct TeamRef {
    typed: String,
    /// A path or a name.
    pub(crate) source: String,
    pub(crate) version: Option<u32>,
    /// From the option `name`.
    pub(crate) alias: Option<Name>,
    pub(crate) parameters: Parameters,
    /// From the option `advisor` or `advisor-model`: `off`, `random` or a model.
    pub(crate) advisor: Option<String>,
    pub(crate) predictor: Option<Algorithm>,
    pub(crate) may_be_file: bool,
}

impl TeamRef {
    /// `load` finds the algorithm that the option `predictor` names.
    pub fn parse<E: From<Error>>(typed: &str, load: impl FnOnce(&str) -> Result<Algorithm, E>) -> Result<TeamRef, E> {
        let (team, options) = split_options(typed);
        let (source, version) = split_version(team);
        let mut parameters = options.map_or(Ok(Parameters::new()), parse_options)?;
        let alias = parameters.remove("name").map(|name| Name::new(&name)).transpose()?;
        let advisor = match (parameters.remove("advisor"), parameters.remove("advisor-model")) {
            (None, model) => model.filter(|model| !model.is_empty()),
            (Some(advisor), None) if [OFF, RANDOM].contains(&advisor.as_str()) => Some(advisor),
            _ => {
                let choices = "advisor=off, advisor=random and advisor-model=ID";
                return Err(Error::Refused(format!("{typed:?} may have one of {choices}")).into());
            }
        };
        let predictor = parameters.remove("predictor").as_deref().map(load).transpose()?;
        Ok(TeamRef {
            typed: typed.into(),
            source: source.into(),
            version,
            alias,
            parameters,
            advisor,
            predictor,
            may_be_file: true,
        })
    }

    /// A submitted or bundled team, perhaps with a version. This is for strangers: it is never a file,
    /// and has no options.
    pub fn named(typed: &str) -> TeamRef {
        let ((source, version), (alias, parameters, advisor, predictor)) = (split_version(typed), Default::default());
        TeamRef {
            typed: typed.into(),
            source: source.into(),
            version,
            alias,
            parameters,
            advisor,
            predictor,
            may_be_file: false,
        }
    }

    pub(crate) fn is_file(&self) -> bool {
        self.may_be_file && is_file(&self.source)
    }
}

impl FromStr for TeamRef {
    type Err = Error;

    /// A predictor can only be a template.
    fn from_str(typed: &str) -> Result<TeamRef> {
        TeamRef::parse(typed, |name| match Template::find(name) {
            Ok(template) => Ok(template.load().algorithm),
            Err(problems) => Err(Error::NotFound(problems.to_string())),
        })
    }
}

impl fmt::Display for TeamRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.typed)
    }
}

/// What else `name` would be taken for, if anything.
pub(crate) fn reads_as_more_than_a_name(name: &str) -> Option<&'static str> {
    if split_options(name).1.is_some() {
        Some("a team with options")
    } else if split_version(name).1.is_some() {
        Some("a version of a team")
    } else {
        is_file(name).then_some("a file")
    }
}

/// The options as a name shows them, colon and all.
pub(crate) fn suffix(team: &TeamRef) -> String {
    let advisor = team.advisor.iter().map(|advisor| format!("advisor={advisor}"));
    let predictor = team.predictor.iter().map(|predictor| format!("predictor={}", predictor.name));
    let parameters = team.parameters.iter().map(|(name, value)| format!("{name}={value}"));
    let options: Vec<_> = parameters.chain(advisor).chain(predictor).collect();
    if options.is_empty() { String::new() } else { format!(":{}", options.join(",")) }
}

fn is_file(source: &str) -> bool {
    source.to_ascii_lowercase().ends_with(".wasm")
}

/// Only a colon that `option=` follows starts the options, which leaves `C:\team.wasm` whole.
fn split_options(text: &str) -> (&str, Option<&str>) {
    let starts_options =
        |&(at, _): &(usize, &str)| text[at + 1..].split_once('=').is_some_and(|(name, _)| is_word(name));
    match text.match_indices(':').find(starts_options) {
        Some((at, _)) => (&text[..at], Some(&text[at + 1..])),
        None => (text, None),
    }
}

fn split_version(text: &str) -> (&str, Option<u32>) {
    let versioned = text.rsplit_once('@').and_then(|(name, version)| Some((name, Some(version.parse().ok()?))));
    versioned.unwrap_or((text, None))
}

fn parse_options(options: &str) -> Result<Parameters> {
    if options.len() > LONGEST_OPTIONS {
        return Err(Error::Refused(format!("a team's options may be {LONGEST_OPTIONS} bytes long at most")));
    }
    let mut parameters = Parameters::new();
    for option in options.split(',').map(str::trim).filter(|option| !option.is_empty()) {
        let refuse = |problem: &str| Err(Error::Refused(format!("the option {option:?} {problem}")));
        match option.split_once('=') {
            Some((name, value)) if is_word(name) && value.chars().all(crate::is_printable) => {
                if parameters.insert(name.into(), value.into()).is_some() {
                    return refuse("is given twice");
                }
            }
            _ => return refuse("is not of the form name=value\n  help: options are parted by commas: team:a=1,b=0.5"),
        }
    }
    Ok(parameters)
}

fn is_word(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|character| character.is_ascii_alphanumeric() || "_-.".contains(character))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(typed: &str, source: &str, version: Option<u32>, options: &str) {
        let team: TeamRef = typed.parse().unwrap();
        assert_eq!((team.source.as_str(), team.version, suffix(&team).as_str()), (source, version, options));
    }

    #[test]
    fn each_form_is_read() {
        check("Red Star", "Red Star", None, "");
        check("Red Star@12", "Red Star", Some(12), "");
        check("me@home", "me@home", None, "");
        check("planner@2:b=x=y, a=0.5,", "planner", Some(2), ":a=0.5,b=x=y");
        check(r"C:\teams\a@2.wasm:depth=3", r"C:\teams\a@2.wasm", None, ":depth=3");
        check("chaser:name=Other", "chaser", None, "");
    }

    #[test]
    fn bad_options_are_refused() {
        for (typed, reason) in [
            ("a:x=0,5", "name=value"),
            ("a:x=1,x=2", "twice"),
            ("a:predictor=x", "no such template"),
            ("a:advisor=x", "advisor=off"),
        ] {
            assert!(typed.parse::<TeamRef>().unwrap_err().to_string().contains(reason), "{typed}");
        }
    }
}
