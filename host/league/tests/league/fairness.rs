//! A slow team delays only its own matches. The one here would think for hours, so these need no clock.

use std::cell::Cell;
use std::num::NonZero;

use touchline_league::extensions::Advising;
use touchline_league::{Choices, Pace, Plan};

use crate::club::Style::{Rests, Stalls};
use crate::club::{Club, plan};

fn ample_fuel() -> Choices {
    Choices { fuel: Some(1 << 39), ..Choices::default() }
}

fn one_core() -> Pace {
    Pace { jobs: Some(NonZero::<usize>::MIN), ..Pace::default() }
}

#[test]
fn more_slow_teams_than_there_are_threads_leave_the_others_their_matches() {
    let club = Club::new().with_roster(&[("x", Rests), ("y", Rests), ("z", Rests)]);
    ('a'..='j').for_each(|name| drop(club.submit(&name.to_string(), Stalls).unwrap()));
    let cup = club.open("cup", &Plan { rounds: Some(2), choices: ample_fuel(), ..plan([]) });
    let (advising, played) = (Advising::in_tournament(&cup, None, one_core()).unwrap(), Cell::new(0));
    let run = club.competition().run(&cup, one_core(), &advising, || played.get() < 12, |now| played.set(now)).unwrap();

    assert_eq!((run.played, run.unplayed.len()), (12, 0));
    assert!(club.played("cup").iter().flat_map(|one| &one.record.teams).all(|team| team.as_str() >= "x"));
}

#[test]
fn a_newcomer_to_a_ladder_plays_while_a_slow_teams_match_goes_on_and_that_team_is_named() {
    let club = Club::new().with_roster(&[("a", Rests), ("slow", Stalls)]);
    club.announce(ample_fuel());
    let (competition, ladder) = (club.competition(), club.ladder());
    let has_news = || match (club.tournament("ladder-tug-grass"), club.playing(None).len()) {
        (now, 2) if now.played == 0 && competition.slow_teams(&now) == ["slow"] => club.submit("new", Rests).is_ok(),
        (now, 3) if now.played == 2 => {
            let worst = competition.health("ladder-tug-grass").unwrap().remove(0);
            assert_eq!((worst.team.as_str(), worst.slow, worst.played), ("slow", true, 0));
            club.roster().retire("slow").is_ok()
        }
        _ => false,
    };
    let run = competition.run_ladder(&ladder, one_core(), has_news).unwrap();
    assert_eq!((run.played, run.unplayed.len(), club.tournament("ladder-tug-grass").is_finished()), (2, 0, true));
}

#[test]
fn matches_that_wait_in_the_middle_come_to_what_they_would_have() {
    let club = Club::new().with_roster(&[("a", Stalls), ("b", Stalls), ("c", Rests)]);
    // Each of the first two runs out of this after some tenths of a second.
    let choices = Choices { fuel: Some(300_000_000), ..Choices::default() };
    let cup = club.open("cup", &Plan { choices, ..plan([]) });
    let advising = Advising::in_tournament(&cup, None, one_core()).unwrap();
    assert_eq!(club.competition().run(&cup, one_core(), &advising, || true, drop).unwrap().played, 6);
    assert_eq!(club.findings("cup"), [""; 0]);
    assert_eq!(club.competition().health("cup").unwrap()[0].forfeits, 4);
}
