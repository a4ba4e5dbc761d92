//! The JSON API. Its description is made from the handlers and their types, so their doc comments are its text.

mod brackets;
pub mod description;
mod games;
mod grades;
mod matches;
mod people;
mod policy;
mod positions;
mod receipts;
mod responses;
pub mod routes;
mod source;
mod teams;
mod tokens;
mod tournaments;
mod uploads;
