//! Tournaments and matches as a visitor may see them. A field that the league gains is private until it is named here.

pub mod matches;
pub mod settings;
pub mod tournament;
