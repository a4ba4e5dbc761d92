use std::io::{self, BufWriter, Write};

use anyhow::Result;
use touchline_league::StoredMatch;

use crate::context::Context;
use crate::output::{clock, say};
use crate::table::{Table, cells};

pub fn list(context: &Context, name: Option<&str>, all: bool) -> Result<()> {
    let tournament = context.league.competition().tournament(name)?;
    let matches =
        context.league.matches().all_of(&tournament).filter(|one| !matches!(one, Ok(one) if !one.counts && !all));
    if context.global.json {
        return print_json(matches);
    }
    if tournament.played == 0 && !all {
        return Ok(say!("No match of {} has been played yet.", tournament.name)?);
    }

    let tick_rate = context.league.registry().game(&tournament.settings.rules.game).map(|game| game.about.tick_rate);
    let mut table = Table::new([">Id", ">Round", ">Left", "Score", "Right", ">Time", ">Seed", ""]);
    for one in matches {
        let StoredMatch { id, round, counts, record, .. } = one?;
        let (outcome, teams) = (&record.outcome, &record.teams);
        let forfeits =
            outcome.faults.iter().map(|fault| format!("{} forfeited ({})", teams[fault.team], fault.offence.kind));
        let remarks: Vec<_> = forfeits.chain((!counts).then(|| "does not count".into())).collect();
        let (score, time) = (
            format!("{} - {}", outcome.score[0], outcome.score[1]),
            tick_rate.as_ref().map(|&rate| clock(rate, outcome.ticks)).unwrap_or_default(),
        );
        table.row(cells![id, round, teams[0], score, teams[1], time, record.seed, remarks.join(", ")]);
    }
    Ok(table.print()?)
}

/// An array with a match on each line, written as they are read: there may be millions.
fn print_json(matches: impl Iterator<Item = touchline_league::Result<StoredMatch>>) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    write!(out, "[")?;
    for (at, one) in matches.enumerate() {
        write!(out, "{}\n{}", if at == 0 { "" } else { "," }, serde_json::to_string(&one?)?)?;
    }
    writeln!(out, "\n]")?;
    Ok(out.flush()?)
}
