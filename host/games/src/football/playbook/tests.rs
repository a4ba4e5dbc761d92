//! Each strategy does what its name says, and what a balanced player in its place does not.

use super::command;
use crate::football::look_ahead::{Pass, Passer};
use crate::football::pitch::{FORMATION, OUR_GOAL};
use crate::football::tests::{Ground, MODEL, at, kick};
use crate::football::{Action, Strategy, Strategy::*, Vec2};

/// The player under test.
const ME: usize = 2;
const TEAMMATE: usize = 3;
const OPPONENT: usize = 5;

/// Where the player ends up while `holder` stands on a dead ball, and never plays it.
fn settles(strategy: Strategy, ball: Vec2, holder: usize, others: &[(usize, Vec2)]) -> Vec2 {
    // A teammate is always nearer than the player, so going for the ball is the strategy's own idea.
    let around = [(ME, FORMATION[ME]), (TEAMMATE, ball + at(-30.0, 30.0)), (holder, ball + at(0.0, 14.0))];
    let mut ground = Ground::new(ball, Vec2::ZERO).with(&around).with(others);
    for _ in 0..235 {
        let mut told = command(&ground.view(), &MODEL, ME, strategy);
        assert_eq!(told.strategy(), Some(strategy));
        told = crate::football::Command::running(told.run, told.effort);
        ground.step(&[(ME, told)]);
    }
    ground.position(ME)
}

/// What comes of the player's kick, with the ball at its feet.
fn plays(strategy: Strategy, ball: Vec2, others: &[(usize, Vec2)]) -> Pass {
    let view = Ground::new(ball, Vec2::ZERO).with(&[(ME, ball - at(10.0, 0.0))]).with(others).view();
    let Some(Action::Kick(kick)) = command(&view, &MODEL, ME, strategy).action() else { panic!("it did not kick") };
    Passer::new(&view, &MODEL, ME).evaluate(&[kick])[0]
}

#[test]
fn goalkeeping_saves_a_shot_at_the_corner() {
    let scorer = |keeps_goal: bool| {
        let ball = at(-350.0, 0.0);
        let mut ground = Ground::new(ball, Vec2::ZERO).with(&[(0, at(-465.0, 0.0)), (OPPONENT, ball + at(15.0, 0.0))]);
        ground.step(&[(OPPONENT, kick(at(142.0, 50.0), 1.0, false))]);
        (0..80).find_map(|_| {
            let keeper = keeps_goal.then(|| (0, command(&ground.view(), &MODEL, 0, Goalkeeping)));
            ground.step(keeper.as_slice()).scorer
        })
    };
    assert!(scorer(false).is_some() && scorer(true).is_none());
}

#[test]
fn ball_pressure_closes_down_the_ball_wherever_it_is() {
    for ball in [at(-300.0, 200.0), at(350.0, -100.0)] {
        assert!(settles(BallPressure, ball, OPPONENT, &[]).distance(ball) < 20.0);
        assert!(settles(Balanced, ball, OPPONENT, &[]).distance(ball) > 100.0);
    }
}

#[test]
fn press_forward_hunts_in_their_half_and_stays_there() {
    let high = at(300.0, 0.0);
    assert!(settles(PressForward, high, OPPONENT, &[]).distance(high) < 20.0);
    let last_defender = at(250.0, 100.0);
    let others = [(6, last_defender), (7, at(0.0, 200.0))];
    assert!(settles(PressForward, at(-300.0, 0.0), OPPONENT, &others).distance(last_defender) < 40.0);
}

#[test]
fn forward_support_offers_a_pass_ahead_of_the_ball() {
    for ball in [at(-200.0, 50.0), at(150.0, -50.0)] {
        let place = settles(ForwardSupport, ball, TEAMMATE, &[]);
        assert!(place.x > ball.x + 100.0 && place.distance(ball) < 200.0, "{place:?}");
    }
}

#[test]
fn a_playmaker_sits_central_behind_the_ball_and_passes_where_others_run_on() {
    let place = settles(Playmaker, at(200.0, 200.0), TEAMMATE, &[]);
    assert!(place.x < 150.0 && place.y.abs() < 70.0, "{place:?}");
    let receiver = |strategy| plays(strategy, Vec2::ZERO, &[(TEAMMATE, at(-10.0, 170.0))]).ours.unwrap().player;
    assert_eq!([receiver(Playmaker), receiver(Balanced)], [TEAMMATE, ME]);
}

#[test]
fn counter_attack_waits_in_our_half_and_breaks_when_we_win_the_ball() {
    let ball = at(-100.0, 100.0);
    assert!(settles(CounterAttack, ball, OPPONENT, &[]).x < 0.0);
    assert!(settles(CounterAttack, ball, TEAMMATE, &[]).x > 90.0);
    assert!(settles(Balanced, ball, TEAMMATE, &[]).x < 0.0);
}

#[test]
fn wing_play_keeps_to_the_touchline_with_and_without_the_ball() {
    assert!(settles(WingPlay, at(100.0, 0.0), TEAMMATE, &[]).y < -200.0);
    let width = |strategy| plays(strategy, at(-100.0, -120.0), &[]).flight.end.y.abs();
    assert!(width(WingPlay) > 180.0 && width(Balanced) < 120.0);
}

#[test]
fn defensive_cover_stands_between_the_ball_and_our_goal() {
    for ball in [at(100.0, 200.0), at(-150.0, -200.0)] {
        let place = settles(DefensiveCover, ball, OPPONENT, &[]);
        let detour = ball.distance(place) + place.distance(OUR_GOAL) - ball.distance(OUR_GOAL);
        assert!(detour < 1.0 && place.distance(ball) > 100.0, "{place:?}");
    }
}

#[test]
fn mark_player_stays_goal_side_of_the_most_dangerous_opponent() {
    for striker in [at(-250.0, 120.0), at(-100.0, -200.0)] {
        let place = settles(MarkPlayer, at(200.0, 0.0), OPPONENT, &[(6, striker)]);
        assert!(place.distance(striker) < 35.0 && place.distance(OUR_GOAL) < striker.distance(OUR_GOAL), "{place:?}");
    }
}

#[test]
fn hold_position_stays_put_wherever_the_ball_goes() {
    for ball in [at(400.0, 0.0), at(-350.0, 200.0), at(-50.0, -50.0)] {
        assert_eq!(settles(HoldPosition, ball, OPPONENT, &[]), FORMATION[ME]);
    }
}

#[test]
fn zone_lock_attacks_a_ball_in_its_zone_and_never_leaves_it() {
    let inside = at(-50.0, -60.0);
    assert!(settles(ZoneLock, inside, OPPONENT, &[]).distance(inside) < 20.0);
    assert!(settles(ZoneLock, at(300.0, 200.0), OPPONENT, &[]).distance(Vec2::ZERO) < 1.0, "the corner of the zone");
}

#[test]
fn box_to_box_gets_to_both_areas() {
    let span = |strategy| {
        [(at(-330.0, 100.0), OPPONENT), (at(330.0, 100.0), TEAMMATE)]
            .map(|(ball, holder)| settles(strategy, ball, holder, &[]).x)
    };
    let ([deep, high], [balanced_deep, balanced_high]) = (span(BoxToBox), span(Balanced));
    assert!(deep < -380.0 && high > 380.0 && balanced_deep > -300.0 && balanced_high < 300.0);
}

#[test]
fn balanced_shifts_with_the_ball_but_keeps_its_shape() {
    let [back, forward] = [at(-300.0, 200.0), at(300.0, 200.0)].map(|ball| settles(Balanced, ball, TEAMMATE, &[]));
    assert!((200.0..500.0).contains(&(forward.x - back.x)) && back.y < 0.0 && forward.y < 0.0, "{back:?} {forward:?}");
}

#[test]
fn possession_offers_a_short_option_and_takes_no_risk_for_ground() {
    let ball = at(100.0, 0.0);
    let place = settles(Possession, ball, TEAMMATE, &[]);
    assert!(place.x < ball.x && (60.0..130.0).contains(&place.distance(ball)), "{place:?}");

    let others = [(TEAMMATE, at(150.0, 0.0)), (1, at(-120.0, 0.0)), (OPPONENT, at(90.0, 45.0)), (6, at(90.0, -45.0))];
    let [safe, bold] = [Possession, CounterAttack].map(|strategy| plays(strategy, Vec2::ZERO, &others));
    assert!(safe.margin > bold.margin + 10.0 && bold.flight.end.x > safe.flight.end.x, "{safe:?} {bold:?}");
}
