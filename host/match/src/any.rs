//! Games and matches whose type is only known at run time, which is how the rest of Touchline meets them.

use std::any::Any;
use std::borrow::Borrow;
use std::io::Write;

use crate::about::About;
use crate::digest::Digest;
use crate::error::SetupError;
use crate::game::{self, Acting, Game, Setup};
use crate::luck::{Luck, Stream};
use crate::options::Options;
use crate::outcome::Outcome;
use crate::pad::Controls;
use crate::position::{Flaw, Position};
use crate::referee::Event;
use crate::rules::Rules;
use crate::scene::{Backdrop, Scene};
use crate::side::Side;
use crate::state::Match;

/// Any [`Game`].
#[derive(Clone, Copy)]
pub struct AnyGame {
    pub about: &'static About,
    pub controls: Option<&'static Controls>,
    start: Start,
    load: fn(&str) -> serde_json::Result<Box<dyn AnyMatch>>,
    options: fn(&Options) -> Result<Options, SetupError>,
    team_options: fn(&Options) -> Result<Options, SetupError>,
}

type Start = fn(&Rules, Luck, &Options, [&Options; 2]) -> Result<Box<dyn AnyMatch>, SetupError>;

/// Any [`Match`], with views and commands as bytes.
pub trait AnyMatch: Any + Send {
    fn tick(&self) -> u32;
    fn score(&self) -> [u32; 2];
    fn digest(&self) -> Digest;
    fn is_over(&self) -> bool;
    /// Whether everything has just been put in its place, and the teams are yet to hear of it.
    fn is_starting(&self) -> bool;
    fn outcome(&self) -> Outcome;
    fn acting(&self) -> Acting;
    fn view(&self, side: Side) -> Vec<u8>;
    /// Where to write the team's command for the next step.
    fn command(&mut self, side: Side) -> &mut [u8];
    fn command_at_random(&mut self, side: Side, chance: &mut Stream);
    /// Plays a tick. There is no team to tell, so the news of the last one is dropped.
    fn step(&mut self);
    fn boxed_clone(&self) -> Box<dyn AnyMatch>;
    fn save(&self) -> String;
    fn position(&self) -> Position;
    fn place(&mut self, position: &Position) -> Result<(), Flaw>;
    fn backdrop(&self) -> Backdrop;
    fn scene(&self) -> Scene;
    fn pose(&self) -> Vec<i16>;
    /// Writes a line of `--trace`, without its end.
    fn trace(&self, fuel: [u64; 2], out: &mut dyn Write) -> serde_json::Result<()>;
}

impl AnyGame {
    pub const fn of<G: Game>() -> AnyGame {
        AnyGame {
            about: G::ABOUT,
            controls: G::CONTROLS,
            start: |rules, luck, options, teams| {
                Ok(Box::new(Match::<G>::start(&Setup::read(rules, luck, options, teams)?)))
            },
            load: |saved| Ok(Box::new(Match::<G>::load(saved)?)),
            options: |options| Ok(Options::of(&G::tidy(game::read::<G, _>(options)?))),
            team_options: |options| Ok(Options::of(&game::read::<G, G::TeamOptions>(options)?)),
        }
    }

    pub fn start(
        &self,
        rules: &Rules,
        luck: Luck,
        options: &Options,
        teams: [&Options; 2],
    ) -> Result<Box<dyn AnyMatch>, SetupError> {
        (self.start)(rules, luck, options, teams)
    }

    pub fn load(&self, saved: &str) -> serde_json::Result<Box<dyn AnyMatch>> {
        (self.load)(saved)
    }

    /// Whether a match under these rules could start there.
    pub fn check_position(&self, rules: &Rules, position: &Position) -> Result<(), Flaw> {
        let none = Options::default();
        let started = self.start(rules, Luck::new(Default::default()), &none, [&none; 2]);
        let field = |error: &SetupError| if let SetupError::UnknownMode { .. } = error { "mode" } else { "rules" };
        started.map_err(|error| Flaw::new(field(&error), error))?.place(position)
    }

    /// A match's options as they are to be stored, if the game has them all.
    pub fn options(&self, asked: &Options) -> Result<Options, SetupError> {
        (self.options)(asked)
    }

    /// The same, for a team's.
    pub fn team_options(&self, asked: &Options) -> Result<Options, SetupError> {
        (self.team_options)(asked)
    }
}

impl dyn AnyMatch {
    /// None if it is a match of another game.
    pub fn of<G: Game>(&self) -> Option<&Match<G>> {
        (self as &dyn Any).downcast_ref()
    }
}

impl<G: Game> AnyMatch for Match<G> {
    fn tick(&self) -> u32 {
        self.referee.tick
    }

    fn score(&self) -> [u32; 2] {
        self.referee.score
    }

    fn digest(&self) -> Digest {
        self.referee.digest
    }

    fn is_over(&self) -> bool {
        self.referee.is_over()
    }

    fn is_starting(&self) -> bool {
        self.referee.news.iter().flatten().any(|event| matches!(event, Event::PointStart))
    }

    fn outcome(&self) -> Outcome {
        Match::outcome(self)
    }

    fn acting(&self) -> Acting {
        Match::acting(self)
    }

    fn view(&self, side: Side) -> Vec<u8> {
        bytemuck::bytes_of::<G::View>(self.observe(side).borrow()).to_vec()
    }

    fn command(&mut self, side: Side) -> &mut [u8] {
        bytemuck::bytes_of_mut(&mut self.commands[side])
    }

    fn command_at_random(&mut self, side: Side, chance: &mut Stream) {
        let command = G::random_command(self.observe(side).borrow(), chance);
        self.commands[side] = command;
    }

    fn step(&mut self) {
        self.referee.news.iter_mut().for_each(Vec::clear);
        Match::step(self);
    }

    fn boxed_clone(&self) -> Box<dyn AnyMatch> {
        Box::new(self.clone())
    }

    fn save(&self) -> String {
        Match::save(self)
    }

    fn position(&self) -> Position {
        Match::position(self)
    }

    fn place(&mut self, position: &Position) -> Result<(), Flaw> {
        Match::place(self, position)
    }

    fn backdrop(&self) -> Backdrop {
        self.game.backdrop()
    }

    fn scene(&self) -> Scene {
        self.game.scene(&self.commands)
    }

    fn pose(&self) -> Vec<i16> {
        self.game.pose(&self.commands)
    }

    fn trace(&self, fuel: [u64; 2], out: &mut dyn Write) -> serde_json::Result<()> {
        serde_json::to_writer(out, &self.game.trace(&self.referee, &self.commands, fuel))
    }
}
