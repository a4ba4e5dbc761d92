//! Databases that a release wrote.

use jiff::Timestamp;
use touchline_league::{Change, PolicyChange};

use crate::club::Club;

#[test]
fn the_frozen_tournament_is_a_round_robin_whose_seeds_and_matches_still_follow() {
    let club = Club::new();
    std::fs::write(club.database(), include_bytes!("../../../../tests/frozen/league.sqlite")).unwrap();
    let before = club.tournament("cup");
    assert_eq!((before.format.as_str(), before.played), ("round-robin", 24));
    assert_eq!(club.findings("cup"), [""; 0]);
    assert_eq!(club.competition().amend("cup", &Change::Extend { rounds: 3 }, None).unwrap().matches, 36);
}

#[test]
fn the_migration_tells_the_three_formats_apart() {
    let club = Club::new();
    std::fs::write(club.database(), include_bytes!("../../../../tests/frozen/season.sqlite")).unwrap();
    let formats = ["open", "gauntlet", "ladder"].map(|name| club.tournament(name).format);
    assert_eq!(formats, ["round-robin", "gauntlet", "ladder"]);
}

#[test]
fn an_old_deadline_cuts_no_extension_short_even_on_the_first_start_after_an_upgrade() {
    let club = Club::new();
    std::fs::write(club.database(), include_bytes!("../../../../tests/frozen/season.sqlite")).unwrap();
    let old = PolicyChange { deadline: Some(Some(Timestamp::now())), ..PolicyChange::default() };
    assert_eq!(club.people().serve_with(old).unwrap().deadline.unwrap().to_string(), "2999-01-01T00:00:00Z");
}
