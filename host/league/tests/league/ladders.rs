use touchline_league::{Change, Choices, Kind, Tournament};

use crate::club::Style::{Pulls, Rests};
use crate::club::{Club, fails, ladders, mud, plan};

fn follow(club: &Club, choices: Choices) -> Tournament {
    club.competition().follow_roster(&ladders(choices), "tug").unwrap().unwrap()
}

#[test]
fn each_game_has_a_ladder_with_the_choices_that_apply_to_it() {
    let club = Club::new().with_roster(&[("a", Pulls)]);
    let (competition, asked) = (club.competition(), ladders(Choices { ticks: Some(9), goals: Some(2), ..mud() }));
    competition.check_ladders(&asked).unwrap();
    assert_eq!(["football", "tug"].map(|game| competition.ladder_name(&asked, game)), ["ladder", "ladder-tug"]);
    assert!(competition.follow_roster(&asked, "football").unwrap().is_none());

    let choices = |game| competition.ladder_choices(&asked, game).map(|one| (one.mode, one.rules, one.ticks)).unwrap();
    assert_eq!(choices("football"), (None, None, Some(9)));
    assert_eq!(follow(&club, asked.choices.clone()).format, "ladder");
    assert_eq!(choices("tug"), (Some("mud".into()), Some(2), Some(1200)));
    fails(
        competition.check_ladders(&ladders(Choices { rules: Some(7), ..mud() })),
        Kind::Refused,
        "no rules version 7",
    );
}

#[test]
fn a_ladder_keeps_its_own_mode_and_rules_and_refuses_others() {
    let club = Club::new().with_roster(&[("a", Pulls)]);
    follow(&club, mud());
    club.submit("b", Pulls).unwrap();
    follow(&club, Choices::default());
    club.run("ladder-tug").unwrap();
    let played = club.played("ladder-tug").remove(0).record;
    assert_eq!((played.mode.as_deref(), played.rules), (Some("mud"), 2));

    let grass = ladders(Choices { mode: Some("grass".into()), ..mud() });
    fails(club.competition().check_ladders(&grass), Kind::Refused, "its mode is mud, not grass");
    club.open("ladder", &plan([]));
    fails(club.competition().check_ladders(&ladders(mud())), Kind::Refused, "it is an ordinary tournament");
}

#[test]
fn a_version_that_comes_back_has_its_results_and_plays_only_the_rounds_that_it_missed() {
    let club = Club::new().with_roster(&[("a", Pulls)]);
    let newly_played = |style| {
        club.submit("b", style).unwrap();
        follow(&club, Choices::default());
        club.run("ladder-tug").unwrap().played
    };
    assert_eq!([Pulls, Rests, Pulls].map(newly_played), [2, 2, 0]);
    let played = club.played("ladder-tug");
    assert_ne!(played[0].record.seed, played[2].record.seed, "each version has its own luck");

    club.competition().amend("ladder-tug", &Change::Extend { rounds: 3 }, None).unwrap();
    assert_eq!(newly_played(Rests), 4);
    assert_eq!(club.findings("ladder-tug"), [""; 0]);
}
