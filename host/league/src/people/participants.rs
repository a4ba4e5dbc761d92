//! The people of a web league.

use jiff::Timestamp;
use serde::Serialize;
use touchline_source::brief;
use touchline_store::{Db, Moment, OwnedTeam, ParticipantRow};
use utoipa::ToSchema;

use super::People;
use crate::error::Result;
use crate::error::denial::Denial;
use crate::error::missing::{Missing, closest};
use crate::error::refusal::Refusal;
use crate::name::{is_printable, key, tidy};
use crate::stored::{now, timestamp};

const LONGEST_NAME: usize = 120;

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Participant {
    pub id: i64,
    pub name: String,
    /// An email address or a student number, which tells apart two people of one name.
    pub reference: Option<String>,
    pub organiser: bool,
    pub has_token: bool,
    /// Whether anything has been asked of the server with it.
    pub token_used: bool,
    pub added_at: Timestamp,
    /// Their own deadline, which holds if it is later than everybody's.
    pub extension: Option<Timestamp>,
    /// The names of those that they own, retired ones too.
    pub teams: Vec<String>,
    #[serde(skip)]
    team_ids: Vec<i64>,
}

/// Somebody to add.
#[derive(Clone, Debug, PartialEq)]
pub struct Person {
    pub(super) name: String,
    pub(super) reference: Option<String>,
}

impl Person {
    pub fn new(name: &str, reference: Option<&str>) -> Result<Person> {
        let (name, reference) = (tidy(name), reference.map(tidy).filter(|reference| !reference.is_empty()));
        if name.is_empty() {
            return Err(Refusal::NamelessPerson.into());
        }
        for text in [&name].into_iter().chain(&reference) {
            if text.chars().count() > LONGEST_NAME {
                return Err(Refusal::LongText { text: brief(text), limit: LONGEST_NAME }.into());
            }
            if !text.chars().all(is_printable) {
                return Err(Refusal::InvisibleText { text: brief(text) }.into());
            }
        }
        Ok(Person { name, reference })
    }

    pub(crate) fn key(&self) -> String {
        key(self.reference.as_ref().unwrap_or(&self.name))
    }

    pub(super) fn is_there_already(&self) -> Refusal {
        Refusal::AlreadyParticipant { name: self.reference.as_ref().unwrap_or(&self.name).clone() }
    }
}

impl Participant {
    /// Whether they may see the team's logs and faults, and change it. A team that is not on the roster has no id.
    pub fn speaks_for(&self, team_id: Option<i64>) -> bool {
        self.organiser || team_id.is_some_and(|id| self.team_ids.contains(&id))
    }

    pub(super) fn read(db: &mut Db<'_>, row: ParticipantRow) -> Result<Participant> {
        let teams = db.owned_teams(Some(row.id))?;
        Participant::new(row, &teams)
    }

    fn new(row: ParticipantRow, teams: &[OwnedTeam]) -> Result<Participant> {
        let owned = teams.iter().filter(|team| team.owner_id == row.id);
        let (teams, team_ids) = owned.map(|team| (team.name.clone(), team.id)).unzip();
        let (has_token, added_at) = (row.token_hash.is_some(), timestamp(row.added_at)?);
        let extension = row.deadline.map(timestamp).transpose()?;
        let ParticipantRow { id, name, reference, organiser, token_used, .. } = row;
        Ok(Participant { id, name, reference, organiser, has_token, token_used, added_at, extension, teams, team_ids })
    }
}

impl People<'_> {
    pub fn participants(&self) -> Result<Vec<Participant>> {
        self.league.store.read(|db| {
            let teams = db.owned_teams(None)?;
            db.participants()?.into_iter().map(|row| Participant::new(row, &teams)).collect()
        })
    }

    /// By reference, or else by name.
    pub fn participant(&self, typed: &str) -> Result<Participant> {
        let (all, wanted) = (self.participants()?, key(typed));
        let by_key = all.iter().find(|one| key(one.reference.as_ref().unwrap_or(&one.name)) == wanted);
        let by_name = Vec::from_iter(all.iter().filter(|one| key(&one.name) == wanted));
        match (by_key, by_name.as_slice()) {
            (Some(found), _) | (None, &[found]) => Ok(found.clone()),
            (None, []) => {
                let closest = closest(typed, all.iter().map(|one| one.name.as_str()));
                Err(Missing::Participant { name: typed.into(), closest }.into())
            }
            (None, several) => {
                let references = several.iter().filter_map(|one| one.reference.clone()).collect();
                Err(Refusal::Namesakes { name: typed.into(), references }.into())
            }
        }
    }

    /// With no `reference` they keep theirs, and with an empty one they have none.
    pub fn rename(&self, id: i64, name: &str, reference: Option<&str>) -> Result<Participant> {
        self.change(id, |db, row| {
            let person = Person::new(name, reference.or(row.reference.as_deref()))?;
            if db.participants()?.iter().any(|other| other.id != id && other.key == person.key()) {
                return Err(person.is_there_already().into());
            }
            (row.key, row.name, row.reference) = (person.key(), person.name, person.reference);
            Ok(())
        })
    }

    /// Gives them a deadline of their own, or takes it away.
    pub fn extend(&self, id: i64, deadline: Option<Timestamp>) -> Result<Participant> {
        self.change(id, |_, row| {
            row.deadline = deadline.map(Timestamp::as_millisecond);
            Ok(())
        })
    }

    /// Takes them off every list, ends their token and retires their teams. Their receipts and results stay.
    pub fn remove(&self, id: i64) -> Result<Participant> {
        self.change(id, |db, row| {
            for upload in db.uploads()?.iter().filter(|upload| upload.participant_id == id) {
                self.refuse(db, &upload.receipt, &Denial::Withdrawn.into(), &[])?;
            }
            for team in db.roster(None)?.iter().filter(|team| team.active && team.version.owner_id == Some(id)) {
                db.change_roster(&team.version, false, Moment { at: now(), follows: None })?;
            }
            // No name has a line end, so this frees theirs.
            (row.key, row.token_hash, row.removed_at) = (format!("{}\n{id}", row.key), None, Some(now()));
            Ok(())
        })
    }

    fn change(
        &self,
        id: i64,
        change: impl FnOnce(&mut Db<'_>, &mut ParticipantRow) -> Result<()>,
    ) -> Result<Participant> {
        self.league.store.write(|db| {
            let mut row = row(db, id)?;
            change(db, &mut row)?;
            db.update_participant(&row)?;
            Participant::read(db, row)
        })
    }
}

pub(super) fn row(db: &mut Db<'_>, id: i64) -> Result<ParticipantRow> {
    Ok(db.participant(id)?.ok_or(Missing::ParticipantId { id })?)
}
