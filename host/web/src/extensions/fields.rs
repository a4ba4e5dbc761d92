//! The fields of the API that are football's. They were released for every game, so the others have them too, empty.

pub use super::football::fields::{PublicAdvisor, PublicMatchExtras, advisor_permission, game_options};
