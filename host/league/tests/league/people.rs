use jiff::Timestamp;
use touchline_league::{Choices, Kind, Participant, Person, Policy, Receipt, Result, Submission, Upload};

use crate::club::Style::{Crashes, Pulls, Rests};
use crate::club::{Club, fails, ladders, mud, plan, team};

fn upload(club: &Club, by: &Participant, name: &str, bytes: Result<Vec<u8>, String>) -> (Receipt, Result<Submission>) {
    let upload = Upload { by, team: name, arrived_at: Timestamp::now(), bytes };
    club.people().upload(upload, &ladders(Choices::default()), &|error| format!("worded: {error}")).unwrap()
}

#[test]
fn a_token_names_its_bearer_until_it_is_replaced() {
    let club = Club::new();
    let (people, ada) = (club.people(), Person::new("Ada", Some("ada@example.org")).unwrap());
    let first = people.add_participant(&ada, false).unwrap();
    let bearer = |token: &Option<String>| people.bearer_of(token.as_ref().unwrap()).unwrap().map(|one| one.name);
    assert_eq!(bearer(&first.token).unwrap(), "Ada");
    fails(people.add_participant(&ada, false), Kind::Refused, "a participant already");

    let second = people.replace_token(people.participant("ADA").unwrap().id, true).unwrap();
    assert_eq!((bearer(&first.token), bearer(&second.token)), (None, Some("Ada".into())));
    people.add_participant(&Person::new("Ada", Some("7")).unwrap(), false).unwrap();
    fails(people.participant("Ada"), Kind::Refused, "several participants");
}

#[test]
fn every_upload_has_a_receipt_with_the_front_ends_words() {
    let club = Club::new();
    let ada = club.participant("Ada");
    assert!(upload(&club, &ada, "Rovers", Ok(team("1", Pulls))).0.accepted);
    for (bytes, words) in [
        (Ok(team("2", Crashes)), "worded: Rovers did not pass its check: a trap fault"),
        (Ok(b"junk".into()), "worded: Rovers did not pass its check: worded: the file is not a WebAssembly"),
        (Err("it was cut off".into()), "worded: it was cut off"),
    ] {
        let (receipt, submission) = upload(&club, &ada, "Rovers", bytes);
        assert!(receipt.reason.as_ref().unwrap().starts_with(words), "{receipt:?}");
        assert_eq!(submission.unwrap_err().kind(), Kind::Refused);
    }
    let versions = club.people().receipts(Some(&ada), 10).unwrap().into_iter().map(|receipt| receipt.version);
    assert_eq!(Vec::from_iter(versions), [None, None, None, Some(1)]);
}

#[test]
fn a_participant_is_held_to_their_own_team_the_limit_and_the_deadline() {
    let club = Club::new();
    let (people, ada, bo) = (club.people(), club.participant("Ada"), club.participant("Bo"));
    let send = |by, name, style| upload(&club, by, name, Ok(team(name, style))).1;
    assert_eq!([Pulls, Rests].map(|style| send(&ada, "Rovers", style).unwrap().team.version), [1, 2]);
    fails(send(&bo, "ROVERS", Pulls), Kind::Forbidden, "somebody else's team");
    fails(send(&ada, "United", Pulls), Kind::Forbidden, "yours are: Rovers");
    assert_eq!(people.restore(&ada, "Rovers", 1).unwrap().version, 1);

    people.set_policy(Policy { deadline: Some(Timestamp::UNIX_EPOCH), teams_each: 1 }).unwrap();
    fails(send(&bo, "United", Pulls), Kind::Forbidden, "uploads closed");
    fails(people.restore(&ada, "Rovers", 2), Kind::Forbidden, "uploads closed");
}

#[test]
fn an_upload_is_checked_as_its_own_games_ladder_plays() {
    let club = Club::new().with_roster(&[("first", Pulls)]);
    club.competition().follow_roster(&ladders(Choices { goals: Some(5), ..mud() }), "tug").unwrap();
    let (receipt, _) = upload(&club, &club.participant("Ada"), "Rovers", Ok(team("1", Rests)));
    assert!(receipt.steps.iter().any(|step| step.detail.starts_with("0-5 against heaver")), "{receipt:?}");
}

#[test]
fn the_grades_have_a_row_for_everybody() {
    let club = Club::new().with_roster(&[("idle", Rests)]);
    upload(&club, &club.participant("Ada"), "Rovers", Ok(team("1", Pulls))).1.unwrap();
    club.participant("Bo");
    club.play("cup", &plan([]));
    let csv = String::from_utf8(club.statistics().participants_csv(None).unwrap()).unwrap();
    let [_, ada, bo] = Vec::from_iter(csv.lines()).try_into().unwrap();
    assert!(ada.starts_with("Ada,,1,Rovers,1,") && ada.contains(",cup,1,1,2,6,"), "{ada}");
    assert_eq!(bo, "Bo,,0,,,,,,,,,,");
}
