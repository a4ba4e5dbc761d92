//! Work that arrives in time counts, and nobody can take more than their share.

use jiff::{SignedDuration, Timestamp};
use touchline_league::{Choices, Kind, Pace, Participant, Person, Plan, PolicyChange, Receipt, Upload};

use crate::club::Style::{Crashes, Pulls, Rests, Stalls};
use crate::club::{Club, fails, mud, now, plan, refused, team};

fn organiser(club: &Club) -> Participant {
    club.people().add_participant(&Person::new("Chair", None).unwrap(), true).unwrap().participant
}

fn upload_for(club: &Club, by: &Participant, owner: &Participant, name: &str, bytes: Vec<u8>) -> Receipt {
    let upload = Upload { by, owner: Some(owner), team: name, arrived_at: now(), bytes: Ok(bytes) };
    let receipt = club.people().receive(upload).unwrap();
    club.people().check_arrived_by(None).unwrap();
    club.people().receipt(&receipt.receipt, owner).unwrap()
}

fn hours(count: i64) -> Timestamp {
    Timestamp::from_second(4_000_000_000).unwrap() + SignedDuration::from_hours(count)
}

#[test]
fn every_upload_has_a_receipt_in_the_words_that_the_league_was_given() {
    let club = Club::new();
    let club = Club { league: club.league.with_wording(|error| format!("worded: {error}")), folder: club.folder };
    let ada = club.participant("Ada");
    assert!(club.upload(&ada, "Rovers", team("1", Pulls)).accepted);
    refused(&club.upload(&ada, "Rovers", team("2", Crashes)), "worded: Rovers did not pass its check: a trap fault");
    refused(&club.upload(&ada, "Rovers", b"junk".into()), "its check: worded: the file is not a WebAssembly");
    let cut = Upload { by: &ada, owner: None, team: "Rovers", arrived_at: now(), bytes: Err("it was cut off".into()) };
    refused(&club.people().receive(cut).unwrap(), "worded: it was cut off");

    let receipts = club.people().receipts(Some(&ada), 10).unwrap();
    assert_eq!(Vec::from_iter(receipts.iter().map(|receipt| receipt.version)), [None, None, None, Some(1)]);
    fails(club.people().receipt(&receipts[0].receipt, &club.participant("Bo")), Kind::NotFound, "no receipt");
}

#[test]
fn one_that_arrived_in_time_is_in_the_final_although_it_was_unchecked_at_the_deadline_and_the_restart() {
    let club = Club::new().with_roster(&[("idle", Rests)]);
    let (ada, bo) = (club.participant("Ada"), club.participant("Bo"));
    assert!(club.receive(&ada, "Rovers", team("1", Pulls)).pending);
    let deadline = club.close_uploads();
    refused(&club.receive(&bo, "United", team("2", Pulls)), "uploads closed");

    let club = club.restarted();
    club.play("final", &Plan { as_of: Some(deadline), ..plan([]) });
    assert_eq!(club.table("final"), [("Rovers".into(), 6), ("idle".into(), 0)]);
    assert_eq!(club.findings("final"), [""; 0]);
}

#[test]
fn what_is_done_to_a_team_while_its_upload_waits_still_comes_later() {
    let club = Club::new();
    let (people, ada) = (club.people(), club.participant("Ada"));
    club.upload(&ada, "Rovers", team("1", Pulls));
    club.receive(&ada, "Rovers", team("2", Rests));
    let between = now();
    people.restore(&ada, "Rovers", 1, now()).unwrap();
    people.check_arrived_by(None).unwrap();
    assert_eq!([Some(between), None].map(|time| club.playing(time)[0].1), [2, 1]);

    club.receive(&ada, "Rovers", team("3", Rests));
    club.roster().retire("Rovers").unwrap();
    people.check_arrived_by(None).unwrap();
    assert_eq!(club.playing(None), []);
}

#[test]
fn one_participants_uploads_are_checked_in_order_and_hold_up_nobody_elses() {
    let club = Club::new();
    let (people, ada, bo) = (club.people(), club.participant("Ada"), club.participant("Bo"));
    let sent = [(&ada, "Rovers", Crashes), (&ada, "Town", Pulls), (&ada, "Athletic", Pulls), (&bo, "United", Pulls)]
        .map(|(by, name, style)| club.receive(by, name, team("1", style)).receipt);
    refused(&club.receive(&bo, "TOWN", team("1", Pulls)), "somebody else's");

    let claims = [(); 3].map(|()| people.claim_upload().unwrap());
    assert_eq!(
        claims.each_ref().map(|claim| Some(claim.as_ref()?.receipt())),
        [Some(&*sent[0]), Some(&*sent[3]), None]
    );
    drop(claims);
    people.check_arrived_by(None).unwrap();
    refused(&people.receipt(&sent[2], &ada).unwrap(), "yours are: Town");
    assert_eq!(club.playing(None), [("Town".into(), 1), ("United".into(), 1)]);
}

#[test]
fn two_processes_that_check_one_upload_settle_it_once_and_an_organiser_can_withdraw_it() {
    let club = Club::new();
    let (people, ada) = (club.people(), club.participant("Ada"));
    let receipt = club.receive(&ada, "Rovers", team("1", Pulls)).receipt;
    let claim = people.claim_upload().unwrap().unwrap();
    refused(&people.withdraw(&receipt).unwrap(), "withdrew");
    claim.check(Pace::default()).unwrap();
    assert_eq!(club.playing(None), []);
    fails(people.withdraw(&receipt), Kind::Refused, "checked already");
}

#[test]
fn a_check_that_the_watchdog_stops_is_refused_and_does_not_wait_for_ever() {
    let club = Club::new();
    club.announce(Choices { fuel: Some(1 << 39), goals: Some(1000), ..Choices::default() });
    let ada = club.participant("Ada");
    let receipt = club.receive(&ada, "Rovers", team("1", Stalls)).receipt;
    let pace = Pace { patience: Some(std::time::Duration::from_millis(100)), ..Pace::default() };
    club.people().claim_upload().unwrap().unwrap().check(pace).unwrap();
    refused(&club.people().receipt(&receipt, &ada).unwrap(), "too slow");
}

#[test]
fn a_participant_is_held_to_their_own_team_the_limit_and_the_deadline() {
    let club = Club::new();
    let (people, ada, bo) = (club.people(), club.participant("Ada"), club.participant("Bo"));
    let send = |by, name, style| club.upload(by, name, team(name, style));
    assert_eq!([Pulls, Rests].map(|style| send(&ada, "Rovers", style).version), [Some(1), Some(2)]);
    refused(&send(&bo, "ROVERS", Pulls), "somebody else's team");
    refused(&send(&ada, "United", Pulls), "yours are: Rovers");
    assert_eq!(people.restore(&ada, "Rovers", 1, now()).unwrap().version, 1);

    club.close_uploads();
    refused(&send(&bo, "United", Pulls), "uploads closed");
    fails(people.restore(&ada, "Rovers", 2, now()), Kind::Forbidden, "uploads closed");
}

#[test]
fn late_work_under_an_extension_or_from_an_organiser_counts_as_of_the_deadline() {
    let club = Club::new();
    let (ada, bo, chair) = (club.participant("Ada"), club.participant("Bo"), organiser(&club));
    let deadline = club.close_uploads();
    club.people().extend(ada.id, Some(hours(0))).unwrap();
    assert_eq!(club.people().still_uploading().unwrap()[0].name, "Ada");

    assert!(club.upload(&ada, "Rovers", team("1", Pulls)).arrived_at > deadline);
    refused(&club.upload(&bo, "United", team("1", Rests)), "uploads closed");
    let helped = upload_for(&club, &chair, &bo, "United", team("1", Rests));
    assert_eq!((helped.participant.as_str(), helped.uploaded_by.as_deref()), ("Bo", Some("Chair")));
    refused(&upload_for(&club, &chair, &bo, "Rovers", team("2", Rests)), "somebody else's");
    assert!(club.upload(&chair, "Staff", team("1", Rests)).accepted);

    assert_eq!(club.playing(Some(deadline)), [("Rovers".into(), 1), ("United".into(), 1)]);
    assert_eq!(club.people().participant("Bo").unwrap().teams, ["United"]);
    let by_a_peer = Upload { by: &ada, owner: Some(&bo), team: "United", arrived_at: now(), bytes: Ok(Vec::new()) };
    fails(club.people().receive(by_a_peer), Kind::Forbidden, "only an organiser");
}

#[test]
fn neither_an_old_flag_nor_a_stale_form_undoes_an_extension() {
    let club = Club::new();
    let people = club.people();
    let until =
        |hour, teams| PolicyChange { deadline: Some(Some(hours(hour))), teams_each: teams, ..Default::default() };
    let serve = |change| people.serve_with(change).map(|policy| (policy.deadline.unwrap(), policy.teams_each)).unwrap();
    assert_eq!(serve(until(1, Some(2))), (hours(1), 2));
    let read = people.policy().unwrap().revision;
    people.change_policy(until(5, Some(3)), Some(read)).unwrap();

    fails(people.change_policy(until(1, Some(4)), Some(read)), Kind::Refused, "changed since");
    assert_eq!(serve(until(1, Some(2))), (hours(5), 3));
    assert_eq!(serve(PolicyChange::default()), (hours(5), 3));
    assert_eq!(serve(until(4, Some(1))), (hours(4), 1), "a new flag is meant");
    assert_eq!(serve(until(1, None)), (hours(4), 1), "an older one still is not");
}

#[test]
fn space_and_new_versions_are_limited_and_a_file_that_the_team_has_had_is_free() {
    let club = Club::new();
    let ada = club.participant("Ada");
    let large = |tag: &str| team(&tag.repeat(90_000), Pulls);
    club.change_policy(PolicyChange { versions_a_day: Some(2), ..PolicyChange::default() });
    assert!(club.upload(&ada, "Rovers", team("1", Pulls)).accepted);
    assert!(!club.upload(&ada, "Rovers", team("1", Crashes)).accepted);
    assert!(club.receive(&ada, "Rovers", team("2", Pulls)).pending);
    refused(&club.upload(&ada, "Rovers", team("3", Pulls)), "2 new versions in 24 hours, so your next can come at");
    assert_eq!(club.upload(&ada, "Rovers", team("1", Pulls)).version, Some(1));
    let tomorrow = now() + SignedDuration::from_hours(24);
    let later = Upload { by: &ada, owner: None, team: "Rovers", arrived_at: tomorrow, bytes: Ok(team("3", Pulls)) };
    assert!(club.people().receive(later).unwrap().pending);

    club.change_policy(PolicyChange { versions_a_day: Some(99), space_mib: Some(1), ..PolicyChange::default() });
    let receipts = Vec::from_iter(('a'..='l').map(|tag| club.upload(&ada, "Rovers", large(&tag.to_string()))));
    assert!(receipts[10].accepted);
    refused(&receipts[11], "to 2 MiB, and the limit for each participant is 1 MiB");
    assert!(club.upload(&ada, "Rovers", large("a")).accepted);
    assert_eq!([(); 4].map(|()| club.receive(&ada, "Rovers", large("a")).pending), [true, true, true, false]);
}

#[test]
fn neither_a_retired_team_nor_a_bundled_name_locks_its_owner_out() {
    let club = Club::new();
    let (ada, chair) = (club.participant("Ada"), organiser(&club));
    let heaver = club.registry().game("tug").unwrap().sparring_partner.bytes;
    refused(&club.upload(&ada, "Heaver", heaver.into()), "the name of a bundled team");
    assert!(club.upload(&ada, "Rovers", heaver.into()).accepted);

    club.roster().retire("Rovers").unwrap();
    refused(&club.upload(&ada, "Rovers", team("1", Pulls)), "retired by the organiser");
    assert!(club.upload(&ada, "United", team("1", Pulls)).accepted);
    club.people().restore(&chair, "Rovers", 1, now()).unwrap();
    assert_eq!(club.playing(None).len(), 2);
}

#[test]
fn an_upload_is_checked_under_its_own_games_announced_settings() {
    let club = Club::new();
    club.announce(Choices { goals: Some(5), ..mud() });
    let receipt = club.upload(&club.participant("Ada"), "Rovers", team("1", Rests));
    for played in ["0-5 in grass against heaver", "0-5 in mud against heaver"] {
        assert!(receipt.steps.iter().any(|step| step.detail.starts_with(played)), "{receipt:?}");
    }
}
