//! The participants of a web league.

use anyhow::{Context as _, Result};
use touchline_league::{Issued, Participant, Person, Whose, tokens_csv};

use super::import::{IF_LOST, import};
use crate::args::TokenCommand;
use crate::context::Context;
use crate::output::{self, count, local_time, say};
use crate::table::{Table, cells};

pub fn dispatch(context: &Context, command: TokenCommand) -> Result<()> {
    let people = context.league.people();
    let id = |name: &String| people.participant(name).map(|one| one.id);
    match command {
        TokenCommand::Import { file, dry_run, yes } => import(context, &file, dry_run, yes),
        TokenCommand::List { csv: true, tournament } => grades(context, tournament.as_deref()),
        TokenCommand::List { .. } => list(context),
        TokenCommand::Add { name, reference, organiser } => {
            print_token(context, &people.add_participant(&Person::new(&name, reference.as_deref())?, organiser)?)
        }
        TokenCommand::Revoke { name } => print_token(context, &people.replace_token(id(&name)?, false)?),
        TokenCommand::Reissue { all: true, .. } => reissue(context, &Whose::All),
        TokenCommand::Reissue { unused: true, .. } => reissue(context, &Whose::Unused),
        TokenCommand::Reissue { names, .. } => match &names[..] {
            [name] => print_token(context, &people.replace_token(id(name)?, true)?),
            names => reissue(context, &Whose::Ids(names.iter().map(id).collect::<Result<_, _>>()?)),
        },
        TokenCommand::Rename { name, new, reference } => {
            let renamed = people.rename(id(&name)?, &new, reference.as_deref())?;
            tell(context, &renamed, &format!("{name} is now {}.", renamed.name))
        }
        TokenCommand::Remove { name } => {
            let removed = people.remove(id(&name)?)?;
            let teams = if removed.teams.is_empty() {
                String::new()
            } else {
                format!(", and {} retired", removed.teams.join(", "))
            };
            tell(context, &removed, &format!("{} is removed{teams}.", removed.name))
        }
        TokenCommand::Extend { name, time, .. } => {
            let one = people.extend(id(&name)?, time)?;
            let deadline = people.policy()?.deadline_with(one.extension);
            if time.is_some() && deadline != time {
                output::warning("an extension only counts when everybody's deadline is before it");
            }
            let until = deadline.map_or("at any time".into(), |time| format!("until {}", local_time(time)));
            tell(context, &one, &format!("{} can upload {until}.", one.name))
        }
    }
}

fn tell(context: &Context, participant: &Participant, words: &str) -> Result<()> {
    Ok(if context.global.json { output::json(participant) } else { say!("{words}") }?)
}

fn print_token(context: &Context, issued: &Issued) -> Result<()> {
    let printed = match issued {
        _ if context.global.json => output::json(issued),
        Issued { participant, token: None } => say!("The token of {} is revoked.", participant.name),
        Issued { participant, token: Some(token) } => {
            output::note(format_args!("This is the token of {}. It is shown only now.", participant.name));
            say!("{token}")
        }
    };
    printed.context("the token could not be written; `touchline token reissue NAME` makes another")
}

fn reissue(context: &Context, whose: &Whose) -> Result<()> {
    let issued = context.league.people().reissue(whose)?;
    output::note(format_args!(
        "Replaced {}. The new ones are shown only now.",
        count(issued.len() as u64, "token", "tokens")
    ));
    if context.global.json { output::json(&issued) } else { output::bytes(&tokens_csv(&issued)) }.context(IF_LOST)
}

fn grades(context: &Context, tournament: Option<&str>) -> Result<()> {
    let grades = context.league.statistics().grades(tournament)?;
    grades.warnings.iter().for_each(output::warning);
    if tournament.is_none() && !grades.warnings.is_empty() {
        output::note("  help: --tournament NAME takes every result from one");
    }
    Ok(output::bytes(&grades.csv())?)
}

fn list(context: &Context) -> Result<()> {
    let all = context.league.people().participants()?;
    if context.global.json {
        return Ok(output::json(&all)?);
    }
    if all.is_empty() {
        return Ok(say!("There is no participant yet: `touchline token add NAME` adds one.")?);
    }
    let mut table = Table::new(["Participant", "Reference", "Teams", ""]);
    for one in all {
        let extension = one.extension.map(|time| format!("until {}", local_time(time)));
        let token = if one.has_token { (!one.token_used).then_some("token unused") } else { Some("revoked") };
        let remarks = [one.organiser.then_some("organiser"), token, extension.as_deref()];
        let remarks = Vec::from_iter(remarks.into_iter().flatten()).join(", ");
        table.row(cells![one.name, one.reference.unwrap_or_default(), one.teams.join(", "), remarks]);
    }
    Ok(table.print()?)
}
