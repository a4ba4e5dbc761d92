//! Advised matches: who advises whom, and what a run of them shares.

mod consultant;
mod cores;

use std::num::NonZero;
use std::sync::atomic::AtomicU32;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use touchline_advisor::{Budget, Caps, Client, DEFAULT_MODEL, DEFAULT_URL, Spent, Stop};
use touchline_match::football::most_requests;
use touchline_match::{Game, Side};
use touchline_sandbox::{Entrant, Loaded};

use self::cores::Cores;
use crate::{Error, League, Pace, Playable, Result, Settings, Tournament};

/// In place of a model: no advice, and the free offline advisor.
pub(crate) const OFF: &str = "off";
pub(crate) const RANDOM: &str = "random";
/// So many matches are kept in progress, since each spends most of its time waiting.
const MATCHES_AT_ONCE: NonZero<usize> = NonZero::new(64).unwrap();

/// The advisor of every entrant that opts in and names none of its own. A tournament pins it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AdvisorSettings {
    pub url: String,
    pub model: String,
    pub vision: bool,
}

/// What somebody asked for with `--advisor`. The rest is the default, or a resumed tournament's own.
#[derive(Clone, Debug, Default)]
pub struct AdvisorChoices {
    pub url: Option<String>,
    pub model: Option<String>,
    pub no_vision: bool,
}

/// The organiser's leave to send requests, and its limits. Without one, nothing is sent anywhere.
#[derive(Clone, Debug)]
pub struct Leave {
    pub choices: AdvisorChoices,
    pub caps: Caps,
    pub timeout: Duration,
}

/// The advisor's side of one run of matches.
pub struct Advising {
    settings: Option<AdvisorSettings>,
    /// None if no entrant is advised by a service.
    client: Option<Client>,
    budget: Budget,
    /// What stored answers are filed under; none for a match that is not stored.
    scope: Option<String>,
    cores: Cores,
    failures_in_a_row: AtomicU32,
    /// Once one match is stopped, all are.
    stop: Mutex<Option<Stop>>,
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
    pub(crate) fn differences(&self, pinned: Option<&AdvisorSettings>) -> Vec<String> {
        let Some(pinned) = pinned else { return vec!["it is played without --advisor".into()] };
        let model = self.model.iter().filter(|model| **model != pinned.model);
        let vision = (self.no_vision && pinned.vision).then(|| "it is played without --advisor-no-vision".into());
        model.map(|model| format!("--advisor-model is {}, not {model}", pinned.model)).chain(vision).collect()
    }
}

impl Leave {
    /// Sends nothing, so it also serves to find a bad address or a missing key early.
    pub fn client(&self, url: &str) -> Result<Client> {
        Client::new(url, self.timeout, |name| std::env::var(name).ok()).map_err(|stop| Error::Refused(stop.0))
    }
}

impl Advising {
    pub fn spent(&self) -> Spent {
        self.budget.spent()
    }

    pub fn is_remote(&self) -> bool {
        self.client.is_some()
    }

    pub(crate) fn workers(&self, pace: Pace) -> NonZero<usize> {
        if self.is_remote() { pace.cores().max(MATCHES_AT_ONCE) } else { pace.cores() }
    }

    /// The model that would advise this entrant, if it opts in.
    fn model<'a>(&'a self, entrant: &'a Entrant) -> Option<&'a str> {
        model(self.settings.as_ref(), entrant)
    }

    fn stopped(&self) -> Option<Stop> {
        self.stop.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Gives the first reason for stopping, which may be an earlier one.
    fn halt(&self, stop: Stop) -> Stop {
        self.stop.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(stop).clone()
    }
}

impl League {
    /// For one match, or with `pace` for a comparison, whose answers are stored.
    pub fn advising_between(&self, playable: &Playable, leave: Option<&Leave>, pace: Option<Pace>) -> Result<Advising> {
        let settings = leave.map(|leave| leave.choices.settings());
        let scope = pace.and(settings.as_ref()).map(|settings| format!("compare {}", crate::record::json(settings)));
        advising(settings, playable.spec.entrants.iter(), leave, scope, pace.unwrap_or_default())
    }

    pub fn advising_in(&self, tournament: &Tournament, leave: Option<&Leave>, pace: Pace) -> Result<Advising> {
        let mut settings = tournament.settings.advisor.clone();
        if let Some(leave) = leave {
            if let [difference, ..] = leave.choices.differences(settings.as_ref()).as_slice() {
                return Err(Error::Refused(format!("{} differs from this command: {difference}", tournament.name)));
            }
            settings.iter_mut().zip(&leave.choices.url).for_each(|(settings, url)| settings.url = url.clone());
        }
        let entrants =
            tournament.active().map(|entry| &entry.entrant).filter(|_| tournament.played < tournament.matches);
        advising(settings, entrants, leave, Some(format!("tournament {}", tournament.id)), pace)
    }

    /// The most requests that one such match can make of a service.
    pub fn most_requests(&self, advising: &Advising, playable: &Playable) -> u32 {
        let remote = self.advisors(advising, playable).into_iter().flatten().filter(|model| *model != RANDOM);
        remote.count() as u32 * most_requests(&playable.spec.rules)
    }

    /// The same, for all of a tournament's unplayed matches.
    pub fn most_requests_left(&self, advising: &Advising, tournament: &Tournament) -> Result<u64> {
        let rules = &tournament.settings.rules;
        let mut advised = std::collections::HashSet::new();
        for entry in
            tournament.active().filter(|entry| advising.model(&entry.entrant).is_some_and(|model| model != RANDOM))
        {
            advised.extend(
                self.opts_in(rules.game, &*self.load(rules.game, entry.entrant.component)?).then_some(entry.id),
            );
        }
        let mut sides = 0;
        for row in self.unplayed_rows(tournament, 5000) {
            let fixture = row?.fixture;
            sides += [fixture.left_id, fixture.right_id].iter().filter(|id| advised.contains(id)).count() as u64;
        }
        Ok(sides * u64::from(most_requests(rules)))
    }

    fn advisors<'a>(&self, advising: &'a Advising, playable: &'a Playable) -> [Option<&'a str>; 2] {
        let (spec, teams) = (&playable.spec, &playable.teams);
        Side::BOTH
            .map(|side| advising.model(&spec.entrants[side]).filter(|_| self.opts_in(spec.rules.game, &teams[side])))
    }

    fn opts_in(&self, game: Game, team: &Loaded) -> bool {
        game == Game::Football && self.sandbox.describe(team).is_ok_and(|said| said.wants_advice)
    }
}

impl Settings {
    /// An entrant's own model needs the organiser's address and leave as much as the common one does.
    pub(crate) fn check_advisor(&self, entrant: &Entrant) -> Result<()> {
        match model(None, entrant) {
            Some(model) if model != RANDOM && self.advisor.is_none() => Err(needs_leave(model)),
            _ => Ok(()),
        }
    }
}

fn model<'a>(settings: Option<&'a AdvisorSettings>, entrant: &'a Entrant) -> Option<&'a str> {
    entrant.advisor.as_deref().or(settings.map(|settings| settings.model.as_str())).filter(|model| *model != OFF)
}

fn needs_leave(model: &str) -> Error {
    Error::Refused(format!("teams are to be advised by {model}, and nothing is sent anywhere without --advisor"))
}

fn advising<'a>(
    settings: Option<AdvisorSettings>,
    mut entrants: impl Iterator<Item = &'a Entrant>,
    leave: Option<&Leave>,
    scope: Option<String>,
    pace: Pace,
) -> Result<Advising> {
    let remote = entrants
        .find_map(|entrant| model(settings.as_ref(), entrant).filter(|model| *model != RANDOM).map(String::from));
    let client = match (remote, leave.zip(settings.as_ref())) {
        (None, _) => None,
        (Some(_), Some((leave, settings))) => Some(leave.client(&settings.url)?),
        (Some(model), None) => return Err(needs_leave(&model)),
    };
    Ok(Advising {
        budget: Budget::new(leave.map_or(Caps::STANDARD, |leave| leave.caps)),
        cores: Cores::new(pace.cores().get()),
        failures_in_a_row: 0.into(),
        stop: Mutex::default(),
        settings,
        client,
        scope,
    })
}
