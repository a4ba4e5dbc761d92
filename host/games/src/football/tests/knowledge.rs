use proptest::prelude::*;
use touchline_match::Side;

use super::properties::seeded;
use super::{Ground, MODEL, assert_near, at, kick};
use crate::football::look_ahead::{self, Passer};
use crate::football::{Action, Command, Fate, Interception, Kick, Vec2, View};

/// Interception as the rules put it, from the samples that a team can ask for.
fn by_the_book(view: &View, player: usize) -> Option<Interception> {
    let mut samples = look_ahead::ball_path(view.ball, &MODEL);
    if view.flight().fate.is_goal() {
        samples.pop();
    }
    samples.into_iter().filter(|sample| sample.height <= 16.0).find_map(|sample| {
        let (distance, ticks) = (view.position(player).distance(sample.position), sample.ticks as f32);
        let confidence = if ticks == 0.0 { (distance <= 15.0).then_some(1.0)? } else { 1.0 - distance / ticks / 3.0 };
        (confidence >= 0.0).then_some(Interception { point: sample.position, ticks, confidence })
    })
}

fn place() -> impl Strategy<Value = Vec2> {
    (-480.0_f32..480.0, -280.0_f32..280.0).prop_map(|(x, y)| at(x, y))
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn all_eight_interceptions_are_as_the_rules_say_from_either_end(
        ball in place(),
        (direction, power, lift) in (place(), 0.0_f32..1.2, any::<bool>()),
        offsets in prop::array::uniform8(place()),
    ) {
        let players = Vec::from_iter(offsets.iter().enumerate().map(|(number, &offset)| (number, ball + offset * 0.3)));
        let mut ground = Ground::new(ball, Vec2::ZERO).with(&players);
        ground.state.ball = Kick { direction, power, lift }.strike(ground.state.ball, Vec2::ZERO, &MODEL);
        for view in ground.views() {
            for player in 0..8 {
                let (found, expected) = (view.interception(player), by_the_book(&view, player));
                prop_assert_eq!(found.map(|one| (one.point, one.ticks)), expected.map(|one| (one.point, one.ticks)));
                assert_near(found.map_or(0.0, |one| one.confidence), expected.map_or(0.0, |one| one.confidence), 1e-5);
                assert_near(view.ticks_to_end[player], view.position(player).distance(view.flight().end) / 3.0, 1e-3);
            }
        }
    }

    #[test]
    fn a_runner_gets_to_the_ball_about_when_the_race_says(
        offset in place(),
        (heading, direction, power) in (place(), place(), 0.0_f32..1.0),
    ) {
        let mut ground = Ground::new(Vec2::ZERO, Vec2::ZERO).with(&[(1, offset * 0.4)]);
        ground.repeat(8, &[(1, Command::running(heading, 1.0))]);
        ground.state.ball = Kick { direction, power, lift: false }.strike(ground.state.ball, Vec2::ZERO, &MODEL);
        let meeting = look_ahead::race(&ground.view(), &MODEL)[1].unwrap();

        let mut ticks = 0.0;
        while ground.position(1).distance(meeting.position) > 20.0 {
            ground.step(&[(1, Command::running(meeting.position - ground.position(1), 1.0))]);
            ticks += 1.0;
        }
        prop_assert!(ticks <= meeting.ticks + 3.0, "it took {} ticks, not {}", ticks, meeting.ticks);
    }
}

#[test]
fn the_packed_layouts_have_the_sizes_of_the_contract() {
    assert_eq!((View::default().packed().len(), size_of::<Command>()), (416, 28));
}

#[test]
fn each_team_sees_itself_first_and_attacking_rightward() {
    let mut ground = Ground::new(at(-400.0, 0.0), Vec2::ZERO).with(&[(6, at(-385.0, 0.0))]);
    assert!(ground.views()[Side::Left].can_play(6) && ground.views()[Side::Right].can_play(2));
    ground.step(&[(6, kick(at(1.0, 0.0), 1.0, false))]);
    let [left, right] = ground.views();
    assert_eq!((left.flight().fate, left.last_touch()), (Fate::GoalAgainst, Some(6)));
    assert_eq!((right.flight().fate, right.last_touch()), (Fate::GoalFor, Some(2)));
    assert_eq!(right.position(2), at(385.0, 0.0));
    assert!(right.position(2).y.is_sign_positive() && right.ball.velocity.y.is_sign_positive());
}

#[test]
fn a_players_path_is_two_seconds_long_and_ends_at_the_wall() {
    let mut ground = Ground::new(Vec2::ZERO, Vec2::ZERO).with(&[(1, at(300.0, 200.0))]);
    ground.repeat(10, &[(1, Command::running(at(1.0, 0.0), 1.0))]);
    let path = look_ahead::player_path(&ground.view(), 1);
    assert_eq!((path.len(), path[20].ticks, path[20].position), (21, 120, at(488.0, 200.0)));
    assert_near(path[1].position.x - path[0].position.x, 18.0, 1e-3);
}

#[test]
fn pass_evaluation_foretells_who_gets_the_ball() {
    for (opponent, lift, winner) in [(at(80.0, 10.0), false, 5), (at(80.0, 90.0), false, 2), (at(60.0, 0.0), true, 2)] {
        let players = [(1, at(-15.0, 0.0)), (2, at(180.0, 0.0)), (5, opponent)];
        let mut ground = Ground::new(Vec2::ZERO, Vec2::ZERO).with(&players);
        let kicks = [Kick { direction: at(1.0, 0.0), power: 1.0, lift }];
        let pass = Passer::new(&ground.view(), &MODEL, 1).evaluate(&kicks)[0];
        assert_eq!((pass.margin > 0.0, pass.ours.unwrap().player), (winner == 2, 2));

        ground.step(&[(1, kick(at(1.0, 0.0), 1.0, lift))]);
        while ground.state.last_touch == 1 {
            let to = |meeting: Option<look_ahead::Meeting>, number| meeting.unwrap().position - ground.position(number);
            let runs = [(2, to(pass.ours, 2)), (5, -to(pass.theirs, 5))];
            ground.step(&runs.map(|(number, run)| (number, Command::running(run, 1.0).with_action(Action::Stop))));
        }
        assert_eq!(ground.state.last_touch, winner);
    }
}
