use touchline_league::extensions::AdvisorPermission;
use touchline_league::{Ladders, Pace};

/// How a server is run.
pub struct Options {
    pub ladders: Ladders,
    pub pace: Pace,
    /// Only a tournament that an organiser starts with the advisor uses it.
    pub advisor: Option<AdvisorPermission>,
    /// Is told what the organiser should know, and visitors should not.
    pub report: fn(&str),
}
