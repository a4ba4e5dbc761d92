//! A whole class uploads at the last moment, under a crowd of readers, and the server is killed.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use jiff::Timestamp;
use reqwest::blocking::Client;
use serde_json::Value;
use touchline_league::Person;

use crate::daemon::{Daemon, http_client};
use crate::{BINARY, Workspace, median, variant};

const CLASS: u32 = 300;
const READERS: usize = 50;
const LEAD: Duration = Duration::from_secs(10);
const RUSH: Duration = Duration::from_secs(5);
/// The last is sent this long before the deadline.
const MARGIN: Duration = Duration::from_millis(100);

struct Sent {
    team: String,
    /// None if the server was never reached in time.
    status: Option<u16>,
    seconds: f64,
}

pub fn run() -> Result<()> {
    let workspace = Workspace::new()?;
    let people = workspace.league.people();
    let token = |number| Ok(people.add_participant(&Person::new(&format!("student {number}"), None)?, false)?.token);
    let tokens = Vec::from_iter((0..CLASS + 9).map(token).collect::<Result<Vec<_>>>()?.into_iter().flatten());
    let (http, (closes, deadline)) = (http_client(), (Instant::now() + LEAD, Timestamp::now() + LEAD));
    let serve = |address: &str| {
        let server =
            Daemon::start(workspace.command(BINARY, &format!("serve --listen {address} --deadline {deadline}")));
        let url = server.says("The league is at ");
        (server, url)
    };
    let (server, url) = serve("127.0.0.1:0");
    let upload = |number: u32| upload(&http, &url, &tokens[number as usize], number, closes);
    let alone = (CLASS..CLASS + 9).map(|number| (sleep(Duration::from_millis(300)), upload(number).seconds).1);
    let alone = median(alone.collect());

    let is_over = AtomicBool::new(false);
    let read = |number: usize| {
        let path = ["/", "/teams", "/tournaments/ladder", "/api/tournaments/ladder/leaderboard"][number % 4];
        while !is_over.load(Ordering::Relaxed) {
            let _ = http.get(format!("{url}{path}")).send().and_then(|page| page.bytes());
        }
    };
    let (sent, away, _server) = thread::scope(|threads| {
        (0..READERS).for_each(|number| drop(threads.spawn(move || read(number))));
        let send = |number: u32| {
            let due = closes - RUSH + (RUSH - MARGIN) * number / (CLASS - 1);
            sleep(due.saturating_duration_since(Instant::now()));
            upload(number)
        };
        let senders = Vec::from_iter((0..CLASS).map(|number| threads.spawn(move || send(number))));
        sleep((closes - RUSH / 2).saturating_duration_since(Instant::now()));
        let killed = Instant::now();
        drop(server);
        let (server, away) = (serve(url.trim_start_matches("http://")), killed.elapsed());
        let sent = Vec::from_iter(senders.into_iter().map(|sender| sender.join().unwrap()));
        is_over.store(true, Ordering::Relaxed);
        (sent, away, server)
    });

    let waiting = people.pending_receipts(None)?.len();
    let checking = workspace
        .seconds(&format!("tournament run final --against wanderer --rounds 1 --ticks 1 --as-of {deadline}"))?;
    let entrants = BTreeSet::from_iter(
        workspace.league.competition().tournament(Some("final"))?.entrants.into_iter().map(|one| one.name),
    );
    let acknowledged = Vec::from_iter(sent.iter().filter(|one| one.status == Some(202)));
    let missing = acknowledged.iter().filter(|one| !entrants.contains(&one.team)).count();
    let refused = Vec::from_iter(sent.iter().filter_map(|one| one.status).filter(|status| *status != 202));
    let times = Vec::from_iter(acknowledged.iter().map(|one| 1000.0 * one.seconds));
    let (slowest, usual) = (times.iter().copied().fold(0.0, f64::max), median(times));

    println!("\n{CLASS} uploads in the last {} s, with {READERS} readers and a kill", RUSH.as_secs());
    println!(
        "  acknowledged {}; refused {refused:?}; the server was away for {:.2} s",
        acknowledged.len(),
        away.as_secs_f64()
    );
    println!("  acknowledged, and not in the final: {missing}  (target: none, and none refused)");
    println!("  an upload alone is acknowledged in {:.0} ms", 1000.0 * alone);
    println!("  in the rush, {usual:.0} ms  {:.0} ×, at worst {slowest:.0} ms", usual / 1000.0 / alone);
    println!("  {waiting} were unchecked at the deadline, and the final was over {checking:.0} s later");
    ensure!(missing == 0 && refused.is_empty(), "work that arrived in time did not count");
    workspace.seconds("verify final").map(drop)
}

/// As a person would, it tries again for as long as there is no answer and still time.
fn upload(http: &Client, url: &str, token: &str, number: u32, closes: Instant) -> Sent {
    let team = format!("team-{number}");
    loop {
        let (started, request) = (Instant::now(), http.post(format!("{url}/api/teams/{team}")).bearer_auth(token));
        let answer = request.header("Prefer", "respond-async").body(variant("chaser", number)).send();
        let status =
            answer.and_then(|answer| Ok((answer.status().as_u16(), answer.json::<Value>()?))).ok().map(|one| one.0);
        if status.is_some() || Instant::now() + MARGIN > closes {
            return Sent { team, status, seconds: started.elapsed().as_secs_f64() };
        }
        sleep(Duration::from_millis(50));
    }
}
