use serde_json::json;

use crate::arena::{Arena, assert_has, column};

/// Matches 1 and 2 are chaser against mine; the other four have a forfeit by `panic`.
fn stored() -> Arena {
    let arena = Arena::new().with(&["lifter", "panic"]);
    arena.ok("submit lifter.wasm --name mine");
    arena.ok("tournament run cup mine chaser panic.wasm --rounds 1 --ticks 900 -s 2");
    arena
}

#[track_caller]
fn check(tampering: &str, wanted: &[&str]) -> Arena {
    let arena = stored();
    arena.sql(tampering);
    let verified = arena.run("verify cup");
    assert_eq!(verified.code, Some(1), "{verified:?}");
    assert_has(&verified.stdout, wanted);
    arena
}

const INVENTED_FORFEIT: &str = r#"UPDATE results SET left_goals = 0, right_goals = 7, left_forfeit = 1,
    details = json_set(details, '$.faults', json('[{"team":0,"tick":10,"kind":"fuel","message":"","backtrace":[]}]'))
    WHERE match_id = 2"#;

#[test]
fn an_honest_tournament_verifies_forfeits_and_all() {
    assert_has(&stored().ok("verify cup").stdout, &["6 matches played again, all as stored"]);
}

#[test]
fn an_edited_score_is_caught() {
    let arena =
        check("UPDATE results SET left_goals = 9 WHERE match_id = 1", &["match 1, chaser v mine: score: stored 9-"]);
    assert_eq!(column(&arena.run("verify cup --json").json()["differences"], "id"), json!([1]));
    arena.refuses("replay 1", &["does not replay as stored", "score"]);
}

#[test]
fn an_invented_forfeit_is_caught() {
    check(INVENTED_FORFEIT, &["match 2, mine v chaser: faults: stored (left team, tick 10, fuel", "replayed none"]);
    check("UPDATE results SET left_forfeit = 1 WHERE match_id = 2", &["match 2", "do not agree"]);
    check(
        &format!("{INVENTED_FORFEIT}; UPDATE results SET meter = 'another' WHERE match_id = 2"),
        &["never the tournament's"],
    );
}

#[test]
fn a_swapped_component_is_caught() {
    let (mine, chaser) = ("(SELECT component FROM versions)", "(SELECT component FROM entrants WHERE name = 'chaser')");
    let bytes = format!(
        "UPDATE components SET bytes = (SELECT bytes FROM components WHERE hash = {chaser}) WHERE hash = {mine}"
    );
    check(&bytes, &["mine: the bytes of component", "are not the ones entered"]);
    let pointer = format!("UPDATE entrants SET component = {chaser} WHERE name = 'mine'");
    check(&pointer, &["is not what was submitted as version 1", "match 1, chaser v mine: digest"]);
}

#[test]
fn a_changed_schedule_is_caught() {
    check("DELETE FROM results WHERE match_id = 1; DELETE FROM matches WHERE id = 1", &["chaser v mine", "is missing"]);
    check("UPDATE matches SET seed = 5 WHERE id = 1", &["seed 5 is not on the schedule"]);
    check("UPDATE entrants SET status = 'disqualified' WHERE name = 'mine'", &["no amendment says why"]);
}

#[test]
fn under_another_meter_forfeits_are_unconfirmed_and_playing_on_takes_consent() {
    let arena = stored();
    arena.sql(
        "UPDATE tournaments SET meter = 'elsewhere'; UPDATE results SET meter = 'elsewhere'; \
         DELETE FROM results WHERE match_id = 6",
    );
    assert_has(&arena.run("verify cup").stdout, &["differs: the table tournaments is not as Touchline left it"]);
    assert_has(&arena.ok("verify cup --reseal").stderr, &["the table tournaments was changed from outside"]);
    let verified = arena.json("verify cup");
    assert_eq!((&verified["differences"], column(&verified["unconfirmed"], "id")), (&json!([]), json!([3, 4, 5])));

    arena.refuses("tournament run cup", &["metered by (elsewhere)", "--accept-meter"]);
    assert_has(&arena.ok("tournament run cup --accept-meter").stdout, &["the meter went from (elsewhere)"]);
    assert_has(&arena.ok("verify cup").stdout, &["6 matches played again, all as stored, with 3 unconfirmed"]);
}

#[test]
fn a_damaged_or_swapped_file_in_the_cache_is_never_played() {
    let arena = Arena::new().with(&["lifter"]);
    let play = |name: &str| {
        arena.ok(&format!("tournament run {name} lifter.wasm chaser --rounds 1 --ticks 900 -s 2 --cache own"));
        column(&arena.json("matches"), "digest")
    };
    let honest = play("first");
    let files = Vec::from_iter(std::fs::read_dir(arena.path("own")).unwrap().map(|file| file.unwrap().path()));
    let sound = std::fs::read(&files[0]).unwrap();
    let mut flipped = sound.clone();
    flipped[sound.len() / 4..sound.len() / 2].iter_mut().step_by(64).for_each(|byte| *byte ^= 0x10);
    let damages = [flipped, sound[..sound.len() / 2].into(), Vec::new(), std::fs::read(&files[1]).unwrap()];
    for (number, damaged) in damages.iter().enumerate() {
        std::fs::write(&files[0], damaged).unwrap();
        assert_eq!(play(&format!("after-{number}")), honest);
        assert!(std::fs::read(&files[0]).unwrap() == sound, "it is compiled again");
    }
}
