use std::path::Path;

use anyhow::Result;
use jiff::Timestamp;
use touchline_league::SubmissionKind;

use crate::context::Context;
use crate::output::{self, local_time, say};
use crate::table::{Table, cells};

pub fn submit(context: &Context, file: &Path, name: Option<&str>) -> Result<()> {
    let submission = context.league.roster().submit(file, name)?;
    if !submission.identical_to.is_empty() {
        output::warning(format_args!("this component is identical to {}", submission.identical_to.join(", ")));
    }
    if context.global.json {
        return Ok(output::json(&submission)?);
    }
    let (name, version) = (&submission.team.name, submission.team.version);
    Ok(match submission.change {
        SubmissionKind::NewTeam => say!("{name} is on the roster, as version {version}."),
        SubmissionKind::NewVersion => say!("{name} is now at version {version}."),
        SubmissionKind::Restored => say!("{name} plays version {version} again: these are the same bytes."),
        SubmissionKind::Unchanged => say!("{name} stays at version {version}: these are the same bytes."),
    }?)
}

pub fn list(
    context: &Context,
    name: Option<&str>,
    all: bool,
    game: Option<&str>,
    as_of: Option<Timestamp>,
) -> Result<()> {
    if as_of.is_some() {
        context.league.people().check_arrived_by(as_of)?;
    }
    let mut teams =
        name.map_or_else(|| context.league.roster().teams(as_of), |name| context.league.roster().versions(name))?;
    let registry = context.league.registry();
    let is_wanted = |played: &str| game.is_none_or(|game| game == played);
    teams.retain(|team| (team.active || all || name.is_some()) && is_wanted(&team.game));
    teams.sort_by_key(|team| registry.games().iter().take_while(|game| game.name() != team.game).count());
    if context.global.json {
        return Ok(output::json(&teams)?);
    }

    let mut table = Table::new(["Team", ">Version", "Game", "Author", "Submitted", "Component", ""]);
    for team in &teams {
        let status = match (name, team.active) {
            (Some(_), true) => "plays",
            (None, false) => "retired",
            _ => "",
        };
        let submitted = local_time(team.submitted_at);
        table.row(cells![
            team.name,
            team.version,
            team.game_in_words(),
            team.author,
            submitted,
            team.component.short(),
            status
        ]);
    }
    if teams.is_empty() { say!("The roster is empty: `touchline submit FILE` adds a team.") } else { table.print() }?;

    if name.is_none() {
        let mut bundled = Table::new(["Bundled", "Game", ""]);
        for (game, team) in registry.bundled().filter(|(game, _)| is_wanted(game.name())) {
            bundled.row(cells![team.name, game, team.about]);
        }
        say!()?;
        bundled.print()?;
    }
    Ok(())
}

pub fn retire(context: &Context, name: &str) -> Result<()> {
    let team = context.league.roster().retire(name)?;
    if context.global.json {
        return Ok(output::json(&team)?);
    }
    Ok(say!("{} is retired. Its results stay, and submitting it again brings it back.", team.name)?)
}
