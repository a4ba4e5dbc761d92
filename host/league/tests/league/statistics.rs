use touchline_league::extensions::Advising;
use touchline_league::{Decision, Pace, Plan, Sprt, Stopping};
use touchline_match::Seed;

use crate::club::Style::{Pulls, Rests};
use crate::club::{Club, mud, plan, teams};

#[test]
fn a_table_ranks_by_points_and_rates_alongside() {
    let club = Club::new().with_roster(&[("idle", Rests), ("lazy", Rests), ("strong", Pulls)]);
    club.play("cup", &plan([]));
    let board = club.statistics().leaderboard(None).unwrap();
    let rows = Vec::from_iter(board.rows.iter().map(|row| (row.rank, row.team.as_str(), row.tally.points)));
    assert_eq!(rows, [(1, "strong", 12), (2, "idle", 2), (2, "lazy", 2)]);
    assert!(board.rows[0].rating > 1500.0 && board.rows[1].rating == board.rows[2].rating);
    assert_eq!(board.cross[0][1].unwrap().won, 2);
}

#[test]
fn overall_ratings_count_a_match_once_and_never_mix_modes_or_rules() {
    let club = Club::new().with_roster(&[("a", Pulls), ("b", Rests)]);
    for name in ["first", "again"] {
        club.play(name, &Plan { choices: mud(), ..plan([]) });
    }
    club.play("grass", &Plan { choices: Default::default(), ..plan([]) });
    let board = club.statistics().overall_leaderboard(Some("first")).unwrap();
    assert_eq!((board.counted, board.rows[0].tally.played), (vec!["first".to_owned(), "again".into()], 2));
}

#[test]
fn a_comparison_stops_when_it_knows_and_totals_the_games_own_statistics() {
    let club = Club::new().with_roster(&[("idle", Rests)]);
    let playable = club.matches().between(&teams(["heaver", "idle"]), &mud(), Seed::default()).unwrap();
    let (advising, stopping) =
        (Advising::between(&playable, None, None).unwrap(), Stopping::WhenKnown { max_pairs: 500 });
    let found =
        club.statistics().compare(&playable, Sprt::STANDARD, stopping, Pace::default(), &advising, |_| {}).unwrap();
    assert_eq!((found.verdict, found.pairs, found.won), (Decision::Better, 54, 108));
    assert_eq!((found.mode.as_deref(), found.rules), (Some("mud"), 2));
    assert_eq!(found.statistics["pulls"].map(|pulls| pulls > 0), [true, false]);
}
