mod author;
mod cluster;
mod compare;
mod drills;
mod games;
mod import;
mod leaderboard;
mod manual;
mod matches;
mod play;
mod rate;
mod report;
mod roster;
mod source;
mod token;
mod tournament;
mod train;
mod tree;
mod tune;
mod verify;
mod web;

use std::process::ExitCode;

use anyhow::Result;
use touchline_sandbox::{CompileLimits, Registry, compile_for_parent};

use crate::args::{Cli, Command, team};
use crate::context::{Context, Launcher};
use crate::extensions::{AdvisorCommand, advisor, lab, losses, pov};

pub fn run(registry: Registry, launcher: Option<Launcher>, cli: Cli) -> Result<ExitCode> {
    let json = cli.global.json;
    let context = || Context::new(registry, launcher, cli.global);
    match cli.command {
        Command::Compile { seconds, mebibytes } => return Ok(compile_for_parent(CompileLimits { seconds, mebibytes })),
        Command::Check { file, settings } => return author::check(&context()?, &file, &settings.choices()?),
        Command::Verify { name, friendlies, reseal, pace } => {
            return verify::verify(&context()?, name.as_deref(), friendlies, reseal, pace.into());
        }
        Command::Lab(command) => return lab::dispatch(&context()?, command),
        Command::Submit { file, name, server: Some(server), token, owner } => {
            return web::submit(&context()?, &file, name.as_deref(), &server, token.as_deref(), owner.as_deref());
        }

        Command::Games => games::list(registry, json),
        Command::New { dir, game, lang } => author::new(registry, &dir, game.as_deref(), lang, json),
        Command::Build(args) => author::build(&context()?, &args),
        Command::Edit(args) => web::edit(&context()?, &args),
        Command::Source(args) => source::show(&context()?, &args),
        Command::Tree(command) => tree::dispatch(command, json),
        Command::Match { left, right, seed, show, from, settings, advisor } => play::friendly(
            &context()?,
            &[team(&left)?, team(&right)?],
            seed,
            &settings.choices_from(&from.positions(registry)?)?,
            advisor.permission()?,
            &show,
        ),
        Command::Replay { id, show } => play::replay(&context()?, id, show),
        Command::Pov(args) => pov::pov(&context()?, &args),
        Command::Advisor(AdvisorCommand::Check(service)) => advisor::check(&context()?, &service.permission()?),
        Command::Compare(args) => compare::compare(&context()?, &args),
        Command::Rate(args) => rate::rate(&context()?, &args),
        Command::Train(args) => train::train(&context()?, &args),
        Command::Tune(args) => tune::tune(&context()?, &args),
        Command::Report(args) => losses::report(&context()?, &args),
        Command::Drills { dir } => drills::drills(registry, dir.as_deref(), json),

        Command::Submit { file, name, server: None, .. } => roster::submit(&context()?, &file, name.as_deref()),
        Command::Teams { name, all, game, as_of } => {
            roster::list(&context()?, name.as_deref(), all, game.as_deref(), as_of)
        }
        Command::Retire { name } => roster::retire(&context()?, &name),

        Command::Demo { game, schedule, pace } => tournament::demo(&context()?, game.as_deref(), &schedule, pace),
        Command::Tournament(command) => tournament::dispatch(&context()?, command),
        Command::Leaderboard { name, all, csv } => leaderboard::show(&context()?, name.as_deref(), all, csv),
        Command::Matches { name, all } => matches::list(&context()?, name.as_deref(), all),
        Command::Worker { name, pace, nats } => cluster::work(&context()?, name, &nats, pace.into()),

        Command::Play(args) => web::play(&context()?, &args),
        Command::Serve(args) => web::serve(&context()?, &args),
        Command::Token(command) => token::dispatch(&context()?, command),
        Command::Export { name, dir, replays } => web::export(&context()?, &name, &dir, &replays),

        Command::Completions { shell } => manual::completions(registry, shell),
        Command::ManPages { dir } => manual::man_pages(registry, &dir),
    }?;
    Ok(ExitCode::SUCCESS)
}
