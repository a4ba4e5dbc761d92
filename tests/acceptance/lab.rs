use serde_json::{Value, json};
use touchline_lab::TEMPLATES;

use crate::arena::{Arena, Ran, assert_has, checkout, column};

const GALE: &str = r#"{ "name": "Gale", "parameters": {},
    "environment": { "windEnabled": true, "windVx": 1.7, "surfaceFrictionZones":
        [{ "x1": 0, "y1": 0, "x2": 400, "y2": 400, "frictionMultiplier": 0.6 }] } }"#;

fn with_gale() -> Arena {
    let arena = Arena::new();
    arena.write("gale.json", GALE);
    arena
}

#[test]
fn check_reports_everything_and_fails_only_on_an_error() {
    let arena = Arena::new();
    arena.write("odd.json", "\u{feff}{\"name\": \"Odd\", // why not\r\n\"parameters\": {\"fricton\": 1,},}");
    let odd = arena.ok("lab check odd.json");
    assert_has(&odd.stderr, &["warning: odd.json:2: parameters.fricton"]);
    assert_has(&odd.stdout, &["Odd can be used, with 1 warning"]);
    for line in ["match chaser chaser --physics odd.json", "match chaser:predictor=odd.json chaser"] {
        assert_has(&arena.ok(line).stderr, &["warning: odd.json:2"]);
    }

    arena.write("bad.json", "{\"name\": \"Bad\",\n\"parameters\": {\"friction\": 94,\n\"timeStep\": 2}}");
    let bad = arena.run("lab check bad.json --json");
    assert_eq!((bad.code, column(&bad.json()["problems"], "line")), (Some(1), json!([2, 3])));
    for line in ["lab check bad.json", "lab activate bad.json", "tournament run cup chaser planner --physics bad.json"]
    {
        let ran = arena.run(line);
        assert_eq!(ran.code, Some(1));
        assert_has(&ran.stderr, &["error: bad.json:2: parameters.friction is 94", "error: bad.json:3"]);
    }
    arena.refuses("lab bench wind.json", &["no such file or template", "the template \"wind\"?"]);
    arena.refuses("lab bench wind -o bad.json", &["must end in .svg"]);
    arena.refuses("match ruck ruck --physics wind", &["for football"]);
    arena.refuses("match ruck:predictor=wind ruck", &["no predictor"]);
    assert!(!arena.path("touchline.db").exists());
}

#[test]
fn an_independent_validator_takes_the_templates_by_the_schema_and_refuses_a_bad_file() {
    let arena = Arena::new();
    let validates = |files: &[String]| {
        let mut command = arena.program("check-jsonschema");
        Ran::of(command.arg("--schemafile").arg(checkout("algorithms/schema.json")).args(files)).code
    };
    let save = |name: &str| {
        let file = format!("{name}.json");
        arena.write(&file, arena.ok(&format!("lab show {name}")).stdout);
        file
    };
    assert_eq!(validates(&Vec::from_iter(TEMPLATES.iter().map(|template| save(template.name)))), Some(0));
    arena.write("bad.json", arena.read("wind.json").replace("0.94", "94"));
    assert_eq!(validates(&["bad.json".into()]), Some(1));
}

#[test]
fn bench_puts_the_default_first_and_only_the_truth_has_no_error() {
    let arena = with_gale();
    let exact = |line| Vec::from_iter(arena.json(line).as_array().unwrap().iter().map(|row| row["max_error"] == 0.0));
    assert_eq!(exact("lab bench gale.json storm"), [true, false, false]);
    assert_eq!(exact("lab bench gale.json storm --physics storm"), [false, false, true]);

    let scores = arena.json("lab bench gale.json --physics gale.json --plot paths.svg");
    assert_eq!(
        (column(&scores, "name"), &scores[1]["passed"], &scores[1]["cases"]),
        (json!(["Default", "Gale"]), &json!(200), &json!(200))
    );
    assert!(
        scores[0]["mean_error"].as_f64() > scores[0]["path_error"].as_f64() && scores[0]["micros"].as_f64() > Some(0.0)
    );
    assert_eq!(arena.read("paths.svg").matches("<polyline").count(), 2 * 2 * 28);
}

#[test]
fn physics_changes_the_world_and_a_predictor_only_what_teams_are_told() {
    let arena = Arena::new();
    let digest = |line: &str| arena.json(&format!("match {line} -s 1 --ticks 1500"))["digest"].clone();
    // This team looks only at where the ball is.
    assert_eq!(digest("chaser chaser --predictor storm"), digest("chaser chaser --physics default"));
    assert_ne!(digest("chaser chaser --physics wind"), digest("chaser chaser"));
    assert_ne!(digest("planner chaser --predictor storm"), digest("planner chaser"));
    assert_eq!(digest("planner chaser:predictor=storm"), digest("planner chaser"));
    assert_eq!(digest("planner:predictor=default chaser --predictor storm"), digest("planner chaser"));

    let line = "match planner:predictor=mass chaser --physics wind --ticks 9";
    assert_has(&arena.ok(line).stdout, &["Ball: physics Wind; predictor Mass for planner:predictor=Mass"]);
    let played = arena.json(line);
    assert_eq!((&played["physics"], &played["predictors"]), (&json!("Wind"), &json!(["Mass", null])));
}

#[test]
fn look_ahead_uses_the_teams_own_model_from_either_end() {
    let arena = Arena::new().with(&["prophet"]);
    let said = |options: &str, team: u8| {
        let logs = arena.json(&format!("match prophet.wasm prophet.wasm -s 3 -p 99 --logs {options}"))["logs"].clone();
        let lines = logs.as_array().unwrap().iter().filter(|line| line["team"] == team);
        Vec::from_iter(lines.map(|line| line["text"].as_str().unwrap().to_owned()))
    };
    for team in [0, 1] {
        let exact = said("--physics storm", team);
        assert!(exact.len() > 20 && exact.iter().all(|line| line.starts_with("true")), "{exact:?}");
        assert!(exact.iter().any(|line| !line.ends_with(" 0")));
        assert!(said("--physics storm --predictor default", team).iter().all(|line| line.starts_with("false")));
    }
}

#[test]
fn a_gale_favours_an_end_and_a_pair_is_still_fair() {
    let arena = with_gale();
    arena.ok("tournament run cup chaser chaser:name=twin --rounds 40 -s 1 --physics gale.json");
    let winners = column(&arena.json("matches cup"), "result");
    assert!(winners.as_array().unwrap().iter().filter(|result| result[1] == "win").count() > 50);
    let points = column(&arena.json("leaderboard cup"), "points");
    assert_eq!(points[0], points[1]);
}

#[test]
fn a_better_predictor_is_worth_elo() {
    let compared = Arena::new().json("compare planner planner:predictor=default --physics storm -s 1");
    assert_eq!((&compared["verdict"], &compared["predictors"]), (&json!("better"), &json!([null, "Default"])));
}

#[test]
fn a_tournament_keeps_its_models_whatever_becomes_of_the_files() {
    let arena = with_gale();
    let line = "tournament run cup playbook:predictor=gale.json,name=seer planner --rounds 1 --ticks 900 \
                --physics gale.json --predictor mass";
    assert_has(&arena.ok(line).stdout, &["Ball: physics Gale; predictor Mass; predictor Gale for seer"]);
    arena.ok(line);
    arena.write("gale.json", GALE.replace("1.7", "-1"));
    arena.refuses(line, &["--physics is Gale as it was then", "seer has other options"]);
    arena.refuses("tournament run cup --predictor wind", &["--predictor is Mass, not Wind"]);

    std::fs::remove_file(arena.path("gale.json")).unwrap();
    arena.ok("tournament extend cup --rounds 2");
    assert_has(&arena.ok("verify cup").stdout, &["all as stored"]);
    assert_eq!(column(&arena.json("matches cup"), "physics"), json!(["Gale", "Gale", "Gale", "Gale"]));
}

#[test]
fn an_active_predictor_is_the_default_for_what_is_new_until_it_is_reset() {
    let arena = with_gale();
    arena.ok("lab reset");
    assert!(!arena.path("touchline.db").exists());
    arena.ok("tournament run before chaser planner --rounds 1 --ticks 300");
    arena.ok("lab activate gale.json");
    arena.write("gale.json", "no longer JSON");

    let predictors = |line: &str| arena.json(&format!("match {line} --ticks 9"))["predictors"].clone();
    let (exact, gale) = (json!([null, null]), json!(["Gale", "Gale"]));
    assert_eq!(
        [predictors("chaser chaser"), predictors("chaser chaser --predictor default"), predictors("ruck ruck")],
        [gale.clone(), exact.clone(), exact.clone()]
    );
    assert_has(&arena.ok("tournament run during chaser planner --rounds 1 --ticks 300").stdout, &["predictor Gale"]);
    arena.ok("tournament extend before --rounds 2");
    assert_eq!(arena.json("matches before")[3]["predictors"], exact);

    assert_eq!(arena.json("lab reset")["active"], Value::Null);
    assert_eq!([predictors("chaser chaser"), arena.json("replay 3")["predictors"].clone()], [exact, gale]);
    arena.ok("verify during");
}
