//! Finding the teams that somebody named.

use std::collections::HashMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::Timestamp;
use touchline_match::Game;
use touchline_sandbox::{COMPONENT_BYTES, Component, Entrant, Loaded};
use touchline_store::{Db, VersionRow};

use crate::error::{Stored, suggestion};
use crate::name::key;
use crate::reference::suffix;
use crate::{BUNDLED, Bundled, Error, League, Name, Result, TeamRef};

/// A team that has been found, and can be entered in a match or a tournament.
#[derive(Clone, Debug)]
pub struct Contender {
    /// What results call it.
    pub name: String,
    /// Only a submitted team has one.
    pub version: Option<u32>,
    pub game: Game,
    pub entrant: Entrant,
    pub(crate) origin: Origin,
    /// Whether the user named these very bytes, rather than whatever a name stands for now.
    pub(crate) is_exact: bool,
    /// What else to call it if another contender has its name, best first.
    other_names: Vec<String>,
}

/// Where the bytes are. They are not held, since 200 large components would not fit.
#[derive(Clone, Debug)]
pub(crate) enum Origin {
    Submitted {
        team_id: i64,
    },
    Bundled(&'static [u8]),
    File(PathBuf),
    /// One that is only being tried.
    Held(Arc<[u8]>),
}

/// Reads a component, or a core module built with an SDK.
pub fn read_component(path: &Path) -> Result<Component> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(COMPONENT_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| match error.kind() {
        std::io::ErrorKind::NotFound => Error::NotFound(format!("there is no file {}", path.display())),
        std::io::ErrorKind::IsADirectory => Error::Refused(format!(
            "{0} is a folder, not a component\n  help: `touchline build {0} -o FILE` makes one from a team's source",
            path.display()
        )),
        _ => Error::Refused(format!("{} cannot be read: {error}", path.display())),
    })?;
    Component::new(bytes).map_err(|error| Error::about(path.display(), &error))
}

impl League {
    /// Finds each team, with the roster as it stood at `as_of`. They must all play one game. Teams
    /// that share a name are told apart where their versions or files allow.
    pub fn contenders(&self, teams: &[TeamRef], as_of: Option<Timestamp>) -> Result<Vec<Contender>> {
        let mut contenders = teams.iter().map(|team| self.contender(team, as_of)).collect::<Result<Vec<_>>>()?;
        one_game(&contenders)?;
        tell_apart(&mut contenders);
        Ok(contenders)
    }

    pub(crate) fn load_contender(&self, contender: &Contender) -> Result<Arc<Loaded>> {
        match self.sandbox.find(contender.game, contender.entrant.component) {
            Some(loaded) => Ok(loaded),
            None => self.compile(&contender.name, &self.component_of(contender)?),
        }
    }

    pub fn component_of(&self, contender: &Contender) -> Result<Component> {
        match &contender.origin {
            Origin::Submitted { .. } => self.stored_component(contender.entrant.component),
            Origin::Bundled(bytes) => Component::new(*bytes).map_err(|error| Error::about(&contender.name, &error)),
            Origin::Held(bytes) => {
                Component::new(bytes.to_vec()).map_err(|error| Error::about(&contender.name, &error))
            }
            Origin::File(path) => {
                let component = read_component(path)?;
                if component.hash() != contender.entrant.component {
                    return Err(Error::Refused(format!("{} changed while it was being entered", path.display())));
                }
                Ok(component)
            }
        }
    }

    /// Makes sure that the database has the contender's bytes.
    pub(crate) fn keep(&self, db: &mut Db<'_>, contender: &Contender) -> Result<()> {
        if !matches!(contender.origin, Origin::Submitted { .. }) {
            let component = self.component_of(contender)?;
            db.keep_component(&component.hash().to_string(), component.bytes())?;
        }
        Ok(())
    }

    fn contender(&self, team: &TeamRef, as_of: Option<Timestamp>) -> Result<Contender> {
        let mut contender = if team.is_file() { self.in_file(&team.source)? } else { self.by_name(team, as_of)? };
        contender.entrant.parameters = team.parameters.clone();
        contender.entrant.advisor = team.advisor.clone();
        contender.entrant.predictor = team.predictor.clone();
        if team.predictor.is_some() && contender.game != Game::Football {
            return Err(Error::Refused(format!("{} plays {}, which has no predictor", contender.name, contender.game)));
        }
        if let Some(alias) = &team.alias {
            return Ok(contender.renamed(alias.as_str()));
        }
        for name in [&mut contender.name].into_iter().chain(&mut contender.other_names) {
            name.push_str(&suffix(team));
        }
        Ok(contender)
    }

    fn by_name(&self, team: &TeamRef, as_of: Option<Timestamp>) -> Result<Contender> {
        let (name, key) = (&team.source, key(&team.source));
        let (versions, roster) = self
            .store
            .read(|db| Ok::<_, Error>((db.versions(&key)?, db.roster(as_of.map(|time| time.as_millisecond()))?)))?;

        if let (Some(wanted), Some(newest)) = (team.version, versions.last()) {
            let missing =
                || Error::NotFound(format!("{name} has no version {wanted}; its newest is {}", newest.number));
            let version = versions.iter().find(|version| version.number == wanted).ok_or_else(missing)?;
            return Ok(Contender { is_exact: true, ..Contender::submitted(version)? });
        }
        if let Some(row) = roster.iter().find(|row| row.version.key == key) {
            return Contender::submitted(&row.version);
        }
        match (Bundled::named(&key), team.version) {
            (Some(bundled), None) => return Ok(Contender::bundled(bundled)),
            (Some(_), Some(_)) => return Err(Error::NotFound(format!("{name} is bundled, and has no versions"))),
            (None, _) => {}
        }
        if let (Some(time), Some(_)) = (as_of, versions.first()) {
            return Err(Error::NotFound(format!("{name} had not been submitted by {time}")));
        }
        if team.may_be_file && (Path::new(name).exists() || name.contains(std::path::is_separator)) {
            return self.in_file(name);
        }
        let known = roster.iter().map(|row| row.version.name.as_str()).chain(BUNDLED.iter().map(|team| team.name));
        let help = suggestion(name, known, "`touchline teams` lists the teams; a file's name ends in .wasm");
        Err(Error::NotFound(format!("there is no team named {name:?}{help}")))
    }

    /// A file goes by the name that its team declares. One that cannot say still plays, and forfeits.
    fn in_file(&self, path: &str) -> Result<Contender> {
        let component = read_component(path.as_ref())?;
        let loaded = self.compile(path, &component)?;
        let declared = self.sandbox.describe(&loaded).map(|said| said.name).unwrap_or_default();
        self.check_interrupt()?;

        let file = Path::new(path);
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let names = [declared, stem.into(), file.with_extension("").display().to_string(), component.hash().short()];
        let mut names = names.into_iter().filter_map(|name| Some(Name::new(&name).ok()?.to_string()));
        let contender = Contender::loose(names.next().unwrap_or_default(), Origin::File(file.into()), &component);
        Ok(Contender { other_names: names.collect(), ..contender })
    }
}

impl Contender {
    pub fn team_id(&self) -> Option<i64> {
        if let Origin::Submitted { team_id } = self.origin { Some(team_id) } else { None }
    }

    pub(crate) fn held(name: String, component: &Component) -> Contender {
        Contender::loose(name, Origin::Held(component.bytes().into()), component)
    }

    fn loose(name: String, origin: Origin, component: &Component) -> Contender {
        Contender {
            name,
            other_names: Vec::new(),
            version: None,
            game: component.game(),
            entrant: Entrant::plain(component.hash()),
            origin,
            is_exact: true,
        }
    }

    pub(crate) fn submitted(row: &VersionRow) -> Result<Contender> {
        Ok(Contender {
            name: row.name.clone(),
            other_names: vec![format!("{}@{}", row.name, row.number)],
            version: Some(row.number),
            game: Game::named(&row.game).ok_or("it is unknown").stored("a team's game")?,
            entrant: Entrant::plain(row.component.parse().stored("a component's hash")?),
            origin: Origin::Submitted { team_id: row.team_id },
            is_exact: false,
        })
    }

    pub fn bundled(team: &'static Bundled) -> Contender {
        Contender {
            name: team.name.into(),
            other_names: Vec::new(),
            version: None,
            game: team.game,
            entrant: Entrant::plain(touchline_sandbox::ComponentHash::of(team.bytes)),
            origin: Origin::Bundled(team.bytes),
            is_exact: false,
        }
    }

    pub(crate) fn renamed(&self, name: &str) -> Contender {
        Contender { name: name.into(), other_names: Vec::new(), ..self.clone() }
    }

    pub(crate) fn key(&self) -> String {
        key(&self.name)
    }
}

fn one_game(contenders: &[Contender]) -> Result<()> {
    match contenders.windows(2).find(|two| two[0].game != two[1].game) {
        Some([a, b]) => Err(Error::Refused(format!(
            "{} plays {}, but {} plays {}: they cannot meet",
            a.name, a.game, b.name, b.game
        ))),
        _ => Ok(()),
    }
}

/// Moves contenders on to their other names for as long as different ones share a name.
fn tell_apart(contenders: &mut [Contender]) {
    loop {
        let mut bearers: HashMap<String, Vec<Entrant>> = HashMap::new();
        for contender in contenders.iter() {
            bearers.entry(contender.key()).or_default().push(contender.entrant.clone());
        }
        let mut renamed = false;
        for contender in contenders.iter_mut().filter(|contender| !contender.other_names.is_empty()) {
            if bearers[&contender.key()].iter().any(|other| *other != contender.entrant) {
                contender.name = contender.other_names.remove(0);
                renamed = true;
            }
        }
        if !renamed {
            return;
        }
    }
}
