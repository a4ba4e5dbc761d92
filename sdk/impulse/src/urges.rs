use crate::{Dice, Impulse, Keys, Percept};

/// How a brain makes one run of its impulses' reactions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Join {
    /// A key is pressed if any impulse's coin for it comes up. A weight scales the probabilities.
    Or,
    /// The weighted sum of the probabilities, which does not stutter.
    Blend,
}

/// One player's impulses, in any game. An `S` says what an impulse looks for.
#[derive(Clone, Debug)]
pub struct Urges<S> {
    join: Join,
    urges: Vec<Urge<S>>,
    /// Seeded when first flipped, so that clones do not flip alike.
    coins: Option<Dice>,
}

#[derive(Clone, Debug)]
struct Urge<S> {
    impulse: Impulse,
    sense: S,
    weight: f32,
    /// What it last sensed, how it reacted, and a bit for each of its coins that came up.
    last: (Percept, Keys, u8),
}

impl<S: Copy> Urges<S> {
    /// With no impulse, which presses nothing.
    pub fn new(join: Join) -> Urges<S> {
        Urges { join, urges: Vec::new(), coins: None }
    }

    /// Adds an impulse.
    pub fn add(&mut self, impulse: Impulse, sense: S, weight: f32) {
        self.urges.push(Urge { impulse, sense, weight, last: Default::default() });
    }

    /// Moves each impulse on by a tick, and gives the way that their keys point: right, and down the screen.
    /// `seed` is called once, if there are coins to flip.
    pub fn press(&mut self, perceive: impl Fn(S) -> Percept, seed: impl Fn() -> u64) -> [f32; 2] {
        let mut pressed = [0.0_f32; 4];
        for Urge { impulse, sense, weight, last } in &mut self.urges {
            let percept = perceive(*sense);
            let (keys, mut came_up) = (impulse.react(&percept), 0);
            for (key, probability) in keys.into_iter().enumerate() {
                if self.join == Join::Blend {
                    pressed[key] += probability * *weight;
                } else if self.coins.get_or_insert_with(|| Dice::new(seed())).flip(probability * *weight) {
                    pressed[key] = 1.0;
                    came_up |= 1 << key;
                }
            }
            *last = (percept, keys, came_up);
        }
        let [up, right, down, left] = pressed;
        [right - left, down - up]
    }

    /// The last tick, as the host's `explain` takes it. Percentages go three to a number, which keeps a whole
    /// match of them within the viewer's limit.
    #[doc(hidden)]
    pub fn explanation(&self) -> Vec<f32> {
        let mut numbers = Vec::with_capacity(5 * self.urges.len());
        for &Urge { last: ([a, b, c, d, e, f, g, h], [up, right, down, left], came_up), .. } in &self.urges {
            let pack = |shares: [f32; 3]| shares.iter().fold(0.0, |sum, share| 101.0 * sum + (100.0 * share).round());
            numbers.extend([[a, b, c], [d, e, f], [g, h, up], [right, down, left]].map(pack));
            numbers.push(came_up.into());
        }
        numbers
    }
}
