//! What only football has.

use serde_json::json;
use touchline_games::football::Algorithm;
use touchline_lab::Template;
use touchline_league::extensions::{Advising, activate_predictor, ball_options, describe_ball};
use touchline_league::{Choices, Kind, Plan};
use touchline_match::Seed;
use touchline_sandbox::PlayOptions;

use crate::club::{Club, fails, plan, teams};

fn template(name: &str) -> Algorithm {
    Template::find(name).unwrap().load().algorithm
}

fn with_physics(physics: Algorithm, plan: Plan) -> Plan {
    Plan { choices: Choices { options: ball_options(Some(physics), None), ..plan.choices.clone() }, ..plan }
}

#[test]
fn the_active_predictor_reaches_new_football_and_no_other_game() {
    let club = Club::new();
    activate_predictor(&club, Some(&template("wind"))).unwrap();
    let cup = club.play("cup", &plan(["chaser", "chaser:name=seer,predictor=mass"]));
    assert_eq!(describe_ball(&cup).unwrap(), "predictor Wind; predictor Mass for seer");
    assert_eq!(json!(club.played("cup")[0])["predictors"], json!(["Wind", "Mass"]));

    club.play("tug", &plan(["heaver", "heaver:name=other"]));
    let other = json!(club.played("tug")[0]);
    assert_eq!((&other["predictors"], &other["advice"]), (&json!([null, null]), &json!([])));
    let windy = with_physics(template("wind"), plan(["heaver", "heaver:name=other"]));
    fails(club.competition().open("windy", &windy), Kind::Refused, "are for football, and these teams play tug");
}

#[test]
fn resuming_compares_the_physics_by_what_it_does() {
    let club = Club::new();
    let open = |physics| club.competition().open("cup", &with_physics(physics, plan(["chaser", "chaser:name=b"])));
    open(template("wind")).unwrap();
    assert!(!open(Algorithm { name: "Breeze".into(), ..template("wind") }).unwrap().is_new);
    fails(open(template("mass")), Kind::Refused, "its physics is Wind, not Mass");
    fails(open(Algorithm { name: "Wind".into(), ..template("mass") }), Kind::Refused, "it has been edited since");
}

#[test]
fn advice_is_stored_with_its_match_which_replays_without_an_advisor() {
    let club = Club::new();
    let mut advised = plan(["chaser", "playbook:advisor=random"]);
    advised.choices.ticks = Some(800);
    let cup = club.open("cup", &advised);
    fails(club.competition().jobs(&cup), Kind::Refused, "only played locally");
    club.run("cup").unwrap();
    let extras = club.played("cup").remove(0).record.extras;
    assert_eq!((extras.advised, extras.advice.len()), ([false, true], 1));
    assert_eq!(club.findings("cup"), [""; 0]);
}

#[test]
fn no_model_is_asked_without_the_organisers_permission() {
    let opened = Club::new().competition().open("cup", &plan(["chaser", "playbook:advisor-model=m"]));
    fails(opened, Kind::Refused, "to be advised by m, and nothing is sent anywhere");
}

/// An interruption stops only a call that is running, so the short match that follows could be played and stored.
#[test]
fn a_team_that_is_interrupted_while_asked_whether_it_wants_advice_does_not_play_without() {
    let skeleton = include_str!("../../../../tests/teams/faulty/skeleton.wat");
    let pondering = skeleton
        .replace("#describe\") (result i32)", "#describe\") (result i32) (loop br 0)")
        .replace(";; MARK", "(func $tick (result i32) global.get $standing)");
    let club = Club::new();
    let team = format!("{}:advisor=random", club.file("team", wat::parse_str(pondering).unwrap()).display());
    let choices = Choices { ticks: Some(1), ..Choices::default() };
    let mut playable = club.matches().between(&teams([&team, "chaser"]), &choices, Seed::default()).unwrap();
    let advising = Advising::between(&playable, None, None).unwrap();

    club.interrupt();
    fails(
        club.matches().play_new(&mut playable, &advising, false, PlayOptions::default()),
        Kind::Trouble,
        "interrupted",
    );
}
