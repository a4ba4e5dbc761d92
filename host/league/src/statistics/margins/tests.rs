use touchline_match::{Seed, Stream};

use super::Margins;
use crate::statistics::pairs::Z_95;
use crate::statistics::sprt::{Decision, Evidence, Sprt};

/// A match of twelve chances, of which each team takes its own share. Now and then the first forfeits, 0-7.
fn score(random: &mut Stream, shares: [f32; 2], forfeits: f32) -> [u32; 2] {
    if random.between(0.0, 1.0) < forfeits {
        return [0, 7];
    }
    shares.map(|share| (0..12).filter(|_| random.between(0.0, 1.0) < share).count() as u32)
}

fn truth(shares: [f32; 2], forfeits: f32) -> f64 {
    f64::from(12.0 * (shares[0] - shares[1]) * (1.0 - forfeits) - 7.0 * forfeits)
}

const KINDS: [([f32; 2], f32); 4] = [([0.3, 0.3], 0.0), ([0.5, 0.05], 0.0), ([0.5, 0.05], 0.01), ([0.02, 0.01], 0.0)];

#[test]
fn the_same_score_every_time_still_has_an_interval() {
    let mut margins = Margins::default();
    (0..50).for_each(|_| margins.add([[7, 0]; 2]));
    let found = margins.within(Z_95);
    // The chance that fifty pairs miss a 0-7 of this frequency is the interval's own.
    let least = 7.0 - 14.0 * (1.0 - libm::exp(-Z_95 * Z_95 / 100.0));
    assert!((found.estimate, found.high) == (7.0, 7.0) && (found.low - least).abs() < 1e-6, "{found:?}");
}

#[test]
fn goal_intervals_cover_the_truth() {
    for (shares, forfeits) in KINDS {
        let mut random = Stream::new(Seed::default(), &[]);
        let covered = [10, 200].map(|pairs| {
            let trials = (0..1000).filter(|_| {
                let mut margins = Margins::default();
                (0..pairs).for_each(|_| margins.add([(); 2].map(|()| score(&mut random, shares, forfeits))));
                let found = margins.within(Z_95);
                (found.low..=found.high).contains(&truth(shares, forfeits))
            });
            trials.count()
        });
        println!("{shares:?}, {forfeits} forfeited: covered {covered:?} in 1000");
        assert!(covered.iter().all(|&count| count >= 936), "{covered:?}");
    }
}

#[test]
fn a_test_by_goals_keeps_to_both_error_rates() {
    const RUNS: u32 = 400;
    for (shares, forfeits) in KINDS {
        let (mut random, truth) = (Stream::new(Seed::default(), &[]), truth(shares, forfeits));
        for (margin0, wrong) in [(truth, Decision::Better), (truth - 0.25, Decision::NotBetter)] {
            let test = Sprt { margins: Some([margin0, margin0 + 0.25]), ..Sprt::STANDARD };
            let runs = Vec::from_iter((0..RUNS).map(|_| {
                let mut evidence = Evidence::default();
                loop {
                    evidence.add([1, 1], [(); 2].map(|()| score(&mut random, shares, forfeits)));
                    match test.decide(&evidence) {
                        Decision::Undecided => {}
                        decision => return (decision, evidence.points.pairs()),
                    }
                }
            }));
            let rate = runs.iter().filter(|(decision, _)| *decision == wrong).count() as f64 / f64::from(RUNS);
            let length = runs.iter().map(|(_, pairs)| pairs).sum::<u32>() / RUNS;
            println!("{shares:?}, {forfeits} forfeited: {wrong:?} {rate:.3} of the time, after {length} pairs");
            assert!(rate <= 0.05 + 2.0 * (0.05 * 0.95 / f64::from(RUNS)).sqrt(), "{rate}");
        }
    }
}
