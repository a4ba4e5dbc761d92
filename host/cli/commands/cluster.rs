use anyhow::{Context as _, Result, ensure};
use serde_json::json;
use touchline_cluster::Cluster;
use touchline_league::Pace;

use crate::args::{NatsArgs, Running};
use crate::context::Context;
use crate::output::{self, count};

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

/// Before anything is changed, so that a wrong address changes nothing.
pub fn connect(running: &Running) -> Result<Option<Cluster>> {
    let Some(access) = running.nats.access() else { return Ok(None) };
    ensure!(
        !running.advisor.advisor,
        "--advisor cannot be used with --nats: advised matches are only played on this machine"
    );
    Ok(Some(Cluster::connect(&access)?))
}
