//! Who advises whom, and who has allowed it.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use touchline_advisor::{Caps, Client, DEFAULT_MODEL, DEFAULT_URL};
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
}

/// What somebody asked for. The rest is the default, or a resumed tournament's own.
#[derive(Clone, Debug, Default)]
pub struct AdvisorChoices {
    pub url: Option<String>,
    pub model: Option<String>,
    pub no_vision: bool,
}

/// The organiser's permission to send requests, and its limits. Without one, nothing is sent anywhere.
#[derive(Clone, Debug)]
pub struct AdvisorPermission {
    pub choices: AdvisorChoices,
    pub caps: Caps,
    pub timeout: Duration,
}

impl AdvisorChoices {
    pub fn settings(&self) -> AdvisorSettings {
        AdvisorSettings {
            url: self.url.clone().unwrap_or(DEFAULT_URL.into()),
            model: self.model.clone().unwrap_or(DEFAULT_MODEL.into()),
            vision: !self.no_vision,
        }
    }

    /// The address may change, as a local server's port does; what answers there may not.
    pub(crate) fn differences(&self, pinned: Option<&AdvisorSettings>) -> Vec<Difference> {
        let Some(pinned) = pinned else { return vec![Difference::NoAdvisor] };
        let model = Setting::AdvisorModel.difference(self.model.as_ref(), &pinned.model);
        model.into_iter().chain((self.no_vision && pinned.vision).then_some(Difference::AdvisorHasVision)).collect()
    }
}

impl AdvisorPermission {
    /// Sends nothing, so it also serves to find a bad address or a missing key early.
    pub fn client(&self, url: &str) -> Result<Client> {
        Ok(Client::new(url, self.timeout, |name| std::env::var(name).ok()).map_err(Refusal::Advisor)?)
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
