//! The participants of a web league.

use anyhow::Result;
use touchline_league::{CLASS_LIST_BYTES, Issued, Person, read_class_list, tokens_csv};
use touchline_source::Problems;

use crate::args::TokenCommand;
use crate::context::Context;
use crate::output::{self, count, say};
use crate::table::{Table, cells};

pub fn dispatch(context: &Context, command: TokenCommand) -> Result<()> {
    let league = &context.league;
    let replace = |name: &str, reissue| league.people().replace_token(league.people().participant(name)?.id, reissue);
    let issued = match command {
        TokenCommand::Import { file } => return import(context, &file),
        TokenCommand::List { csv: true, tournament } => {
            return Ok(output::bytes(&league.statistics().participants_csv(tournament.as_deref())?)?);
        }
        TokenCommand::List { .. } => return list(context),
        TokenCommand::Add { name, reference, organiser } => {
            league.people().add_participant(&Person::new(&name, reference.as_deref())?, organiser)
        }
        TokenCommand::Revoke { name } => replace(&name, false),
        TokenCommand::Reissue { name } => replace(&name, true),
    }?;
    match &issued {
        _ if context.global.json => output::json(&issued)?,
        Issued { participant, token: None } => say!("The token of {} is revoked.", participant.name)?,
        Issued { participant, token: Some(token) } => {
            output::note(format_args!("This is the token of {}. It is shown only now.", participant.name));
            say!("{token}")?;
        }
    }
    Ok(())
}

fn import(context: &Context, file: &std::path::Path) -> Result<()> {
    let people = touchline_source::read(file, CLASS_LIST_BYTES)
        .and_then(|text| read_class_list(&file.display().to_string(), &text));
    let issued =
        context.league.people().add_participants(&people.map_err(|problem| Problems(vec![problem]))?, false)?;
    let added = issued.iter().filter(|one| one.token.is_some()).count();
    output::note(format_args!(
        "Added {}, whose tokens are shown only now.",
        count(added as u64, "participant", "participants")
    ));
    if added < issued.len() {
        output::note(format_args!("The other {} were there already, and keep theirs.", issued.len() - added));
    }
    Ok(if context.global.json { output::json(&issued) } else { output::bytes(&tokens_csv(&issued)) }?)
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
        let remarks = [one.organiser.then_some("organiser"), (!one.has_token).then_some("revoked")];
        let remarks = Vec::from_iter(remarks.into_iter().flatten()).join(", ");
        table.row(cells![one.name, one.reference.unwrap_or_default(), one.teams.join(", "), remarks]);
    }
    Ok(table.print()?)
}
