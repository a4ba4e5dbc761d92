use std::io;
use std::path::PathBuf;

use jiff::Timestamp;
use touchline_advisor::Stop;
use touchline_match::{Flaw, Offence, SetupError};

use super::difference::{Difference, listed};

/// Why a request cannot be carried out as it stands. Nothing was changed.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    // Names, and how teams are written.
    #[error("{name:?} cannot be a name: {problem}")]
    Name { name: String, problem: NameProblem },
    /// One that a team gave itself, or took from its file.
    #[error("{name:?} cannot be a name: {problem}")]
    DeclaredName { name: String, problem: NameProblem },
    #[error("{name} is the name of a bundled team")]
    BundledName { name: String },
    #[error("a team's options may be {limit} bytes long at most")]
    LongOptions { limit: usize },
    #[error("the option {option:?} is not of the form name=value")]
    OptionForm { option: String },
    #[error("the option {option:?} is given twice")]
    OptionTwice { option: String },
    #[error("{typed:?} may have one of advisor=off, advisor=random and advisor-model=ID")]
    AdvisorOption { typed: String },

    // Tuning.
    #[error("{typed:?} {flaw}")]
    RangeForm { typed: String, flaw: &'static str },
    #[error("the parameter {name} has two ranges")]
    RangeTwice { name: String },
    #[error("{count} parameters are too many for one search; the limit is {limit}")]
    TooManyRanges { count: usize, limit: usize },
    #[error("{name}={value} is not a number, so a search cannot start from it")]
    NotANumber { name: String, value: String },
    #[error("{matches} matches are too few for a search, which needs at least {fewest} and is better with thousands")]
    TooShortASearch { matches: u32, fewest: u32 },
    #[error("{team} played a whole match and never asked for a parameter called {name}")]
    UnreadParameter { team: String, name: String },
    #[error("{team} forfeits with the values that the search would start from: {message}")]
    FailsAtTheStart { team: String, message: String },
    #[error("{team} has an advisor, and a search is played without one")]
    TunedWithAdvice { team: String },

    // Components.
    #[error("{} is a folder, not a component", path.display())]
    Folder { path: PathBuf },
    #[error("{} cannot be read: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("{} changed while it was being entered", path.display())]
    FileChanged { path: PathBuf },
    /// `subject` is what the user called it.
    #[error("{subject} {error}")]
    Component { subject: String, error: touchline_sandbox::Error },
    #[error("{team} plays {game}, and this component plays {other}")]
    ChangeOfGame { team: String, game: String, other: &'static str },
    /// With no `tick`, it failed before its trial began.
    #[error(
        "{} was not accepted: it had a {} fault {}: {}",
        file.display(),
        offence.kind,
        tick.map_or("when asked for its name".into(), |tick| format!("on tick {tick} of its trial")),
        offence.message
    )]
    FailedTrial { file: PathBuf, tick: Option<u32>, offence: Box<Offence> },
    #[error("{team} did not pass its check: {detail}")]
    FailedCheck { team: String, detail: String },
    /// The reason is the front end's own.
    #[error("{reason}")]
    NotReceived { reason: String },

    // Matches.
    #[error(transparent)]
    Setup(SetupError),
    #[error("{} plays {}, but {} plays {}: they cannot meet", teams[0], games[0], teams[1], games[1])]
    CannotMeet { teams: [String; 2], games: [&'static str; 2] },
    #[error("{team} does not play {mode}, but only {}", plays.join(" and "))]
    NotItsMode { team: String, mode: String, plays: Vec<String> },
    /// `others` are the modes that the teams before it share.
    #[error(
        "no mode suits every team: {team} plays only {}, and another only {}",
        plays.join(" and "),
        others.join(" and ")
    )]
    NoCommonMode { team: String, plays: Vec<String>, others: Vec<String> },
    #[error("{game} is only for programs; people can play {}", playable.join(" and "))]
    NotForPeople { game: &'static str, playable: Vec<&'static str> },
    #[error("a person has no teammates in {game}")]
    NoTeammates { game: &'static str },
    #[error("{team} plays {game}, which has no {option}")]
    TeamOption { team: String, game: &'static str, option: String },
    #[error("{} are for {owner}, and these teams play {game}", options.join(" and "))]
    AnotherGamesOptions { options: &'static [&'static str], owner: &'static str, game: &'static str },
    #[error("the match cannot start from {name}: {flaw}")]
    Position { name: String, flaw: Flaw },
    #[error("the match has no tick {tick}: {}", ticks.map_or("it ended before its first".into(), |[first, last]| format!("its ticks are {first} to {last}")))]
    NoSuchTick { tick: u32, ticks: Option<[u32; 2]> },
    #[error("{pairs} pairs cannot cover {positions} positions, each of which needs one")]
    TooFewPairs { pairs: u32, positions: usize },
    #[error("a report is for {owner}, and {team} plays {game}")]
    NoReport { team: String, game: String, owner: &'static str },
    #[error("{team} has played no match in {tournament}")]
    NothingPlayed { team: String, tournament: String },
    #[error("match {id} has not been played")]
    NotPlayed { id: i64 },
    #[error("the draft {name} is not as it was when it was last read")]
    StaleDraft { name: String },
    #[error("{flaw}")]
    Draft { flaw: String },
    #[error("{team} reads its fuel, so its match can be played again only under the meter that it had ({meter})")]
    OtherFuel { team: String, meter: String },
    #[error("elo0 is {elo0} and elo1 is {elo1}, but they must rise, within ±1000")]
    EloBounds { elo0: f64, elo1: f64 },
    #[error("margin0 is {margin0} and margin1 is {margin1}, but they must rise, within a million of 0")]
    Margins { margin0: f64, margin1: f64 },
    #[error("{name} is {rate}, but it must be from 0.000001 up to 0.5")]
    ErrorRate { name: &'static str, rate: f64 },

    // Tournaments.
    #[error("there is no format {format:?} in this Touchline, which has {}", known.join(", "))]
    UnknownFormat { format: String, known: Vec<&'static str> },
    #[error("a {format} cannot be asked for here, but only {}", choosable.join(", "))]
    UnchoosableFormat { format: String, choosable: Vec<&'static str> },
    #[error("only a gauntlet has a pool, and this is a {format}")]
    NoPool { format: String },
    #[error("a {format} may have {limit} rounds at most, not {rounds}")]
    TooManyRounds { format: String, rounds: u32, limit: u32 },
    #[error("the best {top} can only be taken from a tournament that gives the seeding")]
    TopOfNothing { top: u32 },
    #[error("{tournament} cannot give the seeding: {reason}")]
    NoSeeding { tournament: String, reason: &'static str },
    #[error("only a knockout's results can be hidden and revealed, and {tournament} is a {format}")]
    NotAKnockout { tournament: String, format: String },
    #[error("{tournament} is a {format}, which has a table and no bracket")]
    NoBracket { tournament: String, format: String },
    #[error("{tournament} is unfinished, so there is nothing to reveal yet")]
    NothingToReveal { tournament: String },
    #[error("the results of {tournament} are hidden until they are revealed")]
    Hidden { tournament: String },
    #[error("the roster as of {time} is not known yet: that is in the future")]
    FutureRoster { time: Timestamp },
    #[error("{team} is entered twice")]
    EnteredTwice { team: String },
    #[error("a new tournament needs at least two teams, and {found}")]
    TooFewTeams { tournament: String, found: Shortage },
    #[error("the roster has teams of both {} and {}", games[0], games[1])]
    MixedRoster { games: [String; 2] },
    #[error("the game is {game}, but {team} plays {plays}")]
    NotTheGameAsked { game: String, team: String, plays: &'static str },
    #[error("that would be {matches} matches, and a tournament's limit is {limit}")]
    TooManyMatches { matches: u64, limit: u64 },
    #[error("the tournament {tournament} exists, and is not as asked for: {}", listed(differences))]
    Differs { tournament: String, differences: Vec<Difference> },
    #[error("there is a tournament named {tournament} already")]
    Exists { tournament: String },
    #[error("the name {name} is kept for a ladder")]
    LadderName { name: String },
    #[error("{tournament} is archived")]
    Archived { tournament: String },
    #[error("{ladder} cannot be this ladder: {}", listed(differences))]
    LadderDiffers { ladder: String, differences: Vec<Difference> },
    #[error(
        "{tournament} is metered by ({has}), and this machine by ({own}), so a team could run out of fuel in one \
         and not the other"
    )]
    OtherMeter { tournament: String, has: String, own: String },

    // Amendments.
    #[error("{ladder} is a ladder, and follows the roster")]
    FollowsRoster { ladder: String },
    #[error("{tournament} is a {format}, in which that cannot be fair: {reason}")]
    Unfair { tournament: String, format: String, reason: &'static str },
    #[error("{tournament} is {game}, but {team} plays {plays}")]
    NotItsGame { tournament: String, game: String, team: String, plays: &'static str },
    #[error("{team} is in {tournament} already")]
    AlreadyEntered { team: String, tournament: String },
    #[error("{team} plays as {edition} already")]
    SameEdition { team: String, edition: String },
    #[error("{tournament} has {rounds} rounds already")]
    EnoughRounds { tournament: String, rounds: u32 },

    // Advice.
    #[error("teams are to be advised by {model}, and nothing is sent anywhere without the organiser's permission")]
    AdviceNotPermitted { model: String },
    #[error("{tournament} is not advised as is asked for: {difference}")]
    AdvisorDiffers { tournament: String, difference: Difference },
    #[error("{tournament} has an advisor, and advised matches are only played locally")]
    AdvisedElsewhere { tournament: String },
    /// Its address or its key.
    #[error(transparent)]
    Advisor(Stop),

    // People.
    #[error("a participant needs a name")]
    NamelessPerson,
    #[error("{text:?} has more than {limit} characters")]
    LongText { text: String, limit: usize },
    #[error("{text:?} has an invisible character")]
    InvisibleText { text: String },
    #[error("{name} is a participant already")]
    AlreadyParticipant { name: String },
    #[error("several participants are called {name}")]
    Namesakes { name: String, references: Vec<String> },
    #[error("the rules for uploads have been changed since they were read")]
    StalePolicy,
    #[error("the upload {receipt} has been checked already")]
    Settled { receipt: String },
}

#[derive(Debug, thiserror::Error)]
pub enum NameProblem {
    #[error("it is empty")]
    Empty,
    #[error("it has {length} characters, and the limit is {limit}")]
    TooLong { length: usize, limit: usize },
    #[error("it has the invisible character {}", .0.escape_unicode())]
    Invisible(char),
    #[error("it would be taken for a team with options")]
    ReadsAsOptions,
    #[error("it would be taken for a version of a team")]
    ReadsAsVersion,
    #[error("it would be taken for a file")]
    ReadsAsFile,
}

/// Why a new tournament would have no match.
#[derive(Debug, thiserror::Error)]
pub enum Shortage {
    #[error("there is nobody to play the pool")]
    NoChallenger,
    #[error("the roster has none")]
    EmptyRoster,
    #[error("the roster has only {0}")]
    OnlyOnRoster(String),
    #[error("only {0} was named")]
    OnlyNamed(String),
    #[error("fewer qualify from {0}")]
    FewQualify(String),
}
