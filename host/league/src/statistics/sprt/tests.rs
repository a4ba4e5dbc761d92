use touchline_match::{Seed, Stream};

use super::{Decision, Sprt};
use crate::statistics::pairs::{ELO_PER_LOGIT, Pentanomial, logistic};

const TEST: Sprt = Sprt::STANDARD;

/// The expected values are from SciPy's SLSQP, maximising each likelihood directly under its constraint.
#[test]
fn the_ratio_agrees_with_an_independent_optimiser() {
    for (pairs, llr) in [([10, 40, 120, 55, 25], 3.8297), ([0, 0, 300, 0, 0], -17.7662), ([0, 3, 180, 12, 5], 6.0323)] {
        let found = TEST.llr(&Pentanomial(pairs).into());
        assert!((found - llr).abs() < 0.001, "{pairs:?}: {found}");
    }
}

#[test]
fn only_overwhelming_results_are_decided_before_200_pairs() {
    let decision = |pairs| TEST.decide(&Pentanomial(pairs).into());
    assert_eq!(decision([0, 0, 0, 0, 60]), Decision::Better);
    assert_eq!(decision([60, 0, 0, 0, 0]), Decision::NotBetter);
    assert_eq!(decision([0, 0, 199, 0, 0]), Decision::Undecided);
    assert_eq!(decision([0, 0, 200, 0, 0]), Decision::NotBetter);
    assert_eq!(decision([0, 0, 170, 29, 0]), Decision::Undecided);
}

/// Pairs that are not tied are half won or lost outright, and half by a draw and a result.
fn run(tied: f64, elo: f64, random: &mut Stream) -> (Decision, u32) {
    let ahead = 0.5 + (logistic(elo / ELO_PER_LOGIT) - 0.5) / (1.0 - tied) / 0.75;
    assert!(ahead < 1.0);
    let mut roll = || f64::from(random.between(0.0, 1.0));
    let mut pairs = Pentanomial::default();
    loop {
        let margin = if roll() < tied {
            0
        } else if roll() < 0.5 {
            1
        } else {
            2
        };
        pairs.0[if roll() < ahead { 2 + margin } else { 2 - margin }] += 1;
        match TEST.decide(&pairs.into()) {
            Decision::Undecided => {}
            decision => return (decision, pairs.pairs()),
        }
    }
}

#[test]
fn both_error_rates_keep_to_their_bounds_however_many_pairs_tie() {
    const RUNS: u32 = 1000;
    // Two standard errors of sampling.
    let most = 0.05 + 2.0 * (0.05 * 0.95 / f64::from(RUNS)).sqrt();
    for tied in [0.0, 0.8, 0.9] {
        for (elo, wrong) in [(TEST.elo0, Decision::Better), (TEST.elo1, Decision::NotBetter)] {
            let mut random = Stream::new(Seed::default(), &[]);
            let runs = Vec::from_iter((0..RUNS).map(|_| run(tied, elo, &mut random)));
            let rate = runs.iter().filter(|(decision, _)| *decision == wrong).count() as f64 / f64::from(RUNS);
            let length = runs.iter().map(|(_, pairs)| pairs).sum::<u32>() / RUNS;
            println!("{tied} tied, {elo} Elo: wrong {rate:.3} of the time, after {length} pairs on average");
            assert!(rate <= most, "{rate}");
        }
    }
}
