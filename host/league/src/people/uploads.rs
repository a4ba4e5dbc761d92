//! Teams that participants send, and the record of every attempt.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use touchline_sandbox::ComponentHash;
use touchline_store::AttemptRow;
use utoipa::ToSchema;

use super::People;
use super::participants::Participant;
use super::policy::permit;
use crate::competition::ladder::Ladders;
use crate::error::refusal::Refusal;
use crate::error::{Result, Wording};
use crate::name::Name;
use crate::random::random_hex;
use crate::roster::check::{Grade, Passed, Step};
use crate::roster::submit::Submission;
use crate::roster::teams::{Team, version_row};
use crate::settings::Choices;
use crate::stored::{Stored, json, now, timestamp};

/// The record of one upload, accepted or not.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Receipt {
    pub receipt: String,
    pub participant: String,
    pub team: String,
    pub arrived_at: Timestamp,
    pub sha256: Option<String>,
    pub accepted: bool,
    pub version: Option<u32>,
    pub reason: Option<String>,
    pub steps: Vec<Step>,
}

pub struct Upload<'a> {
    pub by: &'a Participant,
    pub team: &'a str,
    pub arrived_at: Timestamp,
    /// Or why they did not all arrive.
    pub bytes: Result<Vec<u8>, String>,
}

impl People<'_> {
    /// Checks a component as its game's ladder plays, and makes it the team's version if it passes. The inner
    /// error is why it was refused; with the outer one there is no receipt.
    pub fn upload(
        &self,
        upload: Upload<'_>,
        ladders: &Ladders,
        wording: Wording<'_>,
    ) -> Result<(Receipt, Result<Submission>)> {
        let Upload { by, team, arrived_at, bytes } = upload;
        let mut steps = Vec::new();
        let mut row = AttemptRow {
            receipt: random_hex::<8>()?,
            participant_id: by.id,
            team: touchline_source::brief(team),
            arrived_at: arrived_at.as_millisecond(),
            sha256: bytes.as_ref().ok().map(|bytes| ComponentHash::of(bytes).to_string()),
            version: None,
            reason: None,
            steps: String::new(),
        };
        let checked = bytes.map_err(|reason| Refusal::NotReceived { reason }.into()).and_then(|bytes| {
            let name = Name::new(team)?;
            self.league.store.read(|db| permit(db, by, &name, arrived_at))?;
            Ok((self.check(&name, bytes, ladders, wording, &mut steps)?, name))
        });
        row.steps = json(&steps);

        let submission = checked.and_then(|(Passed { component, author }, name)| {
            self.league.store.write(|db| {
                // Somebody else may have taken the name during the check.
                let is_new = permit(db, by, &name, arrived_at)?;
                let submission = self.league.roster().enrol(db, &name, &author, &component, row.arrived_at)?;
                if is_new {
                    db.set_owner(&name.key(), by.id)?;
                }
                db.add_attempt(&AttemptRow { version: Some(submission.team.version), ..row.clone() })?;
                Ok(submission)
            })
        });
        match &submission {
            Ok(submission) => row.version = Some(submission.team.version),
            Err(error) => {
                row.reason = Some(wording(error));
                self.league.store.write(|db| db.add_attempt(&row))?;
            }
        }
        Ok((Receipt::new(row, &by.name)?, submission))
    }

    /// One participant's, or everybody's; newest first.
    pub fn receipts(&self, of: Option<&Participant>, limit: u32) -> Result<Vec<Receipt>> {
        self.league.store.read(|db| {
            let people = db.participants()?;
            let name = |id| people.iter().find(|one| one.id == id).map_or("", |one| &one.name);
            let rows = db.attempts(of.map(|one| one.id), limit)?;
            rows.into_iter()
                .map(|row| (name(row.participant_id), row))
                .map(|(name, row)| Receipt::new(row, name))
                .collect()
        })
    }

    /// Makes an earlier version the one that the team plays.
    pub fn restore(&self, by: &Participant, team: &str, version: u32) -> Result<Team> {
        self.league.store.write(|db| {
            let current = self.league.roster().row(db, team)?;
            permit(db, by, &Name::new(team)?, Timestamp::now())?;
            let wanted = version_row(team, db.versions(&current.version.key)?, version)?;
            if !current.active || current.version.number != version {
                db.change_roster(&wanted, true, now())?;
            }
            Team::new(wanted, true)
        })
    }

    fn check(
        &self,
        name: &Name,
        bytes: Vec<u8>,
        ladders: &Ladders,
        wording: Wording<'_>,
        steps: &mut Vec<Step>,
    ) -> Result<Passed> {
        const SUBJECT: &str = "the file";
        let (league, component) = (self.league, self.league.component(SUBJECT, bytes));
        let choices = match &component {
            Ok(component) => league.competition().ladder_choices(ladders, component.game().name())?,
            Err(_) => Choices::default(),
        };
        let passed = league.roster().check_component(SUBJECT, component, &choices, wording, |step| steps.push(step))?;
        let detail = steps.iter().find(|step| step.grade == Grade::Failed).map_or("", |step| &step.detail);
        passed.ok_or_else(|| Refusal::FailedCheck { team: name.to_string(), detail: detail.into() }.into())
    }
}

impl Receipt {
    fn new(row: AttemptRow, participant: &str) -> Result<Receipt> {
        let (arrived_at, steps) =
            (timestamp(row.arrived_at)?, serde_json::from_str(&row.steps).stored("an upload's check")?);
        let AttemptRow { receipt, team, sha256, version, reason, .. } = row;
        Ok(Receipt {
            receipt,
            participant: participant.into(),
            team,
            arrived_at,
            sha256,
            accepted: version.is_some(),
            version,
            reason,
            steps,
        })
    }
}
