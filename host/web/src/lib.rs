//! The league on the web: pages, the JSON API under them, and the same pages as files.
//! `docs/organising.md` is its manual.

mod address;
mod api;
mod app;
mod assets;
mod auth;
mod client;
mod error;
mod export;
mod extensions;
mod failure;
mod friendly;
mod gate;
mod layers;
mod lock;
mod options;
mod pages;
mod public;
mod replay;
mod routes;
mod scheduler;
mod server;
mod visitor;
mod wording;

pub use client::upload;
pub use error::Error;
pub use export::{replay_page, site};
pub use options::Options;
pub use replay::recorder::Recorder;
pub use server::serve;
