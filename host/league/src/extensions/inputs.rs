//! New matches are played through this, which gives them the inputs that they are due. For a game other
//! than football those are none, and it only plays them.

pub(crate) use super::football::advising::Advising;
