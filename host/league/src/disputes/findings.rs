use jiff::Timestamp;
use serde::Serialize;

#[derive(Debug, Default, Serialize)]
pub struct Verification {
    /// How many matches were played again.
    pub checked: u32,
    /// How many that count have no result.
    pub unplayed: u32,
    pub differences: Vec<Finding>,
    /// What was recorded under another meter, and cannot be told on this machine: whether a team really failed where
    /// it forfeited, and the whole of a match that goes otherwise because a team read its fuel.
    pub unconfirmed: Vec<Finding>,
    pub resealed: Vec<Resealed>,
}

/// A table that was changed from outside, and then accepted as it was.
#[derive(Debug, Serialize)]
pub struct Resealed {
    pub table: String,
    pub at: Timestamp,
}

#[derive(Debug, Serialize)]
pub struct Finding {
    /// None if it is about no single match.
    pub id: Option<i64>,
    pub teams: Vec<String>,
    pub message: String,
}

impl Finding {
    /// One that is about no single match.
    pub(super) fn general(teams: &[&str], message: impl ToString) -> Finding {
        Finding { id: None, teams: teams.iter().map(|&team| team.into()).collect(), message: message.to_string() }
    }
}
