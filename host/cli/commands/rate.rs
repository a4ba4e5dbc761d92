use anyhow::Result;
use touchline_league::{Placing, Rung, random_seed};

use super::report::warn_of_unread;
use crate::args::{Rate, team};
use crate::context::Context;
use crate::extensions::losses;
use crate::output::{self, count, hanging, say};
use crate::progress::Progress;
use crate::table::{Table, cells};

pub fn rate(context: &Context, args: &Rate) -> Result<()> {
    let (team, choices, seed) = (team(&args.team)?, args.settings.choices()?, args.seed.map_or_else(random_seed, Ok)?);
    context.catch_interrupts()?;
    let mut progress = Progress::spinner();
    let placing =
        context.league.statistics().rate(&team, &choices, seed, args.pairs, args.pace.into(), move |so_far| {
            progress.tell(count(matches(so_far), "match", "matches"));
        })?;
    if placing.forfeits == 0 {
        warn_of_unread(&placing.team, &placing.unread_parameters);
    }
    if context.global.json {
        return Ok(output::json(&placing)?);
    }

    let Placing { team, rating, rungs, .. } = &placing;
    let mut table = Table::new([">Rating", "Rung", ">Share", ">Goals", ">Matches", ""]);
    for Rung { team, about, rating, share, matches, goals, .. } in rungs.iter().rev() {
        let [ours, theirs] = goals.map(|goals| goals as f64 / f64::from(*matches));
        let about = if team.contains(':') { "" } else { about };
        table.row(cells![
            rating,
            team,
            format!("{:.0}%", 100.0 * share),
            format!("{ours:.1}-{theirs:.1}"),
            matches,
            about
        ]);
    }
    table.print()?;
    say!("\n{team} is rated {rating:.0}, from {} and seed {seed}.", count(matches(&placing), "match", "matches"))?;
    if let Some(fault) = &placing.first_fault {
        say!("It forfeited {}, as on tick {} with a {} fault:", placing.forfeits, fault.tick, fault.offence.kind)?;
        say!("  {}", hanging(&fault.offence.message, 2))?;
    }
    let Some(next) = rungs.iter().find(|rung| placing.next.as_ref() == Some(&rung.team)) else {
        return Ok(say!("No rung is above it.")?);
    };
    let (source, settings) = (next.team.split(':').next().unwrap_or_default(), args.settings.words());
    say!("The first rung that it does not beat is {}: {}.", next.team, next.about)?;
    say!("Read teams/{source} in Touchline's source, and see what it does better:")?;
    let report = losses::is_for(&placing.game).then_some("--report");
    let words = ["compare", &args.team, &next.team].into_iter().chain(settings.iter().map(String::as_str));
    Ok(say!("  {}", context.command(words.chain(report)))?)
}

fn matches(placing: &Placing) -> u32 {
    placing.rungs.iter().map(|rung| rung.matches).sum()
}
