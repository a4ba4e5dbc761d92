//! The fields of a match and of a comparison that are football's. They were released for every game, so
//! the others have them too, empty.

pub(crate) use super::football::records::{ComparisonExtras, MatchExtras};
