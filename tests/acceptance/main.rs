//! The built binary as people use it, with real components, toolchains, SQLite and terminals.
//! `tests/run` installs what they need.

mod amendments;
mod arena;
mod authoring;
mod bad_input;
mod classic;
mod compare;
mod crashes;
mod determinism;
mod frozen;
mod ladder;
mod roster;
mod sandbox;
mod teams;
mod tournaments;
mod verify;
mod watch;
