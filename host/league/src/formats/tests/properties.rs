use std::collections::{HashMap, HashSet};

use proptest::prelude::*;
use touchline_match::{Seed, Stream};

use super::{Played, Trial, field};
use crate::formats::Format;
use crate::formats::bracket::Decider;
use crate::formats::field::Field;
use crate::formats::standard::{DOUBLE_KNOCKOUT, KNOCKOUT};
use crate::formats::swiss::Swiss;

static FORMATS: [&dyn Format; 3] = [&Swiss, &KNOCKOUT, &DOUBLE_KNOCKOUT];

#[derive(Clone, Copy, Debug)]
struct Case {
    teams: usize,
    rounds: u32,
    lap: u32,
    seed: u64,
    /// In tenths: how many matches are drawn, and how many teams forfeit each.
    draws: u32,
    forfeits: u32,
}

fn cases() -> impl Strategy<Value = Case> {
    (prop_oneof![2..=12_usize, 2..=300_usize], 1..=3_u32, 1..=2_u32, any::<u64>(), 0..=10_u32, 0..=4_u32)
        .prop_map(|(teams, rounds, lap, seed, draws, forfeits)| Case { teams, rounds, lap, seed, draws, forfeits })
}

impl Case {
    /// A third of its teams are seeded, some of them alike.
    fn field(self, format: &dyn Format) -> Field {
        let rounds = if format.is_knockout() { self.rounds } else { self.rounds * 3 };
        let mut field =
            Field { lap: self.lap, seed: Seed::from_bits(self.seed), ..field(self.teams, rounds * self.lap) };
        field.entrants.iter_mut().for_each(|one| one.seeded = one.seeded.filter(|at| at % 3 == 0).map(|at| at / 9));
        field
    }

    /// As in a real one, a result follows from the round and the names.
    fn play(self, format: &'static dyn Format, field: Field) -> Trial {
        let keys = Vec::from_iter(field.entrants.iter().map(|one| one.key.clone()));
        Trial::new(format, field).play(|round, [left, right]| {
            let purpose = [&round.to_le_bytes(), keys[left].as_bytes(), keys[right].as_bytes()];
            self.result(&mut Stream::new(Seed::from_bits(self.seed), &purpose))
        })
    }

    fn result(self, random: &mut Stream) -> Played {
        let forfeited = [(); 2].map(|()| random.below(10) < self.forfeits);
        let goals = match forfeited {
            [false, false] if random.below(10) < self.draws => [random.below(2); 2],
            [false, false] => [random.below(4), random.below(4)],
            [left, right] => [7 * u32::from(!left), 7 * u32::from(!right)],
        };
        (goals, forfeited)
    }
}

#[track_caller]
fn assert_nobody_plays_twice_in_a_round(trial: &Trial) {
    let mut opponents = HashMap::new();
    for score in &trial.results {
        let [left, right] = score.entrants;
        assert!(left != right && opponents.insert((score.round, left), right).is_none(), "{score:?}");
    }
    assert!(opponents.iter().all(|(&(round, team), &other)| opponents[&(round, other)] == team));
}

#[track_caller]
fn assert_all_but_one_are_out(trial: &Trial, lives: usize) {
    let (course, mut defeats) = (trial.course(), HashMap::<_, usize>::new());
    for tie in course.rounds.iter().flat_map(|round| &round.ties) {
        let teams = tie.sides.each_ref().map(|slot| slot.team.clone().unwrap());
        assert!(teams.iter().all(|team| defeats.get(team).is_none_or(|&count| count < lives)), "{tie:?}");
        *defeats.entry(teams[1 - tie.result.as_ref().unwrap().winner.unwrap()].clone()).or_default() += 1;
    }
    assert_eq!(defeats.values().filter(|&&count| count == lives).count(), trial.field.entrants.len() - 1);
    assert!(course.places.iter().all(|place| (place.rank == 1) >= place.out_in.is_none()));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_knockout_takes_one_defeat_to_leave_and_a_double_one_two(case in cases()) {
        for (format, lives) in [(&KNOCKOUT, 1), (&DOUBLE_KNOCKOUT, 2)] {
            let trial = case.play(format, case.field(format));
            assert_nobody_plays_twice_in_a_round(&trial);
            assert_all_but_one_are_out(&trial, lives);
            let course = trial.course();
            prop_assert_eq!((course.places.len(), course.places[1].rank), (case.teams, 2));
            prop_assert!(trial.results.len() as u64 >= format.planned_matches(&trial.field));
            let listed = course.rounds.iter().flat_map(|round| &round.ties).flat_map(|tie| &tie.result);
            prop_assert_eq!(listed.map(|result| result.matches.len()).sum::<usize>(), trial.results.len());
        }
    }

    #[test]
    fn in_a_swiss_all_play_each_round_byes_are_shared_and_few_meet_twice(case in cases()) {
        let trial = case.play(&Swiss, case.field(&Swiss));
        assert_nobody_plays_twice_in_a_round(&trial);
        prop_assert_eq!(trial.results.len() as u64, Swiss.planned_matches(&trial.field));
        let byes = Vec::from_iter(trial.course().places.iter().map(|place| place.swiss.unwrap().byes as usize));
        prop_assert!(byes.iter().max().unwrap() - byes.iter().min().unwrap() <= 1);
        prop_assert_eq!(byes.iter().sum::<usize>(), case.teams % 2 * trial.stages.len());
        // For that many rounds, a pairing without repeats always exists.
        let early = trial.stages.iter().take(case.teams / 2).flat_map(|stage| &stage.meetings);
        let mut met = HashSet::new();
        prop_assert!(early.into_iter().all(|&[a, b]| met.insert([a.min(b), a.max(b)])));
    }

    #[test]
    fn neither_the_order_of_entry_nor_that_of_results_changes_anything(case in cases(), which in 0..3_usize) {
        let (format, mut random) = (FORMATS[which], Stream::new(Seed::from_bits(case.seed), &[]));
        let (in_order, mut shuffled) = (case.play(format, case.field(format)), case.field(format));
        shuffled.entrants.sort_by_cached_key(|_| random.bits());
        let mut shuffled = case.play(format, shuffled);
        shuffled.results.sort_by_cached_key(|_| random.bits());
        let shown = |trial: &Trial| {
            let course = trial.course();
            let places = course.places.iter().map(|one| (&trial.field.entrants[one.entrant].name, one.rank, one.swiss));
            format!("{:?} {:?}", course.rounds, Vec::from_iter(places))
        };
        prop_assert_eq!(shown(&shuffled), shown(&in_order));
    }

    #[test]
    fn part_of_a_stage_calls_for_nothing_and_disqualifications_change_no_stage(case in cases(), which in 0..3_usize) {
        let (format, mut random) = (FORMATS[which], Stream::new(Seed::from_bits(case.seed), &[]));
        let mut trial = Trial::new(format, case.field(format));
        while let Some(mut matches) = trial.call() {
            matches.sort_by_cached_key(|_| random.bits());
            let later = matches.split_off(random.below(matches.len().max(1) as u32) as usize);
            matches.into_iter().for_each(|(round, two)| trial.record(round, two, case.result(&mut random)));
            prop_assert!(trial.call().is_none());
            let victim = random.below(2 * case.teams as u32) as usize;
            let is_in = |entrant: usize| trial.field.entrants.get(entrant).is_some_and(|one| one.left_in.is_none());
            if !later.is_empty() && is_in(victim) {
                trial.disqualify(victim);
            }
            // A match of the victim's may have been in progress, and then it is stored all the same.
            for (round, two) in later {
                if !two.contains(&victim) || random.below(2) == 0 {
                    trial.record(round, two, case.result(&mut random));
                }
            }
        }
        let course = trial.course();
        prop_assert_eq!(course.places.len(), trial.field.entrants.iter().filter(|one| one.left_in.is_none()).count());
        prop_assert!(course.rounds.iter().flat_map(|round| &round.ties).all(|tie| tie.result.is_some()));
        if format.is_knockout() {
            assert_all_but_one_are_out(&trial, which);
            let last = course.rounds.last().unwrap().ties[0].result.clone().unwrap();
            let has_champion = course.places.first().is_some_and(|first| first.out_in.is_none());
            prop_assert!(has_champion || last.decided_by == Some(Decider::Walkover));
        }
    }
}
