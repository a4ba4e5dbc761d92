use touchline_match::Pad;

use super::*;
use crate::football::steering::command;

/// The ball is at the origin, and one teammate is straight down the screen from it.
fn steered(side: Side, x: i8, y: i8, buttons: u8) -> Command {
    let ground = Ground::new(Vec2::ZERO, Vec2::ZERO).with(&[(3, at(0.0, 90.0)), (7, at(0.0, 90.0))]);
    command(&ground.views()[side], side, Pad { x, y, buttons })
}

#[test]
fn the_stick_points_the_same_way_on_the_screen_at_either_end() {
    let runs = Side::BOTH.map(|side| steered(side, 50, 0, 0)).map(|one| (one.run, one.effort, one.action()));
    assert_eq!(runs, [(at(0.5, 0.0), 0.5, None), (at(-0.5, 0.0), 0.5, None)]);
}

#[test]
fn the_buttons_shoot_dribble_pass_lift_and_stop() {
    let actions = [0, 1, 2, 3].map(|button| steered(Side::Left, 0, 100, 1 << button).action());
    let down = at(0.0, 1.0);
    let expected = [
        kick(at(500.0, 0.0), 1.0, false),
        kick(down, 0.33, false),
        kick(down * 90.0, 0.5, false),
        kick(down, 1.0, true),
    ];
    assert_eq!(actions, expected.map(|one| one.action()));
    assert_eq!(steered(Side::Left, 0, 0, 1 << 4).action(), Some(Action::Stop));
}
