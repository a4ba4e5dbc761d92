//! Databases from before formats were stored.

use touchline_league::{Change, Choices, Plan};

use crate::club::Style::{Pulls, Rests};
use crate::club::{Club, ladders, plan, teams};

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
    let club = Club::new().with_roster(&[("a", Pulls), ("b", Rests)]);
    club.open("cup", &plan([]));
    club.open("exam", &Plan { against: teams(["heaver"]).into(), ..plan([]) });
    club.competition().follow_roster(&ladders(Choices::default()), "tug").unwrap();
    club.sql("ALTER TABLE tournaments DROP COLUMN format; DELETE FROM _sqlx_migrations WHERE version = 6");

    let tournaments = club.restarted().competition().tournaments().unwrap();
    assert_eq!(Vec::from_iter(tournaments.iter().map(|one| &one.format)), ["round-robin", "gauntlet", "ladder"]);
}
