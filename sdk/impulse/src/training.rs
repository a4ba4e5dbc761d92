//! Fitting a readout, by ridge regression on what the liquid does while it is shown a drill.

use crate::impulse::smooth;
use crate::liquid::Liquid;
use crate::{Dice, Drill, NEURONS, Readout};

const LEAST_SHOWINGS: usize = 600;
const SHOWINGS_OF_EACH: usize = 6;
/// Each showing lasts this long, and the liquid is sampled once the one before has mostly faded.
const TICKS: usize = 10;
const SAMPLED: [usize; 2] = [5, 9];
/// A percept is shown up to this much stronger or weaker, so that the readout learns the idea and not the rows.
const JITTER: f32 = 0.1;
const RIDGE: f64 = 1e-4;

/// The normal equations: for each neuron, its products with every neuron and then with the four keys.
type Equations = Vec<[f64; NEURONS + 4]>;

pub fn fit(mut liquid: Liquid, drill: &Drill, seed: u64) -> Readout {
    let mut equations: Equations = vec![[0.0; NEURONS + 4]; NEURONS];
    let (mut dice, mut activity) = (Dice::new(!seed), [0.0_f32; NEURONS]);
    let showings = LEAST_SHOWINGS.max(SHOWINGS_OF_EACH * drill.0.len());

    // The liquid is never reset, and examples come in no order, as in a match.
    for _ in 0..if drill.0.is_empty() { 0 } else { showings } {
        let example = &drill.0[dice.below(drill.0.len())];
        let percept = example.percept.map(|near| (near * dice.between(1.0 - JITTER, 1.0 + JITTER)).min(1.0));
        for tick in 0..TICKS {
            let mut fired = [0.0; NEURONS];
            liquid.step(&percept).for_each(|neuron| fired[neuron] = 1.0);
            activity = std::array::from_fn(|neuron| smooth(activity[neuron], fired[neuron]));
            if !SAMPLED.contains(&tick) {
                continue;
            }
            for (row, &own) in equations.iter_mut().zip(&activity).filter(|(_, own)| **own != 0.0) {
                for (sum, &other) in row.iter_mut().zip(activity.iter().chain(&example.keys)) {
                    *sum += f64::from(own * other);
                }
            }
        }
    }
    for (neuron, row) in equations.iter_mut().enumerate() {
        row[neuron] += RIDGE * (showings * SAMPLED.len()) as f64;
    }
    solve(equations)
}

/// Gauss-Jordan elimination, which needs no pivoting because the ridge makes the matrix positive definite.
fn solve(mut equations: Equations) -> Readout {
    for neuron in 0..NEURONS {
        let pivot = equations[neuron].map(|value| value / equations[neuron][neuron]);
        for row in &mut equations {
            let share = row[neuron];
            row.iter_mut().zip(&pivot).for_each(|(value, pivot)| *value -= share * pivot);
        }
        equations[neuron] = pivot;
    }
    std::array::from_fn(|neuron| std::array::from_fn(|key| equations[neuron][NEURONS + key] as f32))
}
