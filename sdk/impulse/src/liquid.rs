//! The reservoir: leaky integrate-and-fire neurons, wired once from a seed and never trained.

use crate::{Dice, Percept};

/// In one reservoir.
pub const NEURONS: usize = 64;
/// Each neuron's spike reaches this many others, on the next tick.
const SYNAPSES: usize = 4;
const INHIBITORY_SHARE: f32 = 0.3;
/// The share of its potential that a neuron keeps each tick. It fires at a potential of 1.
const RETENTION: f32 = 0.85;
/// An octant's neurons range from those that notice the faintest thing to those that measure the nearest.
const GAINS: [f32; NEURONS / 8] = [24.0, 10.0, 4.0, 2.4, 1.6, 1.2, 1.0, 0.8];

#[derive(Clone, Debug)]
pub struct Liquid {
    neurons: [Neuron; NEURONS],
    potentials: [f32; NEURONS],
}

/// A bit for each neuron that has just fired.
#[derive(Clone, Copy)]
pub struct Spikes(u64);

#[derive(Clone, Debug)]
struct Neuron {
    /// An octant and a weight. The second lets a neuron answer to a combination.
    inputs: [(usize, f32); 2],
    synapses: [(usize, f32); SYNAPSES],
}

impl Liquid {
    pub fn new(seed: u64) -> Liquid {
        let mut dice = Dice::new(seed);
        let neurons = std::array::from_fn(|number| {
            let (own, gain) = (number % 8, GAINS[number / 8] * dice.between(0.9, 1.1));
            let other = (own + [4, 4, 3, 5, 1 + dice.below(7)][number / 8 % 5]) % 8;
            let sign = if dice.flip(INHIBITORY_SHARE) { -1.0 } else { 1.0 };
            Neuron {
                inputs: [(own, gain), (other, gain.min(2.0) * dice.between(-1.0, 0.0))],
                synapses: [(); SYNAPSES].map(|()| (dice.below(NEURONS), sign * dice.between(0.03, 0.15))),
            }
        });
        Liquid { neurons, potentials: [0.0; NEURONS] }
    }

    pub fn step(&mut self, percept: &Percept) -> Spikes {
        let mut spikes = Spikes(0);
        for (number, (neuron, potential)) in self.neurons.iter().zip(&mut self.potentials).enumerate() {
            let [(own, gain), (other, weight)] = neuron.inputs;
            let charge = *potential * RETENTION + percept[own % 8] * gain + percept[other % 8] * weight;
            // What is left over counts toward the next spike, so that the rate follows the input smoothly.
            *potential = if charge >= 1.0 {
                spikes.0 |= 1 << number;
                if charge > 1.5 { 0.5 } else { charge - 1.0 }
            } else if charge > 0.001 {
                charge
            } else {
                0.0
            };
        }
        for (target, weight) in spikes.flat_map(|number| self.neurons[number].synapses) {
            self.potentials[target % NEURONS] += weight;
        }
        spikes
    }
}

impl Iterator for Spikes {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let number = self.0.trailing_zeros() as usize;
        self.0 &= self.0.wrapping_sub(1);
        (number < NEURONS).then_some(number)
    }
}
