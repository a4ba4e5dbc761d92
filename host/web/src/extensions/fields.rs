//! The fields of the API that are football's. They were released for every game, so the others have them too, empty.

pub use super::football::fields::{AdviceWanted, PublicAdvisor, PublicMatchExtras, game_options};
