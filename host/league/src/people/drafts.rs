//! What participants write in the editor, with its history.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use touchline_sandbox::check_path;
use touchline_store::{Db, DraftRow, Millis};
use utoipa::ToSchema;

use super::People;
use super::participants::Participant;
use crate::error::Result;
use crate::error::missing::Missing;
use crate::error::refusal::Refusal;
use crate::name::{Name, key};
use crate::stored::{Stored, json, now, timestamp};

pub const DRAFT_BYTES: usize = 256 << 10;
const FILES: usize = 32;
const DRAFTS_EACH: usize = 12;
/// The history of one draft.
const REVISIONS: usize = 200;
const HISTORY_BYTES: i64 = 4 << 20;
/// Typing is saved every second or so, and of that the history has one revision for each such time.
const APART: Millis = 60_000;

/// Each file's text, by its path.
pub type DraftFiles = BTreeMap<String, String>;

/// One revision of a draft.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Revision {
    pub name: String,
    pub game: String,
    /// It goes up with each change.
    pub revision: i64,
    pub saved_at: Timestamp,
    /// Why it stays in the history: `run`, `submitted`, or `replaced` by a choice of its author's.
    #[schema(required)]
    pub note: Option<String>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Draft {
    #[serde(flatten)]
    pub about: Revision,
    #[schema(value_type = BTreeMap<String, String>)]
    pub files: DraftFiles,
}

#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct DraftChange {
    /// The latest revision, on which this one builds; 0 for a new draft.
    pub after: i64,
    pub game: String,
    #[schema(value_type = BTreeMap<String, String>)]
    pub files: DraftFiles,
    /// Whether this is no mere edit of that revision, which must then stay in the history.
    #[serde(default)]
    pub replaces: bool,
}

impl People<'_> {
    /// The latest revision of each, the last saved first.
    pub fn drafts(&self, of: &Participant) -> Result<Vec<Revision>> {
        let mut rows = self.league.store.read(|db| db.drafts(of.id, None))?;
        rows.dedup_by(|later, first| later.key == first.key);
        rows.sort_by_key(|row| -row.saved_at);
        rows.iter().map(Revision::new).collect()
    }

    /// The newest first.
    pub fn draft_history(&self, of: &Participant, name: &str) -> Result<Vec<Revision>> {
        self.league.store.read(|db| history(db, of, name))?.iter().map(Revision::new).collect()
    }

    /// Its latest revision, unless another is asked for.
    pub fn draft(&self, of: &Participant, name: &str, revision: Option<i64>) -> Result<Draft> {
        self.league.store.read(|db| {
            let row =
                history(db, of, name)?.into_iter().find(|row| revision.is_none_or(|wanted| wanted == row.revision));
            let row =
                row.ok_or_else(|| Missing::Draft { name: format!("{name}, revision {}", revision.unwrap_or(0)) })?;
            Ok(Draft {
                about: Revision::new(&row)?,
                files: serde_json::from_str(&db.draft_files(&row)?).stored("a draft")?,
            })
        })
    }

    /// It is refused unless it builds on the latest revision, so that nobody overwrites what they have not seen.
    pub fn save_draft(&self, of: &Participant, name: &str, change: &DraftChange) -> Result<Revision> {
        let (name, game, files) = (Name::new(name)?, self.league.registry().game(&change.game)?, json(&change.files));
        check_draft(&change.files)?;
        self.league.store.write(|db| {
            let older = db.drafts(of.id, Some(&name.key()))?;
            if older.first().map_or(0, |latest| latest.revision) != change.after {
                return Err(Refusal::StaleDraft { name: name.to_string() }.into());
            }
            if older.is_empty() && db.drafts(of.id, None)?.chunk_by(|a, b| a.key == b.key).count() >= DRAFTS_EACH {
                return Err(
                    Refusal::Draft { flaw: format!("the limit is {DRAFTS_EACH} drafts for each participant") }.into()
                );
            }
            let row = DraftRow {
                participant_id: of.id,
                key: name.key(),
                // A draft that is deleted and begun again must not pass for the old one.
                revision: if older.is_empty() { now() } else { change.after + 1 },
                name: older.first().map_or(name.to_string(), |latest| latest.name.clone()),
                game: game.name().into(),
                bytes: files.len() as i64,
                note: None,
                saved_at: now(),
            };
            db.add_draft(&row, &files)?;
            thin_out(db, &older, change.replaces)?;
            Revision::new(&row)
        })
    }

    /// Keeps a revision in the history. Having been submitted is not forgotten for any other note.
    pub fn note_draft(&self, of: &Participant, draft: &Revision, note: &str) -> Result<()> {
        self.league.store.write(|db| {
            let row = history(db, of, &draft.name)?.into_iter().find(|row| row.revision == draft.revision);
            Ok(row
                .filter(|row| row.note.as_deref() != Some("submitted"))
                .map_or(Ok(()), |row| db.note_draft(&row, note))?)
        })
    }

    /// With all its history.
    pub fn delete_draft(&self, of: &Participant, name: &str) -> Result<()> {
        self.league.store.write(|db| Ok(history(db, of, name)?.iter().try_for_each(|row| db.drop_draft(row))?))
    }
}

/// Whether these files are within what the editor holds.
pub fn check_draft(files: &DraftFiles) -> Result<()> {
    let flaw = if files.len() > FILES || files.values().map(String::len).sum::<usize>() > DRAFT_BYTES {
        format!("a draft can have {FILES} files, of {} KiB together", DRAFT_BYTES >> 10)
    } else if let Some(hidden) = files.keys().find(|path| path.split('/').any(|part| part.starts_with('.'))) {
        format!("no part of a file's name can start with a dot, as in {:?}", touchline_source::brief(hidden))
    } else if let Some(file) = files.keys().find(|file| files.keys().any(|path| path.starts_with(&format!("{file}/"))))
    {
        format!("{:?} cannot be both a file and a folder", touchline_source::brief(file))
    } else if let Err(flaw) = files.keys().try_for_each(|path| check_path(path)) {
        flaw
    } else {
        return Ok(());
    };
    Err(Refusal::Draft { flaw }.into())
}

fn history(db: &mut Db<'_>, of: &Participant, name: &str) -> Result<Vec<DraftRow>> {
    let rows = db.drafts(of.id, Some(&key(name)))?;
    if rows.is_empty() { Err(Missing::Draft { name: name.into() }.into()) } else { Ok(rows) }
}

/// `older` are the revisions before one that has just been added.
fn thin_out(db: &mut Db<'_>, older: &[DraftRow], is_replaced: bool) -> Result<()> {
    match older {
        [last, ..] if is_replaced && last.note.is_none() => db.note_draft(last, "replaced")?,
        // One that was left alone for a while is where somebody stopped, and worth keeping.
        [last, before, ..]
            if last.note.is_none() && last.saved_at - before.saved_at < APART && now() - last.saved_at < APART =>
        {
            db.drop_draft(last)?;
        }
        _ => {}
    }
    let mut bytes = 0;
    for (place, row) in older.iter().enumerate() {
        bytes += row.bytes;
        if place >= REVISIONS || bytes > HISTORY_BYTES {
            db.drop_draft(row)?;
        }
    }
    Ok(())
}

impl Revision {
    fn new(row: &DraftRow) -> Result<Revision> {
        let DraftRow { name, game, revision, note, saved_at, .. } = row.clone();
        Ok(Revision { name, game, revision, note, saved_at: timestamp(saved_at)? })
    }
}
