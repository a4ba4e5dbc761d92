use touchline_league::Pace;
use touchline_league::extensions::AdvisorPermission;

/// How a server is run.
pub struct Options {
    pub pace: Pace,
    /// Only a tournament that an organiser starts with the advisor uses it.
    pub advisor: Option<AdvisorPermission>,
    /// Is told what the organiser should know, and visitors should not.
    pub report: fn(&str),
}
