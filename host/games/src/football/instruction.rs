//! Football's inputs.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::orders::Sector;
use super::strategy::Strategy;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Instruction {
    /// A coach's.
    Order(Sector),
    Advice(Advice),
    /// A request that failed. The team is not told.
    NoAdvice {
        player: u8,
        reason: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Advice {
    pub player: u8,
    pub strategy: Strategy,
    pub reasoning: String,
}
