use touchline_league::{Change, Plan};

use crate::club::Style::{Pulls, Rests};
use crate::club::{Club, assert_says, plan, team};

/// Ada's Rovers have won the cup, and Bo has no team.
fn after_the_cup() -> Club {
    let club = Club::new().with_roster(&[("idle", Rests)]);
    club.upload(&club.participant("Ada"), "Rovers", team("1", Pulls));
    club.participant("Bo");
    club.play("cup", &plan([]));
    club
}

#[test]
fn the_grades_have_a_row_for_everybody() {
    let grades = after_the_cup().statistics().grades(None).unwrap();
    let csv = String::from_utf8(grades.csv()).unwrap();
    let [_, ada, bo] = Vec::from_iter(csv.lines()).try_into().unwrap();
    assert!(ada.starts_with("Ada,,1,Rovers,1,") && ada.contains(",cup,1,1,2,6,") && ada.ends_with(','), "{ada}");
    assert_eq!((bo, grades.warnings.len()), ("Bo,,0,,,,,,,,,,,", 0));
}

#[test]
fn a_tournament_that_is_unplayed_or_unfinished_is_never_taken_without_a_word() {
    let club = after_the_cup();
    club.open("final", &Plan { rounds: Some(2), ..plan([]) });
    let grades = |name| club.statistics().grades(name).unwrap();
    assert_eq!(grades(None).rows[0].tournament.as_deref(), Some("cup"));
    assert_eq!(grades(None).warnings, ["final has not been played, and is left out"]);
    assert_eq!(grades(Some("final")).rows[0].rank, None);

    club.run("final").unwrap();
    club.sql("DELETE FROM results WHERE match_id = 6");
    let unfinished = ["final is unfinished, with 3 of 4 matches played"];
    assert_eq!([&grades(None).warnings, &grades(None).rows[0].notes], [&unfinished; 2]);
    club.competition().set_archived("final", true).unwrap();
    assert_eq!((grades(None).rows[0].tournament.as_deref(), grades(None).warnings.len()), (Some("cup"), 0));
}

#[test]
fn results_from_several_tournaments_and_uploads_that_wait_are_pointed_out() {
    let club = after_the_cup();
    let bo = club.people().participant("Bo").unwrap();
    club.upload(&bo, "United", team("2", Rests));
    club.play("plate", &plan(["United", "idle"]));
    club.receive(&bo, "United", team("3", Rests));
    let grades = club.statistics().grades(None).unwrap();
    assert_says(&grades.warnings, "cannot be compared: plate, cup");
    assert_says(&grades.rows[0].notes, "other rows are from other tournaments");
    assert_says(&grades.rows[1].notes, "an upload is waiting");
    assert_says(&club.statistics().grades(Some("cup")).unwrap().rows[1].notes, "not ranked in cup");
}

#[test]
fn an_earlier_result_does_not_stand_in_for_a_disqualification() {
    let club = after_the_cup();
    club.play("final", &plan(["Rovers", "idle", "heaver"]));
    club.competition().amend("final", &Change::Disqualify { entrant: "Rovers".into() }, None).unwrap();
    let row = club.statistics().grades(None).unwrap().rows.remove(0);
    assert_eq!(
        (row.tournament.as_deref(), row.points, row.notes),
        (Some("final"), None, vec!["the team is disqualified".into()])
    );
}
