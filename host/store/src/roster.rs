use sqlx::{query, query_as, query_scalar};

use crate::error::Result;
use crate::rows::from_row;
use crate::store::{Db, Millis};

/// One version of a submitted team.
#[derive(Clone, Debug)]
pub struct VersionRow {
    pub team_id: i64,
    pub name: String,
    pub key: String,
    pub game: String,
    pub owner_id: Option<i64>,
    pub number: u32,
    pub component: String,
    pub author: String,
    pub submitted_at: Millis,
    /// With commas between them.
    pub modes: Option<String>,
}
from_row!(VersionRow { team_id, name, key, game, owner_id, number, component, author, submitted_at, modes });

impl VersionRow {
    pub fn modes(&self) -> Vec<String> {
        self.modes.iter().flat_map(|modes| modes.split(',')).map(Into::into).collect()
    }
}

/// A team, with the version that it plays.
#[derive(Clone, Debug)]
pub struct RosterRow {
    pub version: VersionRow,
    pub active: bool,
}
from_row!(RosterRow { active }..version);

/// Where a change comes in the roster's history.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub at: Millis,
    /// The change that it comes straight after, if that may not be the latest.
    pub follows: Option<i64>,
}

impl Db<'_> {
    /// Every team that had been submitted by then, in order of name.
    pub fn roster(&mut self, as_of: Option<Millis>) -> Result<Vec<RosterRow>> {
        let select = query_as(
            "SELECT t.name, t.key, t.game, t.owner_id, v.*, c.active
             FROM teams t
             JOIN roster_changes c
               ON c.id = (SELECT id FROM roster_changes WHERE team_id = t.id AND changed_at <= ?
                          ORDER BY coalesce(follows, id) DESC, id DESC LIMIT 1)
             JOIN versions v ON v.team_id = t.id AND v.number = c.version
             ORDER BY t.key",
        );
        self.run(async |db| select.bind(as_of.unwrap_or(Millis::MAX)).fetch_all(db).await)
    }

    /// Oldest first; none if there is no such team.
    pub fn versions(&mut self, key: &str) -> Result<Vec<VersionRow>> {
        let select = query_as(
            "SELECT t.name, t.key, t.game, t.owner_id, v.* FROM teams t JOIN versions v ON v.team_id = t.id
             WHERE t.key = ? ORDER BY v.number",
        );
        self.run(async |db| select.bind(key).fetch_all(db).await)
    }

    /// The versions, of any team, that are this component.
    pub fn versions_with(&mut self, component: &str) -> Result<Vec<VersionRow>> {
        let select = query_as(
            "SELECT t.name, t.key, t.game, t.owner_id, v.* FROM teams t JOIN versions v ON v.team_id = t.id
             WHERE v.component = ? ORDER BY t.key, v.number",
        );
        self.run(async |db| select.bind(component).fetch_all(db).await)
    }

    /// The versions that the roster's history never mentions.
    pub fn versions_never_played(&mut self) -> Result<Vec<VersionRow>> {
        let select = query_as(
            "SELECT t.name, t.key, t.game, t.owner_id, v.* FROM teams t JOIN versions v ON v.team_id = t.id
             WHERE NOT EXISTS (SELECT 1 FROM roster_changes WHERE team_id = t.id AND version = v.number)",
        );
        self.run(async |db| select.fetch_all(db).await)
    }

    pub fn add_team(&mut self, name: &str, key: &str, game: &str) -> Result<i64> {
        let insert = query_scalar("INSERT INTO teams (name, key, game) VALUES (?, ?, ?) RETURNING id");
        self.run(async |db| insert.bind(name).bind(key).bind(game).fetch_one(db).await)
    }

    pub fn add_version(&mut self, version: &VersionRow) -> Result<()> {
        let insert = query(
            "INSERT INTO versions (team_id, number, component, author, submitted_at, modes) VALUES (?, ?, ?, ?, ?, ?)",
        )
        .bind(version.team_id)
        .bind(version.number)
        .bind(&version.component)
        .bind(&version.author)
        .bind(version.submitted_at)
        .bind(&version.modes);
        self.run(async |db| insert.execute(db).await.map(drop))
    }

    pub fn change_roster(&mut self, version: &VersionRow, active: bool, moment: Moment) -> Result<()> {
        let insert =
            query("INSERT INTO roster_changes (team_id, version, active, changed_at, follows) VALUES (?, ?, ?, ?, ?)");
        let insert =
            insert.bind(version.team_id).bind(version.number).bind(active).bind(moment.at).bind(moment.follows);
        self.run(async |db| insert.execute(db).await.map(drop))
    }
}
