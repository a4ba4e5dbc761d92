use serde_json::json;
use touchline_league::{Change, Choices, Difference, Error, Kind, Plan, Refusal, Setting};
use touchline_match::Options;

use crate::club::Style::{Pulls, Rests};
use crate::club::{Club, fails, mud, plan, teams};

fn breath(breath: u8) -> Options {
    Options::of(&json!({ "breath": breath }))
}

#[test]
fn a_gauntlet_stores_its_format_and_plays_only_against_its_pool() {
    let club = Club::new().with_roster(&[("a", Pulls), ("b", Rests)]);
    let exam = club.play("exam", &Plan { against: teams(["heaver"]).into(), ..plan([]) });
    assert_eq!((exam.format.as_str(), exam.played, exam.matches), ("gauntlet", 4, 4));
    assert!(club.played("exam").iter().all(|one| one.record.teams.contains(&"heaver".into())));
    assert_eq!(club.open("cup", &plan([])).format, "round-robin");
}

#[test]
fn an_amended_tournament_ends_as_if_it_had_been_created_so() {
    let club = Club::new().with_roster(&[("a", Pulls), ("b", Rests), ("c", Pulls), ("d", Pulls)]);
    club.play("amended", &plan(["a", "b", "d"]));
    club.submit("b", Pulls).unwrap();
    let [b, c] = teams(["b", "c"]);
    let changes = [
        (Change::Add { team: c }, 6),
        (Change::Disqualify { entrant: "d".into() }, 0),
        (Change::Extend { rounds: 3 }, 12),
        (Change::Replace { entrant: None, team: b }, 12),
    ];
    for (change, new_matches) in changes {
        club.competition().amend("amended", &change, None).unwrap();
        assert_eq!(club.run("amended").unwrap().played, new_matches, "{change:?}");
    }
    club.play("direct", &Plan { rounds: Some(3), ..plan(["a", "b", "c"]) });
    assert_eq!(club.table("amended"), club.table("direct"));
    assert_eq!(club.findings("amended"), [""; 0]);
}

#[test]
fn resuming_refuses_another_mode_version_or_option_by_name() {
    let club = Club::new().with_roster(&[("a", Pulls), ("b", Rests)]);
    let choices = Choices { options: breath(4), ..mud() };
    let cup = club.open("cup", &Plan { choices, ..plan([]) });
    for same in [Choices::default(), cup.settings.choices()] {
        assert!(!club.competition().open("cup", &Plan { choices: same, ..plan([]) }).unwrap().is_new);
    }

    let other = Choices { mode: Some("grass".into()), rules: Some(1), options: breath(5), ..Choices::default() };
    let error =
        fails(club.competition().open("cup", &Plan { choices: other, ..plan([]) }), Kind::Refused, "cup exists");
    let Error::Refused(Refusal::Differs { differences, .. }) = error else { panic!("{error:?}") };
    let wanted =
        [(Setting::Mode, "mud", "grass"), (Setting::Rules, "2", "1"), (Setting::Option("breath".into()), "4", "5")];
    let wanted =
        wanted.map(|(setting, has, asked)| Difference::Setting { setting, has: has.into(), asked: asked.into() });
    assert_eq!(differences, wanted);
}

#[test]
fn a_tournament_keeps_its_versions_and_notes_that_the_roster_has_moved_on() {
    let club = Club::new().with_roster(&[("a", Pulls), ("b", Rests)]);
    club.open("cup", &plan([]));
    club.submit("b", Pulls).unwrap();
    let [note] = club.competition().open("cup", &plan([])).unwrap().notes.try_into().unwrap();
    assert_eq!(note.to_string(), "b plays as version 1, not version 2");
    fails(club.competition().open("cup", &plan(["a", "b@2"])), Kind::Refused, "b plays as version 1, not version 2");
}

#[test]
fn a_tournament_that_cannot_be_played_is_not_created() {
    let club = Club::new().with_roster(&[("a", Pulls)]);
    let pair = || plan(["a", "heaver"]);
    for (plan, words) in [
        (plan([]), "the roster has only a"),
        (plan(["a", "A"]), "a is entered twice"),
        (Plan { rounds: Some(u32::MAX), ..pair() }, "8589934590 matches"),
        (Plan { game: Some("chess".into()), ..pair() }, "no game \"chess\""),
        (Plan { game: Some("classic".into()), ..pair() }, "the game is classic, but a plays tug"),
        (Plan { format: Some("lottery".into()), ..pair() }, "no format \"lottery\""),
    ] {
        fails(club.competition().open("cup", &plan), Kind::Refused, words);
    }
    fails(club.competition().tournament(None), Kind::NotFound, "no tournament yet");
}

#[test]
fn a_game_that_this_binary_lacks_is_shown_and_not_played_and_spoils_nothing_else() {
    let club = Club::new().with_roster(&[("a", Pulls), ("b", Rests)]);
    club.play("tug", &plan([]));
    club.open("unplayed", &plan([]));
    let club = club.without_the_toy();

    assert_eq!(club.roster().teams(None).unwrap()[0].game, "tug");
    assert_eq!(club.competition().tournaments().unwrap().len(), 2);
    assert_eq!(club.table("tug"), [("a".into(), 6), ("b".into(), 0)]);
    assert_eq!(club.played("tug").len(), 2);
    let unknown = "no game \"tug\"";
    fails(club.matches().stored(1), Kind::Refused, unknown);
    fails(club.verify("tug"), Kind::Refused, unknown);
    fails(club.run("unplayed"), Kind::Refused, unknown);
    fails(club.competition().jobs(&club.tournament("unplayed")), Kind::Refused, unknown);
    fails(club.competition().open("new", &plan([])), Kind::Refused, unknown);

    club.play("grid", &plan(["ruck", "ruck:name=other"]));
    assert!(!club.competition().open("grid", &plan([])).unwrap().is_new);
    assert_eq!(club.findings("grid"), [""; 0]);
}
