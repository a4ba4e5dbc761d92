use serde_json::Value;

use crate::arena::Arena;

#[test]
fn a_picture_has_sky_grass_the_ball_in_the_middle_and_players_in_their_colours() {
    let arena = Arena::new();
    for (player, shirt_in_front) in [(0, 2), (4, 0)] {
        arena.ok(&format!("pov chaser chaser -s 1 --tick 0 --player {player} --size 1280x720 -o view.png"));
        let picture = image::open(arena.path("view.png")).unwrap().into_rgb8();
        let strongest = |pixel: &image::Rgb<u8>| (0..3).max_by_key(|&channel| pixel[channel]).unwrap();
        assert_eq!(
            (picture.dimensions(), strongest(&picture[(40, 20)]), strongest(&picture[(40, 600)])),
            ((1280, 720), 2, 1)
        );

        // The keeper's own defender is the nearest figure, and so has the most pixels.
        let shirts =
            |channel: usize| picture.pixels().filter(|pixel| pixel[channel] > 220 && pixel[2 - channel] < 50).count();
        assert!(shirts(shirt_in_front) > shirts(2 - shirt_in_front) && shirts(2 - shirt_in_front) > 0);
    }
}

#[test]
fn a_stored_match_gives_the_same_picture_as_a_new_one() {
    let arena = Arena::new();
    arena.ok("tournament run cup chaser planner --rounds 1 --ticks 500");
    let seed: Value = arena.json("matches cup")[0]["seed"].clone();
    arena.ok("pov --match 1 --tick 321 --player 6 -o stored.JPG");
    arena.ok(&format!("pov chaser planner -s {seed} --tick 321 --player 6 -o new.jpeg"));
    assert!(std::fs::read(arena.path("stored.JPG")).unwrap() == std::fs::read(arena.path("new.jpeg")).unwrap());

    arena.refuses("pov --match 1 --tick 500 --player 0 -o late.png", &["no tick 500: the match has 500"]);
    arena.refuses("pov --match 1 --player 0 -o view.gif", &["must end in .jpg or .png"]);
    arena.refuses("pov ruck ruck --player 0 -o view.png", &["only football"]);
    assert_eq!(arena.run("pov --match 1 --player 0 -o view.png --size 9000x10").code, Some(2));
}
