//! The web league, while its ladder keeps every core busy.

use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use serde_json::Value;
use touchline_games::football::Football;
use touchline_sandbox::Hosted;

use crate::daemon::{Daemon, http_client};
use crate::webdriver::Browser;
use crate::{BINARY, Workspace, median};

const READERS: usize = 50;
const TEAMS: usize = 30;
const READING: Duration = Duration::from_secs(6);

pub fn run() -> Result<()> {
    let workspace = Workspace::new()?;
    for (number, team) in Football::BUNDLED.iter().cycle().take(TEAMS).enumerate() {
        std::fs::write(workspace.folder.path().join("team.wasm"), team.bytes)?;
        workspace.seconds(&format!("submit team.wasm --name {}-{number}", team.name))?;
    }
    // These two play for the whole three minutes, so theirs are the longest replays.
    workspace.seconds("tournament run cup tree playbook --rounds 5 -s 1")?;
    let server = Daemon::start(workspace.command(BINARY, "serve --listen 127.0.0.1:0 --rounds 100"));
    let url = server.says("The league is at ");
    let played = || -> Result<u64> {
        let ladder: Value = http_client().get(format!("{url}/api/tournaments/ladder")).send()?.json()?;
        Ok(ladder["played"].as_u64().unwrap_or(0))
    };
    while played()? < 1000 {
        thread::sleep(Duration::from_millis(100));
    }

    println!("\n{READERS} readers who never pause, while a ladder of {TEAMS} teams plays");
    let [floor, pages] = ["/assets/icon.svg", "/tournaments/ladder"].map(|path| read(&format!("{url}{path}")));
    let (floor, pages) = (floor?, pages?);
    let p99 = |times: &[f64]| 1000.0 * times[times.len() * 99 / 100];
    println!("  a static file      p99 {:>6.1} ms", p99(&floor));
    println!(
        "  a leaderboard page p99 {:>6.1} ms  {:.1} ×, {} pages a second  (target: under 100 ms)",
        p99(&pages),
        p99(&pages) / p99(&floor),
        pages.len() / READING.as_secs() as usize
    );

    let (browser, before) = (Browser::chromium(), played()?);
    let until = |path: String, condition| {
        let started = Instant::now();
        browser.open(&format!("{url}{path}"));
        browser.until(condition);
        started.elapsed().as_secs_f64()
    };
    let page = median((0..9).map(|_| until("/teams".into(), "$('table')")).collect());
    let replays = Vec::from_iter((1..10).map(|id| until(format!("/matches/{id}"), "$('#scrub').valueAsNumber > 0")));
    ensure!(played()? > before, "the ladder was not playing");
    let (slowest, replay) = (replays.iter().copied().fold(0.0, f64::max), median(replays));
    println!("  in Chromium, a page of text        {page:.2} s");
    println!(
        "  a replay's first move, never shown {replay:.2} s  {:.1} ×, at worst {slowest:.2} s  (target: under 1 s)",
        replay / page
    );
    Ok(())
}

/// The seconds that each request took, in order.
fn read(url: &str) -> Result<Vec<f64>> {
    let clients = [(); READERS].map(|()| http_client());
    let started = Instant::now();
    let reader = |client: &reqwest::blocking::Client| -> Result<Vec<f64>> {
        let mut times = Vec::new();
        while started.elapsed() < READING {
            let asked = Instant::now();
            client.get(url).header("Accept-Encoding", "gzip").send()?.error_for_status()?.bytes()?;
            times.push(asked.elapsed().as_secs_f64());
        }
        Ok(times)
    };
    let times = thread::scope(|scope| {
        clients.each_ref().map(|client| scope.spawn(|| reader(client))).map(|one| one.join().unwrap())
    });
    let mut times = times.into_iter().collect::<Result<Vec<_>>>()?.concat();
    times.sort_by(f64::total_cmp);
    Ok(times)
}
