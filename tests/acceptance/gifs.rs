use std::fs::File;

use crate::arena::{Arena, assert_has};

/// Its length in hundredths of a second, and how many pixels each picture changes.
fn read(arena: &Arena, name: &str) -> (u32, Vec<usize>) {
    let mut decoder = gif::Decoder::new(File::open(arena.path(name)).unwrap()).unwrap();
    assert_eq!((decoder.width(), decoder.repeat()), (640, gif::Repeat::Infinite));
    let (mut length, mut changes) = (0, Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        length += u32::from(frame.delay);
        changes.push(frame.buffer.iter().filter(|&&colour| Some(colour) != frame.transparent).count());
    }
    (length, changes)
}

#[test]
fn a_stored_matchs_goal_is_five_seconds_that_end_with_the_new_score() {
    let arena = Arena::new();
    arena.ok("tournament run cup chaser wanderer --rounds 1 -s 1");
    let stored = arena.json("replay 1");
    let ticks = Vec::from_iter(stored["goals"].as_array().unwrap().iter().map(|goal| goal["tick"].as_u64().unwrap()));
    let late = 2 + ticks.windows(2).position(|two| two[1] - two[0] > 300).unwrap();
    assert_has(&arena.ok(&format!("replay 1 --gif goal.gif --goal {late}")).stderr, &[&format!("Goal {late} of")]);

    let (length, changes) = read(&arena, "goal.gif");
    assert_eq!((length, changes.len()), (500 + 150, 151));
    assert!(changes[0] > 200_000 && changes[1..].iter().all(|changed| (1..5000).contains(changed)), "{changes:?}");
    assert!(arena.path("goal.gif").metadata().unwrap().len() < 1 << 20);
}

#[test]
fn every_game_gives_a_range_of_ticks() {
    let arena = Arena::new();
    for game in arena.json("games").as_array().unwrap() {
        let team = game["bundled"][0].as_str().unwrap();
        arena.ok(&format!("match {team} {team}:name=Žižkov_東京 -s 1 --ticks 100 --gif part.gif --tick 10 --until 70"));
        let (_, changes) = read(&arena, "part.gif");
        assert!(changes.len() > 10 && changes[1..].iter().any(|&changed| changed > 0), "{team}: {changes:?}");
    }
}

#[test]
fn what_cannot_be_shown_is_refused_and_nothing_is_written() {
    let arena = Arena::new();
    for (options, words) in [
        ("out.png", "must end in .gif"),
        ("out.gif --goal 9", "there is no goal 9"),
        ("out.gif --tick 5000", "no tick 5000"),
        ("out.gif --tick 50 --until 40", "before --tick 50"),
        ("out.gif --tick 0 --until 9000", "may last 60 seconds"),
        ("nowhere/out.gif --tick 0 --until 2", "cannot be written"),
    ] {
        arena.refuses(&format!("match chaser wanderer -s 1 --ticks 300 --gif {options}"), &[words]);
    }
    assert!(!arena.path("out.gif").exists());
}
