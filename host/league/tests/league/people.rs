use touchline_league::{Kind, Person, Whose};

use crate::club::Style::{Pulls, Rests};
use crate::club::{Club, fails, refused, team};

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
fn tokens_are_reissued_in_bulk_but_not_an_organisers_or_one_that_was_revoked() {
    let club = Club::new();
    let people = club.people();
    let [ada, _, gone, chair] = ["Ada", "Bo", "Gone", "Chair"]
        .map(|name| people.add_participant(&Person::new(name, None).unwrap(), name == "Chair").unwrap());
    people.note_use_of(ada.token.as_ref().unwrap()).unwrap();
    people.replace_token(gone.participant.id, false).unwrap();

    let reissued = |whose| Vec::from_iter(people.reissue(&whose).unwrap().into_iter().map(|one| one.participant.name));
    assert_eq!(reissued(Whose::Unused), ["Bo"]);
    fails(people.reissue(&Whose::Ids(vec![ada.participant.id, 99])), Kind::NotFound, "no participant 99");
    assert!(people.bearer_of(ada.token.as_ref().unwrap()).unwrap().is_some());
    assert_eq!(reissued(Whose::All), ["Ada", "Bo"]);
    assert_eq!(reissued(Whose::Ids(vec![gone.participant.id, chair.participant.id])), ["Gone", "Chair"]);
}

#[test]
fn somebody_who_is_renamed_keeps_their_teams_and_takes_nobody_elses_name() {
    let club = Club::new();
    let (ada, bo) = (club.participant("Ada"), club.participant("Bo"));
    club.upload(&ada, "Rovers", team("1", Pulls));
    fails(club.people().rename(bo.id, "ADA", None), Kind::Refused, "a participant already");
    let renamed = club.people().rename(ada.id, "Ada Núñez", Some("7")).unwrap();
    assert_eq!((renamed.reference.as_deref(), renamed.teams), (Some("7"), vec!["Rovers".into()]));
    assert_eq!(club.people().receipts(None, 1).unwrap()[0].participant, "Ada Núñez");
    assert_eq!(club.people().rename(bo.id, "Ada", None).unwrap().name, "Ada");
}

#[test]
fn somebody_who_is_removed_leaves_every_list_and_their_receipts_stay() {
    let club = Club::new();
    let (people, ada) = (club.people(), club.participant("Ada"));
    club.upload(&ada, "Rovers", team("1", Pulls));
    club.receive(&ada, "Rovers", team("2", Rests));
    people.remove(ada.id).unwrap();

    assert!(people.participants().unwrap().is_empty() && club.playing(None).is_empty());
    let [withdrawn, first] = people.receipts(None, 9).unwrap().try_into().unwrap();
    refused(&withdrawn, "withdrew");
    assert_eq!((first.participant.as_str(), first.accepted), ("Ada", true));
    assert_ne!(club.participant("Ada").id, ada.id);
}
