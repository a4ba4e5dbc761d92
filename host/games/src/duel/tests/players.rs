use super::*;

const JUMP: Command = Command { jump: true, ..STILL };
const KICK: Command = Command { kick: true, ..STILL };
/// What a tick of gravity takes from a player's speed, and from football's ball's.
const FALL: f32 = 78.48 * 0.02;
const DROP: f32 = 19.62 * 0.02;

fn run(horizontal: f32) -> Command {
    Command { horizontal, ..STILL }
}

/// A ball in the air, in our reach and clear of our body.
fn with_ball_in_reach(mode: Mode, velocity: [f32; 2]) -> World {
    World { ball: ball([2.3, -3.4], velocity), ..world(mode) }
}

#[test]
fn running_eases_toward_five_or_ten_and_volley_allows_twice_that() {
    let speed = |mode, command, ticks| hold(&mut world(mode), command, ticks).velocity.x;
    assert_near([1, 2].map(|ticks| speed(Mode::Football, run(1.0), ticks)), [0.75, 0.85 * 0.75 + 0.75]);
    assert_near([speed(Mode::Football, Command { sprint: true, ..run(-0.5) }, 1)], [-0.75]);
    assert_near(Mode::ALL.map(|mode| speed(mode, run(9.0), 1)), [0.75, 1.5, 0.75]);
    assert_near([f32::NAN, f32::NEG_INFINITY].map(|odd| speed(Mode::Basket, run(odd), 1)), [0.0, -0.75]);

    let mut aloft = world(Mode::Basket);
    hold(&mut aloft, JUMP, 3);
    assert_near([hold(&mut aloft, run(1.0), 1).velocity.x], [0.75]);
}

#[test]
fn any_run_turns_a_player_and_none_leaves_it() {
    let mut world = world(Mode::Football);
    let facings = [0.0, 0.001, 0.0, f32::NAN, -1.0].map(|horizontal| hold(&mut world, run(horizontal), 1).facing);
    assert_eq!(facings, [-1.0, 1.0, 1.0, 1.0, -1.0]);
    assert_eq!(world.players[1].position.y, -3.45);
}

#[test]
fn a_new_press_jumps_twice_at_most_and_halves_the_run() {
    let mut world = world(Mode::Basket);
    world.players[1].velocity.x = -4.0;
    assert_near(parts(hold(&mut world, JUMP, 1).velocity), [-4.0 * 0.85 / 2.0, 20.0 - FALL]);
    assert_near([hold(&mut world, JUMP, 1).velocity.y], [20.0 - 2.0 * FALL]);
    let again = |world: &mut World| [STILL, JUMP].map(|command| press(world, command).deeds[1].jumped)[1];
    assert_eq!([again(&mut world), again(&mut world)], [true, false]);

    // That last press is still held, so it fires on landing, and only once.
    let jumps = Vec::from_iter((0..120).filter(|_| press(&mut world, JUMP).deeds[1].jumped));
    assert!(matches!(jumps[..], [20..40]), "{jumps:?}");
    assert_eq!((world.players[1].position.y, world.players[1].jumps_left), (-3.45, 2));
}

#[test]
fn a_roof_and_the_opponent_renew_jumps_and_a_hoop_is_passed_through() {
    let dropped = |mode, x| {
        let mut world = world(mode);
        world.players[1] = Player { position: Vec2::new(x, 2.0), jumps_left: 0, ..world.players[1] };
        let player = hold(&mut world, STILL, 60);
        [(player.position.y * 10.0).round() / 10.0, player.jumps_left.into()]
    };
    assert_near(dropped(Mode::Football, 7.5), [-0.6, 2.0]);
    assert_near(dropped(Mode::Football, -5.0), [-2.3, 2.0]);
    assert_near([dropped(Mode::Basket, 7.0)[0], dropped(Mode::Basket, 5.7)[0]], [-3.5; 2]);
}

#[test]
fn walls_the_goal_and_the_net_stop_a_player_at_any_height() {
    let furthest = |mode, horizontal| hold(&mut world(mode), run(horizontal), 90).position.x;
    assert_near(Mode::ALL.map(|mode| furthest(mode, 1.0)), [8.52 - 0.2, 8.89 - 0.2, 8.89 - 0.2]);
    let mut volley = world(Mode::Volley);
    for tick in 0..200 {
        assert!(hold(&mut volley, Command { jump: tick % 12 == 0, sprint: true, ..run(-2.0) }, 1).position.x > 0.3299);
    }
    assert_near([volley.players[1].position.x], [0.13 + 0.2]);

    let highest = |x, y| {
        let mut world = world(Mode::Football);
        world.players[1].position = Vec2::new(x, y);
        (0..30).map(|_| hold(&mut world, JUMP, 1).position.y).fold(f32::MIN, f32::max)
    };
    assert!((-2.15..=-2.089).contains(&highest(7.5, -3.45)) && (4.4..=4.461).contains(&highest(0.0, 3.5)));
}

#[test]
fn players_part_by_half_each_and_share_their_speed() {
    let mut world = World { players: [-0.1, 0.1].map(Player::standing_at), ..world(Mode::Basket) };
    press(&mut world, STILL);
    assert_near(world.players.map(|player| player.position.x), [-0.2, 0.2]);
    press(&mut world, run(-1.0));
    assert_near(world.players.map(|player| player.velocity.x), [-0.375; 2]);
}

#[test]
fn a_kick_charges_from_a_fifth_and_is_full_after_thirty_more_ticks() {
    let charge = |ticks| hold(&mut world(Mode::Football), KICK, ticks).charge;
    assert_near([1, 2, 30, 31, 40].map(charge), [0.2, 0.2 + 2.0 / 75.0, 1.0 - 2.0 / 75.0, 1.0, 1.0]);
    let aim = |vertical, ticks| hold(&mut world(Mode::Football), Command { vertical, ..STILL }, ticks).aim;
    assert_near([aim(1.0, 1), aim(7.0, 2), aim(-0.5, 1)], [0.15, 0.2775, -0.075]);
}

#[test]
fn letting_go_kicks_the_way_that_the_player_faced_and_empties_the_charge() {
    let mut world = with_ball_in_reach(Mode::Football, [0.0, 0.0]);
    (world.players[1].charge, world.players[1].aim) = (0.5, 0.4);
    let player = hold(&mut world, Command { vertical: 0.4, ..run(0.001) }, 1);
    assert_near(parts(world.ball.velocity), [-10.0, 4.0 - DROP]);
    assert_eq!((player.charge, player.facing), (0.0, 1.0));

    let mut far = super::world(Mode::Football);
    far.players[1].charge = 1.0;
    assert_eq!((hold(&mut far, STILL, 1).charge, far.ball.velocity.x), (0.0, 0.0));
}

#[test]
fn the_reach_is_a_box_that_the_ball_must_overlap() {
    let player = Player::standing_at(-1.0);
    let reaches = |x: f32, y: f32| player.reaches(player.position + Vec2::new(x, y), Mode::Football);
    for (edge, outward) in
        [([0.55, 0.0], [1.0, 0.0]), ([-0.16, 0.0], [-1.0, 0.0]), ([0.0, 0.17], [0.0, 1.0]), ([0.0, -0.61], [0.0, -1.0])]
    {
        let at = |gap: f32| reaches(edge[0] + gap * outward[0], edge[1] + gap * outward[1]);
        assert!(at(0.185) && !at(0.195), "{edge:?}");
    }
}

#[test]
fn only_a_new_press_lifts_and_a_held_stop_slows() {
    let mut world = with_ball_in_reach(Mode::Football, [0.0, -9.0]);
    hold(&mut world, Command { lift: true, ..STILL }, 2);
    assert_near(parts(world.ball.velocity), [0.0, 1.0 - 2.0 * DROP]);

    let mut world = with_ball_in_reach(Mode::Football, [-1.0, 0.0]);
    hold(&mut world, Command { stop: true, ..STILL }, 2);
    assert_near([world.ball.velocity.x], [-0.85 * 0.85]);
}

#[test]
fn stops_come_first_then_both_players_blows_and_then_the_cap() {
    let contested = |mode, theirs, ours| {
        let mut world = with_ball_in_reach(mode, [2.0, 0.0]);
        world.players[0] = Player { charge: 0.25, facing: 1.0, ..Player::standing_at(1.6) };
        world.players[1].charge = 0.5;
        world.step(&[theirs, ours]);
        parts(world.ball.velocity)
    };
    let both = Command { stop: true, lift: true, ..STILL };
    assert_near(contested(Mode::Football, both, both), [2.0 * 0.85 * 0.85 + 5.0 - 10.0, 20.0 - DROP]);
    assert_near(contested(Mode::Basket, both, both), [2.0 * 0.85 * 0.85 - 5.0, 14.0 - 16.677 * 0.02]);
}
