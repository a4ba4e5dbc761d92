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
    #[error("this would take your uploads to {needed_mib} MiB, and the limit for each participant is {limit_mib} MiB")]
    NoSpace { needed_mib: u64, limit_mib: u32 },
    /// With a limit of none, there is no `next`.
    #[error(
        "the limit is {limit} new versions in 24 hours{}",
        next.map_or(String::new(), |time| format!(", so your next can come at {time}"))
    )]
    TooManyVersions { limit: u32, next: Option<Timestamp> },
    #[error("only an organiser can upload for somebody else")]
    NotAnOrganiser,
    #[error("an organiser withdrew it before it was checked")]
    Withdrawn,
}
