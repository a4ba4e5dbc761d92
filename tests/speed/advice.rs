//! What pictures cost, and how well matches overlap their waiting for advice.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../acceptance/service.rs"]
mod service;

use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::Result;
use touchline_league::Choices;
use touchline_match::football::Snapshot;
use touchline_match::{Seed, Side};
use touchline_sandbox::{Frame, Viewing};

use self::service::{Reply, Service};
use crate::{Bench, median};

pub fn pictures() -> Result<()> {
    let bench = Bench::new()?;
    let between = |team: &str, seed| {
        bench.league.friendly(&[team.parse()?, team.parse()?], &Choices::default(), Seed::from_bits(seed))
    };
    let mut snapshots = Vec::new();
    let mut spectator = |frame: Frame<'_>| match frame {
        Frame::Football(frame) if frame.moment.views[0].tick.is_multiple_of(10) => {
            snapshots.push(Snapshot::new(&frame.moment.views[0], Side::Left, snapshots.len() % 4));
        }
        _ => {}
    };
    bench.league.play(&between("planner", 1)?, Viewing { spectator: Some(&mut spectator), ..Viewing::default() })?;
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
        let play = |without_snapshots| {
            time(&|| drop(bench.league.play(&playable, Viewing { without_snapshots, ..Viewing::default() })))
        };
        let [with, without, also_without, also_with] = [false, true, true, false].map(play);
        ratios.push((with + also_with) / (without + also_without));
    }
    println!("a match in which nobody looks: {:.3} × one without snapshots  (target 1.02)", median(ratios));
    Ok(())
}

pub fn waiting() -> Result<()> {
    let service = Service::new(|_| {
        std::thread::sleep(Duration::from_secs(2));
        Reply::advising("Balanced")
    });
    let (bench, settings) = (Bench::new()?, format!("-s 1 -p 99 --ticks 3000 --advisor {}", service.url()));
    bench.seconds("match playbook playbook --ticks 1")?;
    let one = bench.seconds(&format!("match playbook playbook {settings}"))?;
    let forty = bench.seconds(&format!(
        "tournament run cup playbook playbook:name=twin --rounds 20 --advisor-max-cost 9 {settings}"
    ))?;
    println!(
        "\nwith 2 s of latency, one advised match takes {one:.1} s and 40 take {forty:.1} s: {:.2} ×  (target 2)",
        forty / one
    );
    Ok(())
}
