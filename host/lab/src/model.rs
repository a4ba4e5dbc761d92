//! From a file's units to the engine's: seconds to ticks, and the top-left corner to the centre spot.

use touchline_games::football::pitch::{HALF_LENGTH, HALF_WIDTH};
use touchline_games::football::{BallModel, Curve, Effects, TICKS_PER_SECOND, Vec2, Zone};

use crate::check::Document;

pub const COEFFICIENTS: &str = "customFriction.coefficients";
pub const ZONES: &str = "environment.surfaceFrictionZones";
/// A ball that may go on at any speed never stops, since rounding keeps the smallest of all as it is.
const LEAST_STOP: f32 = 0.001;

/// Where a value is bad it takes the default, so that the good ones can still be judged together.
pub fn build(document: &Document<'_>) -> BallModel {
    let number = |path: &str| document.number(path).unwrap_or_default() as f32;
    let ticks = |path: &str| ((number(path) * TICKS_PER_SECOND as f32).round() as u32).max(1);
    let wind = ["environment.windVx", "environment.windVy"].map(|path| number(path) / TICKS_PER_SECOND as f32);
    let effects = Effects {
        curve: curve(document),
        zones: document.items(ZONES).iter().filter_map(|path| zone(document, path)).collect(),
        wind: if document.is_on("environment.windEnabled") { Vec2::new(wind[0], wind[1]) } else { Vec2::ZERO },
        spin_decay: document.is_on("ballPhysics.magnusEffect").then(|| number("ballPhysics.spinDecay")),
    };
    BallModel {
        friction: number("parameters.friction"),
        bounce: number("parameters.bounceEnergyLoss"),
        stop_below: number("parameters.stopThreshold").max(LEAST_STOP),
        radius: number("ballPhysics.radius"),
        mass: number("ballPhysics.mass"),
        sample_ticks: ticks("parameters.timeStep"),
        horizon: ticks("parameters.maxPredictionTime"),
        effects: (effects != Effects::default()).then_some(effects),
    }
}

pub fn zone(document: &Document<'_>, path: &str) -> Option<Zone> {
    let number = |field: &str| Some(document.number(&format!("{path}.{field}"))? as f32);
    let (xs, ys) = ([number("x1")?, number("x2")?], [number("y1")?, number("y2")?]);
    let corner =
        |pick: fn(f32, f32) -> f32| Vec2::new(pick(xs[0], xs[1]) - HALF_LENGTH, pick(ys[0], ys[1]) - HALF_WIDTH);
    Some(Zone { low: corner(f32::min), high: corner(f32::max), multiplier: number("frictionMultiplier")? })
}

fn curve(document: &Document<'_>) -> Option<Curve> {
    let coefficients = document.items(COEFFICIENTS).into_iter().map(|path| Some(document.number(&path)? as f32));
    let coefficients: Vec<f32> = coefficients.collect::<Option<_>>()?;
    match document.text("customFriction.type")? {
        "linear" => coefficients.try_into().ok().map(Curve::Linear),
        "quadratic" => coefficients.try_into().ok().map(Curve::Quadratic),
        "exponential" => coefficients.try_into().ok().map(Curve::Exponential),
        _ => coefficients.try_into().ok().map(Curve::Piecewise),
    }
}
