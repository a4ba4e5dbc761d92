//! The pages. All are public, and the same for everybody: what needs a token is filled in by a script, from the API.

mod bracket;
mod chart;
mod editor;
mod finals;
pub mod forms;
pub mod game;
mod home;
pub mod layout;
pub mod links;
mod organise;
pub mod play;
mod report;
mod rounds;
pub mod routes;
mod source;
mod submit;
mod tables;
mod team;
mod teams;
pub mod tournaments;
pub mod viewer;
pub mod words;
