//! Issuing tokens, and knowing them again.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use touchline_store::{Db, ParticipantRow};
use utoipa::ToSchema;

use super::People;
use super::participants::{Participant, Person, row};
use crate::error::Result;
use crate::random::random_hex;
use crate::spreadsheet;
use crate::stored::now;

/// A token is seen only here: the database has its hash.
#[derive(Debug, Serialize, ToSchema)]
pub struct Issued {
    #[serde(flatten)]
    pub participant: Participant,
    /// None for somebody who was there already.
    pub token: Option<String>,
}

/// Whose tokens to replace. Organisers keep theirs, and one that was revoked stays so, unless it is named.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Whose {
    All,
    /// Those that have never been used, as when a list of them was lost.
    Unused,
    Ids(Vec<i64>),
}

impl People<'_> {
    pub fn bearer_of(&self, token: &str) -> Result<Option<Participant>> {
        self.league
            .store
            .read(|db| db.participant_with_token(&hash(token))?.map(|row| Participant::read(db, row)).transpose())
    }

    pub fn note_use_of(&self, token: &str) -> Result<()> {
        self.league.store.write(|db| db.participant_with_token(&hash(token))?.map_or(Ok(()), |row| note_use(db, row)))
    }

    pub fn add_participant(&self, person: &Person, organiser: bool) -> Result<Issued> {
        self.league.store.write(|db| {
            if db.participants()?.iter().any(|row| row.key == person.key()) {
                return Err(person.is_there_already().into());
            }
            add(db, person, organiser)
        })
    }

    /// Ends their token, and with `reissue` gives them another. Their teams stay theirs.
    pub fn replace_token(&self, id: i64, reissue: bool) -> Result<Issued> {
        self.league.store.write(|db| row(db, id).and_then(|row| replace(db, row, reissue)))
    }

    /// All of them, or none.
    pub fn reissue(&self, whose: &Whose) -> Result<Vec<Issued>> {
        self.league.store.write(|db| {
            let mut rows = db.participants()?;
            match whose {
                Whose::All => rows.retain(|row| !row.organiser && row.token_hash.is_some()),
                Whose::Unused => rows.retain(|row| !row.organiser && row.token_hash.is_some() && !row.token_used),
                Whose::Ids(ids) => {
                    ids.iter().try_for_each(|&id| row(db, id).map(drop))?;
                    rows.retain(|row| ids.contains(&row.id));
                }
            }
            rows.into_iter().map(|row| replace(db, row, true)).collect()
        })
    }
}

/// For handing tokens out.
pub fn tokens_csv<'a>(issued: impl IntoIterator<Item = &'a Issued>) -> Vec<u8> {
    let rows = issued.into_iter().map(|Issued { participant, token }| {
        let cells = [Some(&participant.name), participant.reference.as_ref(), token.as_ref()];
        cells.map(|cell| cell.map(|cell| spreadsheet::text(cell)).unwrap_or_default()).into()
    });
    spreadsheet::csv("name reference token", rows)
}

pub(super) fn add(db: &mut Db<'_>, person: &Person, organiser: bool) -> Result<Issued> {
    let (Person { name, reference }, key, token) = (person.clone(), person.key(), new_token()?);
    let (token_hash, added_at) = (Some(hash(&token)), now());
    let row = ParticipantRow { name, reference, key, organiser, token_hash, added_at, ..ParticipantRow::default() };
    let row = ParticipantRow { id: db.add_participant(&row)?, ..row };
    Ok(Issued { participant: Participant::read(db, row)?, token: Some(token) })
}

pub(super) fn note_use(db: &mut Db<'_>, row: ParticipantRow) -> Result<()> {
    if row.token_used { Ok(()) } else { Ok(db.update_participant(&ParticipantRow { token_used: true, ..row })?) }
}

fn replace(db: &mut Db<'_>, row: ParticipantRow, reissue: bool) -> Result<Issued> {
    let token = reissue.then(new_token).transpose()?;
    let row = ParticipantRow { token_hash: token.as_deref().map(hash), token_used: false, ..row };
    db.update_participant(&row)?;
    Ok(Issued { participant: Participant::read(db, row)?, token })
}

fn new_token() -> Result<String> {
    Ok(format!("tl_{}", random_hex::<20>()?))
}

/// A token is 160 random bits, so it needs no salt or slow hash.
fn hash(token: &str) -> String {
    hex::encode(Sha256::digest(token.trim()))
}
