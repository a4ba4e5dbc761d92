//! The words after a team's name that are not its parameters: `advisor`, `advisor-model` and `predictor`.

use touchline_games::football::{Algorithm, TeamOptions};
use touchline_lab::{TEMPLATES, Template};
use touchline_match::Options;
use touchline_sandbox::Parameters;

use super::advisor::{OFF, RANDOM};
use crate::error::missing::{Missing, closest};
use crate::error::refusal::Refusal;
use crate::error::{Error, Result};

/// What an option that names a file is loaded as.
pub(crate) type OptionFile = Algorithm;

/// Takes them out of `given`. `typed` is the whole team, for an error.
pub(crate) fn take_team_options<E: From<Error>>(
    typed: &str,
    given: &mut Parameters,
    load: impl FnOnce(&str) -> Result<OptionFile, E>,
) -> Result<Options, E> {
    let advisor = match (given.remove("advisor"), given.remove("advisor-model")) {
        (None, model) => model.filter(|model| !model.is_empty()),
        (Some(advisor), None) if [OFF, RANDOM].contains(&advisor.as_str()) => Some(advisor),
        _ => return Err(Error::from(Refusal::AdvisorOption { typed: typed.into() }).into()),
    };
    let predictor = given.remove("predictor").as_deref().map(load).transpose()?;
    Ok(Options::of(&TeamOptions { advisor, predictor }))
}

/// As a name shows them.
pub(crate) fn team_option_words(options: &Options) -> impl Iterator<Item = String> {
    let TeamOptions { advisor, predictor } = options.read().unwrap_or_default();
    let predictor = predictor.map(|predictor| format!("predictor={}", predictor.name));
    advisor.map(|advisor| format!("advisor={advisor}")).into_iter().chain(predictor)
}

/// Loads one of the lab's templates, and never a file.
pub(crate) fn template(name: &str) -> Result<OptionFile> {
    let closest = || closest(name, TEMPLATES.iter().map(|template| template.name));
    let template = Template::find(name).map_err(|_| Missing::Template { name: name.into(), closest: closest() })?;
    Ok(template.load().algorithm)
}
