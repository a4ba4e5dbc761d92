use std::array::from_fn;

use crate::liquid::Liquid;
use crate::{Drill, Example, Keys, NEURONS, Percept, training};

/// The share of the liquid's recent activity that the readout still sees a tick later.
pub(crate) const AFTERGLOW: f32 = 0.65;
/// A reaction is right if each key's probability is this near the example's.
const TOLERANCE: f32 = 0.25;
/// The ticks for which a percept is shown before the reaction is judged.
const ATTENTION: usize = 10;

/// What each neuron's activity adds to each key. It is all that training changes.
pub type Readout = [Keys; NEURONS];

/// A liquid state machine that has been drilled on one idea. Give each player its own, since it
/// remembers what it has sensed.
#[derive(Clone, Debug)]
pub struct Impulse {
    liquid: Liquid,
    readout: Readout,
    /// The readout of the smoothed spikes. It is linear, so smoothing four sums does for smoothing every neuron.
    drive: Keys,
    /// What it presses while the liquid is silent.
    resting: Keys,
}

impl Impulse {
    /// Wires a reservoir from the seed, and fits its readout to the drill.
    pub fn train(drill: &Drill, seed: u64) -> Impulse {
        Impulse::new(seed, training::fit(Liquid::new(seed), drill, seed))
    }

    /// Like [`Impulse::train`], and it can also learn to press keys while it senses nothing, when no neuron fires.
    pub fn train_restless(drill: &Drill, seed: u64) -> Impulse {
        let nothing = drill.0.iter().find(|example| example.percept == [0.0; 8]);
        let resting = nothing.map_or([0.0; 4], |example| example.keys);
        let beyond = |&Example { percept, keys }| Example { percept, keys: from_fn(|key| keys[key] - resting[key]) };
        Impulse::train(&Drill(drill.0.iter().map(beyond).collect()), seed).resting_on(resting)
    }

    /// One that was trained before, with this seed.
    pub fn new(seed: u64, readout: Readout) -> Impulse {
        Impulse { liquid: Liquid::new(seed), readout, drive: [0.0; 4], resting: [0.0; 4] }
    }

    /// The same, with keys that the readout adds to.
    #[must_use]
    pub fn resting_on(self, resting: Keys) -> Impulse {
        Impulse { resting, ..self }
    }

    /// What it presses while it senses nothing.
    pub fn resting(&self) -> Keys {
        self.resting
    }

    /// What training found.
    pub fn readout(&self) -> &Readout {
        &self.readout
    }

    /// Moves the reservoir on by one tick.
    pub fn react(&mut self, percept: &Percept) -> Keys {
        let mut sum = [0.0; 4];
        for neuron in self.liquid.step(percept) {
            sum = from_fn(|key| sum[key] + self.readout[neuron][key]);
        }
        self.drive = from_fn(|key| smooth(self.drive[key], sum[key]));
        from_fn(|key| (self.drive[key] + self.resting[key]).clamp(0.0, 1.0))
    }

    /// The share of the drill's examples to which it reacts rightly, when shown one after another.
    pub fn accuracy(&self, drill: &Drill) -> f32 {
        let mut pupil = self.clone();
        let right = drill.0.iter().filter(|example| {
            let keys = (0..ATTENTION).fold([0.0; 4], |_, _| pupil.react(&example.percept));
            keys.iter().zip(example.keys).all(|(got, wanted)| (got - wanted).abs() <= TOLERANCE)
        });
        right.count() as f32 / drill.0.len().max(1) as f32
    }
}

/// Fades to an exact zero, since processors are slow with the tiniest numbers.
pub(crate) fn smooth(before: f32, now: f32) -> f32 {
    let after = before * AFTERGLOW + now * (1.0 - AFTERGLOW);
    if after.abs() < 1e-4 { 0.0 } else { after }
}
