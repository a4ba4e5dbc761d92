use anyhow::{Error, Result, bail};
use touchline_cluster::Cluster;
use touchline_league::{Decision, Tuned, Tuning};
use touchline_sandbox::Parameters;

use super::{cluster, compare};
use crate::args::{Tune, team};
use crate::context::Context;
use crate::output::{self, count, say, thousands};
use crate::progress::Progress;
use crate::table::{Table, cells};

/// A value within this share of an end of its range would probably go further.
const NEAR_AN_END: f64 = 0.06;

pub fn tune(context: &Context, args: &Tune) -> Result<()> {
    let (league, practice) = (&context.league, args.practice(context.league.registry())?);
    let cluster = args.runner.nats.access().map(|access| Cluster::connect(&access)).transpose()?;
    context.catch_interrupts()?;
    let mut tuning = league.learning().tuning(&practice, &args.ranges)?;
    let (played, total, seed) = (tuning.played(), count(tuning.matches(), "match", "matches"), tuning.seed());
    output::note(match played {
        0 => format!("Searching: {total}, seed {seed}"),
        _ => format!("Resuming the search from seed {seed}: {} of {total} played", thousands(played.into())),
    });
    search(context, &mut tuning, args, cluster.as_ref())
        .inspect_err(|_| output::note("The search so far is stored; the same command goes on from there."))?;

    let mut progress = Progress::spinner();
    let tuned = tuning.confirm(args.pace.into(), move |so_far| {
        progress.tell(format!("Confirming on fresh seeds: {}", count(so_far.pairs, "pair", "pairs")));
    })?;
    if context.global.json {
        return Ok(output::json(&tuned)?);
    }
    print(&tuned, &tuning.parameters(), &args.team)
}

fn search(context: &Context, tuning: &mut Tuning<'_>, args: &Tune, cluster: Option<&Cluster>) -> Result<()> {
    let (played, mut progress) = (tuning.played(), Progress::resumed(tuning.played(), tuning.matches()));
    let Some(cluster) = cluster else {
        let tell = move |so_far: &Tuning<'_>| progress.reach_with(so_far.played(), listed(&so_far.parameters()));
        return tuning.run(args.pace.into(), tell).map_err(Error::from);
    };
    let auditor = context.league.disputes().auditor(args.runner.audit(), args.pace.into())?;
    let run = cluster.play(&context.league, tuning, auditor, cluster::teller(cluster, progress, played))?;
    cluster::report(&run);
    match run.unplayed.first() {
        Some(one) => bail!("a match of {} was left unplayed: {}", one.team, one.reason),
        None => Ok(()),
    }
}

fn print(Tuned { parameters, ranges, confirmation, .. }: &Tuned, values: &Parameters, typed: &str) -> Result<()> {
    let start = team(typed)?;
    let mut table = Table::new(["Parameter", ">Start", ">Found", "Range", ""]);
    for range in ranges {
        let (name, place) = (&range.name, (parameters[&range.name] - range.low) / (range.high - range.low));
        let remark = if (NEAR_AN_END..1.0 - NEAR_AN_END).contains(&place) { "" } else { "near an end of its range" };
        let given = start.parameters().get(name).map_or("its own", String::as_str);
        table.row(cells![name, given, values[name], format!("{}..{}", range.low, range.high), remark]);
    }
    table.print()?;
    let (won, drawn, lost) = (confirmation.won, confirmation.drawn, confirmation.lost);
    say!("\nAgainst the starting values, on fresh seeds: {won} won, {drawn} drawn, {lost} lost.")?;
    say!("Elo {}\n", compare::elo(confirmation))?;
    Ok(match confirmation.verdict {
        Decision::Better => say!("The values found are better:\n  {}", output::command([&*start.typed_with(values)])),
        Decision::NotBetter => say!("There is no gain. Keep the starting values."),
        Decision::Undecided => {
            say!("No gain is confirmed, so keep the starting values. More --matches may find one.")
        }
    }?)
}

fn listed(parameters: &Parameters) -> String {
    Vec::from_iter(parameters.iter().map(|(name, value)| format!("{name}={value}"))).join(",")
}
