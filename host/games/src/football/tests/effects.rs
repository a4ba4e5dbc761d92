//! Ball models other than the standard one. The expected figures were worked out on paper from the
//! formulas in `docs/lab.md`.

use super::{MODEL, assert_near, at};
use crate::football::look_ahead::flight;
use crate::football::{Ball, BallModel, Curve, Effects, Fate, Kick, Vec2, Zone};

/// Has every effect, and favours one end and one wing.
pub fn lopsided() -> BallModel {
    let effects = Effects {
        curve: Some(Curve::Exponential([0.96, 0.003])),
        zones: vec![zone(at(-400.0, -300.0), at(0.0, 50.0), 1.6)],
        wind: at(0.02, -0.01),
        spin_decay: Some(0.04),
    };
    BallModel { mass: 0.9, radius: 10.0, bounce: 0.6, sample_ticks: 4, ..with(effects) }
}

fn with(effects: Effects) -> BallModel {
    BallModel { effects: Some(effects), ..BallModel::STANDARD }
}

fn zone(low: Vec2, high: Vec2, multiplier: f32) -> Zone {
    Zone { low, high, multiplier }
}

fn after_a_tick(model: &BallModel, position: Vec2, velocity: Vec2) -> Ball {
    let mut ball = Ball::rolling(position, velocity);
    model.step(&mut ball);
    ball
}

fn kicked(model: &BallModel, run: Vec2) -> Ball {
    Kick { direction: at(1.0, 0.0), power: 1.0, lift: false }.strike(Ball::default(), run, model)
}

#[test]
fn each_friction_curve_keeps_the_share_that_its_formula_gives() {
    let piecewise = Curve::Piecewise([0.9, 0.95, 0.85, 3.0, 10.0]);
    for (curve, speed, expected) in [
        (Curve::Linear([0.97, -0.004]), 10.0, 9.3),
        (Curve::Linear([0.97, -0.004]), 2.5, 2.4),
        (Curve::Quadratic([0.96, -0.0005]), 10.0, 9.1),
        (Curve::Quadratic([0.92, 0.001]), 5.0, 4.725),
        (Curve::Quadratic([0.92, 0.001]), 12.0, 12.0),
        (Curve::Linear([0.5, -0.1]), 10.0, 0.0),
        (Curve::Exponential([0.98, 0.01]), 10.0, 8.867_407),
        (Curve::Exponential([1.0, 0.05]), 20.0, 7.357_589),
        (Curve::Exponential([0.0, -1000.0]), 20.0, 0.0),
        (piecewise, 2.0, 1.8),
        (piecewise, 5.0, 4.75),
        (piecewise, 10.0, 8.5),
    ] {
        let model = with(Effects { curve: Some(curve), ..Effects::default() });
        let ball = after_a_tick(&model, Vec2::ZERO, at(3.0 * speed / 5.0, -4.0 * speed / 5.0));
        assert_near(ball.velocity.x, 0.6 * expected, 1e-5);
        assert_near(ball.position.y, -0.8 * expected, 1e-5);
    }
}

#[test]
fn wind_carries_a_moving_ball_and_leaves_a_resting_one() {
    let model = with(Effects { wind: at(0.0, 0.6), ..Effects::default() });
    assert_eq!(after_a_tick(&model, Vec2::ZERO, at(10.0, 0.0)).velocity, at(9.4, 0.6));
    assert_eq!(after_a_tick(&model, Vec2::ZERO, Vec2::ZERO), Ball::default());
}

#[test]
fn the_first_zone_that_holds_the_ball_scales_the_speed_lost() {
    let zones = vec![zone(at(0.0, 0.0), at(100.0, 100.0), 2.0), zone(at(0.0, 0.0), at(200.0, 200.0), 0.5)];
    let model = with(Effects { zones, ..Effects::default() });
    for (x, expected) in [(100.0, 8.8), (101.0, 9.7), (201.0, 9.4)] {
        assert_near(after_a_tick(&model, at(x, 50.0), at(10.0, 0.0)).velocity.x, expected, 1e-5);
    }
}

#[test]
fn mass_divides_a_kick_up_to_the_top_speed() {
    let speed = |mass| kicked(&BallModel { mass, ..BallModel::STANDARD }, Vec2::ZERO).velocity.x;
    assert_eq!([speed(2.0), speed(1.0), speed(0.1)], [7.0, 14.0, 28.0]);
}

#[test]
fn a_ball_meets_a_wall_at_its_radius_and_keeps_the_bounce() {
    let model = BallModel { radius: 15.0, bounce: 0.5, ..BallModel::STANDARD };
    let ball = after_a_tick(&model, at(0.0, 280.0), at(0.0, 10.0));
    assert_eq!((ball.position.y, ball.velocity.y), (285.0, -4.7));
}

#[test]
fn a_kick_across_the_run_bends_toward_it_for_as_long_as_the_spin_lasts() {
    let spinning = |decay| with(Effects { spin_decay: Some(decay), ..Effects::default() });
    let (model, down) = (spinning(0.5), at(0.0, 3.0));
    assert_eq!([kicked(&model, at(3.0, 0.0)).spin, kicked(&MODEL, down).spin], [0.0, 0.0]);

    // It turns by 0.03 + 0.015 + ..., and loses no more speed for that.
    let mut ball = kicked(&model, down);
    (0..20).for_each(|_| assert_eq!(model.step(&mut ball), Fate::Moving));
    assert_near(ball.velocity.y.atan2(ball.velocity.x), 0.06, 1e-4);
    assert_near(ball.velocity.length(), 4.061_487, 1e-4);
    assert_eq!(ball.spin, 0.0);

    let bend = |model: &BallModel, run| flight(kicked(model, run), model).end.y;
    assert!(bend(&spinning(0.02), down) > 3.0 * bend(&model, down));
    assert_eq!(bend(&model, -down), -bend(&model, down));
}
