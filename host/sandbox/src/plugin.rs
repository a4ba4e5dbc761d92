//! A game as the rest of Touchline has it: its rules, its worlds and its teams, whatever their types.

use std::fmt;
use std::ops::Deref;
use std::time::Duration;

use serde::{Serialize, Serializer};
use touchline_kit::Interpreter;
use touchline_match::{AnyGame, Fault, Game, Luck, Match, Outside, Setup, Source, Trouble};
use utoipa::ToSchema;

use crate::api::{Api, Binding};
use crate::frame::{Frame, Spectator};
use crate::guest::GuestSetup;
use crate::instance::{AnyInstance, Linked};
use crate::memory::Memories;
use crate::report::Played;
use crate::spec::MatchSpec;
use crate::watchdog::Pulse;

/// A game that components can play.
pub trait Hosted: Game {
    /// Its world in every version of the team API that was ever released, oldest first.
    const APIS: &[Api<Self>];
    /// From the weakest to the strongest, and at least one.
    const BUNDLED: &[Bundled];
    /// The place among them of the opponent in a new team's trial.
    const SPARRING_PARTNER: usize = 0;
    /// Those of them that `demo` leaves out, so as to end in seconds.
    const NOT_IN_DEMO: &[&str] = &[];
    /// Those whose names people may have used for their own teams, and still can. A submitted team then comes first.
    const FREE_NAMES: &[&str] = &[];
    /// What `rate` plays, from the weakest: bundled teams, perhaps with parameters. By default, all of them.
    const RUNGS: &[&str] = &[];
    /// Positions that come with the game: each a name, and its file.
    const DRILLS: &[(&str, &str)] = &[];
    /// For a game whose teams can be written as YAML.
    const INTERPRETER: Option<Interpreter> = None;
    /// JavaScript modules that paint its [poses](Game::pose) on the page, in place of its scenes. Each comes after
    /// those that it imports.
    const PAINTER: &[&str] = &[];
}

/// A team inside the binary.
pub struct Bundled {
    pub name: &'static str,
    pub about: &'static str,
    /// A component, as `touchline build` writes it.
    pub bytes: &'static [u8],
}

/// A line of a [`Registry`](crate::Registry). Plugins are compared, shown and written by their games' names.
pub struct Plugin {
    game: AnyGame,
    pub bundled: &'static [Bundled],
    pub sparring_partner: &'static Bundled,
    not_in_demo: &'static [&'static str],
    pub free_names: &'static [&'static str],
    rungs: &'static [&'static str],
    pub drills: &'static [(&'static str, &'static str)],
    pub interpreter: Option<Interpreter>,
    pub painter: &'static [&'static str],
    binding: fn(usize) -> Option<&'static Binding>,
    pub(crate) play: fn(&MatchSpec, Luck, [ReadyTeam<'_>; 2], PlayOptions<'_>) -> Result<Played, Trouble>,
}

/// A game, in a list of them.
#[derive(Debug, Serialize, ToSchema)]
pub struct Listing {
    pub name: &'static str,
    pub summary: &'static str,
    /// The default first. Most games have none.
    pub modes: Vec<&'static str>,
    /// The versions of its rules.
    pub rules: Vec<u32>,
    /// The versions of the team API that its teams may be built for.
    pub apis: Vec<&'static str>,
    /// The teams that come with it, from the weakest to the strongest.
    pub bundled: Vec<&'static str>,
}

/// How a match is played, as against what is played: none of this changes an honest result.
#[derive(Default)]
pub struct PlayOptions<'a> {
    pub spectator: Option<Spectator<'a>>,
    /// For a match that is played for the first time. A replay has the inputs in its spec.
    pub source: Option<&'a mut dyn Source>,
    /// Any that the spec names by their hashes.
    pub memories: Memories,
    /// Faults recorded under another meter, to repeat at their ticks.
    pub imposed: &'a [Fault],
    /// Plays with the ends' luck exchanged.
    pub mirrored: bool,
    /// How long each team may take in all, if not the default.
    pub patience: Option<Duration>,
    pub pulse: Option<Pulse>,
    /// Whether it is played to its end although the sandbox is halted.
    pub outlasts_a_halt: bool,
}

/// A team that is about to be instantiated.
pub(crate) struct ReadyTeam<'a> {
    pub linked: &'a Linked,
    pub api_version: &'static str,
    pub guest: GuestSetup,
}

impl ReadyTeam<'_> {
    pub fn instance<G: Hosted>(self, setup: &Setup<G>) -> Box<dyn AnyInstance<G>> {
        let (api, side) = (G::APIS.iter().find(|api| api.binding.version == self.api_version), self.guest.side);
        (api.expect("it was loaded under one of this game's versions").instance)(self.linked, self.guest, setup, side)
    }
}

impl Plugin {
    pub const fn of<G: Hosted>() -> Plugin {
        Plugin {
            game: AnyGame::of::<G>(),
            bundled: G::BUNDLED,
            sparring_partner: &G::BUNDLED[G::SPARRING_PARTNER],
            not_in_demo: G::NOT_IN_DEMO,
            free_names: G::FREE_NAMES,
            rungs: G::RUNGS,
            drills: G::DRILLS,
            interpreter: G::INTERPRETER,
            painter: G::PAINTER,
            binding: |at| G::APIS.get(at).map(|api| &api.binding),
            play: play::<G>,
        }
    }

    pub fn name(&self) -> &'static str {
        self.game.about.name
    }

    /// The bundled teams that `demo` plays.
    pub fn demo_teams(&self) -> Vec<&'static str> {
        self.bundled.iter().map(|team| team.name).filter(|name| !self.not_in_demo.contains(name)).collect()
    }

    pub fn rungs(&self) -> Vec<&'static str> {
        if self.rungs.is_empty() { self.bundled.iter().map(|team| team.name).collect() } else { self.rungs.into() }
    }

    pub fn listing(&self) -> Listing {
        let about = self.game.about;
        Listing {
            name: about.name,
            summary: about.summary,
            modes: about.modes.into(),
            rules: about.versions.into(),
            apis: self.api_versions(),
            bundled: self.bundled.iter().map(|team| team.name).collect(),
        }
    }

    pub fn api_versions(&self) -> Vec<&'static str> {
        self.bindings().map(|binding| binding.version).collect()
    }

    pub(crate) fn bindings(&self) -> impl Iterator<Item = &'static Binding> + use<> {
        (0..).map_while(self.binding)
    }
}

/// From here on the game's type is known, so its tick is compiled as one piece.
fn play<G: Hosted>(
    spec: &MatchSpec,
    luck: Luck,
    [left, right]: [ReadyTeam<'_>; 2],
    PlayOptions { spectator, source, .. }: PlayOptions<'_>,
) -> Result<Played, Trouble> {
    let (setup, state) = spec.start::<G>(luck)?;
    let [mut left, mut right] = [left.instance(&setup), right.instance(&setup)];
    let mut show = spectator.map(|spectator| {
        |state: &Match<G>, teams: [&(dyn AnyInstance<G> + 'static); 2]| {
            spectator(Frame { state, fuel: teams.map(|team| team.fuel()), shown: teams.map(|team| team.shown()) });
        }
    });
    let show = show.as_mut().map(|show| show as _);
    let outside = Outside { recorded: &spec.inputs, source };
    let (mut outcome, inputs) = touchline_match::play(state, [&mut *left, &mut *right], outside, show)?;
    let reports = [left.into_report(), right.into_report()];
    for (stats, report) in outcome.stats.iter_mut().zip(&reports) {
        (stats.peak_fuel, stats.peak_memory) = (report.peak_tick_fuel, report.peak_memory);
        stats.reads_fuel = report.has_read_fuel;
    }
    Ok(Played { outcome, reports, inputs })
}

impl Deref for Plugin {
    type Target = AnyGame;

    fn deref(&self) -> &AnyGame {
        &self.game
    }
}

impl PartialEq for Plugin {
    fn eq(&self, other: &Plugin) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Plugin {}

impl fmt::Display for Plugin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Plugin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Plugin {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl fmt::Debug for Bundled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}
