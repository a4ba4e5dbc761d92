//! Who may change which team, and until when.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use touchline_store::Db;
use utoipa::ToSchema;

use super::People;
use super::participants::Participant;
use crate::error::Result;
use crate::error::denial::Denial;
use crate::name::Name;
use crate::stored::{preference, set_preference};

const POLICY: &str = "uploads";

/// What participants are held to. An organiser is not.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Policy {
    /// An upload is in time if its last byte arrives by then.
    pub deadline: Option<Timestamp>,
    pub teams_each: u32,
}

impl Default for Policy {
    fn default() -> Policy {
        Policy { deadline: None, teams_each: 1 }
    }
}

impl People<'_> {
    pub fn policy(&self) -> Result<Policy> {
        self.league.store.read(policy)
    }

    pub fn set_policy(&self, policy: Policy) -> Result<()> {
        self.league.store.write(|db| set_preference(db, POLICY, Some(&policy)))
    }
}

/// Fails unless `by` may change the team of this name at that time. Says whether the name is new.
pub(super) fn permit(db: &mut Db<'_>, by: &Participant, name: &Name, at: Timestamp) -> Result<bool> {
    let (Policy { deadline, teams_each }, roster) = (policy(db)?, db.roster(None)?);
    let existing = roster.iter().find(|row| row.version.key == name.key());
    let owned = roster.iter().filter(|row| row.version.owner_id == Some(by.id));
    let owned = Vec::from_iter(owned.map(|row| row.version.name.clone()));
    let denial = match (existing, deadline) {
        _ if by.organiser => return Ok(existing.is_none()),
        (Some(team), _) if team.version.owner_id != Some(by.id) => Denial::NotTheirs { team: name.to_string() },
        (Some(team), _) if !team.active => Denial::Retired { team: name.to_string() },
        (_, Some(deadline)) if at > deadline => Denial::TooLate { deadline },
        (None, _) if owned.len() >= teams_each as usize => Denial::TooManyTeams { limit: teams_each, owned },
        _ => return Ok(existing.is_none()),
    };
    Err(denial.into())
}

fn policy(db: &mut Db<'_>) -> Result<Policy> {
    Ok(preference(db, POLICY)?.unwrap_or_default())
}
