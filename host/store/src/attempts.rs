//! Every upload's receipt, and the queue of those that wait for their checks.

use sqlx::{query, query_as, query_scalar};

use crate::error::Result;
use crate::rows::{as_words, from_row};
use crate::store::{Db, Millis};

#[derive(Clone, Debug, Default)]
pub struct AttemptRow {
    pub id: i64,
    pub receipt: String,
    pub participant_id: i64,
    /// Their name, which is only read.
    pub participant: String,
    pub uploaded_by: Option<i64>,
    /// That organiser's name, likewise.
    pub uploader: Option<String>,
    pub team: String,
    pub arrived_at: Millis,
    pub sha256: Option<String>,
    /// None for one that an earlier release stored.
    pub outcome: Option<Outcome>,
    pub version: Option<u32>,
    pub reason: Option<String>,
    pub steps: String,
}
from_row!(AttemptRow {
    id,
    receipt,
    participant_id,
    participant,
    uploaded_by,
    uploader,
    team,
    arrived_at,
    sha256,
    outcome,
    version,
    reason,
    steps
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Waiting,
    NewTeam,
    NewVersion,
    Restored,
    Unchanged,
    /// For who sent it, or when.
    Forbidden,
    /// For what it is.
    Refused,
}
as_words!(Outcome {
    Waiting: "waiting",
    NewTeam: "new-team",
    NewVersion: "new-version",
    Restored: "restored",
    Unchanged: "unchanged",
    Forbidden: "forbidden",
    Refused: "refused",
});

/// An upload that waits, without its bytes.
#[derive(Clone, Debug)]
pub struct UploadRow {
    pub attempt_id: i64,
    pub receipt: String,
    pub participant_id: i64,
    pub name: String,
    pub key: String,
    pub counts_at: Millis,
    pub follows: i64,
}
from_row!(UploadRow { attempt_id, receipt, participant_id, name, key, counts_at, follows });

macro_rules! select_attempts {
    ($rest:literal) => {
        query_as(concat!(
            "SELECT a.*, coalesce(p.name, '') AS participant, u.name AS uploader FROM attempts a
             LEFT JOIN participants p ON p.id = a.participant_id LEFT JOIN participants u ON u.id = a.uploaded_by ",
            $rest
        ))
    };
}

impl Db<'_> {
    /// One participant's or everybody's, newest first.
    pub fn attempts(&mut self, participant: Option<i64>, limit: u32) -> Result<Vec<AttemptRow>> {
        let select = match participant {
            Some(id) => select_attempts!("WHERE participant_id = ? ORDER BY a.id DESC LIMIT ?").bind(id),
            None => select_attempts!("ORDER BY a.id DESC LIMIT ?"),
        };
        self.run(async |db| select.bind(limit).fetch_all(db).await)
    }

    /// Newest first.
    pub fn waiting_attempts(&mut self) -> Result<Vec<AttemptRow>> {
        let select = select_attempts!("WHERE a.id IN (SELECT attempt_id FROM uploads) ORDER BY a.id DESC");
        self.run(async |db| select.fetch_all(db).await)
    }

    pub fn attempt(&mut self, receipt: &str) -> Result<Option<AttemptRow>> {
        self.run(async |db| select_attempts!("WHERE receipt = ?").bind(receipt).fetch_optional(db).await)
    }

    pub fn count_attempts(&mut self, participant: i64) -> Result<u32> {
        let select = query_scalar("SELECT count(*) FROM attempts WHERE participant_id = ?");
        self.run(async |db| select.bind(participant).fetch_one(db).await)
    }

    /// The teams, as they were typed, for which this file of theirs has been accepted.
    pub fn accepted_as(&mut self, participant: i64, sha256: &str) -> Result<Vec<String>> {
        let select =
            query_scalar("SELECT team FROM attempts WHERE participant_id = ? AND sha256 = ? AND version IS NOT NULL");
        self.run(async |db| select.bind(participant).bind(sha256).fetch_all(db).await)
    }

    /// Gives the new id, whatever the row's is.
    pub fn add_attempt(&mut self, row: &AttemptRow) -> Result<i64> {
        let insert = query_scalar(
            "INSERT INTO attempts (receipt, participant_id, uploaded_by, team, arrived_at, sha256, outcome, reason,
                                   steps)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
        );
        let insert = insert.bind(&row.receipt).bind(row.participant_id).bind(row.uploaded_by).bind(&row.team);
        let insert = insert.bind(row.arrived_at).bind(&row.sha256).bind(row.outcome.map(Outcome::word));
        self.run(async |db| insert.bind(&row.reason).bind(&row.steps).fetch_one(db).await)
    }

    /// Records how it ended, and takes it out of the queue.
    pub fn settle_attempt(&mut self, row: &AttemptRow) -> Result<()> {
        let update = query("UPDATE attempts SET outcome = ?, version = ?, reason = ?, steps = ? WHERE id = ?");
        let update = update.bind(row.outcome.map(Outcome::word)).bind(row.version).bind(&row.reason).bind(&row.steps);
        self.run(async |db| {
            update.bind(row.id).execute(&mut *db).await?;
            query("DELETE FROM uploads WHERE attempt_id = ?").bind(row.id).execute(db).await.map(drop)
        })
    }

    pub fn queue_upload(&mut self, attempt: i64, name: &str, key: &str, counts_at: Millis, bytes: &[u8]) -> Result<()> {
        let insert =
            query("INSERT INTO uploads VALUES (?, ?, ?, ?, (SELECT coalesce(max(id), 0) FROM roster_changes), ?)");
        let insert = insert.bind(attempt).bind(name).bind(key).bind(counts_at).bind(bytes);
        self.run(async |db| insert.execute(db).await.map(drop))
    }

    /// Oldest first.
    pub fn uploads(&mut self) -> Result<Vec<UploadRow>> {
        let select = query_as(
            "SELECT attempt_id, receipt, participant_id, name, key, counts_at, follows
             FROM uploads CROSS JOIN attempts ON id = attempt_id ORDER BY attempt_id",
        );
        self.run(async |db| select.fetch_all(db).await)
    }

    /// None once it is settled.
    pub fn upload_bytes(&mut self, attempt: i64) -> Result<Option<Vec<u8>>> {
        let select = query_scalar("SELECT bytes FROM uploads WHERE attempt_id = ?");
        self.run(async |db| select.bind(attempt).fetch_optional(db).await)
    }
}
