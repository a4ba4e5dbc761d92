//! How matches and names are written in addresses.

use std::fmt;
use std::str::FromStr;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Deserialize;
use touchline_league::{Choices, League, Missing, Playable, TeamChoice};
use touchline_match::Seed;
use touchline_sandbox::Registry;
use utoipa::IntoParams;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
pub enum MatchId {
    Stored(i64),
    Friendly(i64),
    /// One that the editor played, which only the server's memory has.
    Run(i64),
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct MatchPath {
    /// A number, after an `f` for a friendly or an `r` for a run of the editor's.
    #[param(value_type = String)]
    pub id: MatchId,
}

/// A name as one part of an address. Browsers take `.` and `..` for steps of the path however they are escaped, so those
/// get a space, which makes no difference to a name.
pub fn segment(name: &str) -> String {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');
    utf8_percent_encode(name, ESCAPED).to_string() + if matches!(name, "." | "..") { "%20" } else { "" }
}

impl MatchId {
    /// Two bundled teams, for the front page of a league that has no match of its own.
    pub const EXHIBITION: MatchId = MatchId::Run(0);

    /// The match, ready to play again.
    pub fn playable(self, league: &League) -> touchline_league::Result<Playable> {
        match self {
            MatchId::Stored(id) => league.matches().stored(id),
            MatchId::Friendly(id) => league.matches().friendly(id),
            MatchId::EXHIBITION => {
                let teams = exhibition_teams(league.registry()).map(TeamChoice::named);
                league.matches().between(&teams, &Choices::default(), Seed::from_bits(1))
            }
            MatchId::Run(_) => Err(Missing::Run.into()),
        }
    }
}

/// The first game's best two.
pub fn exhibition_teams(registry: Registry) -> [&'static str; 2] {
    let teams = registry.first().demo_teams();
    [1, 2].map(|from_the_end| teams[teams.len().saturating_sub(from_the_end)])
}

impl FromStr for MatchId {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<MatchId, &'static str> {
        let id = match text.split_at_checked(1) {
            Some(("f", number)) => number.parse().map(MatchId::Friendly),
            Some(("r", number)) => number.parse().map(MatchId::Run),
            _ => text.parse().map(MatchId::Stored),
        };
        id.map_err(|_| "a match is a number, with an f before it if it is a friendly")
    }
}

impl TryFrom<String> for MatchId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<MatchId, &'static str> {
        text.parse()
    }
}

impl fmt::Display for MatchId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            MatchId::Stored(id) => write!(f, "{id}"),
            MatchId::Friendly(id) => write!(f, "f{id}"),
            MatchId::Run(id) => write!(f, "r{id}"),
        }
    }
}
