//! Putting a component on the roster.

use std::path::Path;

use serde::{Deserialize, Serialize};
use touchline_match::{Side, Stoppage};
use touchline_sandbox::{Component, ComponentHash, Description};
use touchline_store::{Db, Millis, Moment, VersionRow};
use utoipa::ToSchema;

use super::Roster;
use super::check::Passed;
use super::found::FoundTeam;
use super::teams::Team;
use crate::choices::Choices;
use crate::error::Result;
use crate::error::host::HostError;
use crate::error::refusal::Refusal;
use crate::name::{Name, is_printable};
use crate::stored::{keep_component, now};

/// Long enough for a team to have done most of what it does, and short enough to go unnoticed.
const TRIAL_TICKS: u32 = 600;
const LONGEST_AUTHOR: usize = 80;

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Submission {
    #[serde(flatten)]
    pub team: Team,
    pub change: SubmissionKind,
    /// Other teams, submitted or bundled, with the very same bytes.
    pub identical_to: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum SubmissionKind {
    NewTeam,
    NewVersion,
    /// The bytes of an earlier version, or of a retired team, which now plays again.
    Restored,
    Unchanged,
}

impl Roster<'_> {
    /// Adds a component to the roster, if it compiles and gets through a short trial.
    pub fn submit(&self, file: &Path, name: Option<&str>) -> Result<Submission> {
        let name = name.map(Name::new).transpose()?;
        let component = self.league.read_component(file)?;
        let said = self.describe(file, &component)?;
        let name = name.map_or_else(|| default_name(&said.name, file), Ok)?;
        self.check_not_bundled(&name, &component, &self.league.store.read_if_any(|db| db.versions(&name.key()))?)?;
        let passed = Passed::new(component, said);
        passed.trials().try_for_each(|mode| self.trial(file, &name, &passed.component, mode))?;
        self.league.store.write(|db| {
            let at = now();
            self.enrol(db, &name, &passed, at, Moment { at, follows: None })
        })
    }

    /// The name under which a file is submitted, unless it is given another.
    pub fn declared_name(&self, file: &Path, component: &Component) -> Result<Name> {
        default_name(&self.describe(file, component)?.name, file)
    }

    /// Makes a component that has been tried the version that this name plays.
    pub(crate) fn enrol(
        &self,
        db: &mut Db<'_>,
        name: &Name,
        passed @ Passed { component, .. }: &Passed,
        arrived_at: Millis,
        moment: Moment,
    ) -> Result<Submission> {
        let (key, hash, game) = (name.key(), component.hash().to_string(), component.game().name());
        let versions = db.versions(&key)?;
        self.check_not_bundled(name, component, &versions)?;
        if let Some(first) = versions.first().filter(|version| version.game != game) {
            return Err(Refusal::ChangeOfGame { team: name.to_string(), game: first.game.clone(), other: game }.into());
        }

        let plays =
            db.roster(None)?.iter().any(|row| row.active && row.version.key == key && row.version.component == hash);
        let (version, change) = match versions.iter().find(|version| version.component == hash) {
            Some(same) => (same.clone(), if plays { SubmissionKind::Unchanged } else { SubmissionKind::Restored }),
            None => {
                let change = if versions.is_empty() { SubmissionKind::NewTeam } else { SubmissionKind::NewVersion };
                (add_version(db, name, versions.last(), passed, arrived_at)?, change)
            }
        };
        // Even if it plays now, since it may not have at the moment from which it counts.
        db.change_roster(&version, true, moment)?;

        let bundled = component.game().bundled.iter().filter(|team| team.bytes == component.bytes());
        let submitted = db.versions_with(&hash)?.into_iter().filter(|other| other.key != key);
        let submitted = submitted.map(|other| format!("{}@{}", other.name, other.number));
        let identical_to = bundled.map(|team| team.name.to_owned()).chain(submitted).collect();
        Ok(Submission { team: Team::new(version, true)?, change, identical_to })
    }

    fn describe(&self, file: &Path, component: &Component) -> Result<Description> {
        let loaded = self.league.compile(file.display(), component)?;
        self.league.sandbox.describe(&loaded).map_err(|stoppage| match stoppage {
            Stoppage::Offence(offence) => Refusal::FailedTrial { file: file.into(), tick: None, offence }.into(),
            Stoppage::Trouble(reason) => HostError::Untried { subject: file.display().to_string(), reason }.into(),
        })
    }

    fn trial(&self, file: &Path, name: &Name, component: &Component, mode: Option<String>) -> Result<()> {
        let choices = Choices { mode, ticks: Some(TRIAL_TICKS), ..Choices::default() };
        let (_, played) = self.spar(&FoundTeam::held(name.to_string(), component), &choices, None)?;
        let Some(fault) = played.outcome.faults.into_iter().find(|fault| fault.team == Side::Left) else {
            return Ok(());
        };
        Err(Refusal::FailedTrial { file: file.into(), tick: Some(fault.tick), offence: fault.offence.into() }.into())
    }

    /// A team that had the name before any bundled one did keeps it.
    fn check_not_bundled(&self, name: &Name, component: &Component, versions: &[VersionRow]) -> Result<()> {
        let Some(bundled) = self.keeper_of(&name.key()) else { return Ok(()) };
        let hash = ComponentHash::of(bundled.bytes);
        let was_first = versions.first().is_some_and(|first| first.component != hash.to_string());
        if component.hash() != hash && !was_first {
            return Err(Refusal::BundledName { name: name.to_string() }.into());
        }
        Ok(())
    }
}

/// With no `newest` version, the team is added too.
fn add_version(
    db: &mut Db<'_>,
    name: &Name,
    newest: Option<&VersionRow>,
    Passed { component, author, modes }: &Passed,
    at: Millis,
) -> Result<VersionRow> {
    let (key, game) = (name.key(), component.game().name());
    let (team_id, name, number) = match newest {
        Some(newest) => (newest.team_id, newest.name.clone(), newest.number + 1),
        None => (db.add_team(name.as_str(), &key, game)?, name.to_string(), 1),
    };
    let author: String = author.chars().filter(|&character| is_printable(character)).take(LONGEST_AUTHOR).collect();
    let version = VersionRow {
        team_id,
        name,
        key,
        game: game.into(),
        owner_id: None,
        number,
        component: component.hash().to_string(),
        author: author.trim().into(),
        submitted_at: at,
        modes: (!modes.is_empty()).then(|| modes.join(",")),
    };
    keep_component(db, component)?;
    db.add_version(&version)?;
    Ok(version)
}

fn default_name(declared: &str, file: &Path) -> Result<Name> {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    Name::declared(if declared.is_empty() { &stem } else { declared })
}
