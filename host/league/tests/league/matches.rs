use serde_json::json;
use touchline_league::{Choices, Kind, MatchFilter, Plan};
use touchline_match::{Options, Seed};
use touchline_sandbox::PlayOptions;

use crate::club::Style::{Pulls, Rests};
use crate::club::{Club, fails, mud, plan, teams};

#[test]
fn the_mode_the_rules_and_the_games_own_options_each_decide_a_match() {
    let club = Club::new();
    let digest = |choices: &Choices| {
        let playable = club.matches().between(&teams(["heaver"; 2]), choices, Seed::default())?;
        Ok(club.matches().play(&playable, PlayOptions::default())?.outcome.digest)
    };
    let options = |options| Choices { options: Options::of(&options), ..Choices::default() };
    let usual = digest(&Choices::default()).unwrap();
    for other in [Choices { rules: None, ..mud() }, Choices { mode: None, ..mud() }, options(json!({ "breath": 3 }))] {
        assert_ne!(digest(&other).unwrap(), usual, "{other:?}");
    }
    fails(digest(&Choices { mode: Some("ice".into()), ..mud() }), Kind::Refused, "tug has no mode \"ice\"");
    fails(digest(&Choices { rules: Some(3), ..mud() }), Kind::Refused, "tug has no rules version 3");
    fails(digest(&options(json!({ "rope": 1 }))), Kind::Refused, "`rope`");
}

#[test]
fn a_stored_match_says_its_mode_and_rules_and_replays_under_them() {
    let club = Club::new();
    club.play("cup", &Plan { choices: mud(), ..plan(["heaver", "heaver:name=other"]) });
    let stored = json!(club.matches().record(1).unwrap().1);
    assert_eq!([&stored["game"], &stored["mode"], &stored["rules"]], [&json!("tug"), &json!("mud"), &json!(2)]);
    let replay = || club.matches().play(&club.matches().stored(1)?, PlayOptions::default());
    assert_eq!(json!(replay().unwrap().outcome.digest), stored["digest"]);

    club.sql("UPDATE tournaments SET settings = json_set(settings, '$.rules.version', 1)");
    fails(replay(), Kind::Trouble, "does not replay as stored");
    club.sql("UPDATE tournaments SET settings = json_set(settings, '$.rules.version', 9)");
    fails(replay(), Kind::Refused, "tug has no rules version 9");
    fails(club.verify("cup"), Kind::Refused, "tug has no rules version 9");
    assert_eq!(club.played("cup")[0].record.rules, 9);
}

#[test]
fn a_friendly_replays_from_the_database_alone_under_its_own_rules() {
    let club = Club::new().with_roster(&[("Ada", Pulls)]);
    let (matches, ada) = (club.matches(), club.participant("Ada"));
    let playable = matches.between(&teams(["Ada", "heaver"]), &mud(), Seed::from_bits(5)).unwrap();
    let outcome = matches.play(&playable, PlayOptions::default()).unwrap().outcome;
    let id = matches.keep_friendly(Some(&ada), &playable, &outcome).unwrap();

    assert!(club.stored_component(playable.spec.teams[1].component).is_ok());
    assert_eq!(matches.play(&matches.friendly(id).unwrap(), PlayOptions::default()).unwrap().outcome, outcome);
    let [(listed, record)] = matches.friendlies_of(&ada, 10).unwrap().try_into().unwrap();
    assert_eq!((listed, record.mode.as_deref(), record.rules), (id, Some("mud"), 2));
    fails(matches.friendly(id + 1), Kind::NotFound, "no friendly");
}

#[test]
fn a_teams_matches_are_read_a_page_at_a_time() {
    let club = Club::new().with_roster(&[("a", Pulls), ("b", Pulls), ("c", Rests)]);
    let cup = club.play("cup", &plan([]));
    let page = |after| {
        let filter = MatchFilter { teams: vec!["C".into()], newest_first: true, after, limit: 3 };
        Vec::from_iter(club.matches().some_of(&cup, &filter).unwrap().iter().map(|one| one.id))
    };
    assert_eq!((page(None), page(Some(4))), (vec![6, 5, 4], vec![3]));
}
