use touchline_gridiron::Player;

use super::*;

fn places(players: &[Player]) -> Vec<(f32, f32)> {
    players.iter().map(|player| (player.position.x, player.position.y)).collect()
}

fn run_out(play: &mut Play, direction: Vec2) -> End {
    std::iter::repeat_with(|| run(play, direction)).flatten().next().unwrap()
}

#[test]
fn the_formation_stands_at_rest_around_the_spot() {
    let Play { offence, defence, .. } = Play::start([0.0; 11]);
    let blockers = [20.0, 23.0, 24.5, 27.5, 29.0, 31.0].map(|x| (x, 76.0));
    assert_eq!(places(&offence), [&[(26.0, 80.0)], &blockers[..]].concat());
    assert_eq!(places(&defence[..4]), [23.0, 25.0, 27.0, 29.0].map(|x| (x, 74.0)));
    assert_eq!(places(&defence[4..7]), [(23.0, 70.0), (26.0, 69.0), (29.0, 70.0)]);
    assert_eq!(places(&defence[7..]), [(14.0, 72.0), (20.0, 55.0), (32.0, 55.0), (38.0, 72.0)]);
    assert!(offence.iter().chain(&defence).all(|one| one.velocity == Vec2::ZERO && !one.is_held));
}

#[test]
fn each_role_has_its_pace_and_its_bounds() {
    for (form, wanted) in
        [(0.0, [0.5, 0.7, 0.65]), (0.5, [0.55, 0.75, 0.7]), (-6.0, [0.4, 0.6, 0.6]), (6.0, [0.6, 0.8, 0.8])]
    {
        let play = Play::start([form; 11]);
        let roles = [0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 2];
        play.defence.iter().zip(roles).for_each(|(defender, role)| assert_near(defender.pace, wanted[role]));
        assert_eq!(play.offence.map(|one| one.pace), [0.65, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5]);
    }
}

#[test]
fn a_player_speeds_up_to_a_fifth_of_its_pace_and_coasts_to_a_stop() {
    let mut play = open_field();
    run(&mut play, NORTH);
    assert_near(play.runner().velocity.y, -0.0174 * 0.65 * 0.92);
    assert_eq!(play.runner().position.y, 80.0 + play.runner().velocity.y);
    (0..200).for_each(|_| _ = run(&mut play, NORTH));
    assert_near(play.runner().velocity.y, -0.13);
    assert_near(play.runner().top_speed(), 0.13);
    run(&mut play, Vec2::ZERO);
    assert_near(play.runner().velocity.y, -0.13 * 0.92);
}

#[test]
fn a_direction_is_shortened_to_one_and_is_none_unless_it_is_finite() {
    for ([x, y], [east, south]) in [
        ([0.3, -0.4], [0.3, -0.4]),
        ([30.0, -40.0], [0.6, -0.8]),
        ([3e37, -4e37], [0.6, -0.8]),
        ([f32::MAX, 0.0], [1.0, 0.0]),
        ([f32::NAN, 1.0], [0.0, 0.0]),
        ([1.0, f32::INFINITY], [0.0, 0.0]),
    ] {
        let mut play = open_field();
        run(&mut play, Vec2::new(x, y));
        let effort = play.runner().velocity * (1.0 / (0.0174 * 0.65 * 0.92));
        assert_near(effort.distance(Vec2::new(east, south)), 0.0);
    }
}

#[test]
fn nobody_leaves_the_ground() {
    for (way, corner) in [(1.0, (54.0, 110.0)), (-1.0, (-1.0, -10.0))] {
        let mut back = Play::start([0.0; 11]).defence[8];
        (0..1200).for_each(|_| back.run(Vec2::new(way, way)));
        assert_eq!(places(&[back]), [corner]);
    }
}

#[test]
fn a_play_ends_in_a_touchdown_out_of_bounds_or_on_the_clock() {
    let ended = |direction| {
        let mut play = open_field();
        (run_out(&mut play, direction), play.gain(), play)
    };
    assert!(matches!(ended(NORTH), (End::Touchdown, 75.0, play) if (-0.14..=0.0).contains(&play.runner().position.y)));
    assert!(matches!(ended(Vec2::ZERO), (End::Clock, -5.0, Play { tick: 1200, .. })));
    for (way, just_out) in [(-1.0, -0.14..0.0), (1.0, 53.33..53.47)] {
        let (end, gain, play) = ended(Vec2::new(way, 0.0));
        assert!(end == End::OutOfBounds && gain == -5.0 && just_out.contains(&play.runner().position.x));
    }
}

#[test]
fn any_defender_in_contact_tackles_and_the_endings_have_an_order() {
    let ending = |runner: Vec2, gap: f32, is_held| {
        let mut play = open_field();
        play.offence[0].position = runner;
        play.defence[9] = Player { position: runner + Vec2::new(0.0, gap), is_held, ..play.defence[9] };
        run(&mut play, Vec2::ZERO)
    };
    let midfield = Vec2::new(10.0, 50.0);
    assert_eq!([0.707, 0.708].map(|gap| ending(midfield, gap, false)), [Some(End::Tackle), None]);
    assert_eq!(ending(midfield, 0.5, true), Some(End::Tackle));
    assert_eq!(ending(Vec2::new(-0.5, 0.0), 0.5, false), Some(End::Touchdown));
    assert_eq!(ending(Vec2::new(-0.5, 1.0), 0.5, false), Some(End::Tackle));
    assert_eq!([0.0, 53.33].map(|x| ending(Vec2::new(x, 1.0), 5.0, false)), [None; 2]);
}

#[test]
fn a_block_holds_both_for_good_and_every_later_defender_too() {
    let (mut play, south) = (open_field(), [NORTH * -1.0; 11]);
    let blocker = play.offence[1].position;
    play.defence[0].position = blocker + NORTH;
    play.defence[1].position = blocker + NORTH * 4.0;
    while !play.defence[0].is_held {
        assert!(!play.offence[1].is_held);
        play.step(&[Vec2::ZERO; 7], &south);
    }
    let held = (play.offence[1], play.defence[0]);
    assert!(held.0.is_held && held.1.velocity == Vec2::ZERO && !play.defence[1].is_held);

    let mut offence = [Vec2::ZERO; 7];
    offence[1] = NORTH;
    (0..100).for_each(|_| _ = play.step(&offence, &south));
    assert_eq!((play.offence[1], play.defence[0]), held);
    assert!(play.defence[1].is_held && play.defence[1].touches(&held.0) && !play.offence[2].is_held);
}

#[test]
fn teammates_pass_through_each_other_and_no_block_saves_a_tackled_runner() {
    let mut play = open_field();
    play.offence[0].position = play.offence[1].position - NORTH;
    (0..60).for_each(|_| assert_eq!(run(&mut play, NORTH), None));
    assert!(play.runner().position.y < 73.0 && places(&play.offence[1..2]) == [(20.0, 76.0)]);

    [play.offence[0].position, play.defence[0].position] = [play.offence[1].position; 2];
    assert_eq!(run(&mut play, NORTH), Some(End::Tackle));
    assert!(!play.defence[0].is_held);
}
