use touchline_league::extensions::AdvisorPermission;
use touchline_league::{Choices, LineUp, Pace};
use touchline_match::Seed;

/// How a server is run.
pub struct Options {
    pub pace: Pace,
    /// Only a tournament that an organiser starts with the advisor uses it.
    pub advisor: Option<AdvisorPermission>,
    /// Is told what the organiser should know, and visitors should not.
    pub report: fn(&str),
    /// With this it is no league's site, but only the Play page and its replays.
    pub local: Option<Local>,
}

/// What somebody asked to play on their own machine.
pub struct Local {
    /// Its teams may be files, which are read again for each match.
    pub line_up: LineUp,
    pub choices: Choices,
    /// Of every match.
    pub seed: Option<Seed>,
}
