use touchline_gridiron::impulse::{RANGE, Sense, Standard};

use super::*;

#[test]
fn an_octant_is_one_less_the_squared_distance_over_150_of_the_nearest_thing_in_it() {
    let (mut play, me) = (open_field(), Vec2::new(10.0, 40.0));
    for (number, (x, y)) in [(-1.0, -3.0), (-2.0, -6.0), (9.0, 2.0), (-12.2, 1.5), (1.0, 2.0)].into_iter().enumerate() {
        play.defence[number].position = me + Vec2::new(x, y);
    }
    play.defence[4].is_held = true;
    let free = [1.0 - 10.0 / 150.0, 0.0, 0.0, 0.0, 0.0, 1.0 - 85.0 / 150.0, 0.0, 0.0];
    let sensed = Sense::FreeDefenders.perceive(RANGE, &play, me);
    sensed.into_iter().zip(free).for_each(|(sensed, wanted)| assert_near(sensed, wanted));
    assert_near(Sense::Defenders.perceive(RANGE, &play, me)[4], 1.0 - 5.0 / 150.0);
    assert_eq!(
        Sense::Sidelines.perceive(RANGE, &play, me).map(|near| near > 0.3),
        std::array::from_fn(|octant| [1, 2].contains(&octant))
    );

    let start = Play::start([0.0; 11]);
    let sees_the_runner = start.defence.map(|one| Sense::Runner.perceive(RANGE, &start, one.position) != [0.0; 8]);
    assert_eq!(sees_the_runner, std::array::from_fn(|number| number < 7), "the backs wait until it comes");
    assert_eq!(Sense::Ball.perceive(RANGE, &start, start.runner().position), [0.0; 8]);
}

#[test]
fn bounds_are_flags() {
    let flags = |x, y| Sense::Bounds.perceive(RANGE, &open_field(), Vec2::new(x, y))[..4].to_vec();
    assert_eq!([flags(52.0, 100.0), flags(1.0, 0.0)], [[0.0; 4]; 2]);
    assert_eq!([flags(52.1, 100.1), flags(0.9, 50.0)], [[1.0, 0.0, 1.0, 0.0], [0.0, 1.0, 0.0, 0.0]]);
}

#[test]
fn the_standard_drills_are_the_originals() {
    let keys = |standard: Standard| {
        let letters = |keys: [f32; 4]| {
            String::from_iter(
                "UDRL".chars().zip([0, 2, 1, 3]).filter(|&(_, key)| keys[key] == 1.0).map(|(letter, _)| letter),
            )
        };
        Vec::from_iter(standard.lesson().1.0.iter().map(|row| letters(row.keys))).join(" ")
    };
    assert_eq!(keys(Standard::SeekBall), " U UL L DL DR R UR U U UL L DL DR R UR U");
    assert_eq!(keys(Standard::SeekRunner), keys(Standard::SeekBall));
    assert_eq!(keys(Standard::Block), "U U UL L D D R UR U");
    assert_eq!(keys(Standard::RunForYards), "U R UR U U U U UL L R L R L");
    assert_eq!(keys(Standard::KeepInBounds), " L R U");
    assert!(Sense::NAMED.iter().enumerate().all(|(place, &(_, sense))| sense as usize == place));
}
