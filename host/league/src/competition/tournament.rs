//! What a tournament pins when it is created, and how it is read back.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use touchline_match::{Position, Seed};
use touchline_sandbox::{MatchSpec, meter};
use touchline_store::{AmendmentRow, Db, Fixture, MatchRow, Role, Status, TournamentRow};
use utoipa::ToSchema;

use super::Competition;
use super::entrant::Entrant;
use super::summary::Summary;
use crate::error::Result;
use crate::error::missing::{Missing, closest};
use crate::error::refusal::Refusal;
use crate::formats::Format;
use crate::formats::standard::{DOUBLE_KNOCKOUT, KNOCKOUT};
use crate::formats::swiss::Swiss;
use crate::memories::started_with;
use crate::name::{Name, key};
use crate::settings::Settings;
use crate::stored::{Stored, now, timestamp};

#[derive(Clone, Debug, Serialize)]
pub struct Tournament {
    #[serde(skip)]
    pub(crate) id: i64,
    pub name: String,
    pub created_at: Timestamp,
    /// The name of its [`Format`](crate::Format).
    pub format: String,
    /// Whether its entrants follow the roster.
    pub ladder: bool,
    pub seed: Seed,
    pub rounds: u32,
    /// Before any extension.
    #[serde(skip)]
    pub(crate) first_rounds: u32,
    #[serde(flatten)]
    pub settings: Settings,
    /// The meter under which its unplayed matches are to be played.
    pub meter: String,
    pub roster_as_of: Option<Timestamp>,
    /// Of every status, in order of name.
    pub entrants: Vec<Entrant>,
    pub amendments: Vec<Amendment>,
    /// Of the matches that count.
    pub played: u32,
    /// Those that its format has called for so far. Once they are all played, it is over.
    pub matches: u32,
    /// Put away: it is not played, and is only used where it is asked for by name.
    pub archived: bool,
    /// Only if another tournament gave it one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seeding: Option<Seeding>,
    /// Only while its results are hidden: how many of its ties the public has been shown.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub revealed: Option<u32>,
    /// Of a ladder that chooses opponents once it has more teams than this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub places_above: Option<u32>,
    /// Its latest fixture when it was read. Later ones may be of entrants that are not here.
    #[serde(skip)]
    pub(crate) last_match: i64,
}

/// Where a tournament's order of merit came from.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Seeding {
    /// The name of a tournament or a ladder.
    pub from: String,
    /// How many of its best were taken, if not all.
    #[schema(required)]
    pub top: Option<u32>,
}

/// A change to a tournament after it was created.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Amendment {
    pub at: Timestamp,
    pub kind: String,
    pub summary: String,
    pub reason: Option<String>,
}

impl Competition<'_> {
    /// Oldest first.
    pub fn tournaments(&self) -> Result<Vec<Tournament>> {
        self.league.store.read(Tournament::all)
    }

    /// The one of this name, or else the latest.
    pub fn tournament(&self, name: Option<&str>) -> Result<Tournament> {
        self.league.store.read(|db| Tournament::named(db, name))
    }

    /// Whether it has been amended since it was read.
    pub fn is_amended(&self, tournament: &Tournament) -> Result<bool> {
        Ok(self.league.store.read(|db| db.amendments(tournament.id))?.len() != tournament.amendments.len())
    }
}

impl Tournament {
    pub fn format_in_words(&self) -> String {
        in_words(&self.format)
    }

    /// Such as "10 rounds", or for a knockout "10 pairs a tie".
    pub fn rounds_in_words(&self) -> String {
        let (count, one, many) = match &*self.format {
            format if [KNOCKOUT.name, DOUBLE_KNOCKOUT.name].contains(&format) => {
                (self.rounds, "pair a tie", "pairs a tie")
            }
            format if format == Swiss.name() => (self.rounds / self.lap(), "round", "rounds"),
            _ => (self.rounds, "round", "rounds"),
        };
        format!("{count} {}", if count == 1 { one } else { many })
    }

    /// How many rounds it takes to start once from each of its positions.
    pub fn lap(&self) -> u32 {
        lap(&self.settings.from)
    }

    /// Whether it is a ladder so large that its teams meet different opponents.
    pub fn is_ranked_by_rating(&self) -> bool {
        self.places_above.is_some_and(|limit| self.active().count() > limit as usize)
    }

    pub fn is_hidden(&self) -> bool {
        self.revealed.is_some()
    }

    pub fn check_not_hidden(&self) -> Result<()> {
        if self.is_hidden() { Err(Refusal::Hidden { tournament: self.name.clone() }.into()) } else { Ok(()) }
    }

    /// Whether it has a pool, which is played against and not ranked.
    pub fn is_gauntlet(&self) -> bool {
        self.entrants.iter().any(|entrant| entrant.role != Role::League)
    }

    pub fn is_finished(&self) -> bool {
        self.played >= self.matches
    }

    /// The entrants whose matches count.
    pub fn active(&self) -> impl Iterator<Item = &Entrant> + Clone {
        self.entrants.iter().filter(|entrant| entrant.status == Status::Active)
    }

    pub fn has_this_meter(&self) -> bool {
        self.meter == meter()
    }

    pub fn check_meter(&self) -> Result<()> {
        if self.has_this_meter() {
            return Ok(());
        }
        Err(Refusal::OtherMeter { tournament: self.name.clone(), has: self.meter.clone(), own: meter() }.into())
    }

    pub(crate) fn has_had_meter(&self, meter: &str) -> bool {
        let earlier = format!("({meter})");
        self.meter == meter || self.amendments.iter().any(|one| one.kind == "meter" && one.summary.contains(&earlier))
    }

    pub(super) fn check_not_archived(&self) -> Result<()> {
        if self.archived { Err(Refusal::Archived { tournament: self.name.clone() }.into()) } else { Ok(()) }
    }

    pub(super) fn accept_meter(&self, db: &mut Db<'_>, reason: Option<&str>) -> Result<()> {
        db.set_meter(self.id, &meter())?;
        self.put_on_record(db, Summary::Metered { old: &self.meter, new: &meter() }, reason)
    }

    pub(super) fn put_on_record(&self, db: &mut Db<'_>, summary: Summary<'_>, reason: Option<&str>) -> Result<()> {
        let (kind, summary) = (summary.kind().into(), summary.to_string());
        Ok(db.add_amendment(self.id, &AmendmentRow { kind, summary, reason: reason.map(Into::into), made_at: now() })?)
    }

    pub(crate) fn active_entrant(&self, name: &str) -> Result<&Entrant> {
        let key = key(name);
        self.active().find(|entrant| entrant.key == key).ok_or_else(|| {
            let closest = closest(name, self.active().map(|entrant| entrant.name.as_str()));
            Missing::Entrant { name: name.into(), tournament: self.name.clone(), closest }.into()
        })
    }

    pub(crate) fn sides(&self, fixture: &Fixture) -> Result<[&Entrant; 2]> {
        let find = |id| self.entrants.iter().find(|entrant| entrant.id == id);
        let sides = find(fixture.left_id).zip(find(fixture.right_id));
        sides.map(Into::into).ok_or("it is not in this tournament").stored("a match's entrant")
    }

    pub(crate) fn spec(&self, row: &MatchRow) -> Result<MatchSpec> {
        let entrants = self.sides(&row.fixture)?.map(|entrant| entrant.spec.clone());
        let inputs = serde_json::from_str(&row.inputs).stored("a match's inputs")?;
        let mut spec = self.settings.spec(seed(row.fixture.seed)?, row.fixture.round.saturating_sub(1), entrants);
        spec.set_memories(started_with(row)?);
        Ok(MatchSpec { inputs, ..spec })
    }

    pub(crate) fn all(db: &mut Db<'_>) -> Result<Vec<Tournament>> {
        db.tournaments()?.into_iter().map(|row| Tournament::read(db, row)).collect()
    }

    /// With no name, the latest that is not archived.
    pub(crate) fn named(db: &mut Db<'_>, name: Option<&str>) -> Result<Tournament> {
        let rows = db.tournaments()?;
        let key = name.map(key);
        if let Some(row) = rows.iter().rfind(|row| key.as_ref().map_or(!row.archived, |key| *key == row.key)) {
            return Tournament::read(db, row.clone());
        }
        let Some(name) = name else { return Err(Missing::AnyTournament.into()) };
        let closest = closest(name, rows.iter().map(|row| row.name.as_str()));
        Err(Missing::Tournament { name: name.into(), closest }.into())
    }

    pub(super) fn existing(db: &mut Db<'_>, name: &Name) -> Result<Option<Tournament>> {
        db.tournament(&name.key())?.map(|row| Tournament::read(db, row)).transpose()
    }

    pub(crate) fn with_id(db: &mut Db<'_>, id: i64) -> Result<Tournament> {
        let row = db.tournaments()?.into_iter().find(|row| row.id == id);
        Tournament::read(db, row.ok_or("it is missing").stored("a match's tournament")?)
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
            entrants: db.entrants(row.id)?.into_iter().map(Entrant::read).collect::<Result<_>>()?,
            amendments: db.amendments(row.id)?.into_iter().map(Amendment::read).collect::<Result<_>>()?,
            played: progress.played,
            matches: progress.total,
            archived: row.archived,
            seeding: row.seeding.as_deref().map(serde_json::from_str).transpose().stored("a tournament's seeding")?,
            revealed: row.revealed,
            places_above: row.places_above,
            last_match: db.last_match(row.id)?,
            name: row.name,
            format: row.format,
            meter: row.meter,
        })
    }
}

impl Amendment {
    fn read(row: AmendmentRow) -> Result<Amendment> {
        Ok(Amendment { at: timestamp(row.made_at)?, kind: row.kind, summary: row.summary, reason: row.reason })
    }
}

pub(super) fn in_words(format: &str) -> String {
    format.replace('-', " ").replace("swiss", "Swiss")
}

pub(super) fn lap(positions: &[Position]) -> u32 {
    positions.len().max(1) as u32
}

fn seed(stored: i64) -> Result<Seed> {
    Seed::try_from(stored.cast_unsigned()).stored("a seed")
}
