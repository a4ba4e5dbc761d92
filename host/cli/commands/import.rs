//! `token import`.

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context as _, Result, ensure};
use touchline_league::{Action, CLASS_LIST_BYTES, ImportRow, read_class_list, tokens_csv};
use touchline_source::Problems;

use crate::context::Context;
use crate::output::{self, count};
use crate::table::{Table, cells};

pub const IF_LOST: &str =
    "the tokens were made and could not be written; `touchline token reissue --unused` makes others";

pub fn import(context: &Context, file: &Path, is_dry_run: bool, is_confirmed: bool) -> Result<()> {
    let bytes = touchline_source::read_bytes(file, CLASS_LIST_BYTES).map_err(Problems::from)?;
    let list = read_class_list(&file.display().to_string(), &bytes).map_err(Problems::from)?;
    let (people, json) = (context.league.people(), context.global.json);
    let rows = people.preview_import(&list)?;
    if is_dry_run {
        if json { output::json(&rows) } else { table(&rows).print() }?;
        output::note(format_args!("This would {}. Nothing was changed.", totals(&rows)));
        return Ok(());
    }

    table(&rows).write(io::stderr())?;
    let adds_to_a_class =
        rows.iter().any(|row| row.action == Action::Add) && people.participants()?.iter().any(|one| !one.organiser);
    if adds_to_a_class && !is_confirmed && io::stdin().is_terminal() && io::stderr().is_terminal() {
        output::note(format_args!("This will {}. Go on? [y/N]", totals(&rows)));
        let answer = io::stdin().lines().next().transpose()?.unwrap_or_default();
        ensure!(answer.trim().to_lowercase().starts_with('y'), "nobody was added");
    }
    let (rows, imported) = people.import(&list)?;
    let [added, kept, skipped] = counts(&rows);
    output::note(format_args!(
        "Added {}, whose tokens are shown only now.",
        count(added, "participant", "participants")
    ));
    if kept > 0 {
        output::note(format_args!("The other {kept} were there already, and keep theirs."));
    }
    if skipped > 0 {
        output::warning(format_args!("skipped {}, for the reasons above", count(skipped, "row", "rows")));
    }
    let listed = imported.iter().filter(|one| one.action != Action::Skip).map(|one| &one.issued);
    if json { output::json(&imported) } else { output::bytes(&tokens_csv(listed)) }.context(IF_LOST)
}

fn table(rows: &[ImportRow]) -> Table {
    let mut table = Table::new([">Line", "Will", "Name", "Reference", ""]);
    for ImportRow { line, name, reference, action, note, .. } in rows {
        let action = format!("{action:?}").to_lowercase();
        table.row(cells![line, action, name, reference.as_deref().unwrap_or(""), note.as_deref().unwrap_or("")]);
    }
    table
}

fn counts(rows: &[ImportRow]) -> [u64; 3] {
    [Action::Add, Action::Keep, Action::Skip]
        .map(|action| rows.iter().filter(|row| row.action == action).count() as u64)
}

fn totals(rows: &[ImportRow]) -> String {
    let [add, keep, skip] = counts(rows);
    format!("add {add}, keep {keep} and skip {skip}")
}
