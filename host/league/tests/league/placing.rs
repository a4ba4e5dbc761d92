//! A ladder that is too large for everybody to meet everybody.

use touchline_league::{Choices, Done, PLACES_ABOVE, Row, Work};

use crate::club::Style::{self, Pulls, Rests};
use crate::club::{Club, assert_says, team};

const LADDER: &str = "ladder-tug-grass";
const SMALL: usize = PLACES_ABOVE as usize;

/// Teams of one style share a file, which is compiled once.
fn submit(club: &Club, name: &str, tag: &str, style: Style) {
    club.roster().submit(&club.file(tag, team(tag, style)), Some(name)).unwrap();
}

/// Every third team is strong.
fn with_teams(count: usize) -> Club {
    let club = Club::new();
    club.announce(Choices { goals: Some(1), ..Choices::default() });
    for number in 0..count {
        let (tag, style) = if number % 3 == 0 { ("strong", Pulls) } else { ("weak", Rests) };
        submit(&club, &format!("{tag} {number}"), tag, style);
    }
    club
}

fn settle(club: &Club) -> Vec<Row> {
    club.ladder();
    club.run(LADDER).unwrap();
    assert!(club.ladder().is_finished());
    club.statistics().leaderboard(Some(LADDER)).unwrap().rows
}

fn played(rows: &[Row], team: &str) -> u32 {
    rows.iter().find(|row| row.team == team).unwrap().tally.played
}

#[test]
fn past_its_size_a_newcomer_meets_few_and_the_table_goes_by_rating() {
    let club = with_teams(SMALL);
    assert!(settle(&club).iter().all(|row| row.tally.played == 2 * (PLACES_ABOVE - 1)));
    assert!(!club.ladder().is_ranked_by_rating());

    submit(&club, "newcomer", "strong", Pulls);
    let rows = settle(&club);
    assert_eq!(played(&rows, "newcomer"), 24);
    assert!(rows.is_sorted_by(|a, b| a.rating >= b.rating));
    assert!(rows.iter().take(SMALL / 3 + 2).any(|row| row.team == "newcomer"), "it has far fewer points");

    club.roster().retire("weak 1").unwrap();
    assert_eq!(played(&settle(&club), "newcomer"), 2 * (PLACES_ABOVE - 1));
}

#[test]
fn a_crowd_is_placed_and_stays_so_as_versions_come_and_go() {
    let club = with_teams(SMALL + 8);
    let rows = settle(&club);
    assert!(club.ladder().matches <= 24 * rows.len() as u32);
    assert!(rows.iter().take(rows.len() / 3).all(|row| row.team.starts_with("strong")));

    (0..20).map(|number| format!("weak {}", 3 * number + 1)).for_each(|name| submit(&club, &name, "strong", Pulls));
    assert!(settle(&club).iter().all(|row| row.tally.played >= 24));
    let ladder = club.ladder();
    let id = ladder.active().find(|one| one.name == "weak 1").unwrap().team_id.unwrap();
    let history = club.statistics().history(&ladder, id, None).unwrap();
    let [old, new] = &history.versions[..] else { panic!("{history:?}") };
    assert!(old.rating_high < new.rating_low && !old.counts && new.counts, "{history:?}");
    assert!(history.hardest.len() == 5 && history.hardest.iter().all(|rival| rival.tally.won < rival.tally.played));

    assert_eq!(club.findings(LADDER), [""; 0]);
    club.sql("DELETE FROM challenges WHERE challenger_id = (SELECT max(id) FROM entrants)");
    assert_says(&club.findings(LADDER), "is not on the schedule");
}

#[test]
fn an_opponent_that_never_finishes_holds_nobody_up() {
    let club = with_teams(SMALL + 1);
    for _ in 0..12 {
        let ladder = club.ladder();
        let mut work = club.competition().jobs(&ladder).unwrap();
        let others = work.by_ref().map(Result::unwrap).filter(|job| !job.teams.contains(&"weak 1".into()));
        let done: Vec<Done> = others.map(|job| club.do_job(&job)).collect();
        work.finish(done).unwrap();
    }
    let rows = club.statistics().leaderboard(Some(LADDER)).unwrap().rows;
    let (last, rest) = rows.split_last().unwrap();
    assert!(last.team == "weak 1" && rest.iter().all(|row| row.tally.played >= 22));
}

#[test]
fn a_ladder_from_before_goes_on_with_everybody() {
    let club = with_teams(2);
    club.ladder();
    club.sql("UPDATE tournaments SET places_above = NULL; DELETE FROM challenges");
    (0..SMALL).for_each(|number| submit(&club, &format!("late {number}"), "weak", Rests));
    let (ladder, teams) = (club.ladder(), PLACES_ABOVE + 2);
    assert_eq!((ladder.matches, ladder.is_ranked_by_rating()), (teams * (teams - 1), false));
}
