//! What participants are held to, and changing that without undoing somebody else's change.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use touchline_store::Db;
use utoipa::ToSchema;

use super::People;
use super::participants::Participant;
use crate::error::Result;
use crate::error::refusal::Refusal;
use crate::stored::{preference, set_preference};

const POLICY: &str = "uploads";
const SERVED: &str = "served with";

/// What participants are held to. An organiser is not.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct Policy {
    /// An upload is in time if its last byte arrives by then.
    pub deadline: Option<Timestamp>,
    pub teams_each: u32,
    /// For all the versions of one participant's teams.
    pub space_mib: u32,
    /// For one participant, in any 24 hours. Each new version has new luck on the ladder.
    pub versions_a_day: u32,
    /// It goes up with each change.
    pub revision: u32,
}

/// What is left out stays as it is.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct PolicyChange {
    pub deadline: Option<Option<Timestamp>>,
    pub teams_each: Option<u32>,
    pub space_mib: Option<u32>,
    pub versions_a_day: Option<u32>,
}

/// What servers have been started with.
#[derive(Default, Serialize, Deserialize)]
struct Served {
    latest: PolicyChange,
    deadlines: Vec<Timestamp>,
}

impl Default for Policy {
    fn default() -> Policy {
        Policy { deadline: None, teams_each: 1, space_mib: 200, versions_a_day: 20, revision: 0 }
    }
}

impl Policy {
    /// An extension never brings a deadline forward, or makes one where there is none.
    pub fn deadline_with(&self, extension: Option<Timestamp>) -> Option<Timestamp> {
        self.deadline.and(self.deadline.max(extension))
    }

    pub(super) fn read(db: &mut Db<'_>) -> Result<Policy> {
        Ok(preference(db, POLICY)?.unwrap_or_default())
    }

    fn change(self, db: &mut Db<'_>, change: PolicyChange) -> Result<Policy> {
        let mut changed = Policy {
            deadline: change.deadline.unwrap_or(self.deadline),
            teams_each: change.teams_each.unwrap_or(self.teams_each),
            space_mib: change.space_mib.unwrap_or(self.space_mib),
            versions_a_day: change.versions_a_day.unwrap_or(self.versions_a_day),
            revision: self.revision,
        };
        changed.revision += u32::from(changed != self);
        set_preference(db, POLICY, Some(&changed)).map(|()| changed)
    }
}

impl People<'_> {
    pub fn policy(&self) -> Result<Policy> {
        self.league.store.read(Policy::read)
    }

    /// With `if_revision`, it is refused unless the policy is still the one that was read.
    pub fn change_policy(&self, change: PolicyChange, if_revision: Option<u32>) -> Result<Policy> {
        self.league.store.write(|db| match Policy::read(db)? {
            policy if if_revision.is_some_and(|read| read != policy.revision) => Err(Refusal::StalePolicy.into()),
            policy => policy.change(db, change),
        })
    }

    /// For what a server is started with. That is often the same as last time, and must not undo what an organiser
    /// has changed since: so only what is new is applied, and no old deadline cuts the present one short.
    pub fn serve_with(&self, given: PolicyChange) -> Result<Policy> {
        self.league.store.write(|db| {
            let (policy, served) = (Policy::read(db)?, preference::<Served>(db, SERVED)?);
            // An earlier release kept no record, so any deadline may be an old one.
            let is_unrecorded = served.is_none() && policy.deadline.is_some();
            let Served { latest, mut deadlines } = served.unwrap_or_default();
            let is_stale = |time: Timestamp| {
                (is_unrecorded || deadlines.contains(&time)) && policy.deadline.is_none_or(|present| time < present)
            };
            let change = PolicyChange {
                deadline: news(given.deadline, latest.deadline).filter(|time| !time.is_some_and(is_stale)),
                teams_each: news(given.teams_each, latest.teams_each),
                space_mib: news(given.space_mib, latest.space_mib),
                versions_a_day: news(given.versions_a_day, latest.versions_a_day),
            };
            let latest = PolicyChange {
                deadline: given.deadline.or(latest.deadline),
                teams_each: given.teams_each.or(latest.teams_each),
                space_mib: given.space_mib.or(latest.space_mib),
                versions_a_day: given.versions_a_day.or(latest.versions_a_day),
            };
            deadlines.extend(given.deadline.flatten().filter(|time| !deadlines.contains(time)));
            set_preference(db, SERVED, Some(&Served { latest, deadlines }))?;
            policy.change(db, change)
        })
    }

    /// Those whose extensions are still running, although the deadline has passed.
    pub fn still_uploading(&self) -> Result<Vec<Participant>> {
        let (policy, now) = (self.policy()?, Some(Timestamp::now()));
        let mut all = self.participants()?;
        all.retain(|one| policy.deadline < now && policy.deadline_with(one.extension) >= now);
        Ok(all)
    }
}

fn news<T: PartialEq>(given: Option<T>, before: Option<T>) -> Option<T> {
    if given == before { None } else { given }
}
