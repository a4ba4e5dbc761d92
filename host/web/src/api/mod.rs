//! The JSON API. Its description is made from the handlers and their types, so their doc comments are its text.

pub mod description;
mod games;
mod matches;
mod people;
mod responses;
pub mod routes;
mod teams;
mod tournaments;
mod uploads;
