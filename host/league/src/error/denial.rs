use jiff::Timestamp;

/// What this participant may not do.
#[derive(Debug, thiserror::Error)]
pub enum Denial {
    #[error("{team} is somebody else's team")]
    NotTheirs { team: String },
    #[error("{team} was retired by the organiser")]
    Retired { team: String },
    #[error("uploads closed at {deadline}")]
    TooLate { deadline: Timestamp },
    #[error("the limit of teams for each participant is {limit}, and yours are: {}", owned.join(", "))]
    TooManyTeams { limit: u32, owned: Vec<String> },
}
