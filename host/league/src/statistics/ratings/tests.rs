use touchline_match::{Seed, Stream};

use super::{Evidence, rate};
use crate::statistics::pairs::{ELO_PER_LOGIT, Pentanomial, logistic};
use crate::statistics::standings::Counting;

fn evidence(meetings: &[((usize, usize), [u32; 5])]) -> Evidence {
    meetings.iter().map(|&(teams, pairs)| (teams, Pentanomial(pairs))).collect()
}

/// The expected values are from SciPy: Nelder-Mead on the posterior with a row for each pair, and the
/// covariance multiplied out in full.
#[test]
fn ratings_agree_with_an_independent_fit() {
    let ratings = rate(
        4,
        &evidence(&[
            ((0, 1), [3, 5, 12, 9, 11]),
            ((0, 2), [1, 2, 8, 6, 23]),
            ((1, 2), [4, 3, 10, 8, 15]),
            ((2, 3), [0, 1, 4, 2, 13]),
            ((0, 3), [0, 0, 0, 1, 9]),
        ]),
    );
    let expected = [(1714.019, 53.634), (1615.228, 53.102), (1482.918, 45.633), (1187.835, 101.873)];
    for (rating, (estimate, margin)) in ratings.iter().zip(expected) {
        assert!((rating.estimate - estimate).abs() < 0.01, "{rating:?}");
        assert!(
            (rating.high - estimate - margin).abs() < 0.01 && (estimate - rating.low - margin).abs() < 0.01,
            "{rating:?}"
        );
    }
}

#[test]
fn three_quarters_of_the_points_is_191_elo() {
    let pairs = [0, 0, 50_000, 0, 50_000];
    let ratings = rate(2, &evidence(&[((0, 1), pairs)]));
    assert!((ratings[0].estimate - ratings[1].estimate - 190.85).abs() < 0.01);
    assert!((Pentanomial(pairs).elo().estimate - 190.85).abs() < 0.01);
}

#[test]
fn perfect_records_and_teams_that_never_met_are_finite() {
    let perfect = [0, 0, 0, 0, 1_000_000];
    let ratings = rate(5, &evidence(&[((0, 1), perfect), ((1, 2), perfect), ((3, 4), [0, 0, 9, 0, 0])]));
    assert!(ratings.iter().all(|rating| rating.low.is_finite() && rating.low < rating.high && rating.high < 9000.0));
    assert!(ratings[0].estimate > ratings[1].estimate && ratings[1].estimate > ratings[2].estimate);
    let elo = Pentanomial(perfect).elo();
    assert!(elo.low < elo.estimate && elo.estimate < elo.high && elo.high.is_finite());
    assert_eq!((rate(0, &Evidence::new()).len(), rate(1, &Evidence::new())[0].estimate), (0, 1500.0));
}

type Match = ([usize; 2], i64, [u32; 2]);

/// A round robin in which `draws` is the chance of a draw between equals, and `echo` the chance that a
/// pair's second match just repeats its first.
fn simulate(truth: &[f64], rounds: i64, draws: f64, echo: f64, random: &mut Stream) -> Vec<Match> {
    let mut roll = || f64::from(random.between(0.0, 1.0));
    let mut matches = Vec::new();
    for (round, a, b) in
        (0..rounds).flat_map(|round| (0..truth.len()).flat_map(move |a| (0..a).map(move |b| (round, a, b))))
    {
        let expected = logistic((truth[a] - truth[b]) / ELO_PER_LOGIT);
        let half_draw = draws * expected.min(1.0 - expected);
        let score = |roll: f64| [u32::from(roll < expected - half_draw), u32::from(roll > expected + half_draw)];
        let first = score(roll());
        let second = if roll() < echo { first } else { score(roll()) };
        matches.extend([([a, b], round, first), ([b, a], round, [second[1], second[0]])]);
    }
    matches
}

fn rate_matches<'a>(teams: usize, matches: impl Iterator<Item = &'a Match>) -> Vec<crate::Elo> {
    let mut counting = Counting::default();
    matches.for_each(|&(teams, seed, score)| counting.add(teams, seed, score, [false; 2]));
    rate(teams, &counting.among(teams).evidence())
}

#[test]
fn the_order_of_matches_changes_no_bit() {
    let mut random = Stream::new(Seed::default(), &[]);
    let mut matches = simulate(&[0.0, 80.0, -200.0, 30.0], 20, 0.3, 0.0, &mut random);
    let in_order = rate_matches(4, matches.iter());
    matches.sort_by_cached_key(|_| random.bits());
    assert_eq!(rate_matches(4, matches.iter()), in_order);
}

#[test]
fn intervals_cover_the_truth_about_95_times_in_100() {
    // Treating matches as independent would cover about 83% where they echo.
    for (teams, rounds, draws, echo) in
        [(8, 10, 0.0, 0.0), (8, 10, 0.6, 0.0), (8, 10, 0.1, 1.0), (20, 1, 0.2, 0.3), (3, 30, 0.2, 0.0)]
    {
        let mut random = Stream::new(Seed::default(), &[]);
        let (mut covered, mut all) = (0.0, 0.0);
        while all < 6000.0 {
            let truth = Vec::from_iter((0..teams).map(|_| f64::from(random.between(-250.0, 250.0))));
            let shift = 1500.0 - truth.iter().sum::<f64>() / teams as f64;
            let ratings = rate_matches(teams, simulate(&truth, rounds, draws, echo, &mut random).iter());
            for (rating, truth) in ratings.iter().zip(truth) {
                covered += f64::from((rating.low..=rating.high).contains(&(truth + shift)));
                all += 1.0;
            }
        }
        let coverage = covered / all;
        println!("{teams} teams, {rounds} rounds, draws {draws}, echo {echo}: {coverage:.3}");
        assert!((0.93..=0.97).contains(&coverage), "{coverage}");
    }
}
