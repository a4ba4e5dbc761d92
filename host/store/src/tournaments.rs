use sqlx::{query, query_as, query_scalar};

use crate::error::Result;
use crate::rows::{as_words, from_row};
use crate::store::{Db, Millis};

#[derive(Clone, Debug)]
pub struct TournamentRow {
    pub id: i64,
    pub name: String,
    pub key: String,
    pub settings: String,
    pub seed: i64,
    pub first_rounds: u32,
    pub rounds: u32,
    pub meter: String,
    pub roster_as_of: Option<Millis>,
    pub created_at: Millis,
    /// Whether its entrants follow the roster.
    pub ladder: bool,
    pub format: String,
    pub archived: bool,
    pub seeding: Option<String>,
    /// None if its results are public.
    pub revealed: Option<u32>,
    pub places_above: Option<u32>,
}
from_row!(TournamentRow {
    id,
    name,
    key,
    settings,
    seed,
    first_rounds,
    rounds,
    meter,
    roster_as_of,
    created_at,
    ladder,
    format,
    archived,
    seeding,
    revealed,
    places_above
});

#[derive(Clone, Debug)]
pub struct EntrantRow {
    pub id: i64,
    pub name: String,
    pub key: String,
    pub team_id: Option<i64>,
    pub version: Option<u32>,
    pub component: String,
    pub options: String,
    pub role: Role,
    pub status: Status,
    /// Entered after the tournament was created.
    pub late: bool,
    pub seeded: Option<u32>,
    pub left_in: Option<u32>,
    /// What the roster calls it. It is only read.
    pub roster_name: Option<String>,
}
from_row!(EntrantRow {
    id,
    name,
    key,
    team_id,
    version,
    component,
    options,
    role,
    status,
    late,
    seeded,
    left_in,
    roster_name
});

/// Whom an entrant plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, utoipa::ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// Everybody else, in a round robin.
    League,
    /// The pool, in a gauntlet.
    Challenger,
    /// The challengers.
    Pool,
}
as_words!(Role { League: "league", Challenger: "challenger", Pool: "pool" });

/// Only matches between two active entrants count, but none is ever removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, utoipa::ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Active,
    Replaced,
    Disqualified,
}
as_words!(Status { Active: "active", Replaced: "replaced", Disqualified: "disqualified" });

#[derive(Clone, Debug)]
pub struct AmendmentRow {
    pub kind: String,
    pub summary: String,
    pub reason: Option<String>,
    pub made_at: Millis,
}
from_row!(AmendmentRow { kind, summary, reason, made_at });

impl Db<'_> {
    /// Oldest first.
    pub fn tournaments(&mut self) -> Result<Vec<TournamentRow>> {
        self.run(async |db| query_as("SELECT * FROM tournaments ORDER BY id").fetch_all(db).await)
    }

    pub fn tournament(&mut self, key: &str) -> Result<Option<TournamentRow>> {
        self.run(async |db| query_as("SELECT * FROM tournaments WHERE key = ?").bind(key).fetch_optional(db).await)
    }

    /// Gives the new id, whatever the row's is.
    pub fn add_tournament(&mut self, row: &TournamentRow) -> Result<i64> {
        let insert = query_scalar(
            "INSERT INTO tournaments (name, key, settings, seed, first_rounds, rounds, meter, roster_as_of, created_at,
                                      ladder, format, seeding, revealed, places_above)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
        )
        .bind(&row.name)
        .bind(&row.key)
        .bind(&row.settings)
        .bind(row.seed)
        .bind(row.first_rounds)
        .bind(row.rounds)
        .bind(&row.meter)
        .bind(row.roster_as_of)
        .bind(row.created_at)
        .bind(row.ladder)
        .bind(&row.format)
        .bind(&row.seeding)
        .bind(row.revealed)
        .bind(row.places_above);
        self.run(async |db| insert.fetch_one(db).await)
    }

    pub fn set_rounds(&mut self, tournament: i64, rounds: u32) -> Result<()> {
        let update = query("UPDATE tournaments SET rounds = ? WHERE id = ?").bind(rounds).bind(tournament);
        self.run(async |db| update.execute(db).await.map(drop))
    }

    pub fn set_archived(&mut self, tournament: i64, archived: bool) -> Result<()> {
        let update = query("UPDATE tournaments SET archived = ? WHERE id = ?").bind(archived).bind(tournament);
        self.run(async |db| update.execute(db).await.map(drop))
    }

    pub fn set_revealed(&mut self, tournament: i64, revealed: Option<u32>) -> Result<()> {
        let update = query("UPDATE tournaments SET revealed = ? WHERE id = ?").bind(revealed).bind(tournament);
        self.run(async |db| update.execute(db).await.map(drop))
    }

    pub fn set_meter(&mut self, tournament: i64, meter: &str) -> Result<()> {
        let update = query("UPDATE tournaments SET meter = ? WHERE id = ?").bind(meter).bind(tournament);
        self.run(async |db| update.execute(db).await.map(drop))
    }

    /// Of every status, in order of name.
    pub fn entrants(&mut self, tournament: i64) -> Result<Vec<EntrantRow>> {
        let select = query_as(
            "SELECT *, (SELECT name FROM teams WHERE id = team_id) AS roster_name
             FROM entrants WHERE tournament_id = ? ORDER BY key, id",
        );
        self.run(async |db| select.bind(tournament).fetch_all(db).await)
    }

    /// Gives the new id, whatever the row's is.
    pub fn add_entrant(&mut self, tournament: i64, row: &EntrantRow) -> Result<i64> {
        let insert = query_scalar(
            "INSERT INTO entrants (tournament_id, name, key, team_id, version, component, options, role, status, late,
                                   seeded)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
        )
        .bind(tournament)
        .bind(&row.name)
        .bind(&row.key)
        .bind(row.team_id)
        .bind(row.version)
        .bind(&row.component)
        .bind(&row.options)
        .bind(row.role.word())
        .bind(row.status.word())
        .bind(row.late)
        .bind(row.seeded);
        self.run(async |db| insert.fetch_one(db).await)
    }

    pub fn is_disqualified(&mut self, tournament: i64, key: &str) -> Result<bool> {
        let select = query_scalar(
            "SELECT count(*) > 0 FROM entrants WHERE tournament_id = ? AND key = ? AND status = 'disqualified'",
        );
        self.run(async |db| select.bind(tournament).bind(key).fetch_one(db).await)
    }

    pub fn set_status(&mut self, entrant: i64, status: Status) -> Result<()> {
        let update = query("UPDATE entrants SET status = ? WHERE id = ?").bind(status.word()).bind(entrant);
        self.run(async |db| update.execute(db).await.map(drop))
    }

    pub fn set_left_in(&mut self, entrant: i64, round: u32) -> Result<()> {
        let update = query("UPDATE entrants SET left_in = ? WHERE id = ?").bind(round).bind(entrant);
        self.run(async |db| update.execute(db).await.map(drop))
    }

    /// Oldest first.
    pub fn amendments(&mut self, tournament: i64) -> Result<Vec<AmendmentRow>> {
        let select = query_as("SELECT * FROM amendments WHERE tournament_id = ? ORDER BY id");
        self.run(async |db| select.bind(tournament).fetch_all(db).await)
    }

    pub fn add_amendment(&mut self, tournament: i64, row: &AmendmentRow) -> Result<()> {
        let insert =
            query("INSERT INTO amendments (tournament_id, kind, summary, reason, made_at) VALUES (?, ?, ?, ?, ?)")
                .bind(tournament)
                .bind(&row.kind)
                .bind(&row.summary)
                .bind(&row.reason)
                .bind(row.made_at);
        self.run(async |db| insert.execute(db).await.map(drop))
    }
}
