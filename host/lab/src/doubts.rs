//! What is wrong, or probably not meant, about fields that are each within their range.

use touchline_games::football::pitch::{BALL_TOP_SPEED, HALF_LENGTH, HALF_WIDTH};
use touchline_games::football::{BallModel, Curve, TICKS_PER_SECOND};
use touchline_source::Problem;

use crate::check::Document;
use crate::fields::CURVES;
use crate::model::{self, COEFFICIENTS, ZONES};

pub fn raise(document: &mut Document<'_>, model: &BallModel) {
    let curve = model.effects.as_ref().and_then(|effects| effects.curve);
    let zones = document.items(ZONES).into_iter().map(|path| stray_zone(document, &path));
    let doubts = [
        curve.and_then(|curve| gaining_speed(document, curve)),
        curve.and_then(|curve| unused_piece(document, curve)),
        endless_wind(document, model),
        switched_off(document, &["environment.windVx", "environment.windVy"], "environment.windEnabled"),
        switched_off(document, &["ballPhysics.spinDecay"], "ballPhysics.magnusEffect"),
    ];
    let warnings = doubts.into_iter().chain(zones).flatten().map(|doubt| doubt.as_warning());
    let found = Vec::from_iter(warnings.chain(miscounted(document)));
    document.problems.extend(found);
}

fn miscounted(document: &Document<'_>) -> Option<Problem> {
    let kind = document.text("customFriction.type")?;
    let (given, (_, needed)) = (document.items(COEFFICIENTS).len(), CURVES.into_iter().find(|curve| curve.0 == kind)?);
    (document.has(COEFFICIENTS) && given != needed).then(|| {
        let problem =
            document.about(COEFFICIENTS, &format!("is a list of {given}, but {kind} friction takes {needed}"));
        if given > needed { problem.help("a comma parts two numbers; the decimal mark is a point") } else { problem }
    })
}

fn gaining_speed(document: &Document<'_>, curve: Curve) -> Option<Problem> {
    const STEPS: f32 = 200.0;
    let speeds = (1..=(BALL_TOP_SPEED * STEPS) as u32).map(|step| step as f32 / STEPS);
    let mut gaining = speeds.filter(|speed| curve.at(speed * speed) > 1.0);
    let from = gaining.next()?;
    let when = match (from > 1.0 / STEPS, gaining.next_back().filter(|&to| to < BALL_TOP_SPEED)) {
        (true, None) => format!("above speed {from:.1}"),
        (true, Some(to)) => format!("from speed {from:.1} to {to:.1}"),
        (false, Some(to)) => format!("below speed {to:.1}"),
        (false, None) => "at every speed".into(),
    };
    let help = match curve {
        Curve::Linear([base, slope]) | Curve::Quadratic([base, slope]) | Curve::Exponential([base, slope])
            if base <= 1.0 =>
        {
            format!("for a fast ball to slow more, as in air, write [{base}, {}]", -slope)
        }
        _ => "the curve gives the share of speed kept each tick, so it belongs below 1".into(),
    };
    let complaint = format!("give a share of more than 1 {when}, where the ball would gain speed; it is held at 1");
    Some(document.about(COEFFICIENTS, &complaint).help(help))
}

fn unused_piece(document: &Document<'_>, curve: Curve) -> Option<Problem> {
    let Curve::Piecewise([.., lower, upper]) = curve else { return None };
    (lower > upper).then(|| {
        let complaint = format!("has the speeds {lower} and {upper} out of order, so c1 is never used");
        document.about(COEFFICIENTS, &complaint).help("the share is c0 below speed c3, c1 below c4, and otherwise c2")
    })
}

fn endless_wind(document: &Document<'_>, model: &BallModel) -> Option<Problem> {
    let effects = model.effects.as_ref()?;
    let kept = effects.curve.map_or(model.friction, |curve| curve.at(model.stop_below * model.stop_below));
    let [wind, most] = [effects.wind.length(), model.stop_below * (1.0 - kept.clamp(0.0, 1.0))];
    let [wind, most] = [wind, most].map(|each_tick| each_tick * TICKS_PER_SECOND as f32);
    (wind > most).then(|| {
        let complaint = format!("gives a wind of {wind:.2}, in which a slow ball gains speed and rolls on to a wall");
        document.about("environment.windEnabled", &complaint).help(format!("this ball stops in a wind below {most:.2}"))
    })
}

fn switched_off(document: &Document<'_>, settings: &[&str], switch: &str) -> Option<Problem> {
    let set = settings.iter().find(|path| document.has(path) && document.number(path) != Some(0.0))?;
    let is_forgotten = !document.has(switch) && !document.problems.iter().any(|one| one.message.starts_with(switch));
    is_forgotten.then(|| document.about(set, "has no effect").help(format!("set {switch} to true")))
}

fn stray_zone(document: &Document<'_>, path: &str) -> Option<Problem> {
    let zone = model::zone(document, path)?;
    let (low, high) = (zone.low, zone.high);
    let complaint = if low.x >= HALF_LENGTH || low.y >= HALF_WIDTH || high.x <= -HALF_LENGTH || high.y <= -HALF_WIDTH {
        "is off the pitch, and has no effect"
    } else if low.x == high.x || low.y == high.y {
        "has no area"
    } else if low.x < -HALF_LENGTH || low.y < -HALF_WIDTH || high.x > HALF_LENGTH || high.y > HALF_WIDTH {
        "is partly off the pitch"
    } else {
        return None;
    };
    Some(document.about(path, complaint).help("x runs from 0 to 1000 and y from 0 to 600, from the top-left corner"))
}
