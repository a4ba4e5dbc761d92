use anyhow::{Context as _, Result, ensure};
use serde_json::json;
use touchline_cluster::{Cluster, News};
use touchline_league::Pace;

use crate::args::{NatsArgs, Running};
use crate::context::Context;
use crate::help;
use crate::output::{self, count};
use crate::progress::Progress;

pub fn work(context: &Context, nats: &NatsArgs, pace: Pace) -> Result<()> {
    let cluster = Cluster::connect(&nats.access().context("a worker needs --nats URL")?)?;
    context.catch_interrupts()?;
    let cores = count(pace.cores().get() as u64, "core", "cores");
    output::note(format_args!("Working for {} on {cores}, until Ctrl-C", cluster.address));
    let played = cluster.work(&context.league, pace, |news| output::note(news))?;
    output::note(format_args!("Played {}.", count(played as u64, "match", "matches")));
    if context.global.json {
        output::json(&json!({ "played": played }))?;
    }
    Ok(())
}

/// Shows a runner's news. `before` is how many matches the progress starts at.
pub fn teller(cluster: &Cluster, mut progress: Progress, before: u32) -> impl FnMut(News<'_>) {
    move |news| match news {
        News::Stored(played) => progress.reach(before + played),
        News::Remark(remark) => progress.note(remark),
        News::NoWorkers => progress.note(&help::no_workers(&cluster.address)),
    }
}

/// Before anything is changed, so that a wrong address changes nothing.
pub fn connect(running: &Running) -> Result<Option<Cluster>> {
    let Some(access) = running.nats.access() else { return Ok(None) };
    ensure!(
        !running.advisor.advisor,
        "--advisor cannot be used with --nats: advised matches are only played on this machine"
    );
    Ok(Some(Cluster::connect(&access)?))
}
