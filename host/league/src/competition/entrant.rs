//! A team as it is pinned in a tournament.

use serde::Serialize;
use serde_json::{Map, Value};
use touchline_match::Options;
use touchline_sandbox::{ComponentHash, TeamSpec};
use touchline_store::{Db, EntrantRow, Role, Status};
use utoipa::ToSchema;

use crate::error::Result;
use crate::league::League;
use crate::roster::found::FoundTeam;
use crate::stored::{Stored, json};

/// The field of a [`TeamSpec`] that has a column of its own. The rest are stored together, as its options.
const COMPONENT: &str = "component";

/// A team as it was entered in a tournament.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Entrant {
    #[serde(skip)]
    pub(crate) id: i64,
    pub name: String,
    #[serde(skip)]
    pub(crate) key: String,
    #[serde(skip)]
    pub team_id: Option<i64>,
    /// The name of that team, which it may have been entered under another.
    #[serde(skip)]
    pub roster_name: Option<String>,
    /// Only a submitted team has one.
    pub version: Option<u32>,
    #[serde(flatten)]
    pub spec: TeamSpec,
    pub role: Role,
    pub status: Status,
    /// Entered after the tournament was created.
    pub late: bool,
    /// Its rank in the table that gave the seeding, if it was in one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub seeded: Option<u32>,
    /// In a format that reads results: the last round that had been paired when it was disqualified.
    #[serde(skip)]
    pub(crate) left_in: Option<u32>,
}

/// How a team comes into a tournament.
#[derive(Clone, Copy)]
pub(super) enum Arrival {
    AtFirst { seeded: Option<u32> },
    Late,
}

impl Entrant {
    /// Which bytes it is, in a few characters.
    pub fn edition(&self) -> String {
        edition(self.version, self.spec.component)
    }

    pub(super) fn read(row: EntrantRow) -> Result<Entrant> {
        let EntrantRow {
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
            roster_name,
        } = row;
        let mut spec: Map<String, Value> = serde_json::from_str(&options).stored("an entrant's options")?;
        spec.insert(COMPONENT.into(), component.into());
        let spec = serde_json::from_value(spec.into()).stored("an entrant")?;
        Ok(Entrant { id, name, key, team_id, version, spec, role, status, late, seeded, left_in, roster_name })
    }
}

/// Pins a team in a tournament, with a copy of its component.
pub(super) fn enter(
    league: &League,
    db: &mut Db<'_>,
    tournament: i64,
    team: &FoundTeam,
    role: Role,
    arrival: Arrival,
) -> Result<()> {
    team.keep(league, db)?;
    let mut options = Options::of(&team.spec);
    options.0.shift_remove(COMPONENT);
    let row = EntrantRow {
        id: 0,
        name: team.name.clone(),
        key: team.key(),
        team_id: team.team_id(),
        version: team.version,
        component: team.spec.component.to_string(),
        options: json(&options),
        role,
        status: Status::Active,
        late: matches!(arrival, Arrival::Late),
        seeded: if let Arrival::AtFirst { seeded } = arrival { seeded } else { None },
        left_in: None,
        roster_name: None,
    };
    db.add_entrant(tournament, &row)?;
    Ok(())
}

pub(crate) fn ids<'a>(entrants: impl IntoIterator<Item = &'a Entrant>) -> Vec<i64> {
    entrants.into_iter().map(|entrant| entrant.id).collect()
}

pub(super) fn edition(version: Option<u32>, component: ComponentHash) -> String {
    version.map_or_else(|| format!("component {}", component.short()), |version| format!("version {version}"))
}
