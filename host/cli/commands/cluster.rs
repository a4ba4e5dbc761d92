use anyhow::{Context as _, Result, ensure};
use serde_json::json;
use touchline_cluster::{Cluster, News};
use touchline_league::{Caught, Pace, Run};

use crate::args::{NatsArgs, Running};
use crate::context::Context;
use crate::help;
use crate::output::{self, count};
use crate::progress::Progress;

pub fn work(context: &Context, name: Option<String>, nats: &NatsArgs, pace: Pace) -> Result<()> {
    let cluster = Cluster::connect(&nats.access().context("a worker needs --nats URL")?)?;
    context.catch_interrupts()?;
    let cores = count(pace.cores().get() as u64, "core", "cores");
    let name = name.unwrap_or_else(|| format!("{}-{}", gethostname::gethostname().display(), std::process::id()));
    output::note(format_args!("Working for {} on {cores} as {name}, until Ctrl-C", cluster.address));
    let played = cluster.work(&context.league, &name, pace, |news| output::note(news))?;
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
        News::Caught(Caught { worker, match_id, retracted }) => progress.note(&format!(
            "The worker {worker} was wrong about match {match_id}. That takes back {}, to be played again. \
             Stop that worker: until then, this machine plays whatever it answers.",
            count(*retracted, "result", "results")
        )),
        News::Remark(remark) => progress.note(remark),
        News::NoWorkers => progress.note(&help::no_workers(&cluster.address)),
    }
}

/// What the runner's checks came to.
pub fn report(run: &Run) {
    if run.audited > 0 && run.caught.is_empty() {
        output::note(format_args!(
            "Checked {} from workers, and found none wrong.",
            count(run.audited, "result", "results")
        ));
    }
    for Caught { worker, .. } in &run.caught {
        output::warning(format_args!(
            "the worker {worker} gave a wrong result, and all of its results were played again"
        ));
    }
}

/// Before anything is changed, so that a wrong address changes nothing.
pub fn connect(running: &Running) -> Result<Option<Cluster>> {
    let Some(access) = running.runner.nats.access() else { return Ok(None) };
    ensure!(
        !running.advisor.advisor,
        "--advisor cannot be used with --nats: advised matches are only played on this machine"
    );
    Ok(Some(Cluster::connect(&access)?))
}
