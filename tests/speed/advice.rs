//! What pictures cost, and how well matches overlap their waiting for advice.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../acceptance/service.rs"]
mod service;

use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::Result;
use touchline_games::football::snapshot::SnapshotHistory;
use touchline_games::football::{Football, Snapshot};
use touchline_league::Choices;
use touchline_match::{Luck, Seed, Side};
use touchline_sandbox::{Frame, PlayOptions};

use self::service::{Reply, Service};
use crate::{Workspace, median};

pub fn pictures() -> Result<()> {
    let workspace = Workspace::new()?;
    let between = |team: &str, seed| {
        workspace.league.matches().between(&[team.parse()?, team.parse()?], &Choices::default(), Seed::from_bits(seed))
    };
    let mut snapshots = Vec::new();
    let mut spectator = |frame: Frame<'_>| {
        if let Some(state) = frame.state.of::<Football>().filter(|_| frame.state.tick().is_multiple_of(10)) {
            snapshots.push(Snapshot::new(&state.game().views()[0], Side::Left, snapshots.len() % 4));
        }
    };
    workspace
        .league
        .matches()
        .play(&between("planner", 1)?, PlayOptions { spectator: Some(&mut spectator), ..PlayOptions::default() })?;
    let time = |work: &dyn Fn()| {
        let started = Instant::now();
        work();
        started.elapsed().as_secs_f64() * 1000.0
    };
    let mut times =
        Vec::from_iter(snapshots.iter().map(|one| time(&|| drop(black_box(touchline_render::snapshot_jpeg(one))))));
    times.sort_by(f64::total_cmp);
    let (usual, slow) = (times[times.len() / 2], times[times.len() * 99 / 100]);
    println!("\ndrawing and encoding a snapshot: {usual:.2} ms, and {slow:.2} ms for the slowest 1%  (target 2)");

    let mut ratios = Vec::new();
    for seed in 0..200 {
        let playable = between("chaser", seed)?;
        let mut views = Vec::new();
        let mut spectator =
            |frame: Frame<'_>| views.extend(frame.state.of::<Football>().map(|state| *state.game().views()));
        workspace
            .league
            .matches()
            .play(&playable, PlayOptions { spectator: Some(&mut spectator), ..PlayOptions::default() })?;
        // In a match, a team's view is in the processor's cache.
        let (ticks, view) = (views.len() as u32, views[0][0]);
        let taking = time(&|| {
            for side in Side::BOTH {
                let (mut history, mut view) = (SnapshotHistory::new(Luck::new(playable.spec.seed), side), view);
                for tick in 0..ticks {
                    view.tick = tick;
                    black_box(&mut history).see(black_box(&view));
                }
            }
        });
        let whole = time(&|| drop(workspace.league.matches().play(&playable, PlayOptions::default())));
        ratios.push(whole / (whole - taking));
    }
    println!("a match in which nobody looks: {:.3} × one without snapshots  (target 1.02)", median(ratios));
    Ok(())
}

pub fn waiting() -> Result<()> {
    let service = Service::new(|_| {
        std::thread::sleep(Duration::from_secs(2));
        Reply::advising("Balanced")
    });
    let (workspace, settings) = (Workspace::new()?, format!("-s 1 -p 99 --ticks 3000 --advisor {}", service.url()));
    workspace.seconds("match playbook playbook --ticks 1")?;
    let one = workspace.seconds(&format!("match playbook playbook {settings}"))?;
    let forty = workspace.seconds(&format!(
        "tournament run cup playbook playbook:name=twin --rounds 20 --advisor-max-cost 9 {settings}"
    ))?;
    println!(
        "\nwith 2 s of latency, one advised match takes {one:.1} s and 40 take {forty:.1} s: {:.2} ×  (target 2)",
        forty / one
    );
    Ok(())
}
