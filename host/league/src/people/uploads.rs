//! Taking in what participants send. All that depends on the time is decided here, as it arrives, so nothing
//! that delays the check can cost anybody their place.

use jiff::Timestamp;
use touchline_sandbox::ComponentHash;
use touchline_store::{AttemptRow, Db, Moment, Outcome};

use super::People;
use super::participants::{Participant, row};
use super::permit::Permit;
use super::receipts::{Receipt, attempt};
use super::tokens::note_use;
use crate::error::denial::Denial;
use crate::error::refusal::Refusal;
use crate::error::{Kind, Result};
use crate::name::Name;
use crate::random::random_hex;
use crate::roster::teams::{Team, version_row};

pub struct Upload<'a> {
    pub by: &'a Participant,
    /// Whom an organiser is sending it for. They are then held to no deadline or quota.
    pub owner: Option<&'a Participant>,
    pub team: &'a str,
    pub arrived_at: Timestamp,
    /// Or why they did not all arrive.
    pub bytes: Result<Vec<u8>, String>,
}

impl People<'_> {
    /// Stores an upload with its receipt, which is pending or else says why it is refused.
    pub fn receive(&self, Upload { by, owner, team, arrived_at, bytes }: Upload<'_>) -> Result<Receipt> {
        let owner = owner.filter(|owner| owner.id != by.id);
        if owner.is_some() && !by.organiser {
            return Err(Denial::NotAnOrganiser.into());
        }
        let sha256 = bytes.as_ref().ok().map(|bytes| ComponentHash::of(bytes).to_string());
        let new = AttemptRow {
            receipt: random_hex::<8>()?,
            participant_id: owner.unwrap_or(by).id,
            uploaded_by: owner.and(Some(by.id)),
            team: touchline_source::brief(team),
            arrived_at: arrived_at.as_millisecond(),
            sha256,
            outcome: Some(Outcome::Waiting),
            steps: "[]".into(),
            ..AttemptRow::default()
        };
        self.league.store.write(|db| {
            row(db, by.id).and_then(|sender| note_use(db, sender))?;
            let bytes: Result<_> = bytes.map_err(|reason| Refusal::NotReceived { reason }.into());
            let admitted = bytes.and_then(|bytes| {
                let name = Name::new(team)?;
                Ok((self.admit(db, &new, &name, arrived_at, bytes.len())?, name, bytes))
            });
            match admitted {
                Ok((counts_at, name, bytes)) => {
                    let id = db.add_attempt(&new)?;
                    db.queue_upload(id, name.as_str(), &name.key(), counts_at.as_millisecond(), &bytes)?;
                }
                Err(error) if error.kind() == Kind::Trouble => return Err(error),
                Err(error) => _ = db.add_attempt(&self.refused(new.clone(), &error))?,
            }
            Receipt::new(attempt(db, &new.receipt)?)
        })
    }

    /// Makes an earlier version the one that the team plays. An organiser can bring back a retired team so.
    pub fn restore(&self, by: &Participant, team: &str, version: u32, at: Timestamp) -> Result<Team> {
        self.league.store.write(|db| {
            let name = Name::new(&self.league.roster().row(db, team)?.version.name)?;
            let permit = Permit::new(self.league, db, by.id, false, &name)?;
            permit.check_name(db)?;
            let counts_at = permit.check_time(at)?.as_millisecond();
            let wanted = version_row(team, db.versions(&name.key())?, version)?;
            // Even if it plays now: an upload that waits, or one since the deadline, may have to be overruled.
            db.change_roster(&wanted, true, Moment { at: counts_at, follows: None })?;
            Team::new(wanted, true)
        })
    }

    /// Gives the time from which it counts.
    fn admit(&self, db: &mut Db<'_>, new: &AttemptRow, name: &Name, at: Timestamp, bytes: usize) -> Result<Timestamp> {
        let permit = Permit::new(self.league, db, new.participant_id, new.uploaded_by.is_some(), name)?;
        permit.check_name(db)?;
        permit.check_unclaimed(db)?;
        let counts_at = permit.check_time(at)?;
        permit.check_quota(db, new.arrived_at, bytes, new.sha256.as_deref().unwrap_or_default())?;
        Ok(counts_at)
    }
}
