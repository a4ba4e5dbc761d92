use touchline_league::{Change, Choices, Grade, Kind, Ladders};

use crate::club::Style::{Pulls, Rests};
use crate::club::{Club, FOOTBALL, GRASS, MUD, fails, ladders, mud, plan, team, teams};

#[test]
fn each_game_has_a_ladder_with_the_choices_that_apply_to_it() {
    let club = Club::new().with_roster(&[("a", Pulls)]);
    let competition = club.competition();
    club.announce(Choices { ticks: Some(9), goals: Some(2), ..mud() });
    assert!(competition.follow_roster(FOOTBALL).unwrap().is_none());

    let announced = |game| competition.announced(game).unwrap();
    let rules = |game| Some(announced(game).settings.rules).map(|one| (one.mode, one.version, one.ticks)).unwrap();
    assert_eq!(
        [FOOTBALL, GRASS, MUD].map(|one| announced(one).ladder),
        ["ladder", "ladder-tug-grass", "ladder-tug-mud"]
    );
    assert_eq!([FOOTBALL, GRASS].map(rules), [(None, 1, 9), (Some("grass".into()), 2, 1200)]);
    let tug = club.registry().game("tug").unwrap();
    assert_eq!(competition.announced_choices(tug).unwrap().mode.as_deref(), Some("mud"));
    assert_eq!(club.ladder().format, "ladder");
    fails(competition.announce(&ladders(Choices { rules: Some(7), ..mud() })), Kind::Refused, "no rules version 7");
    let endless = Ladders { rounds: Some(u32::MAX), ..ladders(mud()) };
    fails(competition.announce(&endless), Kind::Refused, "10000 rounds at most");
    competition.announce(&Ladders { name: "x".repeat(40), ..ladders(mud()) }).unwrap();
    assert_eq!(announced(MUD).ladder, "x".repeat(32) + "-tug-mud");
}

#[test]
fn a_ladder_keeps_its_own_rules_and_refuses_others() {
    let club = Club::new().with_roster(&[("a", Pulls)]);
    club.announce(mud());
    club.ladder();
    club.submit("b", Pulls).unwrap();
    club.announce(Choices::default());
    club.run(&club.ladder().name).unwrap();
    let played = club.played("ladder-tug-grass").remove(0).record;
    assert_eq!((played.mode.as_deref(), played.rules), (Some("grass"), 2));

    let older = ladders(Choices { rules: Some(1), ..mud() });
    fails(club.competition().announce(&older), Kind::Refused, "is 2, not 1");
}

#[test]
fn a_tournament_with_a_ladders_name_blocks_nothing() {
    let club = Club::new().with_roster(&[("a", Pulls), ("b", Rests)]);
    club.open("Ladder-Tug-Grass", &plan([]));
    club.announce(Choices::default());
    assert!(club.upload(&club.participant("Ada"), "Rovers", team("1", Pulls)).accepted);
    assert_eq!((club.ladder().name.as_str(), club.ladder().active().count()), ("ladder-tug-grass-2", 3));
    fails(club.competition().open("LADDER", &plan([])), Kind::Refused, "kept for a ladder");
}

#[test]
fn an_archived_ladder_keeps_its_results_and_another_with_its_settings_takes_its_place() {
    let club = Club::new().with_roster(&[("a", Pulls), ("b", Rests)]);
    club.announce(mud());
    club.run(&club.ladder().name).unwrap();
    let old = club.competition().set_archived("ladder-tug-grass", true).unwrap();
    let new = club.ladder();
    assert_eq!((old.played, new.name.as_str(), new.played, &new.settings), (2, "ladder-tug-grass-2", 0, &old.settings));

    club.competition().set_archived("ladder-tug-grass-2", true).unwrap();
    fails(club.run("ladder-tug-grass-2"), Kind::Refused, "is archived");
    club.competition().set_archived("ladder-tug-grass", false).unwrap();
    assert_eq!([club.ladder().name, club.competition().tournament(None).unwrap().name], ["ladder-tug-grass"; 2]);
}

#[test]
fn a_version_that_comes_back_has_its_results_and_plays_only_the_rounds_that_it_missed() {
    let club = Club::new().with_roster(&[("a", Pulls)]);
    club.announce(Choices::default());
    let newly_played = |style| {
        club.submit("b", style).unwrap();
        club.run(&club.ladder().name).unwrap().played
    };
    assert_eq!([Pulls, Rests, Pulls].map(newly_played), [2, 2, 0]);
    let played = club.played("ladder-tug-grass");
    assert_ne!(played[0].record.seed, played[2].record.seed, "each version has its own luck");

    club.competition().amend("ladder-tug-grass", &Change::Extend { rounds: 3 }, None).unwrap();
    assert_eq!(newly_played(Rests), 4);
    assert_eq!(club.findings("ladder-tug-grass"), [""; 0]);
}

#[test]
fn a_disqualified_team_stays_out_whatever_it_uploads_until_it_is_let_back() {
    let club = Club::new().with_roster(&[("a", Pulls)]);
    let (ada, entered) = (club.participant("Ada"), || club.ladder().active().count());
    club.upload(&ada, "Rovers", team("1", Pulls));
    assert_eq!(entered(), 2);
    club.competition().amend("ladder-tug-grass", &Change::Disqualify { entrant: "rovers".into() }, None).unwrap();
    let last_step = club.upload(&ada, "Rovers", team("2", Pulls)).steps.pop().unwrap();
    assert_eq!((last_step.step.as_str(), last_step.grade, entered()), ("ladder", Grade::Warning, 1));

    let [rovers, a] = teams(["Rovers", "a"]).map(|team| Change::Add { team });
    fails(club.competition().amend("ladder-tug-grass", &a, None), Kind::Refused, "follows the roster");
    let ladder = club.competition().amend("ladder-tug-grass", &rovers, None).unwrap();
    assert_eq!(Vec::from_iter(ladder.active().map(|one| one.version)), [Some(1), Some(2)]);
    assert_eq!(club.findings("ladder-tug-grass"), [""; 0]);
}
