use touchline_league::{Change, Choices, Kind, Pace};

use crate::club::Style::{Crashes, Pulls};
use crate::club::{Club, assert_says, fails, plan, team, teams};

/// Matches 1 and 2 are a against b; the other four are forfeited.
fn stored() -> Club {
    let club = Club::new().with_roster(&[("a", Pulls), ("b", Pulls)]);
    let crasher = format!("{}:name=c", club.file("c", team("c", Crashes)).display());
    club.play("cup", &plan(["a", "b", &crasher]));
    club
}

#[test]
fn an_honest_tournament_verifies_forfeits_and_all() {
    let found = stored().verify("cup").unwrap();
    assert!(found.checked == 6 && found.differences.is_empty() && found.unconfirmed.is_empty(), "{found:?}");
}

#[test]
fn tampering_is_caught_and_named() {
    for (tampering, words) in [
        ("UPDATE results SET left_goals = 9 WHERE match_id = 1", "score: stored 9-"),
        ("UPDATE results SET details = json_set(details, '$.stats[0].pulls', 1)", "statistics: stored"),
        ("UPDATE results SET left_forfeit = 1 WHERE match_id = 1", "do not agree with its faults"),
        ("UPDATE matches SET seed = 5 WHERE id = 1", "seed 5 is not on the schedule"),
        ("UPDATE tournaments SET format = 'ladder'", "is missing"),
        ("UPDATE entrants SET status = 'disqualified' WHERE name = 'a'", "no amendment says why"),
        ("UPDATE components SET bytes = x'00'", "are not the ones entered"),
        ("UPDATE pairings SET first_won = first_won + 1", "the totals behind its table"),
    ] {
        let club = stored();
        club.sql(tampering);
        assert_says(&club.findings("cup"), words);
    }
}

#[test]
fn under_another_meter_forfeits_are_unconfirmed_and_playing_on_takes_consent() {
    let club = stored();
    club.sql(
        "UPDATE tournaments SET meter = 'elsewhere'; UPDATE results SET meter = 'elsewhere';
         DELETE FROM results WHERE match_id = 6",
    );
    club.disputes().reseal().unwrap();
    let found = club.verify("cup").unwrap();
    assert_eq!((found.differences.len(), found.unconfirmed.len(), found.unplayed), (0, 3, 1));
    fails(club.run("cup"), Kind::Refused, "metered by (elsewhere)");
    club.competition().amend("cup", &Change::AcceptMeter, None).unwrap();
    assert_eq!(club.run("cup").unwrap().played, 1);
}

#[test]
fn an_entrant_that_is_set_aside_needs_an_amendment_of_its_own() {
    let club = Club::new().with_roster(&[("a", Pulls), ("a b", Pulls), ("c", Pulls), ("late", Pulls)]);
    club.open("cup", &plan(["a", "a b", "c"]));
    let [late] = teams(["late"]);
    for change in [Change::Add { team: late }, Change::Disqualify { entrant: "a b".into() }] {
        club.competition().amend("cup", &change, None).unwrap();
    }
    club.announce(Choices::default());
    club.ladder();
    club.sql("UPDATE entrants SET status = iif(name = 'a b', 'active', 'disqualified') WHERE name != 'c'");
    club.disputes().reseal().unwrap();
    for (name, wanted) in [("cup", &["a", "a b", "late"][..]), ("ladder-tug-grass", &["a", "late"])] {
        let mut found = club.verify(name).unwrap().differences;
        found.retain(|finding| finding.message.ends_with("no amendment says why"));
        assert_eq!(Vec::from_iter(found.iter().map(|finding| &finding.teams[0])), wanted);
    }
}

#[test]
fn an_amendment_made_meanwhile_is_not_taken_for_damage() {
    let club = stored();
    let (before, [heaver]) = (club.tournament("cup"), teams(["heaver"]));
    for change in [Change::Add { team: heaver }, Change::Extend { rounds: 2 }] {
        club.competition().amend("cup", &change, None).unwrap();
    }
    club.run("cup").unwrap();
    assert_eq!(club.matches().all_of(&before).map(Result::unwrap).count(), 6);
    let found = club.disputes().verify(&before, Pace::default(), drop).unwrap();
    assert!(found.checked == 6 && found.differences.is_empty(), "{found:?}");
}
