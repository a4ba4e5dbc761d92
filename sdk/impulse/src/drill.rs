use crate::{Keys, Percept};

/// The tangent of 22.5°: pressing one key always and the next this often heads down the middle of an octant.
const SLANT: f32 = 0.414;

/// The examples that an impulse is trained on.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drill(pub Vec<Example>);

/// What to press on sensing something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Example {
    /// What is sensed.
    pub percept: Percept,
    /// The right reaction.
    pub keys: Keys,
}

impl Drill {
    /// Go for one thing, however far away it is.
    pub fn toward() -> Drill {
        let examples =
            [0.1, 0.25, 0.5, 0.75, 1.0].map(|near| Example { percept: only(0, near), keys: [1.0, 0.0, 0.0, SLANT] });
        Drill(examples.into_iter().chain([Example { percept: [0.0; 8], keys: [0.0; 4] }]).collect())
            .in_every_direction()
    }

    /// Back away from everything, the harder the nearer it is.
    pub fn away() -> Drill {
        let singles = [0.0, 0.2, 0.4, 0.6, 0.8, 1.0].map(|near| only(0, near));
        let pairs = (1..8).flat_map(|other| {
            [(0.3, 0.3), (0.8, 0.3), (0.6, 0.6), (1.0, 1.0)].map(|(near, second)| {
                let mut percept = only(0, near);
                percept[other] = second;
                percept
            })
        });
        Drill(singles.into_iter().chain(pairs).map(|percept| Example { percept, keys: retreat(&percept) }).collect())
            .in_every_direction()
    }

    /// With each example also turned by every right angle, and mirrored. So one for octant 0 covers all eight.
    pub fn in_every_direction(&self) -> Drill {
        let mut examples: Vec<Example> = Vec::new();
        for example in self.0.iter().flat_map(|&example| [example, example.mirrored()]) {
            for turned in std::iter::successors(Some(example), |example| Some(example.turned())).take(4) {
                if !examples.contains(&turned) {
                    examples.push(turned);
                }
            }
        }
        Drill(examples)
    }
}

impl Example {
    /// A right angle anticlockwise.
    fn turned(mut self) -> Example {
        self.percept.rotate_right(2);
        self.keys.rotate_left(1);
        self
    }

    /// West for east.
    fn mirrored(mut self) -> Example {
        self.percept.reverse();
        self.keys.swap(1, 3);
        self
    }
}

fn only(octant: usize, near: f32) -> Percept {
    std::array::from_fn(|other| if other == octant { near } else { 0.0 })
}

fn retreat(percept: &Percept) -> Keys {
    const NORTHWARD: [f32; 8] = [1.0, SLANT, -SLANT, -1.0, -1.0, -SLANT, SLANT, 1.0];
    let lean = |shift: usize| (0..8).map(|octant| percept[octant] * NORTHWARD[(octant + shift) % 8]).sum::<f32>();
    let (north, east) = (lean(0), lean(2));
    [-north, -east, north, east].map(|push| push.clamp(0.0, 1.0))
}
