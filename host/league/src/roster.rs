//! Submitting and retiring teams.

use std::path::Path;

use jiff::Timestamp;
use serde::Serialize;
use touchline_match::{Game, Offence, Seed, Side, Stoppage};
use touchline_sandbox::{Component, ComponentHash, Description, Viewing};
use touchline_store::{Db, Millis, RosterRow, VersionRow};

use crate::error::{Stored, suggestion};
use crate::league::{now, timestamp};
use crate::name::key;
use crate::{BUNDLED, Bundled, Choices, Contender, Error, League, Name, Result, is_printable, read_component};

/// Ten seconds of football, or about a point of the classic game.
const TRIAL_TICKS: u32 = 600;
const LONGEST_AUTHOR: usize = 80;

/// A submitted team, with one of its versions.
#[derive(Clone, Debug, Serialize)]
pub struct Team {
    #[serde(skip)]
    pub id: i64,
    pub name: String,
    pub version: u32,
    pub game: Game,
    pub author: String,
    pub component: ComponentHash,
    pub submitted_at: Timestamp,
    /// Whether this is the version that the team plays, and the team is not retired.
    pub active: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Submission {
    #[serde(flatten)]
    pub team: Team,
    pub change: SubmissionKind,
    /// Other teams, submitted or bundled, with the very same bytes.
    pub identical_to: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum SubmissionKind {
    NewTeam,
    NewVersion,
    /// The bytes of an earlier version, or of a retired team, which now plays again.
    Restored,
    Unchanged,
}

impl League {
    /// Adds a component to the roster, if it compiles and gets through a short trial.
    pub fn submit(&self, file: &Path, name: Option<&str>) -> Result<Submission> {
        let name = name.map(Name::new).transpose()?;
        let component = read_component(file)?;
        let said = self.describe(file, &component)?;
        let name = name.map_or_else(|| default_name(&said.name, file), Ok)?;
        check_not_bundled(&name, &component)?;
        self.trial(file, &Contender::held(name.to_string(), &component))?;
        self.store.write(|db| enrol(db, &name, &said.author, &component, now()))
    }

    /// The name under which a file is submitted, unless it is given another.
    pub fn declared_name(&self, file: &Path, component: &Component) -> Result<Name> {
        default_name(&self.describe(file, component)?.name, file)
    }

    fn describe(&self, file: &Path, component: &Component) -> Result<Description> {
        self.sandbox.describe(&*self.compile(file.display(), component)?).map_err(|stoppage| match stoppage {
            Stoppage::Offence(offence) => failed_trial(file, "when asked for its name", &offence),
            Stoppage::Trouble(reason) => Error::Host(format!("{} could not be tried: {reason}", file.display())),
        })
    }

    /// Every submitted team, retired ones too, in order of name.
    pub fn teams(&self, as_of: Option<Timestamp>) -> Result<Vec<Team>> {
        let roster = self.store.read(|db| db.roster(as_of.map(|time| time.as_millisecond())))?;
        roster.into_iter().map(|row| Team::new(row.version, row.active)).collect()
    }

    /// Every version of one team, oldest first.
    pub fn versions(&self, name: &str) -> Result<Vec<Team>> {
        self.store.read(|db| {
            let current = on_roster(db, name)?;
            let versions = db.versions(&current.version.key)?.into_iter();
            let plays = |number| current.active && number == current.version.number;
            versions
                .map(|version| (plays(version.number), version))
                .map(|(active, row)| Team::new(row, active))
                .collect()
        })
    }

    /// Leaves a team out of new tournaments. Its results stay, and submitting it brings it back.
    pub fn retire(&self, name: &str) -> Result<Team> {
        // Looking first spares a mistyped name from creating a database.
        self.store.read(|db| on_roster(db, name))?;
        self.store.write(|db| {
            let RosterRow { version, active } = on_roster(db, name)?;
            if active {
                db.change_roster(&version, false, now())?;
            }
            Team::new(version, false)
        })
    }

    fn trial(&self, file: &Path, team: &Contender) -> Result<()> {
        let partner = Contender::bundled(Bundled::sparring_partner(team.game));
        let choices = Choices { ticks: Some(TRIAL_TICKS), ..Choices::default() };
        let played = self.play(&self.between([team, &partner], &choices, Seed::default())?, Viewing::default())?;
        match played.outcome.faults.iter().find(|fault| fault.team == Side::Left) {
            Some(fault) => Err(failed_trial(file, &format!("on tick {} of its trial", fault.tick), &fault.offence)),
            None => Ok(()),
        }
    }
}

impl Team {
    pub(crate) fn new(row: VersionRow, active: bool) -> Result<Team> {
        Ok(Team {
            id: row.team_id,
            version: row.number,
            game: Game::named(&row.game).ok_or("it is unknown").stored("a team's game")?,
            component: row.component.parse().stored("a component's hash")?,
            submitted_at: timestamp(row.submitted_at)?,
            name: row.name,
            author: row.author,
            active,
        })
    }
}

pub(crate) fn enrol(
    db: &mut Db<'_>,
    name: &Name,
    author: &str,
    component: &Component,
    at: Millis,
) -> Result<Submission> {
    check_not_bundled(name, component)?;
    let author: String = author.chars().filter(|&c| is_printable(c)).take(LONGEST_AUTHOR).collect();
    let (key, hash, game) = (name.key(), component.hash().to_string(), component.game().name());
    let versions = db.versions(&key)?;
    let current = db.roster(None)?.into_iter().find(|row| row.version.key == key);
    if let Some(other) = versions.first().filter(|version| version.game != game) {
        return Err(Error::Refused(format!("{name} plays {}, and this component plays {game}", other.game)));
    }

    let (version, change) = match versions.iter().find(|version| version.component == hash) {
        Some(same) if current.as_ref().is_some_and(|now| now.active && now.version.number == same.number) => {
            (same.clone(), SubmissionKind::Unchanged)
        }
        Some(same) => (same.clone(), SubmissionKind::Restored),
        None => {
            let (team_id, name, number, change) = match versions.last() {
                Some(last) => (last.team_id, last.name.clone(), last.number + 1, SubmissionKind::NewVersion),
                None => (db.add_team(name.as_str(), &key, game)?, name.to_string(), 1, SubmissionKind::NewTeam),
            };
            let (key, game, component_hash, author) = (key.clone(), game.into(), hash.clone(), author.trim().into());
            let version = VersionRow {
                team_id,
                name,
                key,
                game,
                owner_id: None,
                number,
                component: component_hash,
                author,
                submitted_at: at,
            };
            db.keep_component(&hash, component.bytes())?;
            db.add_version(&version)?;
            (version, change)
        }
    };
    if change != SubmissionKind::Unchanged {
        db.change_roster(&version, true, at)?;
    }

    let bundled = BUNDLED.iter().filter(|team| team.bytes == component.bytes()).map(|team| team.name.to_owned());
    let submitted = db.versions_with(&hash)?.into_iter().filter(|other| other.key != key);
    let identical_to = bundled.chain(submitted.map(|other| format!("{}@{}", other.name, other.number))).collect();
    Ok(Submission { team: Team::new(version, true)?, change, identical_to })
}

fn check_not_bundled(name: &Name, component: &Component) -> Result<()> {
    if Bundled::named(&name.key()).is_some_and(|bundled| bundled.bytes != component.bytes()) {
        return Err(Error::Refused(format!(
            "{name} is the name of a bundled team\n  help: choose another with --name"
        )));
    }
    Ok(())
}

pub(crate) fn on_roster(db: &mut Db<'_>, name: &str) -> Result<RosterRow> {
    let (roster, key) = (db.roster(None)?, key(name));
    if let Some(row) = roster.iter().find(|row| row.version.key == key) {
        return Ok(row.clone());
    }
    if Bundled::named(&key).is_some() {
        return Err(Error::NotFound(format!("{name} is a bundled team, and is not on the roster")));
    }
    let help = suggestion(name, roster.iter().map(|row| row.version.name.as_str()), "`touchline teams` lists them");
    Err(Error::NotFound(format!("there is no submitted team named {name:?}{help}")))
}

fn default_name(declared: &str, file: &Path) -> Result<Name> {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    Name::new(if declared.is_empty() { &stem } else { declared })
        .map_err(|error| Error::Refused(format!("{error}\n  help: give another with --name")))
}

fn failed_trial(file: &Path, when: &str, offence: &Offence) -> Error {
    let (file, Offence { kind, message, .. }) = (file.display(), offence);
    Error::Refused(format!(
        "{file} was not accepted: it had a {kind} fault {when}: {message}\n  help: `touchline check {file}` shows more"
    ))
}
