//! The league through its public interface, on a real database and a real sandbox. Most matches are of the toy
//! game, which the league has never heard of, and whose teams compile in a moment.

mod audits;
mod club;
mod competition;
mod contests;
mod disputes;
mod errors;
mod fairness;
mod football;
mod formats;
mod grades;
mod imports;
mod ladders;
mod matches;
mod model;
mod mutations;
mod people;
mod placing;
mod released;
mod roster;
mod settings;
mod statistics;
#[path = "../../../../examples/tug/tug/mod.rs"]
mod tug;
mod uploads;
