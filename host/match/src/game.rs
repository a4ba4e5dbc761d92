//! What a game supplies. `docs/new-game.md` walks through a small one.

use std::borrow::Borrow;

use bytemuck::{Pod, Zeroable};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::about::About;
use crate::error::SetupError;
use crate::luck::{Luck, Stream};
use crate::options::Options;
use crate::pad::{Controls, Pad};
use crate::position::Flaw;
use crate::referee::Referee;
use crate::rules::Rules;
use crate::scene::{Backdrop, Scene};
use crate::side::Side;

/// A game's state, with its rules as methods. Nothing else may decide how it goes on: a clone, or a
/// copy that was saved and loaded, must play the same.
pub trait Game: Clone + Serialize + DeserializeOwned + Send + 'static {
    const ABOUT: &About;
    /// For a game that people can play, which also has [`Game::steer`] and [`Game::pose`].
    const CONTROLS: Option<&Controls> = None;
    /// Whether spectators are also shown the state after the last tick. Some released replays end before it.
    const SHOWS_THE_END: bool = true;
    /// A team's imports are shown its view every so many ticks, even while its commands stand.
    const SEEN_EVERY: u32 = u32::MAX;

    /// The settings of a match that are the game's own, as a struct with defaults; or [`NoOptions`](crate::NoOptions).
    type Options: Serialize + DeserializeOwned;
    /// The same, for those that each team has apart.
    type TeamOptions: Serialize + DeserializeOwned;
    /// All that a team knows when it acts, the same way round from either end.
    type View: Pod;
    /// A team's answer. Any bytes at all must be survived.
    type Command: Pod + Send;
    /// What a [`Source`](crate::Source) can send, as a struct or an enum with fields; or [`Never`].
    type Input: DeserializeOwned;
    /// What teams are told beyond the starts and ends of points; or [`Never`].
    type Event: Clone + Serialize + DeserializeOwned + Send;

    /// The state before the first tick, under the mode and the version that `setup.rules` names.
    fn start(setup: &Setup<Self>, referee: &mut Referee<Self::Event>) -> Self;

    fn acting(&self, _: &Referee<Self::Event>) -> Acting {
        Acting::Both
    }

    fn observe(&self, side: Side, referee: &Referee<Self::Event>) -> impl Borrow<Self::View>;

    /// Plays one tick, and gives the referee the new state for the digest, and any goal. The command of a
    /// team that is not acting means nothing.
    fn step(&mut self, commands: &[Self::Command; 2], referee: &mut Referee<Self::Event>);

    /// For a game that keeps its views. It comes between a step and anything that looks at them.
    fn update_views(&mut self) {}

    fn backdrop(&self) -> Backdrop;

    /// The state as it is before `commands` are played.
    fn scene(&self, commands: &[Self::Command; 2]) -> Scene;

    /// The same moment as a few numbers, for a game that brings a script to paint it on the page.
    fn pose(&self, _: &[Self::Command; 2]) -> Vec<i16> {
        Vec::new()
    }

    /// Changes a team's command to what a person is pressing.
    fn steer(&self, _: Side, _: Pad, _: &mut Self::Command) {}

    /// What has been counted for a team so far, by the keys of [`About::statistics`].
    fn statistics(&self, _: Side) -> Vec<(&'static str, i64)> {
        Vec::new()
    }

    /// Takes an input for a team, before the tick on which it arrived.
    fn receive(&mut self, _: Side, _: Self::Input, _: &mut Referee<Self::Event>) {}

    /// Leaves out options that change nothing, so that equal settings are seen to be equal.
    fn tidy(options: Self::Options) -> Self::Options {
        options
    }

    /// Works out again whatever is not saved. Called after loading, and after a forfeit has changed the score.
    fn refresh(&mut self, _: &Referee<Self::Event>) {}

    /// Where everything is, for a person to read and edit. A game that leaves this and the next as they are has its
    /// whole state written, and nothing checked.
    fn position(&self, _: &Referee<Self::Event>) -> Options {
        Options::of(self)
    }

    /// Puts everything there, in a match that has just started. The referee has the position's tick and score already.
    fn place(&mut self, state: &Options, _: &Referee<Self::Event>) -> Result<(), Flaw> {
        *self = Flaw::read(&state.0)?;
        Ok(())
    }

    /// Its luck, if [`Game::position`] leaves that out.
    fn streams(&mut self) -> Vec<&mut Stream> {
        Vec::new()
    }

    /// A line of `--trace`. `fuel` is what each team used on the tick.
    fn trace(&self, referee: &Referee<Self::Event>, commands: &[Self::Command; 2], fuel: [u64; 2]) -> impl Serialize {
        let commands = commands.each_ref().map(|command| bytemuck::bytes_of(command).to_vec());
        TraceLine { tick: referee.tick(), score: referee.score(), state: self, commands, fuel }
    }

    /// A move for the [conformance suite](crate::conformance), which needs goals. Random bytes will do
    /// if they ever score. The suite's records depend on it.
    fn random_command(_: &Self::View, chance: &mut Stream) -> Self::Command {
        let mut command = Self::Command::zeroed();
        bytemuck::bytes_of_mut(&mut command).fill_with(|| chance.bits() as u8);
        command
    }
}

/// All that a match starts from.
pub struct Setup<G: Game> {
    pub rules: Rules,
    pub luck: Luck,
    pub options: G::Options,
    pub teams: [G::TeamOptions; 2],
}

/// Who is asked for a command on a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Acting {
    Both,
    Only(Side),
}

/// The inputs or events of a game that has none.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Never {}

#[derive(Serialize)]
struct TraceLine<'a, G> {
    tick: u32,
    score: [u32; 2],
    state: &'a G,
    commands: [Vec<u8>; 2],
    fuel: [u64; 2],
}

impl<G: Game> Setup<G> {
    /// Refuses a mode, a version or an option that the game does not have.
    pub fn read(rules: &Rules, luck: Luck, options: &Options, teams: [&Options; 2]) -> Result<Setup<G>, SetupError> {
        G::ABOUT.check(rules)?;
        let teams = [read::<G, _>(teams[0])?, read::<G, _>(teams[1])?];
        Ok(Setup { rules: rules.clone(), luck, options: read::<G, _>(options)?, teams })
    }
}

impl Acting {
    #[inline]
    pub fn includes(self, side: Side) -> bool {
        self != Acting::Only(side.other())
    }
}

pub(crate) fn read<G: Game, T: DeserializeOwned>(options: &Options) -> Result<T, SetupError> {
    options.read().map_err(|error| {
        // serde does not say whose value it could not read, but every option can be given alone.
        let fails_alone =
            |(name, value): &(&String, &Value)| Options::of(&json!({ *name: value })).read::<T>().is_err();
        let option = options.0.iter().find(fails_alone).map(|(name, _)| name.clone()).unwrap_or_default();
        SetupError::Options { game: G::ABOUT.name, option, reason: error.to_string() }
    })
}
