//! The built binary as people use it, with real components, toolchains, SQLite and terminals.
//! `tests/run` installs what they need.

mod advisor;
mod advisor_services;
mod advisor_wording;
mod amendments;
mod arena;
mod authoring;
mod bad_input;
mod browser;
mod classic;
mod cluster;
mod compare;
mod contests;
mod crashes;
#[path = "../daemon.rs"]
mod daemon;
mod deadlines;
mod determinism;
mod drafts;
mod duel;
mod editor;
mod elsewhere;
mod everyday;
mod finals;
mod frozen;
mod games;
mod gifs;
mod grading;
mod gridiron;
mod impulses;
mod kits;
mod lab;
mod ladder;
mod live;
mod manual;
mod memory;
mod new_game;
mod organiser;
mod pages;
mod play;
mod positions;
mod pov;
mod proxy;
mod rate;
mod relay;
mod remember;
mod roster;
mod sandbox;
mod scripts;
mod sdks;
mod search;
mod service;
mod shared;
mod site;
mod source;
mod teams;
mod tournaments;
#[path = "../../examples/tug/tug/mod.rs"]
mod tug;
mod tune;
mod verify;
mod visit;
mod watch;
mod web;
#[path = "../webdriver.rs"]
mod webdriver;
