//! The editor's routes: drafts, and building, trying and entering them. On a league's site drafts are in the
//! database. Under `touchline edit` there is one, which is a folder.

mod author;
mod drafts;
pub mod folder;
pub mod limits;
pub mod routes;
mod trials;
