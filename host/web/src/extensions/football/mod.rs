//! Football's own: its pitch with the players' knowledge, first-person pictures, coaching, the advisor, the Lab
//! and the report on a team.

mod coach_api;
mod coach_page;
pub mod fields;
pub mod frames;
mod lab_api;
mod lab_page;
mod losses;
pub mod pages;
mod pov;
pub mod recording;
mod report;
pub mod routes;

use touchline_games::football::Football;
use touchline_match::Game;

pub const NAME: &str = Football::ABOUT.name;
