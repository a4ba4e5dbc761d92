//! Checking the uploads that wait. Any process may do so, and whichever is first settles each.

use std::collections::HashSet;
use std::time::Duration;

use jiff::Timestamp;
use touchline_sandbox::{ComponentHash, TOO_SLOW};
use touchline_store::{AttemptRow, Db, Moment, Outcome, UploadRow};

use super::People;
use super::permit::Permit;
use super::receipts::{CHANGES, attempt};
use crate::choices::Choices;
use crate::error::damage::Damage;
use crate::error::host::HostError;
use crate::error::refusal::Refusal;
use crate::error::{Error, Kind, Result};
use crate::lock::lock;
use crate::name::Name;
use crate::roster::check::{Grade, Passed, Step, Trial};
use crate::stored::json;
use crate::threads::Pace;

const SUBJECT: &str = "the file";
/// How often to look again, while other threads have all that is left.
const GLANCE: Duration = Duration::from_millis(50);

/// An upload that no other thread of this process will check while this is held.
pub struct Claim<'a> {
    people: People<'a>,
    upload: UploadRow,
}

impl<'a> People<'a> {
    /// The upload that has waited longest, of those that can be checked now.
    pub fn claim_upload(&self) -> Result<Option<Claim<'a>>> {
        let waiting = self.league.store.read(|db| db.uploads())?;
        Ok(self.claim(ready(&waiting).into_iter()))
    }

    /// Returns once every upload that counts by then, or by now, is settled. So a roster that is read after this
    /// has all the work that arrived in time.
    pub fn check_arrived_by(&self, time: Option<Timestamp>) -> Result<()> {
        let waiting = || self.league.store.read_if_any(|db| db.uploads());
        let is_due = |upload: &UploadRow| time.is_none_or(|time| upload.counts_at <= time.as_millisecond());
        let Some(last) = waiting()?.into_iter().rfind(is_due) else { return Ok(()) };
        loop {
            let mut left = waiting()?;
            left.retain(|upload| upload.attempt_id <= last.attempt_id);
            if !left.iter().any(is_due) {
                return Ok(());
            }
            self.league.check_interrupt()?;
            // From the back, since a server may be working from the front.
            match self.claim(ready(&left).into_iter().rev()) {
                Some(claim) => claim.check(Pace::default())?,
                None => std::thread::sleep(GLANCE),
            }
        }
    }

    fn claim<'b>(&self, mut ready: impl Iterator<Item = &'b UploadRow>) -> Option<Claim<'a>> {
        let mut checking = lock(&self.league.checking);
        let upload = ready.find(|upload| checking.insert(upload.attempt_id))?.clone();
        Some(Claim { people: *self, upload })
    }
}

impl Claim<'_> {
    pub fn receipt(&self) -> &str {
        &self.upload.receipt
    }

    /// Plays it under the announced settings, and settles its receipt. An error is the machine's doing, and leaves
    /// it waiting.
    pub fn check(&self, pace: Pace) -> Result<()> {
        let (league, upload, mut steps) = (self.people.league, &self.upload, Vec::new());
        let read =
            |db: &mut Db<'_>| -> Result<_> { Ok((db.upload_bytes(upload.attempt_id)?, attempt(db, &upload.receipt)?)) };
        let (Some(bytes), arrived) = league.store.read(read)? else { return Ok(()) };
        if arrived.sha256 != Some(ComponentHash::of(&bytes).to_string()) {
            return Err(Damage::UploadChanged { receipt: arrived.receipt }.into());
        }
        let passed = self.try_out(bytes, pace, &mut steps);
        league.store.write(|db| {
            let row = attempt(db, &upload.receipt)?;
            if row.outcome != Some(Outcome::Waiting) {
                return Ok(());
            }
            match passed.and_then(|passed| self.accept(db, row, &passed, &steps)) {
                Err(error) if error.kind() != Kind::Trouble => self.people.refuse(db, &upload.receipt, &error, &steps),
                settled => settled,
            }
        })
    }

    fn try_out(&self, bytes: Vec<u8>, pace: Pace, steps: &mut Vec<Step>) -> Result<Passed> {
        let (league, team) = (self.people.league, &self.upload.name);
        let component = league.component(SUBJECT, bytes);
        let game = component.as_ref().map_or(league.registry().first(), |component| component.game());
        // It will join the ladder of every mode that it plays.
        let choices = Choices { mode: None, ..league.competition().announced_choices(game)? };
        let trial = Trial { subject: SUBJECT, choices: &choices, patience: pace.patience, wording: &league.wording };
        let passed = match league.roster().check_component(component, trial, |step| steps.push(step)) {
            // It would be as slow every time, and hold up its sender's later uploads for good.
            Err(Error::Host(HostError::Unplayed { reason, .. } | HostError::Untried { reason, .. }))
                if reason.starts_with(TOO_SLOW) =>
            {
                steps.push(Step::new("match", Grade::Failed, reason));
                None
            }
            passed => passed?,
        };
        let Some(passed) = passed else {
            let detail = steps.iter().find(|step| step.grade == Grade::Failed).map_or("", |step| &step.detail);
            return Err(Refusal::FailedCheck { team: team.clone(), detail: detail.into() }.into());
        };
        for ladder in league.competition().ladders_barring(game, &self.upload.key)? {
            let detail = format!("{team} is disqualified from {ladder}, so no version of it plays there");
            steps.push(Step::new("ladder", Grade::Warning, detail));
        }
        Ok(passed)
    }

    /// A refusal comes before anything is written.
    fn accept(&self, db: &mut Db<'_>, row: AttemptRow, passed: &Passed, steps: &[Step]) -> Result<()> {
        let (league, name) = (self.people.league, Name::new(&self.upload.name)?);
        // Their earlier upload may have made a team since this one arrived.
        let is_gained =
            Permit::new(league, db, row.participant_id, row.uploaded_by.is_some(), &name)?.check_name(db)?;
        let moment = Moment { at: self.upload.counts_at, follows: Some(self.upload.follows) };
        let submission = league.roster().enrol(db, &name, passed, row.arrived_at, moment)?;
        if is_gained {
            db.set_owner(&name.key(), row.participant_id)?;
        }
        let outcome = CHANGES.into_iter().find(|(change, _)| *change == submission.change).map(|(_, outcome)| outcome);
        Ok(db.settle_attempt(&AttemptRow {
            outcome,
            version: Some(submission.team.version),
            steps: json(&steps),
            ..row
        })?)
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        lock(&self.people.league.checking).remove(&self.upload.attempt_id);
    }
}

/// One participant's uploads are settled in the order in which they came, and so are one team's.
fn ready(waiting: &[UploadRow]) -> Vec<&UploadRow> {
    let (mut people, mut teams) = (HashSet::new(), HashSet::new());
    waiting.iter().filter(|upload| people.insert(upload.participant_id) & teams.insert(&upload.key)).collect()
}
