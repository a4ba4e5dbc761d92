//! Swiss and knockouts on a real database: seeding, amendments, hiding, and what `verify` makes of them.

use serde_json::{Value, json};
use touchline_league::{Bracket, Change, Choices, Decider, Done, Kind, Plan, Work};
use touchline_match::Seed;

use crate::club::Style::{Crashes, Pulls, Rests};
use crate::club::{Club, assert_says, fails, mud, plan, team, teams};

pub const FORMATS: [&str; 3] = ["swiss", "knockout", "double-knockout"];

pub fn seven() -> Club {
    let roster = [("a", Rests), ("b", Pulls), ("c", Rests), ("d", Pulls), ("e", Rests), ("f", Rests), ("g", Pulls)];
    Club::new().with_roster(&roster)
}

/// A Swiss has three rounds.
pub fn contest(format: &str) -> Plan {
    Plan { format: Some(format.into()), rounds: Some(if format == "swiss" { 3 } else { 1 }), ..plan([]) }
}

pub fn everything(club: &Club) -> Value {
    json!([club.played("cup"), bracket(club), club.statistics().leaderboard(Some("cup")).unwrap().rows])
}

fn bracket(club: &Club) -> Bracket {
    club.competition().bracket(&club.tournament("cup")).unwrap()
}

fn entered(club: &Club, name: &str) -> Vec<(String, Option<u32>)> {
    club.tournament(name).entrants.into_iter().map(|one| (one.name, one.version)).collect()
}

/// Plays the first few of the matches that are ready.
fn play_some(club: &Club, count: usize) {
    let cup = club.tournament("cup");
    let mut work = club.competition().jobs(&cup).unwrap();
    let done: Vec<Done> = work.by_ref().take(count).map(|job| club.do_job(&job.unwrap())).collect();
    work.finish(done).unwrap();
}

#[test]
fn each_format_verifies_and_is_the_same_in_any_order_of_entry() {
    for format in FORMATS {
        let in_this_order = |order: [&str; 7]| {
            let club = seven();
            let broken = club.file("h", team("h", Crashes)).display().to_string() + ":name=h";
            let mut entrants = Vec::from(teams(order));
            entrants.insert(order[0].len() + usize::from(order[0] == "a"), broken.parse().unwrap());
            assert!(club.play("cup", &Plan { teams: entrants, ..contest(format) }).is_finished());
            assert_eq!(club.findings("cup"), [""; 0]);
            everything(&club)
        };
        let first = in_this_order(["a", "b", "c", "d", "e", "f", "g"]);
        assert_eq!(in_this_order(["g", "c", "a", "f", "b", "e", "d"]), first, "{format}");
        assert!(["b", "d", "g"].contains(&first[2][0]["team"].as_str().unwrap()), "{first}");
    }
}

#[test]
fn verify_finds_a_pairing_that_the_results_do_not_give() {
    for format in FORMATS {
        let club = seven();
        club.play("cup", &contest(format));
        club.sql("UPDATE entrants SET seeded = 8 - id");
        club.disputes().reseal().unwrap();
        assert_says(&club.findings("cup"), "is not on the schedule");
    }
}

#[test]
fn the_best_qualify_as_they_played_and_the_same_plan_resumes() {
    let club = seven();
    club.play("league", &Plan { choices: Choices { ticks: Some(300), ..mud() }, ..plan([]) });
    let best = Vec::from_iter(club.table("league").into_iter().take(4).map(|(team, _)| team));
    club.submit(&best[0], Rests).unwrap();
    club.roster().retire(&best[1]).unwrap();

    let finals =
        Plan { seeding: Some("LEAGUE".into()), top: Some(2), choices: Choices::default(), ..contest("knockout") };
    let cup = club.open("cup", &finals);
    let mut expected = [0, 2].map(|at| (best[at].clone(), Some(1)));
    expected.sort();
    assert_eq!(entered(&club, "cup"), expected);
    assert_eq!(cup.settings, club.tournament("league").settings);
    assert!(!club.competition().open("cup", &finals).unwrap().is_new);
    fails(
        club.competition().open("cup", &Plan { top: Some(3), ..finals.clone() }),
        Kind::Refused,
        "qualifiers is 2, not 3",
    );

    // Named teams play in their newest versions, and one that was not there is seeded last.
    let named = Plan { teams: teams([&best[0], "heaver", &best[3]]).into(), ..finals };
    club.open("named", &named);
    assert!(entered(&club, "named").contains(&(best[0].clone(), Some(2))));
    assert!(entered(&club, "named").contains(&(best[3].clone(), Some(1))));
    assert!(!club.competition().open("named", &named).unwrap().is_new);
}

#[test]
fn teams_that_are_level_at_the_cut_draw_lots() {
    let club = Club::new().with_roster(&[("a", Rests), ("b", Rests), ("c", Rests), ("d", Rests)]);
    club.play("league", &plan([]));
    let mut qualified = Vec::from_iter((0..12).flat_map(|seed| {
        let (name, seeding) = (format!("cup {seed}"), Some("league".into()));
        club.open(&name, &Plan { seeding, top: Some(2), seed: Some(Seed::from_bits(seed)), ..contest("knockout") });
        entered(&club, &name)
    }));
    qualified.sort();
    qualified.dedup();
    assert_eq!(qualified.len(), 4);
}

#[test]
fn a_plan_that_makes_no_sense_is_refused_with_the_reason() {
    let club = seven();
    club.open("waiting", &plan([]));
    club.play("secret", &Plan { hidden: true, ..contest("knockout") });
    club.play("pair", &plan(["a", "b"]));
    let seeded = |source: &str| Plan { seeding: Some(source.into()), ..contest("knockout") };
    for (plan, words) in [
        (seeded("waiting"), "none of its matches has been played"),
        (seeded("secret"), "would give away its hidden results"),
        (Plan { top: Some(1), ..seeded("pair") }, "fewer qualify from pair"),
        (Plan { teams: teams(["c", "d"]).into(), ..seeded("pair") }, "none of these teams is in its table"),
        (Plan { top: Some(4), ..contest("knockout") }, "the best 4 can only be taken"),
        (Plan { hidden: true, ..contest("swiss") }, "only a knockout's results can be hidden"),
        (Plan { against: teams(["a"]).into(), ..contest("swiss") }, "only a gauntlet has a pool"),
        (Plan { rounds: Some(101), ..contest("swiss") }, "a Swiss may have 100 rounds at most"),
        (Plan { rounds: Some(1_000_000), ..contest("knockout") }, "would be 12000000 matches"),
        (contest("ladder"), "cannot be asked for"),
    ] {
        fails(club.competition().open("cup", &plan), Kind::Refused, words);
    }
    club.open("cup", &contest("swiss"));
    play_some(&club, 1);
    fails(club.competition().open("next", &seeded("cup")), Kind::Refused, "it is unfinished");
}

#[test]
fn an_amendment_that_cannot_be_fair_is_refused_and_a_swiss_can_go_on() {
    for format in FORMATS {
        let (club, [newcomer]) = (seven(), teams(["heaver"]));
        club.play("cup", &contest(format));
        let amend = |change| club.competition().amend("cup", &change, None);
        fails(amend(Change::Add { team: newcomer.clone() }), Kind::Refused, "who was in it at the start");
        fails(
            amend(Change::Replace { entrant: Some("a".into()), team: newcomer }),
            Kind::Refused,
            "followed from the results",
        );
        if format != "swiss" {
            fails(amend(Change::Extend { rounds: 5 }), Kind::Refused, "would overturn");
            fails(amend(Change::Disqualify { entrant: "a".into() }), Kind::Refused, "cannot have their places back");
            continue;
        }
        amend(Change::Extend { rounds: 5 }).unwrap();
        club.run("cup").unwrap();
        let whole = seven();
        whole.play("cup", &Plan { rounds: Some(5), ..contest(format) });
        assert_eq!(everything(&club), everything(&whole));
    }
}

#[test]
fn a_disqualified_teams_opponent_goes_through_and_the_rest_is_played() {
    for (format, played) in FORMATS.into_iter().flat_map(|format| [(format, 0), (format, 5), (format, 7)]) {
        let club = seven();
        club.open("cup", &contest(format));
        (0..played).for_each(|_| play_some(&club, 1));
        let waiting = bracket(&club).ties().find(|tie| tie.result.is_none()).unwrap().clone();
        let entrant = waiting.sides[0].label();
        club.competition().amend("cup", &Change::Disqualify { entrant: entrant.clone() }, None).unwrap();
        club.run("cup").unwrap();

        let bracket = bracket(&club);
        let result = bracket.ties().find(|tie| tie.number == waiting.number).unwrap().result.clone().unwrap();
        assert_eq!((result.winner, result.decided_by), (Some(1), Some(Decider::Walkover)), "{format} after {played}");
        assert!(bracket.ties().all(|tie| tie.result.is_some()) && bracket.champion() != Some(&entrant));
        assert!(club.table("cup").len() == 6 && club.table("cup").iter().all(|(team, _)| *team != entrant));
        assert_eq!(club.findings("cup"), [""; 0]);
    }
}

#[test]
fn what_is_revealed_only_grows_and_tells_nothing_of_the_rest() {
    let club = seven();
    club.open("cup", &Plan { hidden: true, ..contest("double-knockout") });
    fails(club.competition().reveal("cup", 1), Kind::Refused, "nothing to reveal yet");
    let unplayed = json!(bracket(&club));
    club.run("cup").unwrap();
    let whole = bracket(&club);
    assert_eq!(json!(whole.clone().up_to(0)), unplayed);
    let ties = whole.ties().count() as u32;
    assert!((0..ties).all(|shown| whole.clone().up_to(shown).champion().is_none()) && whole.champion().is_some());

    let reveal = |ties| club.competition().reveal("cup", ties).unwrap().revealed;
    assert_eq!([3, 1, ties - 1, ties, 2].map(reveal), [Some(3), Some(3), Some(ties - 1), None, None]);
    assert_eq!(club.findings("cup"), [""; 0]);
}
