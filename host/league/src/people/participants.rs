//! The people of a web league, and their tokens.

use jiff::Timestamp;
use serde::Serialize;
use sha2::{Digest, Sha256};
use touchline_source::brief;
use touchline_store::{Db, ParticipantRow};
use utoipa::ToSchema;

use super::People;
use crate::error::Result;
use crate::error::missing::{Missing, closest};
use crate::error::refusal::Refusal;
use crate::name::{is_printable, key, tidy};
use crate::random::random_hex;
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
    pub added_at: Timestamp,
    /// The names of those that they own, retired ones too.
    pub teams: Vec<String>,
    #[serde(skip)]
    team_ids: Vec<i64>,
}

/// Somebody to add.
#[derive(Clone, Debug, PartialEq)]
pub struct Person {
    name: String,
    reference: Option<String>,
}

/// A token is seen only here: the database has its hash.
#[derive(Debug, Serialize, ToSchema)]
pub struct Issued {
    #[serde(flatten)]
    pub participant: Participant,
    /// None for somebody who was there already.
    pub token: Option<String>,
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
}

impl Participant {
    /// Whether they may see the team's logs and faults, and change it. A team that is not on the roster has no id.
    pub fn speaks_for(&self, team_id: Option<i64>) -> bool {
        self.organiser || team_id.is_some_and(|id| self.team_ids.contains(&id))
    }

    fn all(db: &mut Db<'_>, rows: Vec<ParticipantRow>) -> Result<Vec<Participant>> {
        let roster = db.roster(None)?;
        let read = |row: ParticipantRow| {
            let owned = roster.iter().map(|team| &team.version).filter(|team| team.owner_id == Some(row.id));
            let (teams, team_ids) = owned.map(|team| (team.name.clone(), team.team_id)).unzip();
            let (has_token, added_at) = (row.token_hash.is_some(), timestamp(row.added_at)?);
            let ParticipantRow { id, name, reference, organiser, .. } = row;
            Ok(Participant { id, name, reference, organiser, has_token, added_at, teams, team_ids })
        };
        rows.into_iter().map(read).collect()
    }
}

impl People<'_> {
    pub fn participants(&self) -> Result<Vec<Participant>> {
        self.league.store.read(|db| {
            let rows = db.participants()?;
            Participant::all(db, rows)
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

    pub fn bearer_of(&self, token: &str) -> Result<Option<Participant>> {
        self.league.store.read(|db| {
            let row = db.participant_with_token(&hash(token))?;
            row.map(|row| Ok(Participant::all(db, vec![row])?.remove(0))).transpose()
        })
    }

    pub fn add_participant(&self, person: &Person, organiser: bool) -> Result<Issued> {
        let issued = self.add_participants(std::slice::from_ref(person), organiser)?.remove(0);
        if issued.token.is_none() {
            let name = person.reference.as_ref().unwrap_or(&person.name).clone();
            return Err(Refusal::AlreadyParticipant { name }.into());
        }
        Ok(issued)
    }

    /// Those who are there already keep their tokens, so a class list can be given again when it has grown.
    pub fn add_participants(&self, people: &[Person], organiser: bool) -> Result<Vec<Issued>> {
        self.league.store.write(|db| {
            let (known, mut rows, mut tokens) = (db.participants()?, Vec::new(), Vec::new());
            for person in people {
                let (key, token) = (person.key(), new_token()?);
                if let Some(row) = known.iter().find(|row| row.key == key) {
                    rows.push(row.clone());
                    tokens.push(None);
                    continue;
                }
                let (Person { name, reference }, token_hash) = (person.clone(), Some(hash(&token)));
                let row = ParticipantRow { id: 0, name, reference, key, organiser, token_hash, added_at: now() };
                rows.push(ParticipantRow { id: db.add_participant(&row)?, ..row });
                tokens.push(Some(token));
            }
            let participants = Participant::all(db, rows)?.into_iter();
            Ok(participants.zip(tokens).map(|(participant, token)| Issued { participant, token }).collect())
        })
    }

    /// Ends their token, and with `reissue` gives them another. Their teams stay theirs.
    pub fn replace_token(&self, id: i64, reissue: bool) -> Result<Issued> {
        let token = reissue.then(new_token).transpose()?;
        self.league.store.write(|db| {
            db.set_token(id, token.as_deref().map(hash).as_deref())?;
            let row = db.participants()?.into_iter().find(|row| row.id == id);
            let row = row.ok_or(Missing::ParticipantId { id })?;
            Ok(Issued { participant: Participant::all(db, vec![row])?.remove(0), token })
        })
    }
}

fn new_token() -> Result<String> {
    Ok(format!("tl_{}", random_hex::<20>()?))
}

/// A token is 160 random bits, so it needs no salt or slow hash.
fn hash(token: &str) -> String {
    hex::encode(Sha256::digest(token.trim()))
}
