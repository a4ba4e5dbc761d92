//! More cores, more machines and more matches.

use std::time::Instant;

use anyhow::{Result, ensure};
use touchline_league::{Choices, Done, Plan, Work};
use touchline_match::Seed;
use touchline_sandbox::PlayOptions;

use crate::daemon::Daemon;
use crate::{BINARY, Workspace, median};

const TEAMS: &str = "playbook chaser";

pub fn cores() -> Result<()> {
    const PAIRS: u32 = 500;
    let workspace = Workspace::new()?;
    let (_server, address) = Daemon::nats(&workspace.folder.path().join("nats"), "-1", &[]);
    let workers =
        [(); 2].map(|()| Daemon::start(workspace.command(BINARY, &format!("worker --jobs 1 --nats {address}"))));
    workers.iter().for_each(|worker| drop(worker.says("Working for")));
    workspace.seconds(&format!("match {TEAMS}"))?;

    let mut times = [(); 4].map(|()| Vec::new());
    for round in 0..11 {
        let stored =
            |name: &str, how: &str| format!("tournament run {name}{round} {TEAMS} --rounds {PAIRS} -s 1 {how}");
        let unstored = format!("compare {TEAMS} --pairs {PAIRS} -s 1 --jobs 2");
        let ways = [
            stored("one", "--jobs 1"),
            stored("two", "--jobs 2"),
            unstored,
            stored("far", &format!("--nats {address}")),
        ];
        for (way, times) in ways.iter().zip(&mut times) {
            times.push(workspace.seconds(way)?);
        }
    }
    // The machine's speed drifts, so each ratio is taken within a round.
    let gain = |new: &[f64], old: &[f64]| median(old.iter().zip(new).map(|(old, new)| old / new).collect());
    let rate = |times: &[f64]| f64::from(2 * PAIRS) * 60.0 / median(times.into());
    let [one, two, unstored, workers] = &times;
    println!("\nMatches a minute, of {TEAMS}");
    println!("  one core             {:>7.0}", rate(one));
    println!("  two cores            {:>7.0}  {:.2} × one  (target: 1.8)", rate(two), gain(two, one));
    let (stored, far) = (100.0 * gain(two, unstored), 100.0 * gain(workers, two));
    println!("  two cores, unstored  {:>7.0}  stored is {stored:.0}% of it  (target: 95%)", rate(unstored));
    println!("  two one-core workers {:>7.0}  {far:.0}% of two cores  (target: 85%)", rate(workers));

    let trivial =
        workspace.seconds(&format!("tournament run brief {TEAMS} --rounds 25000 --ticks 1 --nats {address}"))?;
    println!("  matches of one tick, through NATS: {:.0} a second", 50_000.0 / trivial);
    Ok(())
}

pub fn growth() -> Result<()> {
    println!("\nA tournament of {TEAMS}");
    let mut first = None;
    for matches in [2_000_u32, 20_000] {
        let workspace = Workspace::new()?;
        workspace.seconds(&format!("match {TEAMS}"))?;
        let run = format!("tournament run cup {TEAMS} --rounds {} -s 1", matches / 2);
        let (mut timed, started) = (workspace.command("/usr/bin/time", "--format %M --output peak"), Instant::now());
        ensure!(timed.arg(BINARY).args(run.split(' ')).output()?.status.success(), "`touchline {run}` failed");
        let each = 1000.0 * started.elapsed().as_secs_f64() / f64::from(matches);
        let kibibytes: u64 = std::fs::read_to_string(workspace.folder.path().join("peak"))?.trim().parse()?;
        let bytes = workspace.folder.path().join("touchline.db").metadata()?.len() / u64::from(matches);
        println!(
            "  {matches:>6} matches: {each:.2} ms each, {:.2} ×; {} MB of memory; {bytes} bytes each  \
             (targets: 1 ×, 200 MB, 2,000)",
            each / *first.get_or_insert(each),
            kibibytes * 1024 / 1_000_000
        );
    }
    Ok(())
}

/// Playing a million matches would take most of an hour, so the outcomes of 101 are stored over and over.
pub fn million() -> Result<()> {
    let workspace = Workspace::new()?;
    let league = &workspace.league;
    let outcome = |seed| {
        let playable = league.matches().between(
            &["chaser".parse()?, "chaser".parse()?],
            &Choices::default(),
            Seed::from_bits(seed),
        )?;
        anyhow::Ok(league.matches().play(&playable, PlayOptions::default())?.outcome)
    };
    let outcomes = (0..101).map(outcome).collect::<Result<Vec<_>>>()?;

    println!("\n`leaderboard`, from start to end");
    let mut first = None;
    for (teams, rounds) in [(200, 1), (200, 26), (1000, 1)] {
        let name = format!("{teams}-{rounds}");
        let entrants =
            (0..teams).map(|number| format!("chaser:name=team-{number}").parse()).collect::<Result<_, _>>()?;
        let tournament = league
            .competition()
            .open(&name, &Plan { teams: entrants, rounds: Some(rounds), ..Plan::default() })?
            .tournament;
        let (started, mut jobs, mut outcomes) =
            (Instant::now(), league.competition().jobs(&tournament)?, outcomes.iter().cycle());
        while jobs.ready() > 0 {
            let batch = jobs.by_ref().take(1000).zip(&mut outcomes);
            let done = batch.map(|(job, outcome)| {
                Ok(Done { id: job?.id, outcome: outcome.clone(), learnt: Default::default(), worker: None })
            });
            let done = done.collect::<Result<_>>()?;
            jobs.finish(done)?;
        }
        let rate = f64::from(tournament.matches) / started.elapsed().as_secs_f64();
        let seconds = median((0..5).map(|_| workspace.seconds(&format!("leaderboard {name}"))).collect::<Result<_>>()?);
        println!(
            "  {teams:>4} teams, {:>7} matches: {seconds:.2} s, {:.1} ×; they were stored at {rate:.0} a second",
            tournament.matches,
            seconds / *first.get_or_insert(seconds)
        );
    }
    println!("  (target: under 1 s for 1,000 teams and a million matches)");
    Ok(())
}
