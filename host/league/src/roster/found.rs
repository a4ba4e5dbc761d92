use std::path::PathBuf;
use std::sync::Arc;

use touchline_sandbox::{Bundled, Component, ComponentHash, Loaded, Plugin, Registry, TeamSpec};
use touchline_store::{Db, VersionRow};

use crate::error::Result;
use crate::error::refusal::Refusal;
use crate::league::League;
use crate::name::key;
use crate::stored::{Stored, keep_component};

/// A team that has been found, and can be entered in a match or a tournament.
#[derive(Clone, Debug)]
pub(crate) struct FoundTeam {
    /// What results call it.
    pub name: String,
    /// What else to call it if another team has its name, best first.
    pub other_names: Vec<String>,
    /// Only a submitted team has one.
    pub version: Option<u32>,
    pub game: &'static Plugin,
    /// Those of its game that it plays.
    pub modes: Vec<String>,
    pub spec: TeamSpec,
    /// Whether the user named these very bytes, rather than whatever a name stands for now.
    pub is_exact: bool,
    origin: Origin,
}

/// Where the bytes are. They are not held, since 200 large components would not fit.
#[derive(Clone, Debug)]
enum Origin {
    Submitted {
        team_id: i64,
    },
    /// One that is not on the roster, and that a tournament has pinned.
    Pinned,
    Bundled(&'static [u8]),
    File(PathBuf),
    /// One that is being tried, or that a person is playing against.
    Held(Arc<[u8]>),
}

impl FoundTeam {
    pub fn submitted(registry: Registry, row: &VersionRow) -> Result<FoundTeam> {
        let (game, hash) = (registry.game(&row.game)?, row.component.parse().stored("a component's hash")?);
        let team = FoundTeam::new(row.name.clone(), game, hash, Origin::Submitted { team_id: row.team_id });
        Ok(FoundTeam {
            other_names: vec![format!("{}@{}", row.name, row.number)],
            version: Some(row.number),
            modes: row.modes(),
            ..team
        })
    }

    pub fn bundled(game: &'static Plugin, team: &'static Bundled) -> FoundTeam {
        FoundTeam::new(team.name.into(), game, ComponentHash::of(team.bytes), Origin::Bundled(team.bytes))
    }

    pub fn pinned(name: String, game: &'static Plugin, hash: ComponentHash) -> FoundTeam {
        FoundTeam::new(name, game, hash, Origin::Pinned)
    }

    pub fn in_file(name: String, path: PathBuf, component: &Component) -> FoundTeam {
        FoundTeam::new(name, component.game(), component.hash(), Origin::File(path))
    }

    pub fn held(name: String, component: &Component) -> FoundTeam {
        FoundTeam::new(name, component.game(), component.hash(), Origin::Held(component.bytes().into()))
    }

    pub fn renamed(&self, name: &str) -> FoundTeam {
        FoundTeam { name: name.into(), other_names: Vec::new(), ..self.clone() }
    }

    pub fn key(&self) -> String {
        key(&self.name)
    }

    pub fn team_id(&self) -> Option<i64> {
        if let Origin::Submitted { team_id } = self.origin { Some(team_id) } else { None }
    }

    pub fn load(&self, league: &League) -> Result<Arc<Loaded>> {
        match league.sandbox.find(self.spec.component) {
            Some(loaded) => Ok(loaded),
            None => league.compile(&self.name, &self.component(league)?),
        }
    }

    /// A file's bytes as they are now, for a match that is stored long after its author may have built another.
    pub fn with_bytes_held(self, league: &League) -> Result<FoundTeam> {
        let Origin::File(_) = self.origin else { return Ok(self) };
        Ok(FoundTeam { origin: Origin::Held(self.component(league)?.bytes().into()), ..self })
    }

    /// Makes sure that the database has its bytes.
    pub fn keep(&self, league: &League, db: &mut Db<'_>) -> Result<()> {
        if self.team_id().is_none() {
            keep_component(db, &self.component(league)?)?;
        }
        Ok(())
    }

    fn new(name: String, game: &'static Plugin, hash: ComponentHash, origin: Origin) -> FoundTeam {
        let is_exact = matches!(origin, Origin::File(_) | Origin::Held(_));
        let modes = game.about.modes.iter().map(|&mode| mode.into()).collect();
        FoundTeam {
            name,
            other_names: Vec::new(),
            version: None,
            game,
            modes,
            spec: TeamSpec::plain(hash),
            is_exact,
            origin,
        }
    }

    pub fn component(&self, league: &League) -> Result<Component> {
        match &self.origin {
            Origin::Submitted { .. } | Origin::Pinned => league.stored_component(self.spec.component),
            Origin::Bundled(bytes) => league.component(&self.name, *bytes),
            Origin::Held(bytes) => league.component(&self.name, bytes.to_vec()),
            Origin::File(path) => match league.read_component(path)? {
                component if component.hash() == self.spec.component => Ok(component),
                _ => Err(Refusal::FileChanged { path: path.clone() }.into()),
            },
        }
    }
}
