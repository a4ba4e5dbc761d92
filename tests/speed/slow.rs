//! How long a newcomer to the ladder waits for its results, with a slow team there and without.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use serde_json::Value;
use touchline_league::Person;

use crate::daemon::{Daemon, http_client};
use crate::{BINARY, Workspace, median, variant};

const TEAMS: u32 = 5;
const ROUNDS: u32 = 30;
/// After the 600 ticks of its trial, each step of its thinking waits for a read from somewhere else in 64 MiB.
const CACHE_MISSER: &str = "
    (global $ticks (mut i32) (i32.const 0)) (global $at (mut i32) (i32.const 0))
    (func $tick (result i32) (local $left i32)
      (global.set $ticks (i32.add (global.get $ticks) (i32.const 1)))
      (if (i32.eq (global.get $ticks) (i32.const 601)) (then
        (drop (memory.grow (i32.const 1025)))
        (local.set $left (i32.const 0x4000000))
        (loop (i32.store offset=65536 (local.get $left) (i32.const 4))
          (br_if 0 (local.tee $left (i32.sub (local.get $left) (i32.const 4096)))))))
      (if (i32.gt_u (global.get $ticks) (i32.const 601)) (then
        (local.set $left (i32.const 150000))
        (loop
          (global.set $at (i32.and (i32.const 0x3fffffc) (i32.add (i32.load offset=65536 (global.get $at))
            (i32.add (i32.mul (global.get $at) (i32.const 1664525)) (i32.const 1013904228)))))
          (br_if 0 (local.tee $left (i32.sub (local.get $left) (i32.const 1)))))))
      global.get $standing)";

pub fn run() -> Result<()> {
    let workspace = Workspace::new()?;
    let submit = |name: &str, bytes: &[u8]| {
        std::fs::write(workspace.folder.path().join("team.wasm"), bytes)?;
        workspace.seconds(&format!("submit team.wasm --name {name}"))
    };
    (0..TEAMS).try_for_each(|number| submit(&format!("team-{number}"), &variant("playbook", 0)).map(drop))?;
    let token =
        workspace.league.people().add_participant(&Person::new("Chair", None)?, true)?.token.unwrap_or_default();
    let server = Daemon::start(workspace.command(BINARY, &format!("serve --listen 127.0.0.1:0 --rounds {ROUNDS}")));
    let (url, http) = (server.says("The league is at "), http_client());
    let ask = |method: &str, path: &str, body: Vec<u8>| -> Result<Value> {
        Ok(http.request(method.parse()?, format!("{url}/api/{path}")).bearer_auth(&token).body(body).send()?.json()?)
    };
    let until = |condition: &dyn Fn(&Value) -> bool, path: &str| -> Result<()> {
        while !condition(&ask("GET", path, Vec::new())?) {
            std::thread::sleep(Duration::from_millis(25));
        }
        Ok(())
    };
    let is_finished =
        |ladder: &Value| ladder["played"] == ROUNDS * TEAMS * (TEAMS - 1) && ladder["played"] == ladder["matches"];
    let newcomer = |team: &str, number: u32| -> Result<f64> {
        let name = format!("new-{number}");
        ensure!(ask("POST", &format!("teams/{name}"), variant(team, 1))?["accepted"] == true, "{name} was refused");
        let has_met_all =
            |row: &Value| row["team"] == name && row["played"].as_u64() >= Some((2 * ROUNDS * TEAMS).into());
        let started = Instant::now();
        until(
            &|rows| rows.as_array().is_some_and(|rows| rows.iter().any(has_met_all)),
            "tournaments/ladder/leaderboard",
        )?;
        let seconds = started.elapsed().as_secs_f64();
        ask("DELETE", &format!("teams/{name}"), Vec::new()).map(|_| seconds)
    };

    let slow = wat::parse_str(include_str!("../teams/faulty/skeleton.wat").replace(";; MARK", CACHE_MISSER))?;
    println!("\nA newcomer's {} matches against {TEAMS} teams, with a slow team on the ladder", 2 * ROUNDS * TEAMS);
    for (first, team) in [(0, "chaser"), (100, "planner")] {
        let mut times = Vec::new();
        for number in (first..first + 6).step_by(2) {
            until(&is_finished, "tournaments/ladder")?;
            let without = newcomer(team, number)?;
            submit("slow", &slow)?;
            until(
                &|ladder| ladder["slow"][0] == "slow" && ladder["played"] != ladder["matches"],
                "tournaments/ladder",
            )?;
            times.push((without, newcomer(team, number + 1)?));
            ask("DELETE", "teams/slow", Vec::new())?;
        }
        let [without, with, ratio] = [|(a, _)| a, |(_, b)| b, |(a, b): (f64, f64)| b / a]
            .map(|part: fn((f64, f64)) -> f64| median(times.iter().copied().map(part).collect()));
        println!("  {team:<8} without it {without:.2} s, with it {with:.2} s  {ratio:.2} ×  (target: 2)");
    }
    Ok(())
}
