use std::process::ExitCode;

use anyhow::Result;
use touchline_league::{Finding, Pace, Resealed};

use crate::context::Context;
use crate::output::{self, count, exit_code, hanging, local_time, say};
use crate::progress::Progress;

pub fn verify(context: &Context, name: Option<&str>, friendlies: bool, reseal: bool, pace: Pace) -> Result<ExitCode> {
    let (tournament, disputes) =
        ((!friendlies).then(|| context.league.competition().tournament(name)).transpose()?, context.league.disputes());
    if reseal {
        disputes.reseal()?;
    }
    let (found, subject, prefix) = match &tournament {
        Some(tournament) => {
            let mut progress = Progress::of_matches(tournament.played);
            (disputes.verify(tournament, pace, move |checked| progress.reach(checked))?, &*tournament.name, "")
        }
        None => (disputes.verify_friendlies(pace)?, "Friendlies", "f"),
    };
    if found.unplayed > 0 {
        output::warning(format_args!("{subject} has no result for {}", count(found.unplayed, "match", "matches")));
    }
    for Resealed { table, at } in &found.resealed {
        output::warning(format_args!(
            "the table {table} was changed from outside, and accepted at {}",
            local_time(*at)
        ));
    }

    if context.global.json {
        output::json(&found)?;
    } else {
        found.differences.iter().try_for_each(|finding| print("differs", prefix, finding))?;
        found.unconfirmed.iter().try_for_each(|finding| print("unconfirmed", prefix, finding))?;
        let mut verdict = match found.differences.len() {
            0 => "all as stored".into(),
            differences => count(differences as u64, "difference", "differences"),
        };
        if !found.unconfirmed.is_empty() {
            verdict += &format!(", with {} unconfirmed", found.unconfirmed.len());
        }
        say!("{subject}: {} played again, {verdict}.", count(found.checked, "match", "matches"))?;
    }
    Ok(exit_code(found.differences.is_empty()))
}

/// `prefix` goes before its id.
fn print(label: &str, prefix: &str, finding: &Finding) -> std::io::Result<()> {
    let teams = finding.teams.join(" v ");
    let subject = finding.id.map_or(teams.clone(), |id| format!("match {prefix}{id}, {teams}"));
    let colon = if subject.is_empty() { "" } else { ": " };
    say!("{label}: {subject}{colon}{}", hanging(&finding.message, 4))
}
