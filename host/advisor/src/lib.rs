//! The strategy advisor: what it is asked, how its answer is read, and what it may cost. It talks to
//! any OpenAI-compatible server, and knows nothing of sandboxes or databases.

mod bill;
mod budget;
mod client;
mod dialect;
mod prompt;
mod reply;
mod response;
mod stop;
mod wording;

pub use bill::{Bill, Prices};
pub use budget::{Budget, Caps, Reservation, Spent};
pub use client::{Client, DEFAULT_MODEL, DEFAULT_URL, Exchange, Terms};
pub use prompt::Prompt;
pub use reply::{Suggestion, random_suggestion};
pub use stop::Stop;
pub use wording::{Brief, Template};
