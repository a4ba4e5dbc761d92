use super::*;

/// The ball after a tick in which nobody is near.
fn flown(mode: Mode, mut ball: Ball) -> Ball {
    ball.fly(mode);
    ball
}

/// A tick's gravity in each mode.
const DROPS: [f32; 3] = [19.62 * 0.02, 8.829 * 0.02, 16.677 * 0.02];
const RADII: [f32; 3] = [0.19, 0.4, 0.19];
const BOUNCES: [f32; 3] = [0.75, 0.8, 0.97];

#[test]
fn it_falls_by_its_modes_gravity_with_no_drag() {
    for (mode, drop) in Mode::ALL.into_iter().zip(DROPS) {
        let ball = flown(mode, ball([0.0, 3.0], [5.0, 0.0]));
        assert_near(parts(ball.velocity), [5.0, -drop]);
        assert_near(parts(ball.position), [0.1, 3.0 - 0.02 * drop]);
    }
}

#[test]
fn its_speed_is_capped_in_every_direction() {
    for (mode, cap) in Mode::ALL.into_iter().zip([40.0, 12.0, 14.0]) {
        for way in [1.0, -1.0] {
            assert_eq!(parts(flown(mode, ball([0.0, 2.0], [way * 99.0; 2])).velocity), [way * cap; 2]);
        }
    }
}

#[test]
fn it_bounces_off_the_walls_the_ceiling_and_the_floor() {
    for (at, mode) in Mode::ALL.into_iter().enumerate() {
        let (edge, bounce) = (RADII[at] + 0.01, BOUNCES[at]);
        let level = |x, across| flown(mode, ball([x, 3.0], [across, DROPS[at]])).velocity.x;
        assert_near([level(8.89 - edge, 10.0), level(edge - 8.89, -10.0)], [-10.0 * bounce, 10.0 * bounce]);
        let upright = |y, up: f32| flown(mode, ball([2.0, y], [0.0, up + DROPS[at]])).velocity.y;
        assert_near([upright(5.0 - edge, 10.0)], [-10.0 * bounce]);
        // Volley's floor ends the point first.
        if mode != Mode::Volley {
            assert_near([upright(edge - 4.06, -10.0), upright(edge - 4.06, -0.9)], [10.0 * bounce, 0.0]);
        }
    }
}

#[test]
fn friction_trades_speed_for_spin_as_far_as_its_grip_allows() {
    let landed = |across, down: f32| {
        let ball = flown(Mode::Football, ball([0.0, -3.869], [across, DROPS[0] - down]));
        [ball.velocity.x, ball.spin]
    };
    assert_near(landed(3.0, 10.0), [2.0, -2.0]);
    let grip = 0.35 * 1.75 * 2.0;
    assert_near(landed(30.0, 2.0), [30.0 - grip, -2.0 * grip]);
    let volleyed = flown(Mode::Volley, ball([0.0, 4.599], [12.0, 2.0 + DROPS[1]]));
    assert_near([volleyed.velocity.x], [12.0 - 0.28 * 1.8 * 2.0]);
}

#[test]
fn the_boxes_are_where_the_rules_put_them_in_both_halves() {
    // A mode, a point on a face of a box, and the way out of that face.
    let faces = [
        (Mode::Football, [7.5, -1.19], [0.0, 1.0]),
        (Mode::Football, [6.9, -1.55], [0.0, -1.0]),
        (Mode::Football, [6.72, -1.4], [-1.0, 0.0]),
        (Mode::Football, [8.52, -3.0], [-1.0, 0.0]),
        (Mode::Volley, [0.05, -2.01], [0.0, 1.0]),
        (Mode::Volley, [0.13, -2.8], [1.0, 0.0]),
        (Mode::Basket, [5.75, 0.6], [0.0, 1.0]),
        (Mode::Basket, [5.61, 0.4], [-1.0, 0.0]),
        (Mode::Basket, [8.15, 0.6], [0.0, 1.0]),
        (Mode::Basket, [8.31, 0.4], [1.0, 0.0]),
        (Mode::Basket, [7.0, 0.0], [0.0, -1.0]),
    ];
    for ((mode, [x, y], [right, up]), way) in faces.into_iter().flat_map(|face| [(face, 1.0), (face, -1.0)]) {
        let (at, out) = (mode as usize, Vec2::new(way * right, up));
        // It travels 0.1 in the tick.
        let parting = |gap: f32| {
            let position = Vec2::new(way * x, y) + out * (RADII[at] + gap);
            flown(mode, Ball { position, velocity: out * -5.0 + Vec2::new(0.0, DROPS[at]), spin: 0.0 })
                .velocity
                .dot(out)
        };
        assert_near([parting(0.095), parting(0.105)], [5.0 * BOUNCES[at], -5.0]);
    }
}

#[test]
fn a_point_is_conceded_by_touching_the_goal_of_ones_own_half() {
    let cases = [
        (Mode::Football, [7.03, -3.0], [7.01, -3.0]),
        (Mode::Football, [7.89, -3.0], [7.91, -3.0]),
        (Mode::Volley, [4.0, -3.53], [4.0, -3.51]),
        (Mode::Basket, [7.0, 0.48], [7.0, 0.5]),
    ];
    for (mode, inside, outside) in cases {
        let scorer = |[x, y]: [f32; 2], way: f32| {
            let ball = ball([way * x, y], [0.0, DROPS[mode as usize]]);
            press(&mut World { ball, players: [-1.0, 1.0].map(Player::standing_at), mode }, STILL).scorer
        };
        assert_eq!([scorer(inside, 1.0), scorer(inside, -1.0), scorer(outside, 1.0)], [Some(0), Some(1), None]);
    }
}

#[test]
fn a_player_gives_the_ball_five_sixths_of_a_bounce_and_takes_the_rest() {
    // Level with the head, the trunk and the foot, in front and behind; each with how far that part sticks out.
    for (height, way, extent) in [(0.35, -1.0, 0.27), (0.35, 1.0, 0.15), (-0.16, -1.0, 0.15), (-0.16, 1.0, 0.15)] {
        let after = |gap: f32, speed: f32| {
            let ball = ball([3.0 + way * (extent + 0.19 + gap), height - 3.45], [-way * speed, DROPS[0]]);
            let mut world = World { ball, ..world(Mode::Football) };
            press(&mut world, STILL);
            [world.ball.velocity.x * way, world.players[1].velocity.x * way]
        };
        let gained = 5.0 / 6.0 * 1.75 * 6.0;
        assert_near(after(0.11, 6.0), [gained - 6.0, -gained / 5.0]);
        assert_near(after(0.13, 6.0), [-6.0, 0.0]);
        assert_near(after(0.001, 0.6), [-0.1, -0.1]);
    }
}

#[test]
fn the_foot_is_round() {
    let mut world = world(Mode::Football);
    world.players[1] =
        Player { position: Vec2::new(3.0, 0.0), velocity: Vec2::new(0.0, 78.48 * 0.02), ..world.players[1] };
    let out = Vec2::new(-0.6, -0.8);
    let (position, velocity) =
        (Vec2::new(3.0, -0.47) + out * (0.14 + 0.19 + 0.05), out * -6.0 + Vec2::new(0.0, DROPS[0]));
    world.ball = Ball { position, velocity, spin: 0.0 };
    assert!(press(&mut world, STILL).deeds[1].touched);
    assert_near(parts(world.ball.velocity), parts(out * (5.0 / 6.0 * 1.75 * 6.0 - 6.0)));
}

#[test]
fn a_ball_that_both_squeeze_favours_neither() {
    let players = [-0.5, 0.5].map(Player::standing_at);
    let mut world = World { mode: Mode::Football, ball: ball([0.0, -3.87], [0.0, 0.0]), players };
    for _ in 0..40 {
        world.step(&[1.0, -1.0].map(|horizontal| Command { horizontal, sprint: true, ..STILL }));
        assert_eq!((world.ball.position.x, world), (0.0, world.mirrored()));
    }
}
