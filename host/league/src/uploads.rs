//! Teams that participants send: who may, until when, and the record of every attempt.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use touchline_match::Game;
use touchline_sandbox::{Component, ComponentHash};
use touchline_store::{AttemptRow, Db};

use crate::error::Stored;
use crate::league::{now, random_hex, timestamp};
use crate::record::json;
use crate::roster::{enrol, on_roster};
use crate::{Choices, Error, Grade, League, Name, Participant, Result, Step, Submission, Team, preferences};

const POLICY: &str = "uploads";

/// What participants are held to. An organiser is not.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Policy {
    /// An upload is in time if its last byte arrives by then.
    pub deadline: Option<Timestamp>,
    pub teams_each: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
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
    pub bytes: Result<Vec<u8>>,
}

impl Default for Policy {
    fn default() -> Policy {
        Policy { deadline: None, teams_each: 1 }
    }
}

impl League {
    pub fn policy(&self) -> Result<Policy> {
        self.store.read(policy)
    }

    pub fn set_policy(&self, policy: Policy) -> Result<()> {
        self.store.write(|db| preferences::set(db, POLICY, Some(&policy)))
    }

    /// Checks a component in a match under `choices`, and makes it the team's version if it passes. The inner
    /// error is why it was refused; with the outer one there is no receipt.
    pub fn upload(&self, upload: Upload<'_>, choices: &Choices) -> Result<(Receipt, Result<Submission>)> {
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
        let checked = bytes.and_then(|bytes| {
            let name = Name::new(team)?;
            self.store.read(|db| permit(db, by, &name, arrived_at))?;
            Ok((self.vet(&name, bytes, choices, &mut steps)?, name))
        });
        row.steps = json(&steps);

        let submission = checked.and_then(|((component, author), name)| {
            self.store.write(|db| {
                // Somebody else may have taken the name during the check.
                let is_new = permit(db, by, &name, arrived_at)?;
                let submission = enrol(db, &name, &author, &component, row.arrived_at)?;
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
                row.reason = Some(error.for_strangers());
                self.store.write(|db| db.add_attempt(&row))?;
            }
        }
        Ok((Receipt::new(row, &by.name)?, submission))
    }

    /// One participant's, or everybody's; newest first.
    pub fn receipts(&self, of: Option<&Participant>, limit: u32) -> Result<Vec<Receipt>> {
        self.store.read(|db| {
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
        self.store.write(|db| {
            let current = on_roster(db, team)?;
            permit(db, by, &Name::new(team)?, Timestamp::now())?;
            let wanted = db.versions(&current.version.key)?.into_iter().find(|row| row.number == version);
            let wanted = wanted.ok_or_else(|| Error::NotFound(format!("{team} has no version {version}")))?;
            if !current.active || current.version.number != version {
                db.change_roster(&wanted, true, now())?;
            }
            Team::new(wanted, true)
        })
    }

    /// Gives the component and its author.
    fn vet(
        &self,
        name: &Name,
        bytes: Vec<u8>,
        choices: &Choices,
        steps: &mut Vec<Step>,
    ) -> Result<(Component, String)> {
        let component = Component::new(bytes).map_err(|error| Error::about("the file", &error));
        let choices = choices.clone().for_game(component.as_ref().map_or(Game::Football, Component::game));
        let passed = self.check_component("the file", component, &choices, |step| steps.push(step))?;
        let failure = steps.iter().find(|step| step.grade == Grade::Failed).map_or("", |step| &step.detail);
        passed.ok_or_else(|| Error::Refused(format!("{name} did not pass its check: {failure}")))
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

fn policy(db: &mut Db<'_>) -> Result<Policy> {
    Ok(preferences::get(db, POLICY)?.unwrap_or_default())
}

/// Says whether the name is new.
fn permit(db: &mut Db<'_>, by: &Participant, name: &Name, at: Timestamp) -> Result<bool> {
    let (Policy { deadline, teams_each }, roster) = (policy(db)?, db.roster(None)?);
    let existing = roster.iter().find(|row| row.version.key == name.key());
    let owned =
        Vec::from_iter(roster.iter().filter(|row| row.version.owner_id == Some(by.id)).map(|row| &*row.version.name));
    let refusal = match (existing, deadline) {
        _ if by.organiser => return Ok(existing.is_none()),
        (Some(team), _) if team.version.owner_id != Some(by.id) => format!("{name} is somebody else's team"),
        (Some(team), _) if !team.active => format!("{name} was retired by the organiser"),
        (_, Some(deadline)) if at > deadline => format!("uploads closed at {deadline}"),
        (None, _) if owned.len() >= teams_each as usize => {
            format!("the limit of teams for each participant is {teams_each}, and yours are: {}", owned.join(", "))
        }
        _ => return Ok(existing.is_none()),
    };
    Err(Error::Forbidden(refusal))
}
