//! Every field of an algorithm file. The checks, the JSON Schema and the field reference all come from here.

use std::fmt;

pub const MOST_ZONES: usize = 32;
pub const LONGEST_NAME: usize = 60;
/// Each type of `customFriction`, with how many coefficients it takes.
pub const CURVES: [(&str, usize); 4] = [("linear", 2), ("quadratic", 2), ("exponential", 2), ("piecewise", 5)];

pub struct Field {
    pub name: &'static str,
    pub shape: Shape,
    pub meaning: &'static str,
    pub is_required: bool,
}

pub enum Shape {
    Object(&'static [Field]),
    List {
        item: &'static Shape,
        most: usize,
    },
    Number {
        range: Range,
        default: Option<f64>,
    },
    Flag,
    Name,
    Curve,
    Text,
    /// For people alone, so anything will do.
    Note,
}

#[derive(Clone, Copy)]
pub struct Range {
    pub low: f64,
    pub high: f64,
    pub excludes_low: bool,
}

pub static FILE: Shape = Shape::Object(&[
    optional("$schema", Shape::Note, "where an editor finds the JSON Schema"),
    required("name", Shape::Name, "what results call the algorithm"),
    optional("version", Shape::Note, "the author's own numbering"),
    optional("author", Shape::Note, "who wrote it"),
    optional("description", Shape::Text, "what it models"),
    required("parameters", Shape::Object(PARAMETERS), "how the ball rolls, and how far ahead it is predicted"),
    optional(
        "customFriction",
        Shape::Object(CUSTOM_FRICTION),
        "friction that depends on speed, in place of `friction`",
    ),
    optional("environment", Shape::Object(ENVIRONMENT), "the wind and the ground"),
    optional("ballPhysics", Shape::Object(BALL), "the ball itself"),
    optional("metadata", Shape::Object(METADATA), "notes that change nothing"),
]);

const SHARE: Range = between(0.0, 1.0);

const PARAMETERS: &[Field] = &[
    number("friction", SHARE, 0.94, "the share of its speed that the ball keeps each tick"),
    number("timeStep", up_to(1.0), 0.1, "the seconds between samples of a predicted path"),
    number("maxPredictionTime", up_to(10.0), 3.0, "the seconds ahead that a prediction goes"),
    number("bounceEnergyLoss", SHARE, 0.8, "the share of its speed across a wall that the ball keeps"),
    number("stopThreshold", between(0.0, 10.0), 0.5, "the speed, in pixels a tick, below which the ball stops"),
];

const CUSTOM_FRICTION: &[Field] = &[
    required(
        "type",
        Shape::Curve,
        "the share kept at speed v: linear is c0 + c1·v, quadratic c0 + c1·v², exponential c0·exp(−c1·v), \
         and piecewise c0 below speed c3, c1 below c4 and otherwise c2",
    ),
    required("coefficients", Shape::List { item: &ANY_COEFFICIENT, most: 5 }, "c0, c1 and so on"),
    optional("description", Shape::Note, "what it models"),
];
const ANY_COEFFICIENT: Shape = Shape::Number { range: between(-1000.0, 1000.0), default: None };

const ENVIRONMENT: &[Field] = &[
    optional("windEnabled", Shape::Flag, "whether the wind blows"),
    number("windVx", between(-60.0, 60.0), 0.0, "the velocity toward the right that a moving ball gains each second"),
    number("windVy", between(-60.0, 60.0), 0.0, "the velocity toward the bottom that a moving ball gains each second"),
    optional(
        "surfaceFrictionZones",
        Shape::List { item: &Shape::Object(ZONE), most: MOST_ZONES },
        "rectangles of other ground, of which the first that holds the ball counts",
    ),
];

const ZONE: &[Field] = &[
    required("x1", COORDINATE, "one corner's distance from the left wall, 0 to 1000 on the pitch"),
    required("y1", COORDINATE, "one corner's distance from the top wall, 0 to 600 on the pitch"),
    required("x2", COORDINATE, "the opposite corner's distance from the left wall"),
    required("y2", COORDINATE, "the opposite corner's distance from the top wall"),
    required(
        "frictionMultiplier",
        Shape::Number { range: between(0.0, 100.0), default: None },
        "the factor on the speed lost there, so 1.2 is slower",
    ),
    optional("name", Shape::Note, "what the zone is"),
];
const COORDINATE: Shape = Shape::Number { range: between(-100_000.0, 100_000.0), default: None };

const BALL: &[Field] = &[
    number("mass", between(0.1, 10.0), 1.0, "the weight relative to the standard ball's, which divides a kick's speed"),
    number("radius", between(1.0, 20.0), 8.0, "the distance from a wall at which the ball bounces or scores"),
    optional("magnusEffect", Shape::Flag, "whether a kick across the kicker's run gives spin, which bends the path"),
    number("spinDecay", SHARE, 0.05, "the share of its spin that the ball loses each tick"),
];

const METADATA: &[Field] = &[
    optional("dateCreated", Shape::Note, "when it was written"),
    optional("tags", Shape::Note, "words to find it by"),
    optional("expectedAccuracy", Shape::Note, "what its author expects"),
    optional("benchmarkScore", Shape::Note, "what its author measured"),
];

/// The value of a number that a file leaves out. `path` has no list in it.
pub fn default(path: &str) -> Option<f64> {
    let found = path.split('.').try_fold(&FILE, |shape, name| match shape {
        Shape::Object(fields) => fields.iter().find(|field| field.name == name).map(|field| &field.shape),
        _ => None,
    });
    if let Some(Shape::Number { default, .. }) = found { *default } else { None }
}

impl Range {
    pub fn holds(self, number: f64) -> bool {
        number <= self.high && if self.excludes_low { number > self.low } else { number >= self.low }
    }
}

impl fmt::Display for Shape {
    /// Completes "it must be".
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Shape::Object(_) => f.write_str("an object, in { }"),
            Shape::List { most, .. } => write!(f, "a list, in [ ], of at most {most}"),
            Shape::Number { range: Range { low, high, excludes_low: true }, .. } => {
                write!(f, "a number above {low} and up to {high}")
            }
            Shape::Number { range: Range { low, high, .. }, .. } => write!(f, "a number between {low} and {high}"),
            Shape::Flag => f.write_str("true or false"),
            Shape::Name => write!(f, "one line of text, of 1 to {LONGEST_NAME} characters"),
            Shape::Curve => write!(f, "one of {}", CURVES.map(|(name, _)| name).join(", ")),
            Shape::Text => f.write_str("text"),
            Shape::Note => f.write_str("anything"),
        }
    }
}

const fn between(low: f64, high: f64) -> Range {
    Range { low, high, excludes_low: false }
}

const fn up_to(high: f64) -> Range {
    Range { low: 0.0, high, excludes_low: true }
}

const fn required(name: &'static str, shape: Shape, meaning: &'static str) -> Field {
    Field { name, shape, meaning, is_required: true }
}

const fn optional(name: &'static str, shape: Shape, meaning: &'static str) -> Field {
    Field { name, shape, meaning, is_required: false }
}

const fn number(name: &'static str, range: Range, default: f64, meaning: &'static str) -> Field {
    optional(name, Shape::Number { range, default: Some(default) }, meaning)
}
