//! A worker that lies is caught, and leaves no trace but its name.

use touchline_league::{Auditor, Done, Job, Pace, Plan, Result, Run, Tournament};

use crate::club::{Club, plan};
use crate::contests::{FORMATS, contest, everything, seven};

/// Two workers take turns, and the one named `liar` reverses each score.
fn answer(club: &Club, job: Job) -> (Job, Done) {
    let mut done = Done { worker: Some(["honest", "liar"][job.id as usize % 2].into()), ..club.do_job(&job) };
    if done.worker.as_deref() == Some("liar") {
        done.outcome.score = [done.outcome.score[1] + 1, done.outcome.score[0]];
    }
    (job, done)
}

/// Stops once `most` results are stored, or a worker is caught.
fn run(club: &Club, share: f32, most: u32) -> Run {
    let mut auditor = club.disputes().auditor(share, Pace::default()).unwrap();
    let stage = |auditor: &mut Auditor<'_>, cup: &Tournament, run: &mut Run| -> Result<()> {
        let mut work = club.competition().jobs(cup)?;
        while let Some(job) = work.next().filter(|_| run.played < most && run.caught.is_empty()) {
            if auditor.take(&mut work, vec![answer(club, job?)], run)?.is_break() {
                break;
            }
        }
        Ok(())
    };
    club.competition().run_stages(&club.tournament("cup"), |cup, run| stage(&mut auditor, cup, run)).unwrap()
}

#[test]
fn all_that_followed_from_its_word_is_played_again_even_by_a_later_run() {
    let remembering = Plan { remember: true, rounds: Some(2), ..plan([]) };
    for plan in FORMATS.map(contest).into_iter().chain([plan([]), remembering]) {
        let (local, club) = (seven(), seven());
        local.play("cup", &plan);
        club.open("cup", &plan);
        assert_eq!(run(&club, 0.0, 8).audited, 0);
        assert!(club.tournament("cup").played == 8 && !club.findings("cup").is_empty());

        // Each worker's first result is checked, however small the share.
        let second = run(&club, f32::MIN_POSITIVE, u32::MAX);
        assert_eq!(Vec::from_iter(second.caught.iter().map(|one| &*one.worker)), ["liar"]);
        assert!(second.caught[0].retracted >= 3);
        // From then on it is never believed, even where nobody else is checked.
        assert!(run(&club, 0.0, u32::MAX).caught.is_empty());

        assert_eq!(club.findings("cup"), [""; 0]);
        let results =
            |club: &Club| if plan.format.is_some() { everything(club) } else { serde_json::json!(club.played("cup")) };
        assert_eq!(results(&club), results(&local), "{:?}", plan.format);
        let summaries = Vec::from_iter(club.tournament("cup").amendments.into_iter().map(|one| one.summary));
        assert_eq!(summaries, ["the worker liar was wrong, and its results were played again"]);
    }
}

#[test]
fn about_the_share_that_is_asked_for_is_played_again() {
    let club = seven();
    let cup = club.open("cup", &Plan { rounds: Some(25), ..plan([]) });
    let (mut work, mut run) = (club.competition().jobs(&cup).unwrap(), Run::default());
    let honestly = |job: Job| (job.clone(), Done { worker: Some("honest".into()), ..club.do_job(&job) });
    let answers = work.by_ref().map(Result::unwrap).map(honestly).collect();
    let mut auditor = club.disputes().auditor(0.2, Pace::default()).unwrap();
    assert!(auditor.take(&mut work, answers, &mut run).unwrap().is_continue());
    // Six standard deviations either side.
    assert!(run.played == 1050 && (130..290).contains(&run.audited), "{run:?}");
}
