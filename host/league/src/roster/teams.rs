//! The submitted teams, and their versions.

use jiff::Timestamp;
use serde::Serialize;
use touchline_match::Rules;
use touchline_sandbox::{Bundled, ComponentHash, Plugin};
use touchline_store::{Db, Moment, RosterRow, VersionRow};
use utoipa::ToSchema;

use super::Roster;
use crate::error::Result;
use crate::error::missing::{Missing, closest};
use crate::name::key;
use crate::stored::{Stored, now, timestamp};

/// A submitted team, with one of its versions.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Team {
    #[serde(skip)]
    pub id: i64,
    pub name: String,
    pub version: u32,
    pub game: String,
    /// Those that it plays, in a game that has any.
    pub modes: Vec<String>,
    pub author: String,
    pub component: ComponentHash,
    pub submitted_at: Timestamp,
    /// Whether this is the version that the team plays, and the team is not retired.
    pub active: bool,
}

impl Roster<'_> {
    /// Every submitted team, retired ones too, in order of name.
    pub fn teams(&self, as_of: Option<Timestamp>) -> Result<Vec<Team>> {
        let roster = self.league.store.read(|db| db.roster(as_of.map(Timestamp::as_millisecond)))?;
        roster.into_iter().map(|row| Team::new(row.version, row.active)).collect()
    }

    /// Every version of one team, oldest first.
    pub fn versions(&self, name: &str) -> Result<Vec<Team>> {
        self.league.store.read(|db| {
            let current = self.row(db, name)?;
            let team = |row: VersionRow| {
                let plays = current.active && row.number == current.version.number;
                Team::new(row, plays)
            };
            db.versions(&current.version.key)?.into_iter().map(team).collect()
        })
    }

    /// Leaves a team out of new tournaments. Its results stay, and submitting it brings it back.
    pub fn retire(&self, name: &str) -> Result<Team> {
        // Looking first spares a mistyped name from creating a database.
        self.league.store.read(|db| self.row(db, name))?;
        self.league.store.write(|db| {
            let RosterRow { version, active } = self.row(db, name)?;
            // An upload that waits could make it active again.
            if active || db.uploads()?.iter().any(|upload| upload.key == version.key) {
                db.change_roster(&version, false, Moment { at: now(), follows: None })?;
            }
            Team::new(version, false)
        })
    }

    pub(crate) fn row(&self, db: &mut Db<'_>, name: &str) -> Result<RosterRow> {
        let (roster, key) = (db.roster(None)?, key(name));
        if let Some(row) = roster.iter().find(|row| row.version.key == key) {
            return Ok(row.clone());
        }
        if self.bundled(&key).is_some() {
            return Err(Missing::BundledOnRoster { name: name.into() }.into());
        }
        let closest = closest(name, roster.iter().map(|row| row.version.name.as_str()));
        Err(Missing::SubmittedTeam { name: name.into(), closest }.into())
    }

    pub(crate) fn bundled(&self, key: &str) -> Option<(&'static Plugin, &'static Bundled)> {
        self.league.registry().bundled().find(|(_, team)| team.name == key)
    }

    /// The bundled team for which the name is kept, if it is.
    pub(crate) fn keeper_of(&self, key: &str) -> Option<&'static Bundled> {
        self.bundled(key).filter(|(game, _)| !game.free_names.contains(&key)).map(|(_, team)| team)
    }
}

impl Team {
    /// Whether it is active, and plays this game and any mode that is given.
    pub fn plays(&self, game: &Plugin, mode: Option<&str>) -> bool {
        self.active && self.game == game.name() && mode.is_none_or(|mode| self.modes.iter().any(|own| own == mode))
    }

    /// Its game, and its modes if it has any.
    pub fn game_in_words(&self) -> String {
        Rules::title(&self.game, Some(&*self.modes.join(", ")).filter(|modes| !modes.is_empty()), 1)
    }

    pub(crate) fn new(row: VersionRow, active: bool) -> Result<Team> {
        Ok(Team {
            id: row.team_id,
            version: row.number,
            component: row.component.parse().stored("a component's hash")?,
            submitted_at: timestamp(row.submitted_at)?,
            modes: row.modes(),
            name: row.name,
            game: row.game,
            author: row.author,
            active,
        })
    }
}

/// One of a team's versions, which are oldest first.
pub(crate) fn version_row(team: &str, versions: Vec<VersionRow>, version: u32) -> Result<VersionRow> {
    let newest = versions.last().map_or(0, |row| row.number);
    let found = versions.into_iter().find(|row| row.number == version);
    found.ok_or_else(|| Missing::Version { team: team.into(), version, newest }.into())
}
