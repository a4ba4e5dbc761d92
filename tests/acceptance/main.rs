//! The built binary as people use it, with real components, toolchains, SQLite and terminals.
//! `tests/run` installs what they need.

mod advisor;
mod amendments;
mod arena;
mod authoring;
mod bad_input;
mod classic;
mod compare;
mod crashes;
mod determinism;
mod frozen;
mod kits;
mod lab;
mod ladder;
mod pov;
mod roster;
mod sandbox;
mod service;
mod teams;
mod tournaments;
mod verify;
mod watch;
