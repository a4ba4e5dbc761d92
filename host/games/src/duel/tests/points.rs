use std::borrow::Borrow;

use touchline_duel::View;
use touchline_match::{Game, Input, Luck, Match, NoOptions, Pad, Rules, Seed, Setup, Side};

use super::*;
use crate::duel::Duel;

fn start(mode: Mode, seed: u64) -> Match<Duel> {
    let rules = Rules { mode: Some(Mode::NAMES[mode as usize].into()), ..Duel::ABOUT.standard_rules() };
    Match::start(&Setup {
        rules,
        luck: Luck::new(Seed::from_bits(seed)),
        options: NoOptions {},
        teams: [NoOptions {}; 2],
    })
}

/// The same match, with things put elsewhere.
fn rearranged(state: &Match<Duel>, change: impl FnOnce(&mut World)) -> Match<Duel> {
    let (mut saved, mut world) = (serde_json::to_value(state).unwrap(), state.game().world);
    change(&mut world);
    saved["game"]["world"] = serde_json::to_value(world).unwrap();
    Match::load(&saved.to_string()).unwrap()
}

fn view(state: &Match<Duel>, side: Side) -> View {
    View::unpack(state.observe(side).borrow())
}

#[test]
fn the_first_to_five_wins_or_it_ends_after_9000_ticks() {
    let Rules { goals, ticks, mode, .. } = Duel::ABOUT.standard_rules();
    assert_eq!((goals, ticks, mode.as_deref(), Duel::ABOUT.tick_rate), (5, 9000, Some("football"), 50));
    let mut state = start(Mode::Volley, 1);
    while !state.referee().is_over() {
        state.step();
    }
    assert_eq!(state.referee().score().into_iter().max(), Some(5));
}

#[test]
fn each_start_is_seeded_within_its_ranges_and_goes_either_way() {
    for mode in Mode::ALL {
        let worlds = Vec::from_iter((0..200).map(|seed| start(mode, seed).game().world));
        let spread = |of: fn(&Ball) -> f32| {
            let values = worlds.iter().map(|world| of(&world.ball));
            [values.clone().fold(f32::MAX, f32::min), values.fold(f32::MIN, f32::max)]
                .map(|end| (4.0 * end).round() / 4.0)
        };
        let is_volley = mode == Mode::Volley;
        assert_eq!([spread(|ball| ball.position.x), spread(|ball| ball.position.y)], [[0.0; 2], [0.0, 4.0]]);
        assert_eq!(spread(|ball| ball.velocity.x.abs()), if is_volley { [4.0; 2] } else { [0.5, 1.5] });
        assert_eq!(spread(|ball| ball.velocity.y), if is_volley { [2.0, 4.0] } else { [0.0; 2] });
        assert!((80..120).contains(&worlds.iter().filter(|world| world.ball.velocity.x > 0.0).count()));
        let stances = worlds[0].players.map(|player| (parts(player.position), parts(player.velocity), player.facing));
        assert_eq!(stances, [([-6.93, -3.45], [0.0; 2], 1.0), ([6.93, -3.45], [0.0; 2], -1.0)]);
    }
}

#[test]
fn each_team_sees_and_commands_as_if_it_were_on_the_right() {
    let mut state = start(Mode::Football, 3);
    state.commands = [Command { horizontal: -1.0, ..STILL }.pack(); 2];
    state.step();
    let [left, right] = Side::BOTH.map(|side| view(&state, side));
    assert_eq!((left.me, left.other), (right.me, right.other));
    assert!(left.me.position.x > 6.0 && left.me.velocity.x < 0.0 && left.ball.velocity.x == -right.ball.velocity.x);
    let still = start(Mode::Football, 3);
    assert!(Side::BOTH.iter().all(|&side| !still.observe(side).borrow().contains(&(-0.0_f32).to_bits())));
}

#[test]
fn a_ball_that_stays_put_for_250_ticks_starts_again_with_no_point() {
    let mut state = rearranged(&start(Mode::Football, 1), |world| world.ball = ball([7.5, -1.0], [0.0, 0.0]));
    (0..249).for_each(|_| state.step());
    assert_eq!((state.game().world.ball.position.x, view(&state, Side::Left).ticks_to_whistle), (7.5, 1));
    state.step();
    assert_eq!((state.game().world.ball.position.x, state.referee().score()), (0.0, [0; 2]));

    let mut rolling = rearranged(&start(Mode::Football, 1), |world| world.ball = ball([-4.0, -3.87], [0.6, 0.0]));
    (0..500).for_each(|_| rolling.step());
    assert!(view(&rolling, Side::Left).ball.position.y < -3.8);
}

#[test]
fn whoever_keeps_the_volleyball_for_seven_seconds_concedes() {
    let on_the_left_head = |world: &mut World| world.ball = ball([-6.9, -2.5], [0.0, 0.0]);
    let mut state = rearranged(&start(Mode::Volley, 1), on_the_left_head);
    (0..349).for_each(|_| state.step());
    assert_eq!(state.referee().score(), [0; 2]);
    state.step();
    assert_eq!(state.referee().score(), [0, 1]);
}

#[test]
fn a_persons_stick_points_the_same_way_on_the_screen_at_either_end() {
    let mut state = start(Mode::Volley, 1);
    for side in Side::BOTH {
        state.receive(&Input::steering(0, side, Some(Pad { x: 100, y: -100, buttons: 0b111 }))).unwrap();
    }
    state.steer();
    state.step();
    for player in state.game().world.players {
        assert_near([player.velocity.x, player.aim, player.charge, player.jumps_left.into()], [1.5, 0.15, 0.2, 1.0]);
    }
    state.receive(&Input::steering(1, Side::Left, None)).unwrap();
    state.commands = [STILL.pack(); 2];
    state.steer();
    assert_eq!(state.commands.map(|command| Command::unpack(command).kick), [false, true]);
}
