//! Placing a team among the rungs, and finding out why it loses.

use serde_json::{Value, json};

use crate::arena::{Arena, assert_has, column};

#[test]
fn a_rung_is_rated_where_it_stands_and_told_what_to_study() {
    let arena = Arena::new();
    for team in ["chaser", "playbook"] {
        let placing = arena.json(&format!("rate {team} -s 1"));
        let rungs = placing["rungs"].as_array().unwrap();
        let place = |name: &Value| rungs.iter().position(|rung| rung["team"] == *name).unwrap();
        let own = place(&json!(team));
        assert!(
            (placing["rating"].as_f64().unwrap() - rungs[own]["rating"].as_f64().unwrap()).abs() < 400.0,
            "{placing}"
        );
        assert!(place(&placing["next"]) == own + 1 && rungs[place(&placing["next"])]["matches"] == 16);
        assert_eq!(
            json!([
                rungs[0]["team"],
                rungs[0]["share"],
                rungs[rungs.len() - 1]["team"],
                rungs[rungs.len() - 1]["share"]
            ]),
            json!(["wanderer", 1.0, "maestro", 0.0])
        );
    }
    let once = |flags: &str| arena.json(&format!("rate lobber -s 2 --ticks 900 {flags}"));
    assert_eq!(once("-j 1"), once("-j 3"));
    assert_has(
        &arena.ok("rate chaser --ticks 2000 --pairs 1").stdout,
        &["chaser is rated", "touchline compare chaser", "--report"],
    );
    assert_eq!(column(&arena.json("rate ruck")["rungs"], "team"), json!(["ruck", "brigade"]));
}

#[test]
fn a_team_that_forfeits_is_told_why_and_a_rungs_name_is_free_to_use() {
    let arena = Arena::new().with(&["panic", "wall"]);
    assert_has(&arena.ok("rate panic.wasm --pairs 1").stdout, &["It forfeited", "with a panic fault"]);
    arena.ok("submit wall.wasm --name maestro");
    assert_eq!(arena.json("match maestro chaser --ticks 1")["versions"][0], 1);
    let placing = arena.json("rate maestro --pairs 1 --ticks 2000 -s 1");
    assert_eq!(placing["rungs"].as_array().unwrap().last().unwrap()["share"], 0.0);
}

#[test]
fn a_report_accounts_for_every_goal_and_its_commands_work() {
    let arena = Arena::new();
    let compared = arena.json("compare lobber marker --pairs 5 -s 1 --report");
    let (report, count) = (&compared["report"], |list: &Value| list.as_array().unwrap().len() as u64);
    let sum = |list: &Value, key: &str| {
        list.as_array().unwrap().iter().map(|one| one[key].as_u64().unwrap_or(u64::from(one[key] == true))).sum::<u64>()
    };
    let conceded = compared["goals"][1].as_u64().unwrap();
    assert_eq!((&report["matches"], &report["goals"]), (&json!(10), &compared["goals"]));
    assert_eq!(sum(&report["causes"], "goals"), conceded);
    assert!((conceded * 9 / 10..=conceded).contains(&sum(&report["shots_against"], "is_goal")));
    let shots = compared["statistics"]["shots"][1].as_u64().unwrap();
    assert!(count(&report["shots_against"]).abs_diff(shots) <= 1 && count(&report["losses"]) > conceded / 2);
    assert!(report["shots_against"].as_array().unwrap().iter().all(|shot| shot["from"]["x"].as_f64() < Some(-250.0)));

    let text = arena.ok("compare lobber marker --pairs 5 -s 1 --report").stdout;
    assert_has(&text, &["Where it concedes from", "█", "a kick that the opponent got to"]);
    let saving = text.lines().find(|line| line.contains("--save-position")).unwrap().trim();
    let (played, moment) = (arena.json(saving.strip_prefix("touchline ").unwrap()), &report["moments"][0]);
    let goal = json!({ "tick": moment["goal_tick"], "team": 1 - moment["side"].as_u64().unwrap() });
    assert!(played["goals"].as_array().unwrap().contains(&goal));
    assert_eq!(arena.json("match lobber marker --from moment-1.json")["from"]["tick"], moment["tick"]);

    arena.refuses("report lobber", &["lobber is in no tournament"]);
    arena.ok("tournament run cup lobber marker chaser --rounds 2 -s 1");
    assert_eq!(arena.json("report LOBBER")["matches"], 8);
    assert_eq!(arena.json("report lobber --against chaser")["matches"], 4);
    assert_has(&arena.ok("report lobber --tournament cup").stdout, &["touchline replay ", " --watch"]);
    arena.refuses("compare ruck brigade --report", &["a report is for football, and ruck plays classic"]);
}
