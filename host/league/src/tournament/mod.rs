//! Tournaments: what is pinned when one is created, and how it is read back.

mod amend;
mod fixtures;
mod jobs;
mod ladder;
mod open;
mod run;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use touchline_match::Seed;
use touchline_match::football::Algorithm;
use touchline_sandbox::{ComponentHash, Entrant, MatchSpec, Parameters};
use touchline_store::{AmendmentRow, Db, EntrantRow, Fixture, MatchRow, TournamentRow};

pub use self::amend::Change;
pub use self::jobs::Job;
pub use self::ladder::Ladders;
pub use self::open::{Opened, Plan};
pub use self::run::{Run, Unplayed};
use crate::advice::OFF;
use crate::error::{Stored, suggestion};
use crate::league::timestamp;
use crate::name::key;
use crate::record::{describe_ball, json};
use crate::{Contender, Error, League, Result, Role, Settings, Status};

#[derive(Clone, Debug, Serialize)]
pub struct Tournament {
    #[serde(skip)]
    pub(crate) id: i64,
    pub name: String,
    pub created_at: Timestamp,
    /// Whether its entrants follow the roster.
    pub ladder: bool,
    pub seed: Seed,
    pub rounds: u32,
    #[serde(skip)]
    first_rounds: u32,
    #[serde(flatten)]
    pub settings: Settings,
    /// The meter under which its unplayed matches are to be played.
    pub meter: String,
    pub roster_as_of: Option<Timestamp>,
    /// Of every status, in order of name.
    pub entrants: Vec<Entry>,
    pub amendments: Vec<Amendment>,
    /// Of the matches that count.
    pub played: u32,
    pub matches: u32,
}

/// A team as it was entered in a tournament.
#[derive(Clone, Debug, Serialize)]
pub struct Entry {
    #[serde(skip)]
    pub(crate) id: i64,
    pub name: String,
    #[serde(skip)]
    pub(crate) key: String,
    #[serde(skip)]
    pub team_id: Option<i64>,
    pub version: Option<u32>,
    #[serde(flatten)]
    pub entrant: Entrant,
    pub role: Role,
    pub status: Status,
    pub late: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Amendment {
    pub at: Timestamp,
    pub kind: String,
    pub summary: String,
    pub reason: Option<String>,
}

/// An entrant's own options, as stored.
#[derive(Serialize, Deserialize)]
struct Options {
    parameters: Parameters,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    advisor: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    predictor: Option<Algorithm>,
}

impl League {
    /// Oldest first.
    pub fn tournaments(&self) -> Result<Vec<Tournament>> {
        self.store.read(Tournament::all)
    }

    /// The one of this name, or else the latest.
    pub fn tournament(&self, name: Option<&str>) -> Result<Tournament> {
        self.store.read(|db| Tournament::named(db, name))
    }
}

impl Tournament {
    pub fn is_gauntlet(&self) -> bool {
        self.entrants.iter().any(|entry| entry.role != Role::League)
    }

    pub fn format(&self) -> &'static str {
        match (self.ladder, self.is_gauntlet()) {
            (true, _) => "ladder",
            (_, true) => "gauntlet",
            _ => "round robin",
        }
    }

    /// The entrants whose matches count.
    pub fn active(&self) -> impl Iterator<Item = &Entry> + Clone {
        self.entrants.iter().filter(|entry| entry.status == Status::Active)
    }

    /// Its ball algorithms in words, unless all is as usual.
    pub fn describe_ball(&self) -> Option<String> {
        let ball = &self.settings.ball;
        let [physics, predictor] =
            [&ball.physics, &ball.predictor].map(|one| one.as_ref().map(|one| one.name.as_str()));
        let own = self.active().filter_map(|entry| Some((&*entry.entrant.predictor.as_ref()?.name, &*entry.name)));
        describe_ball(physics, predictor, own)
    }

    pub(crate) fn all(db: &mut Db<'_>) -> Result<Vec<Tournament>> {
        db.tournaments()?.into_iter().map(|row| Tournament::read(db, row)).collect()
    }

    pub(crate) fn named(db: &mut Db<'_>, name: Option<&str>) -> Result<Tournament> {
        let rows = db.tournaments()?;
        let key = name.map(key);
        if let Some(row) = rows.iter().rfind(|row| key.as_ref().is_none_or(|key| *key == row.key)) {
            return Tournament::read(db, row.clone());
        }
        Err(Error::NotFound(match name {
            None => "there is no tournament yet\n  help: `touchline demo` plays one".into(),
            Some(name) => {
                let known = rows.iter().map(|row| row.name.as_str());
                let help = suggestion(name, known, "`touchline tournament list` lists them");
                format!("there is no tournament named {name:?}{help}")
            }
        }))
    }

    pub(crate) fn with_id(db: &mut Db<'_>, id: i64) -> Result<Tournament> {
        let row = db.tournaments()?.into_iter().find(|row| row.id == id);
        Tournament::read(db, row.ok_or("it is missing").stored("a match's tournament")?)
    }

    pub(crate) fn sides(&self, fixture: &Fixture) -> Result<[&Entry; 2]> {
        let find = |id| self.entrants.iter().find(|entry| entry.id == id);
        let sides = find(fixture.left_id).zip(find(fixture.right_id));
        sides.map(Into::into).ok_or("it is not in this tournament").stored("a match's entrant")
    }

    pub(crate) fn spec(&self, row: &MatchRow) -> Result<MatchSpec> {
        let rules = &self.settings.rules;
        if !rules.are_known() {
            return Err(Error::Refused(format!(
                "{} is played under version {} of the rules, which this Touchline does not have\n  \
                 help: upgrade Touchline",
                self.name, rules.version
            )));
        }
        let entrants = self.sides(&row.fixture)?.map(|entry| entry.entrant.clone());
        let inputs = serde_json::from_str(&row.inputs).stored("a match's inputs")?;
        Ok(MatchSpec { inputs, ..self.settings.spec(seed(row.fixture.seed)?, entrants) })
    }

    fn read(db: &mut Db<'_>, row: TournamentRow) -> Result<Tournament> {
        let progress = db.progress(row.id)?;
        Ok(Tournament {
            id: row.id,
            created_at: timestamp(row.created_at)?,
            ladder: row.ladder,
            seed: seed(row.seed)?,
            rounds: row.rounds,
            first_rounds: row.first_rounds,
            settings: serde_json::from_str(&row.settings).stored("a tournament's settings")?,
            roster_as_of: row.roster_as_of.map(timestamp).transpose()?,
            entrants: db.entrants(row.id)?.into_iter().map(Entry::read).collect::<Result<_>>()?,
            amendments: db.amendments(row.id)?.into_iter().map(Amendment::read).collect::<Result<_>>()?,
            played: progress.played,
            matches: progress.total,
            name: row.name,
            meter: row.meter,
        })
    }
}

impl Entry {
    /// Which bytes it is, in a few characters.
    pub fn edition(&self) -> String {
        edition(self.version, self.entrant.component)
    }

    fn is_advised(&self) -> bool {
        self.entrant.advisor.as_deref().is_some_and(|advisor| advisor != OFF)
    }

    fn read(row: EntrantRow) -> Result<Entry> {
        let Options { parameters, advisor, predictor } =
            serde_json::from_str(&row.options).stored("an entrant's options")?;
        let entrant =
            Entrant { component: row.component.parse().stored("a component's hash")?, parameters, advisor, predictor };
        let EntrantRow { id, name, key, team_id, version, role, status, late, .. } = row;
        Ok(Entry { id, name, key, team_id, version, entrant, role, status, late })
    }
}

impl Amendment {
    fn read(row: AmendmentRow) -> Result<Amendment> {
        Ok(Amendment { at: timestamp(row.made_at)?, kind: row.kind, summary: row.summary, reason: row.reason })
    }
}

impl League {
    /// Pins a contender in a tournament, with a copy of its component. Gives the entrant's id.
    fn enter(&self, db: &mut Db<'_>, tournament: i64, contender: &Contender, role: Role, late: bool) -> Result<i64> {
        self.keep(db, contender)?;
        let row = EntrantRow {
            id: 0,
            name: contender.name.clone(),
            key: contender.key(),
            team_id: contender.team_id(),
            version: contender.version,
            component: contender.entrant.component.to_string(),
            options: json(&Options {
                parameters: contender.entrant.parameters.clone(),
                advisor: contender.entrant.advisor.clone(),
                predictor: contender.entrant.predictor.clone(),
            }),
            role,
            status: Status::Active,
            late,
        };
        Ok(db.add_entrant(tournament, &row)?)
    }
}

fn edition(version: Option<u32>, component: ComponentHash) -> String {
    version.map_or_else(|| format!("component {}", component.short()), |version| format!("version {version}"))
}

fn seed(stored: i64) -> Result<Seed> {
    Seed::try_from(stored.cast_unsigned()).stored("a seed")
}
