//! Swiss and knockouts on the command line, locally and on workers.

use std::process::Stdio;

use serde_json::json;
use touchline_match::{Seed, Stream};

use crate::arena::{Arena, assert_has, column};
use crate::cluster::{ends_well, runner, worker};
use crate::daemon::Daemon;
use crate::relay::Relay;
use crate::site::eventually;

const TEAMS: &str = "chaser wanderer playbook zonal lobber stroller chaser:name=twin";

fn line(format: &str, rounds: u32) -> String {
    format!("tournament run cup {TEAMS} --format {format} --rounds {rounds} --ticks 900 -s 5")
}

#[test]
fn a_swiss_and_then_a_knockout_of_its_best_in_the_terminal_and_an_export() {
    let arena = Arena::new();
    let swiss = arena.ok(&format!("tournament run heats {TEAMS} --format swiss --ticks 2000 -s 1"));
    assert_has(&swiss.stdout, &["football Swiss, 4 rounds, 24 matches", "Opponents' pts", "tournament rounds heats"]);
    assert_has(&arena.ok("tournament rounds").stdout, &["Round 4", "Bye: "]);
    assert_has(&arena.ok("leaderboard --csv").stdout, &["rating_high,byes,opponents_points"]);
    let table = column(&arena.json("leaderboard"), "team");

    let cup = arena.ok("tournament run cup --format knockout --seeding heats --top 4 --rounds 2 -s 1");
    assert_has(&cup.stderr, &["4 teams, at least 12 matches"]);
    assert_has(&cup.stdout, &["2 pairs a tie", "Semi-finals", &format!("{} (1) ─", table[0].as_str().unwrap()), "├ "]);
    let bracket = arena.json("tournament bracket cup");
    assert_eq!(column(&bracket["rounds"][0]["ties"][0]["sides"], "team"), json!([table[0], table[3]]));
    assert_eq!(column(&arena.json("leaderboard"), "rank"), json!([1, 2, 3, 3]));
    assert_eq!(arena.json("tournament show")["rules"]["ticks"], 2000);
    assert_has(&arena.ok("verify").stdout, &["all as stored"]);

    arena.ok("export cup cup");
    let final_match = &bracket["rounds"][1]["ties"][0]["result"]["deciding_match"];
    assert_has(&arena.read("cup/index.html"), &["class=\"bracket", &format!("href=\"match-{final_match}.html\"")]);
    assert!(arena.path(&format!("cup/match-{final_match}.html")).exists());
    assert_eq!(serde_json::from_str::<serde_json::Value>(&arena.read("cup/bracket.json")).unwrap(), bracket);
    arena.ok("export heats heats");
    assert_has(&arena.read("heats/index.html"), &["<summary>Round 4</summary>"]);

    arena.refuses("tournament add cup planner", &["cup is a knockout, in which that cannot be fair", "help:"]);
    arena.refuses("tournament run cup --format swiss", &["--format is knockout, not swiss"]);
    arena.refuses("tournament run next --seeding heets", &["did you mean \"heats\""]);
}

#[test]
fn every_game_has_every_format() {
    let arena = Arena::new();
    for game in arena.json("games").as_array().unwrap() {
        let (name, team) = (game["name"].as_str().unwrap(), game["bundled"][0].as_str().unwrap());
        for format in ["swiss", "knockout", "double-knockout"] {
            let teams = format!("{team} {team}:name=b {team}:name=c");
            let table =
                arena.json(&format!("tournament run {name}-{format} {teams} --format {format} --rounds 1 --ticks 60"));
            assert_eq!((table.as_array().unwrap().len(), &table[0]["rank"]), (3, &json!(1)));
            arena.ok("verify");
        }
    }
}

#[test]
fn a_hidden_knockout_stays_off_the_screen_and_out_of_exports_until_it_is_revealed() {
    let arena = Arena::new();
    let hidden = format!("{} --hidden", line("knockout", 1));
    let ran = arena.ok(&hidden);
    assert!(ran.stdout.contains("are hidden") && !ran.stdout.contains("playbook"), "{}", ran.stdout);
    arena.refuses("export cup site", &["hidden until they are revealed", "tournament reveal"]);
    assert!(!arena.path("site").exists());
    arena.ok("tournament reveal cup");
    arena.ok("export cup site");
    assert_has(&arena.ok(&hidden).stdout, &["playbook"]);
}

#[test]
fn killed_at_twenty_random_moments_each_format_ends_the_same() {
    let mut random = Stream::new(Seed::default(), &[]);
    for line in [line("swiss", 20), line("knockout", 6), line("double-knockout", 3)] {
        let whole = Arena::new();
        whole.ok(&line);
        let (expected, mut kills) = (whole.results(), 0);
        // A run may reach its end before its moment comes, and then another tournament takes the rest of the kills.
        while kills < 20 {
            let arena = Arena::new();
            while kills < 20 && is_killed(&arena, &line, 1 + random.below(4)) {
                kills += 1;
            }
            arena.ok(&line);
            assert!(arena.results() == expected, "{line}");
        }
    }
}

/// Kills the run as it makes so many changes to its database, unless it ends first.
fn is_killed(arena: &Arena, line: &str, changes: u32) -> bool {
    let state = || arena.path("touchline.db-wal").metadata().map(|file| (file.len(), file.modified().unwrap())).ok();
    let mut child = arena.command(line).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    for _ in 0..changes {
        let before = state();
        while state() == before && child.try_wait().unwrap().is_none() {
            std::thread::yield_now();
        }
    }
    child.kill().unwrap();
    let code = child.wait().unwrap().code();
    assert!(matches!(code, None | Some(0)), "{code:?}");
    code.is_none()
}

#[test]
fn workers_play_each_format_as_this_machine_does() {
    let arena = Arena::new();
    let (_server, address) = Daemon::nats(&arena.path("nats"), "-1", &[]);
    let _worker = worker(&arena, &address);
    for format in ["swiss", "knockout", "double-knockout"] {
        let (local, far, line) = (Arena::new(), Arena::new(), line(format, 2));
        local.ok(&line);
        assert_has(&far.ok(&format!("{line} --nats {address}")).stderr, &["from workers, and found none wrong"]);
        assert!(far.results() == local.results(), "{format}");
    }
}

#[test]
fn a_worker_that_starts_to_lie_is_named_and_its_results_are_played_again() {
    let (local, arena, line) = (Arena::new(), Arena::new(), line("swiss", 40));
    local.ok(&line);
    let (_server, address) = Daemon::nats(&arena.path("nats"), "-1", &[]);
    let relay = Relay::to(&address);
    let _liar = worker(&arena, &format!("{} --name lab-7", relay.address));
    let runner = runner(&arena, &format!("{line} --audit 0.2"), &address);
    relay.allow(8);
    eventually(|| arena.played() >= 8);
    relay.falsify();
    relay.allow(u64::MAX);

    runner.says("The worker lab-7 was wrong about match ");
    ends_well(runner);
    assert!(arena.results() == local.results());
    assert_has(&arena.ok("leaderboard").stdout, &["the worker lab-7 was wrong, and its results were played again"]);
    arena.ok("verify");
}
