/// Why no further request should be made: the run is paused, and nothing is recorded against a team.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Stop {
    #[error("OPENROUTER_API_KEY is not set")]
    NoKey,
    #[error("the advisor's address is {0:?}, but it must be like http://localhost:8000/v1")]
    BadAddress(String),
    /// The address is stored with a tournament.
    #[error("the advisor's address may have no credentials or query")]
    SecretInAddress,
    /// With what the service said.
    #[error("{0}")]
    NoVision(String),
    #[error("{model} spent all of its {tokens} tokens on thinking, and answered nothing")]
    OnlyThought { model: String, tokens: u32 },
    #[error("{made} requests are made and {more} more may be needed, but the cap is {cap}")]
    RequestCap { made: u32, more: u32, cap: u32 },
    #[error("${spent:.3} is spent and ${more:.3} more may be needed, but the cap is {cap}")]
    CostCap { spent: f64, more: f64, cap: f64 },
    /// Anything else that keeps the service from answering.
    #[error("{0}")]
    Failed(String),
}
