use touchline_match::Side;

use super::{Ground, assert_near, at, kick};
use crate::football::pitch::{AREA_RADIUS, OUR_GOAL, STUCK_TICKS};
use crate::football::{Action, Command, Sector, Vec2};

const EAST: Vec2 = Vec2::new(1.0, 0.0);

fn on_the_ball(place: Vec2) -> Ground {
    Ground::new(place, Vec2::ZERO).with(&[(1, place - at(15.0, 0.0))])
}

#[test]
fn the_ball_slows_before_it_moves_and_stops_below_half_a_pixel() {
    let mut ground = Ground::new(Vec2::ZERO, at(10.0, 0.0));
    ground.step(&[]);
    assert_near(ground.state.ball.position.x, 9.4, 1e-5);
    // 10 × 0.94ⁿ is 0.513 at n = 48, and 0.482 at 49.
    ground.repeat(47, &[]);
    assert_ne!(ground.state.ball.velocity, Vec2::ZERO);
    ground.step(&[]);
    assert_eq!(ground.state.ball.velocity, Vec2::ZERO);
}

#[test]
fn the_hardest_kick_rolls_about_210_however_much_power_is_asked_for() {
    for power in [1.0, 7.0, f32::MAX] {
        let mut ground = on_the_ball(Vec2::ZERO);
        ground.repeat(80, &[(1, kick(at(3e38, 0.0), power, false))]);
        assert_near(ground.state.ball.position.x, 211.0, 0.5);
    }
}

#[test]
fn the_ball_is_held_to_its_top_speed() {
    let mut ground = Ground::new(Vec2::ZERO, at(60.0, 80.0));
    ground.step(&[]);
    assert_near(ground.state.ball.velocity.length(), 28.0, 1e-4);
}

#[test]
fn a_wall_reverses_and_weakens_only_the_velocity_across_it() {
    let mut ground = Ground::new(at(0.0, 290.0), at(5.0, 10.0));
    ground.step(&[]);
    assert_near(ground.state.ball.velocity.x, 4.7, 1e-5);
    assert_near(ground.state.ball.velocity.y, -7.52, 1e-5);
}

#[test]
fn a_goal_is_between_the_posts() {
    let scorer = |x: f32, y| Ground::new(at(x, y), at(x / 50.0, 0.0)).repeat(30, &[]);
    assert_eq!(scorer(450.0, 59.0), Some(Side::Left));
    assert_eq!(scorer(-450.0, -59.0), Some(Side::Right));
    assert_eq!(scorer(450.0, 61.0), None);
}

#[test]
fn a_kicker_waits_15_ticks_and_a_stopper_6() {
    let stop = Command::default().with_action(Action::Stop);
    for (command, wait) in [(kick(EAST, 0.0, false), 15), (stop, 6)] {
        let mut ground = on_the_ball(Vec2::ZERO);
        let touches = Vec::from_iter((0..=wait).filter(|_| ground.step(&[(1, command)]).touch.is_some()));
        assert_eq!(touches, [0, wait]);
    }
}

#[test]
fn reach_is_20() {
    let reaches =
        |x| Ground::new(Vec2::ZERO, Vec2::ZERO).with(&[(1, at(x, 0.0))]).step(&[(1, kick(EAST, 1.0, false))]).touch;
    assert!(reaches(20.0).is_some() && reaches(20.1).is_none());
}

#[test]
fn a_stop_kills_a_shot() {
    let mut ground = Ground::new(Vec2::ZERO, at(-14.0, 0.0)).with(&[(1, at(-15.0, 0.0))]);
    ground.step(&[(1, Command::default().with_action(Action::Stop))]);
    assert_eq!((ground.state.ball.position, ground.state.ball.velocity), (Vec2::ZERO, Vec2::ZERO));
}

#[test]
fn a_lift_clears_an_opponent_who_would_cut_off_a_kick() {
    let is_cut_off = |lift| {
        let mut ground = on_the_ball(Vec2::ZERO).with(&[(5, at(90.0, 0.0))]);
        ground.repeat(60, &[(1, kick(EAST, 1.0, lift)), (5, Command::default().with_action(Action::Stop))]);
        ground.state.last_touch == 5
    };
    assert!(is_cut_off(false) && !is_cut_off(true));
}

#[test]
fn a_lift_scores_only_under_the_bar() {
    let scorer = |x| on_the_ball(at(x, 0.0)).repeat(20, &[(1, kick(EAST, 1.0, true))]);
    assert_eq!(scorer(470.0), Some(Side::Left), "still rising");
    assert_eq!(scorer(400.0), None, "over the bar");
    assert_eq!(on_the_ball(at(330.0, 0.0)).repeat(60, &[(1, kick(EAST, 1.0, true))]), Some(Side::Left), "landed");
}

#[test]
fn a_contested_ball_goes_to_neither_side() {
    let mut ground = on_the_ball(Vec2::ZERO).with(&[(5, at(10.0, 0.0))]);
    let incidents = ground.step(&[(1, kick(EAST, 1.0, false)), (5, kick(EAST, 1.0, false))]);
    assert!(incidents.touch.is_none() && ground.state.possession().is_none());
    assert_near(ground.state.ball.velocity.length(), 5.0 * 0.94, 1e-4);
    assert_eq!([ground.view().wait[1], ground.view().wait[5]], [14.0; 2]);
}

#[test]
fn numbers_that_are_not_finite_do_nothing() {
    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
        for (direction, amount) in [(at(bad, 1.0), 1.0), (EAST, bad)] {
            let mut ground = on_the_ball(Vec2::ZERO);
            let mut command = kick(direction, amount, false);
            (command.run, command.effort) = (direction, amount);
            assert!(ground.step(&[(1, command)]).touch.is_none());
            assert_eq!(ground.position(1), at(-15.0, 0.0));
        }
    }
}

#[test]
fn a_player_gains_speed_gradually_up_to_3() {
    for length in [1e-40, 1.0, 3e38] {
        let mut ground = on_the_ball(Vec2::ZERO);
        let run = [(1, Command::running(at(length, length), 50.0))];
        ground.step(&run);
        assert_near(ground.view().velocity(1).length(), 0.4, 1e-5);
        ground.repeat(20, &run);
        assert_near(ground.view().velocity(1).length(), 3.0, 1e-5);
    }
}

#[test]
fn players_push_each_other_apart_even_from_one_spot() {
    for (other, place) in [(2, at(10.0, 0.0)), (2, Vec2::ZERO), (6, at(0.0, 5.0)), (6, Vec2::ZERO)] {
        let mut ground = Ground::new(at(0.0, 200.0), Vec2::ZERO).with(&[(1, Vec2::ZERO), (other, place)]);
        ground.repeat(3, &[]);
        assert_near(ground.position(1).distance(ground.position(other)), 24.0, 0.01);
        assert_near((ground.position(1) + ground.position(other) - place).length(), 0.0, 0.01);
    }
}

#[test]
fn only_the_keeper_and_attackers_get_into_the_area() {
    let nearest = |number: usize| {
        let mut ground = Ground::new(Vec2::ZERO, Vec2::ZERO).with(&[(number, at(-350.0, 0.0))]);
        ground.repeat(100, &[(number, Command::running(at(-1.0, 0.0).seen_from(Side::BOTH[number / 4]), 1.0))]);
        ground.position(number).distance(OUR_GOAL)
    };
    assert_eq!([nearest(0), nearest(1), nearest(6)], [12.0, AREA_RADIUS, 12.0]);
}

#[test]
fn a_hoarded_ball_is_lobbed_out_over_those_around_it() {
    let corner = at(480.0, 280.0);
    let mut ground = on_the_ball(corner).with(&[(2, corner - at(35.0, 20.0))]);
    let hoard = [1, 2].map(|number| (number, Command::default().with_action(Action::Stop)));
    ground.repeat(STUCK_TICKS - 1, &hoard);
    assert_eq!(ground.state.ball.position, corner);
    ground.repeat(80, &hoard);
    assert!(ground.state.ball.position.length() < corner.length() - 200.0);
}

#[test]
fn an_order_takes_the_nearest_free_player_but_never_the_one_on_the_ball() {
    let players = [(0, at(330.0, -190.0)), (1, at(300.0, -150.0)), (2, at(0.0, 0.0)), (3, at(-200.0, 0.0))];
    let mut ground = Ground::new(at(280.0, -120.0), Vec2::ZERO).with(&players);
    let mut order = |sector: u8| {
        let state = &mut ground.state;
        state.orders[0].give(Sector::try_from(sector).unwrap(), &state.squads[0], state.ball.position);
        Vec::from_iter((0..4).filter_map(|player| Some((player, u8::from(state.orders[0].of(player)?.0)))))
    };
    assert_eq!(order(2), [(2, 2)]);
    assert_eq!(order(5), [(2, 2), (3, 5)]);
    assert_eq!(order(0), [(2, 2), (3, 5)], "nobody is free");
}

#[test]
fn an_ordered_player_goes_to_the_point_nearest_the_ball_for_300_ticks() {
    let mut ground = Ground::new(at(300.0, 0.0), Vec2::ZERO).with(&[(1, at(330.0, 0.0)), (2, at(-100.0, 250.0))]);
    let state = &mut ground.state;
    state.orders[0].give(Sector::try_from(7).unwrap(), &state.squads[0], state.ball.position);
    let disobey = [(2, Command::running(at(-1.0, 0.0), 1.0))];
    ground.repeat(200, &disobey);
    assert_near(ground.position(2).distance(at(500.0 / 3.0, 100.0)), 0.0, 0.5);
    ground.repeat(99, &disobey);
    assert_eq!(ground.view().order(2).map(|(_, ticks)| ticks), Some(1));
    ground.repeat(20, &disobey);
    assert_near(ground.view().velocity(2).x, -3.0, 1e-4);
}
