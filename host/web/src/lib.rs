//! The league on the web: pages, the JSON API under them, and the same pages as files.
//! `docs/organising.md` is its manual.

mod address;
mod api;
mod app;
mod assets;
mod auth;
mod bell;
mod checker;
mod client;
mod connections;
mod editor;
mod error;
mod export;
mod extensions;
mod failure;
mod friendly;
mod gate;
mod highlight;
mod in_hand;
mod lanes;
mod layers;
mod live;
mod lock;
mod options;
mod page_cache;
mod pages;
mod public;
mod replay;
mod routes;
mod scheduler;
mod secrecy;
mod server;
mod visitor;
mod wording;

pub use address::MatchId;
pub use client::Client;
pub use connections::most_connections;
pub use editor::folder::Folder;
pub use error::Error;
pub use export::{replay_page, site};
pub use options::{Local, Options, Purpose};
pub use replay::recorder::Recorder;
pub use server::serve;
pub use wording::for_visitors;
