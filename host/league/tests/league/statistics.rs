use touchline_league::extensions::Advising;
use touchline_league::{Bound, Decision, Pace, Pentanomial, Plan, Sprt, Stopping};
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

#[test]
fn groups_that_never_met_are_ranked_apart() {
    let club = Club::new().with_roster(&[("a", Pulls), ("b", Rests), ("c", Pulls), ("d", Rests), ("e", Rests)]);
    club.play("one", &plan(["a", "b"]));
    club.play("two", &plan(["c", "d", "e"]));
    let ranks = || {
        let rows = club.statistics().overall_leaderboard(None).unwrap().rows.into_iter();
        Vec::from_iter(rows.map(|row| format!("{}{}:{}", row.team, row.group.unwrap(), row.rank))).join(" ")
    };
    assert_eq!(ranks(), "c1:1 d1:2 e1:2 a2:1 b2:2");
    club.play("bridge", &plan(["b", "e"]));
    assert!(!ranks().contains("2:"), "{}", ranks());
}

#[test]
fn a_perfect_record_gives_only_a_bound_which_more_pairs_raise() {
    for (pairs, least) in [(10, 166.0), (20, 287.0), (200, 687.0)] {
        let (won, lost) = (Pentanomial([0, 0, 0, 0, pairs]), Pentanomial([pairs, 0, 0, 0, 0]));
        assert_eq!((won.elo().low.round(), won.elo().high, won.bound()), (least, 9999.0, Some(Bound::Lower)));
        assert_eq!((lost.elo().low, lost.elo().high.round(), lost.bound()), (-9999.0, -least, Some(Bound::Upper)));
        assert!(Pentanomial([0, 0, 0, 1, pairs - 1]).elo().low <= won.elo().low, "a draw proves no more than a win");
    }
}

#[test]
fn a_fixed_number_of_pairs_is_judged_by_its_interval() {
    let verdict = |pairs| Sprt::STANDARD.decide_fixed(&Pentanomial(pairs).into());
    assert_eq!(verdict([0, 0, 0, 0, 20]), Decision::Better);
    assert_eq!(verdict([20, 0, 0, 0, 0]), Decision::NotBetter);
    assert_eq!([verdict([0, 0, 0, 0, 3]), verdict([4, 2, 7, 2, 5])], [Decision::Undecided; 2]);
    assert_eq!(
        Sprt { alpha: 1e-6, ..Sprt::STANDARD }.decide_fixed(&Pentanomial([0, 0, 0, 0, 20]).into()),
        Decision::Undecided
    );
}
