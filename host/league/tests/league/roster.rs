use touchline_league::{Choices, Grade, Kind, Step, SubmissionKind};

use crate::club::Style::{Crashes, Pulls, Rests};
use crate::club::{Club, fails, mud, team, teams};

fn check(club: &Club, bytes: impl AsRef<[u8]>, choices: &Choices) -> Vec<Step> {
    let (mut steps, file) = (Vec::new(), club.file("team", bytes));
    club.roster().check(&file, choices, &|error| format!("worded: {error}"), |step| steps.push(step)).unwrap();
    steps
}

#[test]
fn new_bytes_are_a_new_version_and_old_ones_bring_theirs_back() {
    let club = Club::new();
    let submit = |style| club.submit("Ada", style).map(|one| (one.change, one.team.version)).unwrap();
    assert_eq!(submit(Pulls), (SubmissionKind::NewTeam, 1));
    assert_eq!(submit(Pulls), (SubmissionKind::Unchanged, 1));
    assert_eq!(submit(Rests), (SubmissionKind::NewVersion, 2));
    assert_eq!(submit(Pulls), (SubmissionKind::Restored, 1));

    let active = || Vec::from_iter(club.roster().versions("ADA").unwrap().iter().map(|version| version.active));
    assert_eq!(active(), [true, false]);
    assert_eq!(club.roster().retire("ada").unwrap().game, "tug");
    assert_eq!(active(), [false, false]);
    assert_eq!(submit(Pulls), (SubmissionKind::Restored, 1));
}

#[test]
fn a_team_that_cannot_play_or_takes_a_name_that_is_not_free_stays_off_the_roster() {
    let club = Club::new();
    fails(club.submit("Ada", Crashes), Kind::Refused, "a trap fault on tick 0 of its trial");
    fails(club.submit("Heaver", Rests), Kind::Refused, "the name of a bundled team");
    assert!(!club.database().exists());

    club.submit("Ada", Pulls).unwrap();
    let ruck = club.file("ruck", club.registry().game("classic").unwrap().sparring_partner.bytes);
    fails(club.roster().submit(&ruck, Some("Ada")), Kind::Refused, "Ada plays tug, and this component plays classic");
}

#[test]
fn a_check_names_the_components_own_game_and_api_and_plays_its_sparring_partner() {
    let steps = check(&Club::new(), team("Ada", Rests), &mud());
    let names = Vec::from_iter(steps.iter().map(|step| step.step.as_str()));
    assert_eq!(names, ["component", "api", "imports", "name", "match", "fuel", "memory"]);
    assert!(steps.iter().all(|step| step.grade == Grade::Ok));
    assert_eq!(steps[1].detail, "tug, version 1.0.0");
    assert!(steps[4].detail.starts_with("0-3 in mud against heaver"), "{steps:?}");
}

#[test]
fn a_check_stops_at_the_step_that_fails_which_the_front_end_words() {
    let club = Club::new();
    let [junk] = check(&club, "junk", &Choices::default()).try_into().unwrap();
    assert!(junk.grade == Grade::Failed && junk.detail.starts_with("worded: "), "{junk:?}");
    let crash = check(&club, team("Ada", Crashes), &Choices::default()).pop().unwrap();
    assert_eq!((crash.step.as_str(), crash.grade), ("match", Grade::Failed));
}

#[test]
fn teams_are_found_by_name_and_version_and_must_share_a_game() {
    let club = Club::new().with_roster(&[("Rovers", Pulls), ("Rovers", Rests)]);
    let game_of = |typed| club.roster().game_of(&teams(typed));
    assert_eq!(game_of(["rovers@1", "heaver"]).unwrap().name(), "tug");
    fails(game_of(["rovers@3", "heaver"]), Kind::NotFound, "no version 3; its newest is 2");
    fails(game_of(["heaver", "chaser"]), Kind::Refused, "heaver plays tug, but chaser plays football");
    fails(game_of(["heaver:predictor=wind", "heaver"]), Kind::Refused, "heaver plays tug, which has no predictor");
    assert_eq!(fails(game_of(["rovrs", "heaver"]), Kind::NotFound, "no team named").closest(), Some("Rovers"));
}
