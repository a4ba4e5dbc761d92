//! Who may change which team, until when, and how often.

use jiff::Timestamp;
use serde::Serialize;
use touchline_store::{Db, Millis, ParticipantRow, RosterRow};
use utoipa::ToSchema;

use super::People;
use super::participants::{Participant, row};
use super::policy::Policy;
use crate::error::Result;
use crate::error::denial::Denial;
use crate::error::refusal::Refusal;
use crate::league::League;
use crate::name::{Name, key};
use crate::stored::{now, timestamp};

const DAY: Millis = 24 * 60 * 60 * 1000;
const FREE_IN_THE_QUEUE: usize = 3;

/// What one participant is held to, and how much of it they have used.
#[derive(Debug, Serialize, ToSchema)]
pub struct Allowance {
    /// With their extension.
    #[schema(required)]
    pub deadline: Option<Timestamp>,
    pub space_mib: u32,
    pub bytes_used: u64,
    pub versions_a_day: u32,
    /// In the last 24 hours.
    pub versions_used: u32,
}

/// One participant's wish to change one team.
pub(super) struct Permit<'a> {
    league: &'a League,
    owner: ParticipantRow,
    /// Whether an organiser is doing it for them.
    is_helped: bool,
    name: &'a Name,
    policy: Policy,
    roster: Vec<RosterRow>,
}

impl People<'_> {
    pub fn allowance(&self, of: &Participant) -> Result<Allowance> {
        self.league.store.read(|db| {
            let policy = Policy::read(db)?;
            Ok(Allowance {
                deadline: policy.deadline_with(of.extension),
                space_mib: policy.space_mib,
                bytes_used: db.space_used(of.id)?,
                versions_a_day: policy.versions_a_day,
                versions_used: db.version_times(of.id, now() - DAY)?.len() as u32,
            })
        })
    }
}

impl<'a> Permit<'a> {
    pub fn new(league: &'a League, db: &mut Db<'_>, owner: i64, is_helped: bool, name: &'a Name) -> Result<Permit<'a>> {
        Ok(Permit {
            league,
            owner: row(db, owner)?,
            is_helped,
            name,
            policy: Policy::read(db)?,
            roster: db.roster(None)?,
        })
    }

    /// Fails unless the team is theirs, or can be. Says whether it is to become theirs.
    pub fn check_name(&self, db: &mut Db<'_>) -> Result<bool> {
        if self.is_exempt() {
            return Ok(self.team().is_none());
        }
        if let Some(team) = self.team() {
            let owner = team.version.owner_id.map(|id| db.participant(id)).transpose()?.flatten();
            match owner {
                Some(owner) if owner.id == self.owner.id => return Ok(false),
                None if self.is_helped => {}
                _ => return Err(Denial::NotTheirs { team: self.name.to_string() }.into()),
            }
        }
        // It could only ever have that team's bytes.
        if self.is_bundled(&self.name.key()) {
            return Err(Refusal::BundledName { name: self.name.to_string() }.into());
        }
        let owned = self.roster.iter().filter(|team| team.version.owner_id == Some(self.owner.id));
        let owned = owned.filter(|team| team.active && !self.is_bundled(&team.version.key));
        let (owned, limit) = (Vec::from_iter(owned.map(|team| team.version.name.clone())), self.policy.teams_each);
        if owned.len() >= limit as usize { Err(Denial::TooManyTeams { limit, owned }.into()) } else { Ok(true) }
    }

    /// Fails unless they may change it at this time. Gives the time from which the change counts: for one that is
    /// let in late, the deadline, so that the roster as it stood then has it.
    pub fn check_time(&self, at: Timestamp) -> Result<Timestamp> {
        if self.is_exempt() {
            return Ok(at);
        }
        if !self.is_helped {
            if self.team().is_some_and(|team| !team.active) {
                return Err(Denial::Retired { team: self.name.to_string() }.into());
            }
            let own = self.policy.deadline_with(self.owner.deadline.map(timestamp).transpose()?);
            if let Some(deadline) = own.filter(|deadline| at > *deadline) {
                return Err(Denial::TooLate { deadline }.into());
            }
        }
        Ok(self.policy.deadline.map_or(at, |deadline| deadline.min(at)))
    }

    /// Fails if somebody else was first to send a team of this name, which is still in its check.
    pub fn check_unclaimed(&self, db: &mut Db<'_>) -> Result<()> {
        let key = self.name.key();
        let is_claimed = db.uploads()?.iter().any(|one| one.key == key && one.participant_id != self.owner.id);
        if is_claimed && self.team().is_none() && !self.is_exempt() {
            return Err(Denial::NotTheirs { team: self.name.to_string() }.into());
        }
        Ok(())
    }

    /// A file that the team has had before makes no new version, so it is let in regardless, unless that would let
    /// somebody fill the queue with copies.
    pub fn check_quota(&self, db: &mut Db<'_>, at: Millis, bytes: usize, sha256: &str) -> Result<()> {
        let (id, team) = (self.owner.id, self.name.key());
        let is_known = db.versions(&team)?.iter().any(|version| version.component == sha256)
            || db.accepted_as(id, sha256)?.iter().any(|typed| key(typed) == team);
        let waiting = db.uploads()?.iter().filter(|upload| upload.participant_id == id).count();
        if self.is_exempt() || self.is_helped || is_known && waiting < FREE_IN_THE_QUEUE {
            return Ok(());
        }
        let (needed, limit_mib) = (db.space_used(id)? + bytes as u64, self.policy.space_mib);
        if needed > u64::from(limit_mib) << 20 {
            return Err(Denial::NoSpace { needed_mib: needed.div_ceil(1 << 20), limit_mib }.into());
        }
        let (times, limit) = (db.version_times(id, at - DAY)?, self.policy.versions_a_day);
        let Some(surplus) = times.len().checked_sub(limit as usize) else { return Ok(()) };
        let next = times.get(surplus).map(|time| timestamp(time + DAY)).transpose()?;
        Err(Denial::TooManyVersions { limit, next }.into())
    }

    fn team(&self) -> Option<&RosterRow> {
        let key = self.name.key();
        self.roster.iter().find(|team| team.version.key == key)
    }

    fn is_exempt(&self) -> bool {
        self.owner.organiser
    }

    fn is_bundled(&self, key: &str) -> bool {
        self.league.roster().keeper_of(key).is_some()
    }
}
