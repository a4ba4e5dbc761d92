//! The record of every upload.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use touchline_store::{AttemptRow, Db, Outcome};
use utoipa::ToSchema;

use super::People;
use super::participants::Participant;
use crate::error::denial::Denial;
use crate::error::missing::Missing;
use crate::error::refusal::Refusal;
use crate::error::{Error, Kind, Result};
use crate::roster::check::Step;
use crate::roster::submit::SubmissionKind;
use crate::stored::{Stored, json, timestamp};

const PENDING: &str = "it has arrived, and is waiting for its check";

/// The record of one upload, accepted or not.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Receipt {
    pub receipt: String,
    pub participant: String,
    /// The organiser who sent it for them.
    pub uploaded_by: Option<String>,
    pub team: String,
    pub arrived_at: Timestamp,
    pub sha256: Option<String>,
    /// It is stored and has not been checked. If it passes, it counts from when it arrived.
    #[serde(default)]
    pub pending: bool,
    pub accepted: bool,
    pub version: Option<u32>,
    /// What an accepted one did to the team.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub change: Option<SubmissionKind>,
    /// Why it is not accepted.
    pub reason: Option<String>,
    pub steps: Vec<Step>,
    /// Whether it was refused for who sent it or when, and not for what it is.
    #[serde(skip)]
    pub is_forbidden: bool,
}

impl People<'_> {
    /// One participant's, or everybody's; newest first.
    pub fn receipts(&self, of: Option<&Participant>, limit: u32) -> Result<Vec<Receipt>> {
        let rows = self.league.store.read(|db| db.attempts(of.map(|one| one.id), limit))?;
        rows.into_iter().map(Receipt::new).collect()
    }

    /// The same, of those that wait for their checks.
    pub fn pending_receipts(&self, of: Option<&Participant>) -> Result<Vec<Receipt>> {
        let rows = self.league.store.read_if_any(|db| db.waiting_attempts())?.into_iter();
        rows.filter(|row| of.is_none_or(|one| one.id == row.participant_id)).map(Receipt::new).collect()
    }

    /// Somebody else's is not found, but by an organiser.
    pub fn receipt(&self, receipt: &str, reader: &Participant) -> Result<Receipt> {
        let row = self.league.store.read(|db| attempt(db, receipt))?;
        if reader.organiser || reader.id == row.participant_id { Receipt::new(row) } else { Err(missing(receipt)) }
    }

    /// Refuses an upload that waits, as when this machine cannot check it.
    pub fn withdraw(&self, receipt: &str) -> Result<Receipt> {
        self.league.store.write(|db| {
            if attempt(db, receipt)?.outcome != Some(Outcome::Waiting) {
                return Err(Refusal::Settled { receipt: receipt.into() }.into());
            }
            self.refuse(db, receipt, &Denial::Withdrawn.into(), &[])?;
            Receipt::new(attempt(db, receipt)?)
        })
    }

    pub(super) fn refuse(&self, db: &mut Db<'_>, receipt: &str, why: &Error, steps: &[Step]) -> Result<()> {
        let row = AttemptRow { steps: json(&steps), ..attempt(db, receipt)? };
        Ok(db.settle_attempt(&self.refused(row, why))?)
    }

    pub(super) fn refused(&self, row: AttemptRow, why: &Error) -> AttemptRow {
        let outcome = if why.kind() == Kind::Forbidden { Outcome::Forbidden } else { Outcome::Refused };
        AttemptRow { outcome: Some(outcome), reason: Some((self.league.wording)(why)), ..row }
    }
}

impl Receipt {
    pub(super) fn new(row: AttemptRow) -> Result<Receipt> {
        let pending = row.outcome == Some(Outcome::Waiting);
        Ok(Receipt {
            arrived_at: timestamp(row.arrived_at)?,
            steps: serde_json::from_str(&row.steps).stored("an upload's check")?,
            receipt: row.receipt,
            participant: row.participant,
            uploaded_by: row.uploader,
            team: row.team,
            sha256: row.sha256,
            pending,
            accepted: row.version.is_some(),
            version: row.version,
            change: CHANGES.into_iter().find(|(_, outcome)| row.outcome == Some(*outcome)).map(|(change, _)| change),
            reason: row.reason.or_else(|| pending.then(|| PENDING.into())),
            is_forbidden: row.outcome == Some(Outcome::Forbidden),
        })
    }
}

pub(super) const CHANGES: [(SubmissionKind, Outcome); 4] = [
    (SubmissionKind::NewTeam, Outcome::NewTeam),
    (SubmissionKind::NewVersion, Outcome::NewVersion),
    (SubmissionKind::Restored, Outcome::Restored),
    (SubmissionKind::Unchanged, Outcome::Unchanged),
];

pub(super) fn attempt(db: &mut Db<'_>, receipt: &str) -> Result<AttemptRow> {
    db.attempt(receipt)?.ok_or_else(|| missing(receipt))
}

fn missing(receipt: &str) -> Error {
    Missing::Receipt { receipt: touchline_source::brief(receipt) }.into()
}
