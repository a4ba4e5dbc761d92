//! A format whose later matches depend on results needs nothing but itself.

use serde_json::{Value, json};
use touchline_league::{Field, Format, Job, Kind, Plan, Result, Run, Score, Seeds, Stage, Tournament, Work};

use crate::club::Style::{Pulls, Rests};
use crate::club::{Club, assert_says, fails, plan};

/// Neighbours meet for a pair of matches, and whoever scores more goes on.
struct SuddenDeath;

impl Format for SuddenDeath {
    fn name(&self) -> &'static str {
        "sudden-death"
    }

    fn stages(&self, field: &Field, results: &[Score]) -> Vec<Stage> {
        let (mut standing, mut stages) = (Vec::from_iter(0..field.entrants.len()), Vec::new());
        while standing.len() > 1 {
            let (round, meetings) = (stages.len() as u32 + 1, standing.as_chunks().0.to_vec());
            let winners = meetings.iter().map(|&meeting| winner(meeting, round, results));
            standing = winners.collect::<Option<_>>().unwrap_or_default();
            stages.push(Stage { rounds: round..=round, meetings, seeds: Seeds::ByName });
        }
        stages
    }

    fn reads_results(&self) -> bool {
        true
    }
}

fn winner([a, b]: [usize; 2], round: u32, results: &[Score]) -> Option<usize> {
    let leg = |entrants| results.iter().find(|score| score.round == round && score.entrants == entrants);
    let (first, second) = (leg([a, b])?.goals, leg([b, a])?.goals);
    Some(if first[0] + second[1] >= first[1] + second[0] { a } else { b })
}

/// Its first round is a against b and c against d, which b and c win.
fn with_cup() -> Club {
    let club = Club::new().with_roster(&[("a", Rests), ("b", Pulls), ("c", Pulls), ("d", Rests)]);
    let club = Club { league: club.league.with_format(&SuddenDeath), folder: club.folder };
    assert_eq!(club.open("cup", &Plan { format: Some("sudden-death".into()), ..plan([]) }).matches, 4);
    club
}

/// Plays up to `most` of the jobs, last first, as a cluster's workers might.
fn work(club: &Club, tournament: &Tournament, run: &mut Run, most: usize) -> Result<()> {
    let mut work = club.competition().jobs(tournament)?;
    let jobs: Vec<Job> = work.by_ref().take(most).collect::<Result<_>>()?;
    for job in jobs.iter().rev() {
        work.finish(vec![club.do_job(job)])?;
        run.played += 1;
    }
    Ok(())
}

fn results(club: &Club) -> Value {
    json!(club.played("cup"))
}

#[test]
fn one_run_plays_the_matches_that_its_results_call_for() {
    let club = with_cup();
    assert_eq!(club.run("cup").unwrap().played, 6);
    let last = club.played("cup").pop().unwrap();
    assert_eq!((last.round, last.record.teams), (2, ["c", "b"].map(String::from)));
    assert_eq!(club.findings("cup"), [""; 0]);
    assert_eq!(club.run("cup").unwrap().played, 0);
}

#[test]
fn workers_and_interrupted_runs_end_with_the_same_matches() {
    let local = with_cup();
    local.run("cup").unwrap();
    for (most, played, matches) in [(3, 3, 4), (4, 6, 6)] {
        let club = with_cup();
        let run = club.competition().run_stages(&club.tournament("cup"), |cup, run| work(&club, cup, run, most));
        assert_eq!((run.unwrap().played, club.tournament("cup").matches), (played, matches));
        club.run("cup").unwrap();
        assert_eq!(results(&club), results(&local));
    }
}

#[test]
fn a_run_that_dies_with_a_stages_last_result_leaves_the_next_stage_to_be_played() {
    let club = with_cup();
    work(&club, &club.tournament("cup"), &mut Run::default(), 4).unwrap();
    let cup = club.tournament("cup");
    assert_eq!((cup.played, cup.matches), (4, 6));
    assert_eq!(club.findings("cup"), [""; 0]);
}

#[test]
fn verify_catches_a_final_between_the_wrong_teams() {
    let club = with_cup();
    work(&club, &club.tournament("cup"), &mut Run::default(), 4).unwrap();
    club.sql("UPDATE matches SET left_id = (SELECT id FROM entrants WHERE name = 'a') WHERE id = 5");
    assert_says(&club.findings("cup"), "is not on the schedule");
}

#[test]
fn a_format_that_this_binary_lacks_is_shown_and_not_played() {
    let club = with_cup().restarted();
    assert_eq!((club.tournament("cup").format.as_str(), club.table("cup").len()), ("sudden-death", 4));
    fails(club.run("cup"), Kind::Refused, "no format \"sudden-death\"");
}
