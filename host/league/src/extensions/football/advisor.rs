//! Who advises whom, and who has allowed it.

use std::num::NonZero;
use std::ops::Not;

use serde::{Deserialize, Serialize};
use touchline_advisor::{Caps, Client, DEFAULT_MODEL, DEFAULT_URL, Template, Terms};
use touchline_games::football::ADVICE_TICKS;
use touchline_sandbox::TeamSpec;

use crate::error::Result;
use crate::error::difference::{Difference, Setting};
use crate::error::refusal::Refusal;

/// In place of a model: no advice, and the free offline advisor.
pub(super) const OFF: &str = "off";
pub(super) const RANDOM: &str = "random";

/// The advisor of every entrant that opts in and names none of its own. A tournament pins it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AdvisorSettings {
    pub url: String,
    pub model: String,
    pub vision: bool,
    // These are left out where they are as usual, since a comparison's answers are stored under this JSON.
    /// The ticks from one piece of advice to the next, if they are not the usual.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub every: Option<NonZero<u32>>,
    /// In place of the standard one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub prompt: Option<Template>,
    /// Whether a team's brief is put in its prompts.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub briefs: bool,
}

/// What somebody asked for. The rest is the default, or a resumed tournament's own.
#[derive(Clone, Debug, Default)]
pub struct AdvisorChoices {
    pub url: Option<String>,
    pub model: Option<String>,
    pub no_vision: bool,
    pub every: Option<NonZero<u32>>,
    pub prompt: Option<Template>,
    pub briefs: bool,
}

/// The organiser's permission to send requests, and its limits. Without one, nothing is sent anywhere.
#[derive(Clone, Debug)]
pub struct AdvisorPermission {
    pub choices: AdvisorChoices,
    pub caps: Caps,
    pub terms: Terms,
}

impl AdvisorSettings {
    /// A second.
    pub const FEWEST_TICKS_BETWEEN: u32 = 60;

    pub fn ticks_between(&self) -> NonZero<u32> {
        self.every.unwrap_or(ADVICE_TICKS)
    }

    pub fn template(&self) -> Template {
        self.prompt.clone().unwrap_or_default()
    }
}

impl AdvisorChoices {
    pub fn settings(&self) -> AdvisorSettings {
        AdvisorSettings {
            url: self.url.clone().unwrap_or(DEFAULT_URL.into()),
            model: self.model.clone().unwrap_or(DEFAULT_MODEL.into()),
            vision: !self.no_vision,
            every: self.every.filter(|every| *every != ADVICE_TICKS),
            prompt: self.prompt.clone(),
            briefs: self.briefs,
        }
    }

    /// The address may change, as a local server's port does; what answers there may not.
    pub(crate) fn differences(&self, pinned: Option<&AdvisorSettings>) -> Vec<Difference> {
        let Some(pinned) = pinned else { return vec![Difference::NoAdvisor] };
        let differences = [
            Setting::AdvisorModel.difference(self.model.as_ref(), &pinned.model),
            (self.no_vision && pinned.vision).then_some(Difference::AdvisorHasVision),
            Setting::AdvisorEvery.difference(self.every, pinned.ticks_between()),
            self.prompt.as_ref().filter(|prompt| **prompt != pinned.template()).map(|_| Difference::AdvisorPrompt),
            (self.briefs && !pinned.briefs).then_some(Difference::NoBriefs),
        ];
        differences.into_iter().flatten().collect()
    }
}

impl AdvisorPermission {
    /// The same model and caps, for a tournament that has its own prompt and its own rate of advice.
    pub fn for_any_prompt(&self) -> AdvisorPermission {
        let choices = AdvisorChoices { every: None, prompt: None, briefs: false, ..self.choices.clone() };
        AdvisorPermission { choices, ..*self }
    }

    /// Sends nothing, so it also serves to find a bad address or a missing key early.
    pub fn client(&self, url: &str) -> Result<Client> {
        Ok(Client::new(url, self.terms, |name| std::env::var(name).ok()).map_err(Refusal::Advisor)?)
    }
}

/// A new tournament's advisor, if requests could be sent to it.
pub(crate) fn pin_advisor(permission: &AdvisorPermission) -> Result<AdvisorSettings> {
    let settings = permission.choices.settings();
    if settings.model != RANDOM {
        permission.client(&settings.url)?;
    }
    Ok(settings)
}

/// An entrant's own model needs the organiser's address and permission as much as the common one does.
pub(crate) fn check_team_advisor(pinned: Option<&AdvisorSettings>, team: &TeamSpec) -> Result<()> {
    match remote_model(None, team) {
        Some(model) if pinned.is_none() => Err(Refusal::AdviceNotPermitted { model: model.into() }.into()),
        _ => Ok(()),
    }
}

pub(crate) fn has_own_advisor(team: &TeamSpec) -> bool {
    model(None, team).is_some()
}

/// The model that would advise this team, if it opts in.
pub(super) fn model<'a>(common: Option<&'a AdvisorSettings>, team: &'a TeamSpec) -> Option<&'a str> {
    let own = team.options.0.get("advisor").and_then(|advisor| advisor.as_str());
    own.or(common.map(|common| common.model.as_str())).filter(|model| *model != OFF)
}

/// The same, if it is one that a service answers for.
pub(super) fn remote_model<'a>(common: Option<&'a AdvisorSettings>, team: &'a TeamSpec) -> Option<&'a str> {
    model(common, team).filter(|model| *model != RANDOM)
}
