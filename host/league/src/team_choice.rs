//! A team as somebody asks for it.

use std::fmt;
use std::str::FromStr;

use touchline_match::Options;
use touchline_sandbox::Parameters;

use crate::error::refusal::Refusal;
use crate::error::{Error, Result};
use crate::extensions::settings::{OptionFile, take_team_options, team_option_words, template};
use crate::name::{Name, is_printable};
use crate::team_syntax::{is_file, is_word, split_options, split_version};

const LONGEST_OPTIONS: usize = 2000;

/// A file or a name, perhaps with a version, another name, parameters and options. It may not exist.
#[derive(Clone, Debug, PartialEq)]
pub struct TeamChoice {
    typed: String,
    /// A path or a name.
    pub(crate) source: String,
    pub(crate) version: Option<u32>,
    /// From the option `name`.
    pub(crate) alias: Option<Name>,
    pub(crate) parameters: Parameters,
    /// Those that are for the game, and not for the team.
    pub(crate) options: Options,
    pub(crate) may_be_file: bool,
}

impl TeamChoice {
    /// `load` finds the file that an option names.
    pub fn parse<E: From<Error>>(
        typed: &str,
        load: impl FnOnce(&str) -> Result<OptionFile, E>,
    ) -> Result<TeamChoice, E> {
        let (team, options) = split_options(typed);
        let mut parameters = options.map_or(Ok(Parameters::new()), parse_options)?;
        let alias = parameters.remove("name").map(|name| Name::new(&name)).transpose()?;
        let options = take_team_options(typed, &mut parameters, load)?;
        Ok(TeamChoice { typed: typed.into(), alias, parameters, options, may_be_file: true, ..TeamChoice::named(team) })
    }

    /// A submitted or bundled team, perhaps with a version. This is for visitors: it is never a file,
    /// and has no options.
    pub fn named(typed: &str) -> TeamChoice {
        let ((source, version), (alias, parameters, options)) = (split_version(typed), Default::default());
        TeamChoice {
            typed: typed.into(),
            source: source.into(),
            version,
            alias,
            parameters,
            options,
            may_be_file: false,
        }
    }

    pub fn in_version(self, version: u32) -> TeamChoice {
        TeamChoice { version: Some(version), ..self }
    }

    pub fn parameters(&self) -> &Parameters {
        &self.parameters
    }

    /// What to type for the same team with these parameters, and any others as they are.
    pub fn typed_with(&self, changed: &Parameters) -> String {
        let (team, options) = split_options(&self.typed);
        let is_kept =
            |option: &&str| option.split_once('=').is_some_and(|(name, _)| !changed.contains_key(name.trim()));
        let kept = options.unwrap_or_default().split(',').filter(is_kept).map(String::from);
        let all = Vec::from_iter(kept.chain(changed.iter().map(|(name, value)| format!("{name}={value}"))));
        format!("{team}:{}", all.join(","))
    }

    pub(crate) fn is_file(&self) -> bool {
        self.may_be_file && is_file(&self.source)
    }

    /// The parameters and the options as a name shows them, colon and all.
    pub(crate) fn suffix(&self) -> String {
        let parameters = self.parameters.iter().map(|(name, value)| format!("{name}={value}"));
        let words = Vec::from_iter(parameters.chain(team_option_words(&self.options)));
        if words.is_empty() { String::new() } else { format!(":{}", words.join(",")) }
    }
}

impl FromStr for TeamChoice {
    type Err = Error;

    /// An option can name a template, but no file.
    fn from_str(typed: &str) -> Result<TeamChoice> {
        TeamChoice::parse(typed, template)
    }
}

impl fmt::Display for TeamChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.typed)
    }
}

fn parse_options(options: &str) -> Result<Parameters> {
    if options.len() > LONGEST_OPTIONS {
        return Err(Refusal::LongOptions { limit: LONGEST_OPTIONS }.into());
    }
    let mut parameters = Parameters::new();
    for option in options.split(',').map(str::trim).filter(|option| !option.is_empty()) {
        let parts = option.split_once('=').filter(|(name, value)| is_word(name) && value.chars().all(is_printable));
        let (name, value) = parts.ok_or_else(|| Refusal::OptionForm { option: option.into() })?;
        if parameters.insert(name.into(), value.into()).is_some() {
            return Err(Refusal::OptionTwice { option: option.into() }.into());
        }
    }
    Ok(parameters)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(typed: &str, source: &str, version: Option<u32>, options: &str) {
        let team: TeamChoice = typed.parse().unwrap();
        assert_eq!((team.source.as_str(), team.version, team.suffix().as_str()), (source, version, options));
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
            assert!(typed.parse::<TeamChoice>().unwrap_err().to_string().contains(reason), "{typed}");
        }
    }
}
